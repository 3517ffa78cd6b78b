package draw_test

import (
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Rounds are played from their pictures, so every problem's must have one.
func TestGeneratedRoundsFitAPicture(t *testing.T) {
	for _, p := range problems.All {
		for _, kind := range p.Kinds {
			if kind.Name == problem.Code { // it has a file in place of a picture
				continue
			}
			generate := kind.Generate
			if generate == nil {
				generate = p.Random
			}
			for seed := range int64(15) {
				level := problem.Easy + problem.Level(seed%4)
				in, err := generate(level, problem.Size{}, seed)
				if err != nil {
					t.Fatal(err)
				}
				rules, err := in.Rules(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				if !draw.Fits(rules.Scene(problem.View{})) {
					t.Errorf("%s, %s, %v: %s has no picture", p.Name, kind.Name, level, in.ID())
				}
			}
		}
	}
}
