package flow

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func TestCheckTakesAFlowOrACut(t *testing.T) {
	in, _ := read(t, diamond)
	for text, want := range map[string]string{
		"1-2:1 2-3:1 3-4:1": "send 2 more along 1-2-4",
		"1-2 1-3":           "a cut of capacity 5. That is **legal and optimal**",
		"1-3 2-3 2-4":       "a cut of capacity 5. That is **legal and optimal**",
		"｛1，2，3｝":           "a cut of capacity 7. That is **legal, but the best is a cut of capacity 5",
		"1-2":               "The path 1-3-4 still leads",
	} {
		if got := graded.Must(graded.Must(play.Bare(in).With(t.Context(), text)).Check(t.Context())).Text.Error(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", text, got)
		}
	}
	if _, err := play.Bare(in).With(t.Context(), "1-2-4"); err == nil {
		t.Error("a path is taken for an amount")
	}
}

func TestAMistakeGetsTheErrorOfItsKindOfAnswer(t *testing.T) {
	in, _ := read(t, diamond)
	for text, want := range map[string][2]string{
		"{1,9}":   {"`9` is not a vertex", "`{1, 3}`"},
		"1-2 3-9": {"`9` is not a vertex", "`{1, 3}`"},
		"{1,4}":   {"Vertex 4 is the sink", "Leave it out"},
		"1-9:2":   {"`9` is not a vertex", "the amount after each arc"},
		"1-2:-2":  {"`-2`", "the amount after each arc"},
	} {
		_, err := play.Bare(in).With(t.Context(), text)
		if err == nil || !strings.Contains(err.Error(), want[0]) || !strings.Contains(err.Error(), want[1]) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestLevels(t *testing.T) {
	for level := problem.Easy; level <= problem.Hard; level++ {
		for seed := range int64(40) {
			in := graded.Must(ofLevel(level, problem.Size{}, seed))
			takesBack := slices.ContainsFunc(slices.Collect(in.Network.Network.Steps(nil)), func(s flow.Step) bool {
				return slices.ContainsFunc(s.Path, func(m flow.Move) bool { return m.Back })
			})
			if stuck := greedy(in.Network.Network, true) < judge.Best(in); stuck != (level > problem.Easy) || level == problem.Hard && !takesBack || !in.Legible() {
				t.Errorf("%v, seed %d: greedy is stuck: %t; a step takes flow back: %t", level, seed, stuck, takesBack)
			}
		}
	}
}

// On networks with cycles and loops too, which no level has.
func TestHintsProofAndStepsAgree(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(5, 6)), t.Context()
	for range 500 {
		in := anyNetwork(random, maxflowFormat, 2+random.IntN(6), 1+random.IntN(16), 5)
		r, best := rules{in.Simplified()}, smallestCut(in)
		if value, fault := r.Dual().Check(graded.Must(cutRules{r}.Complete(ctx, nil))); value != best || fault != nil {
			t.Fatalf("%s: a cut of %d, with the fault %v", in.ID(), value, fault)
		}
		steps := slices.Collect(r.Network.Network.Steps(nil))
		if solved := r.FlowOf(graded.Must(graded.Must(in.Solve(ctx)).Answer(ctx))); !slices.Equal(solved, steps[len(steps)-1].After) {
			t.Fatalf("%s: the steps do not end at %v", in.ID(), solved)
		}
		var a problem.Answer
		for range random.IntN(5) {
			a = append(a, problem.Choice{A: random.Int32N(int32(len(r.Arcs))), Amount: random.Int64N(4)})
		}
		a = a.Distinct()
		for hints := 0; ; hints++ {
			value, fault := r.Check(a)
			if fault == nil && value == best {
				break
			} else if fault != nil && hints > 0 || hints > 30 {
				t.Fatalf("%s: hint %d leads to %v, with the fault %v", in.ID(), hints, a, fault)
			}
			a = graded.Must(r.NextMove(ctx, a, best, best)).Apply(a)
		}
	}
}

func TestOnlyCopiesResemble(t *testing.T) {
	s := judge.Source{Stream: seeded.New(1)}
	var earlier []rules
	for seed := range int64(60) {
		in := graded.Must(ofLevel(problem.Easy+problem.Level(seed%3), problem.Size{}, seed))
		task := rules{in.Simplified()}
		changed := func(change func(arcs []flow.Arc) []flow.Arc) *Instance {
			return in.withArcs(change(slices.Clone(in.Arcs)))
		}
		wider := changed(func(arcs []flow.Arc) []flow.Arc { arcs[3].Capacity++; return arcs })
		padded := changed(func(arcs []flow.Arc) []flow.Arc {
			return append(arcs, arc(1, in.Vertices, 3), arc(2, 2, 1), arc(3, 0, 4))
		})
		padded.Vertices++
		turned := *in
		turned.Network.Network = network.Reversed(in.Network.Network)
		for name, other := range map[string]*Instance{
			"renumbered":           numbering{anyEnds: true}.mixed(s, in.Vertices, in.Arcs),
			"renumbered and wider": numbering{anyEnds: true}.mixed(s, in.Vertices, wider.Arcs),
			"padded":               padded,
			"turned round":         &turned,
			"wider in two arcs":    changed(func(arcs []flow.Arc) []flow.Arc { arcs[0].Capacity++; arcs[5].Capacity++; return arcs }),
			"scaled": changed(func(arcs []flow.Arc) []flow.Arc {
				for i := range arcs {
					arcs[i].Capacity *= 10
				}
				return arcs
			}),
		} {
			if !task.Resembles(rules{other.Simplified()}) {
				t.Errorf("seed %d passes when %s", seed, name)
			}
		}
		if slices.ContainsFunc(earlier, func(other rules) bool { return task.Resembles(other) }) {
			t.Errorf("seed %d is taken for another", seed)
		}
		earlier = append(earlier, task)
	}
}

func TestAMatchingsNetworkHasItsGraphAndCover(t *testing.T) {
	r := rules{matchingExample()}
	g := graded.Must(matching.NewGraph(t.Context(), 3, 3, []matching.Edge{{Left: 0}, {Left: 1}, {Left: 2}, {Left: 2, Right: 1}, {Left: 2, Right: 2}}))
	if !problem.Components(g.Components()).HeldBy(r.Components()) {
		t.Errorf("its components are %v", r.Components())
	}
	const want = "Your network is of this kind. Its flow of 2 is the matching a-x, c-y, and its minimum cut is the cover c, x."
	if text := graded.Must(r.Explain(t.Context(), nil, matchingPage, 1)).Text.Error(); !strings.HasSuffix(text, want) {
		t.Error(text)
	}
}
