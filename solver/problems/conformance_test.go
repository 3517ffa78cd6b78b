package problems

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// The tests here run on every problem in All, so a new problem has them with no more code.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// instancesOf gives small instances of a problem at every level, or its samples if it makes none.
func instancesOf(t *testing.T, p *problem.Problem) (instances []problem.Instance) {
	if p.Random == nil {
		for _, f := range p.Formats {
			instances = append(instances, must(readCases(t, f.Input, sampleOf(t, f).input))...)
		}
		return instances
	}
	for seed := range int64(30) {
		instances = append(instances, must(p.Random(problem.Easy+problem.Level(seed%3), problem.Size{}, seed)))
	}
	return instances
}

func eachInstance(t *testing.T, test func(t *testing.T, p *problem.Problem, in problem.Instance, random *rand.Rand)) {
	for _, p := range All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			for _, in := range instancesOf(t, p) {
				if test(t, p, in, random); t.Failed() {
					t.Fatal("on", in.ID())
				}
			}
		})
	}
}

// eachRules gives an instance's rules, and those of its dual.
func eachRules(t *testing.T, in problem.Instance) []problem.Rules {
	r := must(in.Rules(t.Context()))
	if d, ok := r.(problem.Dual); ok {
		return []problem.Rules{r, d.Dual()}
	}
	return []problem.Rules{r}
}

var unsaid = regexp.MustCompile(`\{\d\}|%!|<nil>|\b[a-z_]+\.[a-z_]{2,}\b`)

// wantWords fails on a sentence that is missing, or that lacks an argument.
func wantWords(t *testing.T, all ...message.Message) {
	t.Helper()
	for _, m := range all {
		if text := m.Error(); unsaid.MatchString(text) {
			t.Errorf("%q in: %s", unsaid.FindString(text), text)
		}
	}
}

func wantFigure(t *testing.T, f problem.Figure) {
	t.Helper()
	if wantWords(t, f.Text, f.Alt, f.Scene.Key, f.Scene.Legend); f.Text.IsZero() {
		t.Error("a figure has no words")
	}
}

// someChoices are in a random order. If asked to be legal, they are as many as can be added.
func someChoices(random *rand.Rand, r problem.Rules, legal bool) (a problem.Answer) {
	groups, _ := r.(problem.Playable).Choices(nil)
	all := slices.Concat(groups...)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	if !legal {
		return all[:random.IntN(min(len(all), 8)+1)]
	}
	for _, c := range all {
		if _, fault := r.Check(append(slices.Clone(a), c)); fault == nil || fault.Unfinished {
			a = append(a, c)
		}
	}
	return a
}

func TestIDsAndSavedPuzzlesReadBack(t *testing.T) {
	eachInstance(t, func(t *testing.T, p *problem.Problem, in problem.Instance, _ *rand.Rand) {
		id, solution := in.ID(), must(in.Solve(t.Context()))
		again := must(p.ParseID(strings.ToUpper(id), problem.Chat))
		if Of(id).Problem() != p || again.ID() != id || must(again.Solve(t.Context())).Value() != solution.Value() {
			t.Errorf("it reads back as %s, of %s", again.ID(), Of(id))
		}
		if _, err := p.ParseID(id[:len(id)-1]+map[bool]string{true: "3", false: "2"}[strings.HasSuffix(id, "2")], problem.Chat); err == nil {
			t.Error("a typo in its id goes unseen")
		}
		answer := play.Draft(problem.Names(eachRules(t, in)[0], must(solution.Answer(t.Context()))))
		opened := must(Open(must(play.Bare(in).With(t.Context(), answer.String())).Saved()))
		if !slices.Equal(slices.Sorted(slices.Values(opened.Draft())), slices.Sorted(slices.Values(answer))) {
			t.Errorf("the attempt %v is saved as %v", answer, opened.Draft())
		}
	})
}

func TestTheSolversAnswerPassesTheRules(t *testing.T) {
	eachInstance(t, func(t *testing.T, _ *problem.Problem, in problem.Instance, _ *rand.Rand) {
		solution, rules := must(in.Solve(t.Context())), eachRules(t, in)
		if value, fault := rules[0].Check(must(solution.Answer(t.Context()))); fault != nil || value != solution.Value() {
			t.Errorf("its answer comes to %d of %d, with the fault %v", value, solution.Value(), fault)
		}
		for _, r := range rules {
			if playable, ok := r.(problem.Playable); ok {
				best := must(playable.Complete(t.Context(), nil))
				half := best[:len(best)/2]
				whole := must(playable.Complete(t.Context(), half))
				lost := slices.ContainsFunc(half, func(c problem.Choice) bool { return !slices.Contains(whole, c) })
				if value, fault := r.Check(whole); fault != nil || value != solution.Value() || lost {
					t.Errorf("%v is completed to %v, which comes to %d of %d, with the fault %v", half, whole, value, solution.Value(), fault)
				}
			}
		}
	})
}

