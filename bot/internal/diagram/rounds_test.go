package diagram

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/generate"
)

func TestGeneratedRoundsFit(t *testing.T) {
	for _, problem := range []string{"graph", "dominoes", "knights", "paths", "assignment"} {
		for _, level := range []generate.Level{generate.Easy, generate.Medium, generate.Hard} {
			for seed := range int64(20) {
				s := solved(t, must(generate.Instance(problem, level, 0, 0, seed)))
				if !Fits(s) || problem != "assignment" && !GraphFits(s) {
					t.Errorf("%s, %v, seed %d: Fits %v, GraphFits %v", problem, level, seed, Fits(s), GraphFits(s))
				}
			}
		}
	}
}
