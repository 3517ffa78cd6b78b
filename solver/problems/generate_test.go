package problems

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestRandomInstancesComeInEverySize(t *testing.T) {
	t.Parallel()
	for _, p := range All {
		if p.Random == nil {
			continue
		}
		for i, size := range [][2]int{{4, 4}, {4, 4}, {5, 5}, {4, 50}, {50, 4}, {50, 50}, {13, 7}} {
			in, err := p.Random(problem.Easy+problem.Level(i%3), problem.Size{Rows: size[0], Cols: size[1]}, int64(i))
			if err != nil {
				t.Fatalf("%s of %v: %v", p.Name, size, err)
			}
			if _, err := p.ParseID(in.ID(), problem.Chat); err != nil {
				t.Errorf("%s of %v is no instance: %v", p.Name, size, err)
			}
		}
		if _, err := p.Random(0, problem.Size{}, 1); err == nil || !strings.Contains(err.Error(), "not a level") {
			t.Errorf("%s with no level: %v", p.Name, err)
		}
		if _, err := p.Random(problem.Hard, problem.Size{Rows: 51, Cols: 51}, 1); err == nil || !strings.Contains(err.Error(), "not a size") {
			t.Errorf("%s of 51×51: %v", p.Name, err)
		}
	}
}

// People share seeds, so a change here is a fault in the code, not in the test.
func TestRandomInstancesNeverChange(t *testing.T) {
	sum := sha256.New()
	for _, name := range []Name{"graph", "dominoes", "knights", "paths", "assignment"} {
		for level := problem.Easy; level <= problem.Medium; level++ {
			for seed := range int64(20) {
				fmt.Fprintln(sum, must(name.Problem().Random(level, problem.Size{}, seed)).ID())
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "bdc625d4a57e239e" {
		t.Errorf("the seeds give other instances: %s", got)
	}
}
