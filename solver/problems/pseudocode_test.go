package problems

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestEveryStepHasItsPseudocode(t *testing.T) {
	eachInstance(t, func(t *testing.T, _ *problem.Problem, in problem.Instance, _ *rand.Rand) {
		puzzle := play.Bare(in)
		pages, _ := puzzle.Pages(t.Context()) // a problem may have none
		for _, page := range pages {
			for step, steps := 1, 1; step <= steps && page.Unfit.IsZero(); step++ {
				e := must(puzzle.Explain(t.Context(), page.Name, step))
				if steps = len(e.Steps); steps > 0 {
					wantPseudocode(t, e.Pseudocode)
				}
			}
		}
	})
}

func wantPseudocode(t *testing.T, p problem.Pseudocode) {
	t.Helper()
	const widest = 30
	count := strings.Count(message.English.Pattern(p.Listing), "\n") + 1
	for _, language := range message.Languages() {
		lines := strings.Split(language.Pattern(p.Listing), "\n")
		if count < 2 || len(lines) != count || p.Line < 1 || p.Line > count {
			t.Errorf("%q in %s: line %d of %d, and English has %d", p.Listing.ID, language, p.Line, len(lines), count)
		}
		for _, line := range lines {
			if uniseg.StringWidth(line) > widest {
				t.Errorf("%q is over %d columns wide", line, widest)
			}
		}
	}
}
