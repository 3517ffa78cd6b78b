package generate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func checkInstance(t *testing.T, problem string, level Level, rows, cols int, seed int64) (reduce.Instance, difficulty) {
	t.Helper()
	in, err := Instance(problem, level, rows, cols, seed)
	if err != nil {
		t.Fatal(err)
	}
	d, sound := difficultyOf(in), true
	noRepeats := func(edges []matching.Edge) bool { return len(distinct(slices.Clone(edges))) == len(edges) }
	switch in := in.(type) {
	case *reduce.Graph:
		lefts, rights := map[int32]bool{}, map[int32]bool{}
		for _, e := range in.Edges {
			lefts[e.Left], rights[e.Right] = true, true
		}
		sound = noRepeats(in.Edges) && len(lefts) == in.Left.Size && len(rights) == in.Right.Size
	case *reduce.Paths:
		sound = noRepeats(in.Arcs) && sure(in.Cycle(context.Background())) < 0
	case *reduce.Assignment:
		sound = slices.Min(in.Costs) > 0 && slices.Max(in.Costs) < 100
	}
	if !sound || !d.beatsGreedy {
		t.Errorf("%s %s %dx%d seed %d: %+v is %+v", level, problem, rows, cols, seed, in, d)
	}
	return in, d
}

func TestInstancesAreGradedAndNeverChange(t *testing.T) {
	sum := sha256.New()
	for _, m := range makers {
		for level := Easy; level <= Hard; level++ {
			for seed := range int64(20) {
				in, d := checkInstance(t, m.problem, level, 0, 0, seed)
				if d.flaws(level) > 0 || d.choices > 15+10*int(level) {
					t.Errorf("%s %s seed %d is %+v", level, m.problem, seed, d)
				}
				fmt.Fprintln(sum, in)
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "5b0ffb64d8a91282" {
		t.Errorf("the seeds give other instances: %s", got)
	}
}

func TestInstancesComeInEverySize(t *testing.T) {
	for _, m := range makers {
		for i, size := range [][2]int{{4, 4}, {4, 4}, {4, 4}, {4, 50}, {50, 4}, {50, 50}, {13, 7}} {
			checkInstance(t, m.problem, Easy+Level(i%3), size[0], size[1], int64(i))
		}
	}
}

func TestInstanceRefusesWhatItCannotMake(t *testing.T) {
	for want, o := range map[string]struct {
		problem string
		level   Level
		side    int
	}{"not a problem": {"chess", Easy, 0}, "not a level": {"graph", 0, 0}, "not a size": {"paths", Hard, 51}} {
		if _, err := Instance(o.problem, o.level, o.side, o.side, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", o, err, want)
		}
	}
}
