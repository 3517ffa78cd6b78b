package dominoes

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

func TestAWeakAnswerNeedsThreeFifthsOfTheBest(t *testing.T) {
	row := &Instance{Field: reduction.Field{Rows: 1, Cols: 10, Blocked: make([]bool, 10)}}
	for answer, want := range map[string]problem.Grade{"a1-b1 c1-d1 e1-f1": problem.Weak, "a1-b1 c1-d1": problem.Nothing} {
		task, err := play.Kinds(Problem)[0].Set(t.Context(), []*play.Puzzle{play.Bare(row)}, 1)
		if err != nil {
			t.Fatal(err)
		}
		if got := task.Judge(strings.Fields(answer)); got.Grade != want {
			t.Errorf("%s: grade %d, want %d: %v", answer, got.Grade, want, got.Text)
		}
	}
}
