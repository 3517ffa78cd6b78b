package draw_test

import (
	"bytes"
	"image/gif"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestTheStepsOfAnExpertNetworkAreDrawn(t *testing.T) {
	for _, format := range []string{"maxflow", "mincost", "police", "routes", "roundtable"} {
		for seed := range int64(4) {
			in, _, err := problems.RandomInput(format, problem.Expert, problem.Size{}, seed)
			if err != nil {
				t.Fatal(err)
			}
			a, err := play.Bare(in).Animation(t.Context())
			if err != nil {
				t.Fatal(format, seed, err)
			}
			for step := 1; step <= a.Steps; step++ {
				if !draw.Fits(a.Frame(step, true)) {
					t.Errorf("%s, seed %d: step %d has no picture", format, seed, step)
				}
			}
		}
	}
}

func TestATallGraphGetsATallAnimation(t *testing.T) {
	in, _, err := problems.RandomInput("dance", problem.Expert, problem.Size{}, 3)
	if err != nil {
		t.Fatal(err)
	}
	a, err := play.Bare(in).Animation(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	data, err := draw.GIF(t.Context(), a)
	if err != nil {
		t.Fatal(err)
	}
	if size, err := gif.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width > size.Height {
		t.Errorf("its frames are %d×%d: %v", size.Width, size.Height, err)
	}
}
