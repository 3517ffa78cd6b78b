package problems

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Chat shows the answer on which the steps end, so beside an animation the solver must give that one.
func TestTheTextbooksAnswerIsTheOneThatChatShows(t *testing.T) {
	eachSuite(t, func(t *testing.T, s *judge.Suite) {
		ctx := problem.WithTextbook(t.Context())
		for seed := range int64(12) {
			in, err := s.Tests.Random(s.Bounds, problem.Easy+problem.Level(seed%2), problem.Size{}, seed)
			if err != nil {
				t.Fatal(err)
			}
			r := must(in.Rules(t.Context()))
			playable, ok := r.(problem.Playable)
			if !ok {
				return
			}
			names := func(a problem.Answer) []string { return slices.Sorted(slices.Values(problem.Names(r, a))) }
			got, want := names(must(must(in.Solve(ctx)).Answer(ctx))), names(must(playable.Complete(t.Context(), nil)))
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s is solved as %v, and its steps end on %v", in.ID(), got, want)
			}
			var printed strings.Builder
			if err := s.Format.Output.Write(ctx, &printed, 1, in); err != nil || !passes(t, s.Format, []problem.Instance{in}, printed.String()) {
				t.Fatalf("%s gives %q, %v", in.ID(), printed.String(), err)
			}
		}
	})
}

func TestACodeRoundNamesClassicMistakes(t *testing.T) {
	for _, p := range All[1:] { // a board's mistakes are tested in its own folder
		kind, found := play.KindNamed(p, problem.Code)
		if !found {
			continue
		}
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			var instances []problem.Instance
			var want []int
			for seed := range int64(kind.Puzzles) {
				in := must(kind.Generate(problem.Hard, problem.Size{}, seed))
				instances, want = append(instances, in), append(want, int(judge.Best(in)))
			}
			format := p.Formats[slices.IndexFunc(p.Formats, func(f *problem.Format) bool {
				_, accepted := f.Input.Accept(instances[0])
				return accepted && f.Input.Write(instances[0])+"\n" == kind.Write(instances[0]) && f.Tests.Allows(instances[0], f.Bounds())
			})]
			named := 0
			for _, m := range must(Suite(format.Name)).Tests.Mistakes {
				var got []int
				for _, in := range instances {
					got = append(got, int(m.Solvers[0](in, nil)))
				}
				hint := kind.Diagnose(instances, want, got)
				if hint.IsZero() != slices.Equal(got, want) {
					t.Errorf("%s gives %v for %v, and the hint %q", m.Name, got, want, hint)
				} else if !hint.IsZero() {
					wantWords(t, hint)
					named++
				}
			}
			if hint := kind.Diagnose(instances, want, []int{-5, -6, -7}); named == 0 || !hint.IsZero() {
				t.Errorf("%d mistakes are named, and a wild guess gets %q", named, hint)
			}
		})
	}
}
