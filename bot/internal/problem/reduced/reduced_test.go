package reduced

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var problems = []string{"graph", "dominoes", "knights", "paths", "assignment"}

// someTask takes turns through the problems, their variants and the levels.
func someTask(t *testing.T, i int) task {
	in := must(generate.Instance(problems[i%5], generate.Easy+generate.Level(i/10%3), 0, 0, int64(i)))
	switch other := i/5%2 == 1; in := in.(type) {
	case *reduce.Graph:
		for v := 0; other && v < max(in.Left.Size, in.Right.Size); v++ {
			in.Left.Names, in.Right.Names = append(in.Left.Names, "安-"+strings.Repeat("n", v+1)), append(in.Right.Names, "green tea "+strings.Repeat("x", v+1))
		}
		if other {
			in.Left.Names, in.Right.Names = in.Left.Names[:in.Left.Size], in.Right.Names[:in.Right.Size]
		}
	case *reduce.Dominoes:
		in.Overlap = other
	case *reduce.Knights:
		in.Giraffes = other
	case *reduce.Paths:
		in.Overlap = other
	case *reduce.Assignment:
		in.Greatest = other
	}
	return must(newTask(t.Context(), New(in, message.Message{})))
}

// somePicks are legal if asked to be, and then leave no row of an assignment out.
func somePicks(random *rand.Rand, t task, legal bool) (picks []pick) {
	groups, _ := t.offer()
	all := slices.Concat(groups...)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	if !legal {
		return all[:random.IntN(min(len(all), 8))]
	}
	for _, p := range all {
		if fault, _ := t.fault(append(slices.Clone(picks), p)); fault.IsZero() {
			picks = append(picks, p)
		}
	}
	return picks
}

func TestHintsLeadToARightAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		task := someTask(t, i)
		a := names(task.rules, somePicks(random, task, i%3 == 0))
		for hints := 0; task.Judge(a).Grade != problem.Right; hints++ {
			if hints > len(task.best)+1 {
				t.Fatalf("%s %d is stuck at %v", task.variant, i, a)
			}
			move := must(task.nextMove(t.Context(), a))
			a = must(task.Read(a.Choose(move.Add, move.Drop).String()))
		}
		if got, want := int64(task.value(task.picks(a))), must(task.in.Best(t.Context())); got != want {
			t.Fatalf("%s %d: %v is called right with %d, and the best is %d", task.variant, i, a, got, want)
		}
	}
}

func TestTheChangeThatCheckShowsDoesBetter(t *testing.T) {
	random, changed := rand.New(rand.NewPCG(1, 3)), 0
	for i := range 600 {
		task := someTask(t, i)
		for picks := somePicks(random, task, true); task.value(picks) != task.value(task.best); changed++ {
			add, drop, err := task.better(t.Context(), picks)
			after := append(slices.DeleteFunc(slices.Clone(picks), func(p pick) bool { return slices.Contains(drop, p) }), add...)
			distance := func(picks []pick) int { d := task.value(picks) - task.value(task.best); return d * d }
			if fault, _ := task.fault(after); err != nil || !fault.IsZero() || unfinished(task.rules, after) != 0 || distance(after) >= distance(picks) {
				t.Fatalf("%s %d: from %v to %v: %v %v", task.variant, i, picks, after, fault, err)
			}
			picks = after
		}
	}
	if changed < 300 {
		t.Errorf("only %d answers fell short", changed)
	}
}

func TestEveryPageOfEveryVariantHasItsWords(t *testing.T) {
	for i := range 30 {
		task := someTask(t, i)
		p := task.Puzzles()[0]
		said := []message.Message{task.Pose().Text, task.Rules(), task.Input(nil).Label, p.Pose(generate.Easy, 1).Text, must(p.Solve(t.Context())).Text}
		for _, page := range p.Pages() {
			for step := range 8 {
				said = append(said, must(p.Explain(t.Context(), page.Name, step)).Text)
			}
		}
		for _, phrase := range said {
			if text := phrase.Error(); text == "" || strings.Contains(text, "problem."+task.variant) || strings.ContainsAny(text, "{}") {
				t.Errorf("%s: %q", task.variant, text)
			}
		}
	}
}

func TestNearCopiesAreAlikeAndOthersAreNot(t *testing.T) {
	var all []problem.Puzzle
	for i := range 300 {
		in := must(generate.Instance(problems[i%5], generate.Medium, 0, 0, int64(i)))
		p := New(in, message.Message{})
		all = append(all, p)
		var copied reduce.Instance
		switch in := in.(type) {
		case *reduce.Graph: // the sides swapped
			g := &reduce.Graph{Left: in.Right, Right: in.Left}
			for _, e := range in.Edges {
				g.Edges = append(g.Edges, pick{Left: e.Right, Right: e.Left})
			}
			copied = g
		case *reduce.Dominoes: // its own graph
			g := must(in.Reduce(t.Context()))
			copied = &reduce.Graph{Left: reduce.Side{Size: len(g.LeftCells)}, Right: reduce.Side{Size: len(g.RightCells)}, Edges: allEdges(g.Graph)}
		case *reduce.Knights:
			k := &reduce.Knights{Field: reduce.Field{Rows: in.Rows, Cols: in.Cols, Blocked: slices.Clone(in.Blocked)}}
			k.Blocked[in.Cols+1], copied = !k.Blocked[in.Cols+1], k
		case *reduce.Paths:
			copied = &reduce.Paths{Vertices: in.Vertices + 1, Arcs: in.Arcs[1:]}
		case *reduce.Assignment:
			a := &reduce.Assignment{Size: in.Size, Costs: slices.Clone(in.Costs)}
			slices.Reverse(a.Costs)
			copied = a
		}
		if other := New(copied, message.Message{}); !p.Resembles(other) && !p.Components().HeldBy(other.Components()) {
			t.Errorf("%s is not taken for its copy", p.ID())
		}
	}
	alike := 0
	for i, p := range all {
		for _, other := range all[:i] {
			if p.Resembles(other) || p.Components().HeldBy(other.Components()) {
				alike++
			}
		}
	}
	// Fields of this size have few patterns, so some pairs really are near copies.
	if pairs := len(all) * len(all) / 2 / len(problems); alike > pairs/50 {
		t.Errorf("%d of %d pairs of one problem are taken for each other", alike, pairs)
	}
}

func TestAWeakAnswerNeedsThreeFifthsOfTheBest(t *testing.T) {
	row := &reduce.Dominoes{Field: reduce.Field{Rows: 1, Cols: 10, Blocked: make([]bool, 10)}}
	costs := func(other int64) reduce.Instance {
		return &reduce.Assignment{Size: 3, Costs: []int64{3, other, other, other, 3, other, other, other, 3}}
	}
	for _, c := range []struct {
		in     reduce.Instance
		answer string
		want   problem.Grade
	}{
		{row, "a1-b1 c1-d1 e1-f1", problem.Weak}, {row, "a1-b1 c1-d1", problem.Nothing},
		{costs(5), "2 3 1", problem.Weak}, {costs(6), "2 3 1", problem.Nothing}, {costs(99), "2 1 3", problem.Near},
	} {
		task := must(newTask(t.Context(), New(c.in, message.Message{})))
		if got := task.Judge(must(task.Read(c.answer))); got.Grade != c.want {
			t.Errorf("%s: grade %d, want %d: %v", c.answer, got.Grade, c.want, got.Text)
		}
	}
}
