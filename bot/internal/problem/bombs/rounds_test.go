package bombs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

func board(t *testing.T, rows ...string) *solver.Board {
	t.Helper()
	b, err := solver.FromRows(rows...)
	must(t, err)
	return b
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestJudge(t *testing.T) {
	const refused, nothing, weak, near, right = -1, problem.Nothing, problem.Weak, problem.Near, problem.Right
	b := boardTask{board(t, "*x*##", "**x**", "*#x#*"), 4}
	place, improve, cover := placing{b, nil}, placing{b, generate.FirstFit(b.board)}, covering{b}
	wide := placing{boardTask{board(t, "*#*#*#*#*"), 5}, nil}
	for _, c := range []struct {
		task   problem.Task
		answer string
		want   problem.Grade
	}{
		{place, "c1 b2 a3 e3", right}, {place, "C1,d2, (3,1) e3 e3", right}, {place, "*xB##\n**xB*\nB#x#B", right},
		{place, "a1 b2 e3", near}, {place, "a1", nothing}, {place, "a1 b2", nothing}, {place, "", nothing}, {place, "a1 c1 b2 e3", nothing}, {place, "*Bx##\n**x**\n*#x#*", refused},
		{place, "*B*##\n**x**\n*#x#*", nothing}, {place, "a9", refused},
		{wide, "a1 c1 e1", weak}, {wide, "a1 c1", nothing}, {placing{boardTask{board(t, "*#*"), 2}, nil}, "a1", near},
		{improve, "a1 b2 e3", nothing}, {improve, "a3 b2 e3", near}, {improve, "c1 b2 a3 e3", right},
		{cover, "b1h e2h a3h e3h", right}, {cover, "a1v c1v a2h e2v", right}, {cover, "a1v b2v c1v d2v e2v", near},
		{cover, "a1h a2h a3h e3h a1v b1v", weak}, {cover, "a1h a2h a3h", weak}, {cover, "a1h a2h", weak}, {cover, "a2h a3h", nothing}, {cover, "a1", refused},
	} {
		got := problem.Grade(refused)
		if answer, err := c.task.Read(c.answer); err == nil {
			got = c.task.Judge(answer).Grade
		}
		if got != c.want {
			t.Errorf("%s %q: grade %d, want %d", c.task.Record().Kind, c.answer, got, c.want)
		}
	}
}

// From any answer, however bad, following the hints must end at a right one.
func TestHintsLeadToARightAnswer(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(1, 2)), t.Context()
	for i := range 180 {
		kind := Problem{}.Kinds()[i%3]
		made, err := kind.Make(generate.Easy+generate.Level(i/3%3), problem.Size{}, random.Int64())
		must(t, err)
		task, err := kind.Set(ctx, []problem.Puzzle{made}, 1)
		must(t, err)
		b := made.(*puzzle).read.Board
		solution, err := solver.Solve(ctx, b)
		must(t, err)
		classes, err := solution.Classes(ctx)
		must(t, err)

		var a problem.Answer
		for range random.IntN(9) {
			p := solver.Pos{Row: random.IntN(5), Col: random.IntN(5)}
			if kind.Name != coverKind {
				a = a.Choose(problem.Answer{p.String()}, nil)
			} else if s, ok := b.SegmentAt(p, solver.Dir(random.IntN(2))); ok {
				a = a.Choose(problem.Answer{s.String()}, nil)
			}
		}
		for hints := 0; task.Judge(a).Grade != problem.Right; hints++ {
			var move problem.Move
			switch task := task.(type) {
			case placing:
				move, err = task.nextMove(ctx, a)
				useless := func(p solver.Pos) bool { return classes[p.Row*b.Cols()+p.Col] == solver.Never }
				if kind.Name == placeKind && slices.ContainsFunc(task.cells(move.Add), useless) {
					t.Fatalf("from %v on\n%v\nthe hint is %v, which no optimal placement has", a, b, move.Add)
				}
			case covering:
				move, err = task.nextMove(ctx, a)
			}
			if err != nil || hints > 60 {
				t.Fatalf("%s on\n%v\nstuck at %v: %v", kind.Name, b, a, err)
			}
			a = a.Choose(move.Add, move.Drop)
		}
	}
}