func TestTheChangeThatCheckShowsDoesBetter(t *testing.T) {
	eachInstance(t, func(t *testing.T, _ *problem.Problem, in problem.Instance, random *rand.Rand) {
		r, best := eachRules(t, in)[0], must(in.Solve(t.Context())).Value()
		improver, improves := r.(problem.Improver)
		if _, playable := r.(problem.Playable); !improves || !playable {
			return
		}
		a := someChoices(random, r, true)
		for value, _ := r.Check(a); value != best; {
			before := value
			a = must(improver.Improve(t.Context(), a)).Apply(a)
			var fault *problem.Fault
			if value, fault = r.Check(a); fault != nil || max(value-best, best-value) >= max(before-best, best-before) {
				t.Fatalf("the change leads from %d to %d, with the fault %v", before, value, fault)
			}
		}
	})
}

func TestEveryReplyHasItsWords(t *testing.T) {
	eachInstance(t, func(t *testing.T, _ *problem.Problem, in problem.Instance, random *rand.Rand) {
		puzzle := play.Bare(in)
		wantFigure(t, must(puzzle.Pose(t.Context(), problem.Easy, 1)))
		solved := must(puzzle.Solve(t.Context()))
		wantFigure(t, solved.Figure)
		for _, r := range eachRules(t, in) {
			attempts := []problem.Answer{}
			if playable, ok := r.(problem.Playable); ok {
				attempts = append(attempts, someChoices(random, r, true), someChoices(random, r, false), must(playable.Complete(t.Context(), nil)))
			}
			for _, a := range slices.DeleteFunc(attempts, func(a problem.Answer) bool { return len(a) == 0 }) {
				tried := must(puzzle.With(t.Context(), play.Draft(problem.Names(r, a)).String()))
				if !slices.Equal(tried.Attempt, a) {
					t.Errorf("%v reads back as %v", a, tried.Attempt)
				}
				wantFigure(t, must(tried.Check(t.Context())).Figure)
				_, line, _ := tried.Summary(t.Context(), true)
				wantWords(t, line)
			}
		}
		if solved.Explain == nil {
			return
		}
		for _, page := range must(puzzle.Pages(t.Context())) {
			for step := 1; step < 20 && page.Unfit.IsZero(); step += 6 {
				wantFigure(t, must(puzzle.Explain(t.Context(), page.Name, step)).Figure)
			}
			wantWords(t, page.Title, page.Unfit)
		}
	})
}

// eachTask gives rounds of every kind that is answered by choices, as they come out of the database.
func eachTask(t *testing.T, test func(t *testing.T, task play.Task, random *rand.Rand)) {
	for _, name := range Posable() {
		p := name.Problem()
		for _, kind := range slices.DeleteFunc(play.Kinds(p), func(k play.Kind) bool { return k.Name == problem.Code }) {
			t.Run(fmt.Sprint(name, "/", kind.Name), func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(1, 2))
				for seed := range int64(16) {
					in := must(kind.Generate(problem.Easy+problem.Level(seed%4), problem.Size{}, seed))
					set := must(kind.Set(t.Context(), []*play.Puzzle{play.Bare(in)}, 1))
					if test(t, must(Task(IDs(set.Puzzles()), set.Record())), random); t.Failed() {
						t.Fatal("on", in.ID())
					}
				}
			})
		}
	}
}

func TestEveryRoundHasItsWords(t *testing.T) {
	eachTask(t, func(t *testing.T, task play.Task, random *rand.Rand) {
		near, weak := task.PartCredit()
		editor := task.Editor(nil)
		wantWords(t, task.Rules(), near, weak, editor.Label, editor.Hint)
		wantFigure(t, task.Pose())
		wantFigure(t, must(task.Solution(t.Context())))
		picks := slices.Concat(editor.Picks...)
		random.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
		for n := range min(len(picks), 8) {
			wantFigure(t, task.Draw(picks[:n], task.Judge(picks[:n])))
		}
	})
}

// From any answer, however bad, following the hints must end at a right one.
func TestHintsLeadToARightAnswer(t *testing.T) {
	const enough = 60
	eachTask(t, func(t *testing.T, task play.Task, random *rand.Rand) {
		r := task.Puzzles()[0].Under
		draft := play.Draft(problem.Names(r, someChoices(random, r, false)))
		if hint, err := task.Hint(t.Context(), draft, 0, 0); err == nil {
			wantWords(t, hint)
		}
		if hint, err := task.Hint(t.Context(), draft, 0, enough); err == nil || message.Of(err).Args[0].(message.Message).ID != "hint.enough" {
			t.Errorf("from %v, hint %d is still %v: %v", draft, enough, hint, err)
		}
	})
}

func TestOnlyCopiesAreAlike(t *testing.T) {
	for _, p := range All {
		var puzzles []*play.Puzzle
		alike := 0
		for _, in := range instancesOf(t, p) {
			task := play.Bare(in)
			if !task.Resembles(must(Open(task.Saved()))) {
				t.Errorf("%s is not taken for itself", in.ID())
			}
			for _, other := range puzzles {
				if task.Resembles(other) || task.HeldBy(other) {
					alike++
				}
			}
			puzzles = append(puzzles, task)
		}
		// Small instances have few patterns, so some pairs really are the same.
		if pairs := len(puzzles) * len(puzzles) / 2; alike > pairs/50 {
			t.Errorf("%s: %d of %d pairs are taken for each other", p.Name, alike, pairs)
		}
	}
}
