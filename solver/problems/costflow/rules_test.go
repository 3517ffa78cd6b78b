package costflow

import (
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const diamond = "4 6 3/1 2 2 1/2 3 2 1/3 4 2 1/1 3 1 4/1 3 1 6/2 4 2 5"

func puzzle(t *testing.T, f *problem.Format, text string) *play.Puzzle {
	return play.Bare(graded.Must(read(t, f, text)))
}

func TestCheckShowsThePathOrTheCycle(t *testing.T) {
	for attempt, want := range map[string]string{
		"1-2:2 2-3:1 2-4:1 1-3$4:1 3-4:2":     "legal and optimal",
		"1-2:2 2-3:2 3-4:2":                   "1 more along 1-3-2-4, where each unit costs 8. The path goes against 2-3",
		"1-3$6:1 3-4:1":                       "more along 1-",
		"1-2:2 2-3:1 2-4:1 1-3$6:1 3-4:2":     "changes the cost by -2",
		"1-2:2 2-4:2 1-3$4:1 1-3$6:1 3-4:2":   "only 3 is to be sent",
		"1-2:2":                               "2 enters and 0 leaves",
		"1-2:3 2-4:2 2-3:1 3-4:1 1-3$4:0    ": "its capacity is 2",
	} {
		tried := graded.Must(puzzle(t, parcelsFormat, diamond).With(t.Context(), attempt))
		if got := graded.Must(tried.Check(t.Context())).Text.Error(); !strings.Contains(got, want) {
			t.Errorf("%s: %s; want %q", attempt, got, want)
		}
	}
}

func TestGrades(t *testing.T) {
	r := graded.Must(puzzle(t, parcelsFormat, "3 4 1/1 2 1 1/1 2 1 2/2 3 1 1/2 3 1 2").Rules(t.Context())).(rules)
	for text, want := range map[string]problem.Grade{"1-2$2:1 2-3$1:1": problem.Near, "1-2$2:1 2-3$2:1": problem.Weak, "1-2$1:1": problem.Nothing} {
		if got := r.Grade(graded.Must(r.Parse(text)), 2); got != want {
			t.Errorf("%s has grade %d, want %d", text, got, want)
		}
	}
}

func TestHintsKeepToTheFlowThatWasBegun(t *testing.T) {
	r := graded.Must(puzzle(t, parcelsFormat, "4 4 1/1 2 1 1/2 4 1 1/1 3 1 1/3 4 1 1").Rules(t.Context())).(rules)
	for text, want := range map[string]string{"1-2:1": "2-4 carry 1", "1-3:1": "3-4 carry 1", "1-3:5 3-4:1": "1-3 carry 1"} {
		if got := graded.Must(r.NextMove(t.Context(), graded.Must(r.Parse(text)), 2, 2)).Text.Error(); !strings.Contains(got, want) {
			t.Errorf("after %s: %s; want %q", text, got, want)
		}
	}
}

func TestTooLargeAnAmountIsSaidToBeImpossible(t *testing.T) {
	got := graded.Must(puzzle(t, parcelsFormat, "2 1 3/1 2 2 5").Solve(t.Context())).Text.Error()
	if !strings.Contains(got, "**-1**") || !strings.Contains(got, "At most **2**") {
		t.Error(got)
	}
}

func TestStepsEndAtTheAnswer(t *testing.T) {
	p := puzzle(t, parcelsFormat, diamond)
	for step, want := range []string{"is 1-2-3-4", "now 2, and it costs 6", "against 2-3", "now 3, and it costs 14", "least cost is **14**"} {
		e := graded.Must(p.Explain(t.Context(), problem.StepsPage, step+1))
		if !strings.Contains(e.Text.Error(), want) || e.Pseudocode.Line != []int{2, 5, 2, 5, 1}[step] {
			t.Errorf("step %d, at line %d: %v; want %q", step+1, e.Pseudocode.Line, e.Text, want)
		}
	}
}

func TestOnlyEasyYieldsToGreedy(t *testing.T) {
	for seed := range int64(30) {
		level := problem.Easy + problem.Level(seed%3)
		in := graded.Must(random(level, problem.Size{}, seed)).(*Instance)
		if greedy := withoutReverseArcs(in) == judge.Best(in); greedy != (level == problem.Easy) || !in.Legible() {
			t.Errorf("%s is not %v", in.ID(), level)
		}
	}
}

func TestCopiesAreKnown(t *testing.T) {
	own := puzzle(t, parcelsFormat, diamond)
	for text, want := range map[string]bool{
		"4 6 4 2/4 1 2 1/1 3 2 1/3 2 2 1/4 3 1 4/4 3 1 6/1 2 2 5":                           true, // renumbered
		"4 6 1 4/1 2 4 7/2 3 4 7/3 4 4 7/1 3 2 28/1 3 2 42/2 4 4 35":                        true, // scaled
		"6 9 1 4/1 2 2 2/2 3 2 2/3 4 2 2/1 3 1 8/1 3 1 12/2 4 2 10/5 6 1 1/1 5 1 1/2 2 1 1": true, // padded too
		"4 6 1 4/1 2 2 1/2 3 2 1/3 4 2 1/1 3 1 4/1 3 1 7/2 4 2 5":                           true, // one cost changed
		"4 6 1 4/1 2 2 3/2 3 1 1/3 4 2 2/1 3 1 4/1 3 1 6/2 4 3 5":                           false,
	} {
		if got := own.Resembles(puzzle(t, mincostFormat, text)); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func TestATotalIn32BitsIsNamed(t *testing.T) {
	suite := graded.Must(judge.NewSuite("mincost", mincostFormat, mincostFormat.Judges[0]))
	test := graded.Must(suite.Read(t.Context(), strings.NewReader("2 1 1 2\n1 2 100000 100000\n")))[0]
	for output, want := range map[string][]judge.Diagnosis{"100000 1410065408": {"cost_overflow"}, "100000 7": nil} {
		r := test.Judge(judge.Run{Output: output})
		if got := suite.Diagnose([]judge.Result{r}, r); !slices.Equal(got, want) {
			t.Errorf("%s is taken for %v", output, got)
		}
	}
}

func TestAnIDWithANegativeCycleIsRefused(t *testing.T) {
	in := empty(2)
	in.join(0, 1, 1, 1)
	in.join(1, 0, 1, -2)
	p := play.Bare(graded.Must(parseID(in.ID(), problem.Chat)))
	if _, err := p.Solve(t.Context()); err == nil || !strings.Contains(err.Error(), "2-1-2 costs -1") {
		t.Errorf("solved: %v", err)
	}
	if _, err := p.Explain(t.Context(), problem.StepsPage, 1); err == nil {
		t.Error("it has steps")
	}
}
