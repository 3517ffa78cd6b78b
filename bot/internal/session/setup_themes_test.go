package session

import (
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestASessionTellsNoStoryTwice(t *testing.T) {
	rounds, err := Setup{Kind: problem.Model, Rounds: 12}.Deal(t.Context(), rand.New(rand.NewPCG(1, 1)).Int64)
	told := map[string]bool{}
	for _, r := range rounds {
		told[r.Puzzles()[0].Instance.(problem.Themed).Theme()] = true
	}
	if len(told) != 12 {
		t.Errorf("12 rounds tell %v: %v", told, err)
	}
}
