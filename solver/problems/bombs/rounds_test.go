package bombs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzleOf(rows ...string) *play.Puzzle {
	return play.Bare(&Instance{Board: sure(board.FromRows(rows...))})
}

func TestGrades(t *testing.T) {
	const refused, nothing, weak, near, right = -1, problem.Nothing, problem.Weak, problem.Near, problem.Right
	task := func(name, best, given string, rows ...string) play.Task {
		kind, _ := play.KindNamed(Problem, name)
		return sure(kind.Load([]*play.Puzzle{puzzleOf(rows...)}, play.Record{Kind: name, Values: best, Given: given}))
	}
	rows := []string{"*x*##", "**x**", "*#x#*"}
	place, improve, cover := task("place", "4", "", rows...), task("improve", "4", "a1 b2 e3", rows...), task("cover", "4", "", rows...)
	wide := task("place", "5", "", "*#*#*#*#*")
	for _, c := range []struct {
		task   play.Task
		answer string
		want   problem.Grade
	}{
		{place, "c1 b2 a3 e3", right}, {place, "C1,d2, (3,1) e3 e3", right}, {place, "*xB##\n**xB*\nB#x#B", right},
		{place, "a1 b2 e3", near}, {place, "a1", nothing}, {place, "a1 b2", nothing}, {place, "", nothing}, {place, "a1 c1 b2 e3", nothing}, {place, "*Bx##\n**x**\n*#x#*", refused},
		{place, "*B*##\n**x**\n*#x#*", nothing}, {place, "a9", refused},
		{wide, "a1 c1 e1", weak}, {wide, "a1 c1", nothing}, {task("place", "2", "", "*#*"), "a1", near},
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

func TestAHintIsACellOfSomeOptimalPlacement(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range int64(60) {
		in := sure(kinds[0].Generate(problem.Easy+problem.Level(seed%3), problem.Size{}, seed))
		b, r := boardFor(in), sure(in.Rules(t.Context())).(placing)
		solution := sure(board.Solve(t.Context(), b))
		classes, best := sure(solution.Classes(t.Context())), int64(solution.Count())
		a := problem.Answer{{A: random.Int32N(5), B: random.Int32N(5)}, {A: random.Int32N(5), B: random.Int32N(5)}}.Distinct()
		for value, fault := r.Check(a); value < best || fault != nil; value, fault = r.Check(a) {
			move := sure(r.NextMove(t.Context(), a, best, best))
			if slices.ContainsFunc(cellsOf(move.Add), func(p board.Pos) bool { return classes[p.Row*b.Cols()+p.Col] == board.Never }) {
				t.Fatalf("from %v on\n%v\nthe hint is %v, which no optimal placement has", a, b, move.Add)
			}
			a = move.Apply(a)
		}
	}
}

func TestEveryPageShowsThePlacementOfSolve(t *testing.T) {
	p := sure(play.Open(Problem, problem.Saved{ID: "7x7-b2c4p83c2g4n7nc3cb"}))
	solved := sure(p.Solve(t.Context())).Scene.Text.Plain(nil)
	for _, page := range []string{graphPage, problem.ProofPage} {
		if text := sure(p.Explain(t.Context(), page, 0)).Scene.Text.Plain(message.Message.Error); !strings.Contains(text, solved) {
			t.Errorf("Solve shows\n%s\nand %s\n%s", solved, page, text)
		}
	}
}

func TestRoundsHaveAMixedCoverThatTheSearchFinds(t *testing.T) {
	for seed := range int64(90) {
		b := boardFor(sure(kinds[0].Generate(problem.Easy+problem.Level(seed%3), problem.Size{}, seed)))
		cover, s := sure(sure(board.Solve(t.Context(), b)).Cover(t.Context())), searchFrom(b, sure(board.AfterSteps(b, nil)))
		unreached := slices.DeleteFunc(b.Segments(board.Across), func(row board.Segment) bool {
			return slices.Contains(s.starts, row) || slices.Contains(s.rows, row)
		})
		found := slices.Concat(unreached, s.cols)
		if len(unreached) == 0 || len(s.cols) == 0 || len(found) != len(cover) || slices.ContainsFunc(found, func(s board.Segment) bool { return !slices.Contains(cover, s) }) {
			t.Errorf("on\n%v\nthe search finds %v, and the cover is %v", b, found, cover)
		}
	}
}

func TestACoverProblemSpeaksOfNoBombs(t *testing.T) {
	p := sure(play.Open(Problem, problem.Saved{ID: puzzleOf("*#*#", "#***", "***#", "##*#").ID(), Format: "muddy"}))
	for _, page := range sure(p.Pages(t.Context())) {
		e := sure(p.Explain(t.Context(), page.Name, 4))
		if text := message.Lines(e.Text, e.Alt, e.Scene.Legend).Error(); strings.Contains(text, "bomb") {
			t.Errorf("%s says: %s", page.Name, text)
		}
	}
}
