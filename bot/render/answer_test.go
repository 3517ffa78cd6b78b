package render_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
)

func TestAnswerLooksLikeItsScene(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	// Their covers have no segment, rows only, a column only, and both.
	for _, rows := range [][]string{{"#x"}, {"*x*##", "**x**"}, {"*", "*"}, {"***", "*##", "*##"}} {
		b, err := solver.FromRows(rows...)
		must(err)
		solution, err := solver.Solve(t.Context(), b)
		must(err)
		cover, err := solution.CoverSeq(t.Context())
		must(err)
		for _, c := range []struct {
			answer render.Answer
			scene  render.Scene
			grid   string
		}{
			{render.Answer{Board: b, Bombs: solution.BombsSeq()}, render.Scene{Board: b, Bombs: solution.Bombs(), Blasts: true}, render.Grid(b, solution.Bombs())},
			{render.Answer{Board: b, Cover: cover}, render.Scene{Board: b, Cover: slices.Collect(cover)}, render.CoverGrid(b, slices.Collect(cover))},
		} {
			var grid strings.Builder
			must(c.answer.WriteGrid(&grid))
			got, err := c.answer.Picture()
			must(err)
			want, err := render.Picture(c.scene)
			must(err)
			if grid.String() != c.grid+"\n" || !bytes.Equal(got, want) {
				t.Errorf("%q: the picture differs, or this grid:\n%s", rows, &grid)
			}
		}
	}
}
