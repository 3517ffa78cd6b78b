package bombs

import (
	"bytes"
	bitmap "image"
	_ "image/gif"
	_ "image/png"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

func TestOneViewHasOnePlacement(t *testing.T) {
	p, err := Problem{}.Open(problem.Kept{ID: "7x7-b2c4p83c2g4n7nc3cb"})
	must(t, err)
	last, err := p.Explain(t.Context(), stepsPage, 99)
	must(t, err)
	_, cells, _ := strings.Cut(last.Text.Error(), "bombs, at ")
	cells, _, _ = strings.Cut(cells, ".")
	b := p.(*puzzle).read.Board
	bombs, err := notation.ParseCells(cells, b)
	must(t, err)
	for _, page := range []string{graphPage, proofPage} {
		e, err := p.Explain(t.Context(), page, 0)
		must(t, err)
		if grid := e.Grid(i18n.Localizer{}); !strings.Contains(grid, render.Grid(b, bombs)) {
			t.Errorf("Steps ends on %v, and %s shows\n%s", bombs, page, grid)
		}
	}
}

func TestRoundsHaveAMixedCoverThatTheSearchFinds(t *testing.T) {
	for seed := range int64(90) {
		made, err := Problem{}.Kinds()[0].Make(generate.Easy+generate.Level(seed%3), problem.Size{}, seed)
		must(t, err)
		b := made.(*puzzle).read.Board
		solution, err := solver.Solve(t.Context(), b)
		must(t, err)
		cover, err := solution.Cover(t.Context())
		must(t, err)
		bombs, err := solver.AfterSteps(b, nil)
		must(t, err)
		s := searchFrom(b, bombs)
		unreached := slices.DeleteFunc(b.Segments(solver.Across), func(row solver.Segment) bool {
			return slices.Contains(s.starts, row) || slices.Contains(s.rows, row)
		})
		got, want := slices.Sorted(slices.Values(answerOf(append(unreached, s.cols...)))), slices.Sorted(slices.Values(answerOf(cover)))
		if len(unreached) == 0 || len(s.cols) == 0 || !slices.Equal(got, want) {
			t.Errorf("on\n%v\nthe search finds %v, and the cover is %v", b, got, want)
		}
	}
}

func TestLegendNamesOnlyWhatIsDrawn(t *testing.T) {
	for want, s := range map[string]render.Scene{
		"": {Board: board(t, "**"), Blasts: true},
		"Picture: light stone = x · black = bomb": {Board: board(t, "*x"), Bombs: []solver.Pos{{}}},
		"Picture: dark wall = # · dash = never":   {Board: board(t, "*#"), Classes: []solver.Class{solver.Never, solver.Always}},
		"Picture: the strips are one long board":  {Board: board(t, strings.Repeat("*", 90))},
	} {
		if got := legend(s, false).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Nothing else in these pictures has the colour of a fuse's spark.
func TestACoverProblemDrawsNoBombs(t *testing.T) {
	for format, want := range map[string]bool{"game": true, "muddy": false} {
		p, err := Problem{}.Open(problem.Kept{ID: notation.ID(board(t, "*#*#", "#***", "***#", "##*#")), Format: format})
		must(t, err)
		check := func(what string, data []byte, err error) {
			must(t, err)
			picture, _, err := bitmap.Decode(bytes.NewReader(data))
			must(t, err)
			if got := slices.Contains(picture.(*bitmap.Paletted).Pix, uint8(paint.BlastInk)); got != want {
				t.Errorf("%s of %s has sparks: %v", what, format, got)
			}
		}
		for _, page := range []string{graphPage, stepsPage, proofPage} {
			e, err := p.Explain(t.Context(), page, 4)
			must(t, err)
			data, err := e.Picture()
			if check(page, data, err); e.Animation != nil {
				data, _, err = e.Animation(t.Context())
				check("the animation", data, err)
			}
		}
	}
}
