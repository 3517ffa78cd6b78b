package assignment

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestAWeakAnswerNeedsThreeFifthsOfTheBest(t *testing.T) {
	for _, c := range []struct {
		other   int64
		columns []int32
		want    problem.Grade
	}{{5, []int32{1, 2, 0}, problem.Weak}, {6, []int32{1, 2, 0}, problem.Nothing}, {99, []int32{1, 0, 2}, problem.Near}} {
		r := rules{&Instance{Size: 3, Costs: []int64{3, c.other, c.other, c.other, 3, c.other, c.other, c.other, 3}}}
		if got := r.Grade(answerOf(c.columns), 9); got != c.want {
			t.Errorf("%v among costs of %d: grade %d, want %d", c.columns, c.other, got, c.want)
		}
	}
}
