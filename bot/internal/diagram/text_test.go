package diagram

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func TestText(t *testing.T) {
	named := &reduce.Graph{
		Left:  reduce.Side{Size: 3, Names: []string{"Ann", "小明", "Bo"}},
		Right: reduce.Side{Size: 2, Names: []string{"green tea", "coffee"}},
		Edges: edges(0, 1, 0, 0, 1, 0, 0, 0),
	}
	fromZero := &reduce.Graph{Left: reduce.Side{Size: 2}, Right: reduce.Side{Size: 3, First: 2}, Edges: edges(0, 0, 0, 1, 1, 0)}
	tiles := &reduce.Dominoes{Field: fieldFrom("...", "#..")}
	for name, c := range map[string]struct {
		in           reduce.Instance
		marks        Scene
		text, legend string
	}{
		"names": {named, Scene{Pairs: edges(1, 0)}, "Ann : green tea, coffee\n小明: [green tea]\nBo  :", "[] black: a pair"},
		"a path": {fromZero, Scene{Pairs: edges(0, 0), Dropped: edges(0, 0), Added: edges(1, 0, 0, 1), Tried: edges(1, 0)},
			"0: -[2] +3\n1: +2", "[] black: a pair · + green: add · - red: take out"},
		"no edge, and no vertex": {fromZero, Scene{Wrong: edges(1, 1, 7, 0, 0, -1)}, "0: 2 3\n1: 2 !3", "! red cross: breaks a rule"},
		"vertices": {fromZero, Scene{Cover: Vertices{Left: []int32{0}}, Ring: Vertices{Right: []int32{0, 2}}},
			"0*: 2@ 3\n1 : 2@\n  : 4@", "* square: in the cover · @ yellow ring"},
		"classes": {fromZero, Scene{Class: func(e matching.Edge) matching.Class { return matching.Class(e.Left + 2*e.Right) }}, "0: 2 =3\n1: ~2",
			"= solid blue: in every maximum matching · ~ dashed orange: in some maximum matchings · unmarked: in no maximum matching"},
		"dominoes": {tiles, Scene{Pairs: edges(0, 0, 1, 1)}, "  a b c\n1 > < v\n2 # . ^", "# wall: blocked · >< v^ domino"},
		"overlap": {tiles, Scene{Pairs: edges(0, 0, 2, 0), Tried: edges(2, 1)}, "  a b c\n1 > < .\n2 # . .\n[] b1-b2\n? b2-c2",
			"# wall: blocked · >< v^ domino, or [] if it lies on another · ? purple: tried"},
		"antennas": {&reduce.Dominoes{Field: tiles.Field, Overlap: true}, Scene{Pairs: edges(0, 0), Whole: true}, "  a b c\n1 > < o\n2 # o o",
			"# wall: blocked · >< v^ domino · o an antenna on one cell"},
		"knights": {&reduce.Knights{Field: fieldFrom("...", "...")}, Scene{Pieces: Vertices{[]int32{0}, []int32{2}}, Wrong: edges(0, 2)},
			"  a b c\n1 N . .\n2 . . N\n! a1-c2", "N knight · ! red cross: breaks a rule"},
		"closure": {&reduce.Paths{Vertices: 3, Arcs: edges(0, 1, 1, 2), Overlap: true}, Scene{Pairs: edges(0, 2)},
			"1 > 2 [3]\n2 > 3\n3 >", "[] bold: on a path, one colour each"},
		"costs": {&reduce.Assignment{Size: 2, Costs: []int64{4, 10, -2, 30}}, Scene{Pairs: edges(0, 1, 1, 0), RowPrices: []int64{10, 4}, ColumnPrices: []int64{-6, 0}},
			"    a    b\n1   4  [10]| 10\n2 [-2]  30 | 4\n  ---------\n   -6    0", "[] black: chosen · right and below: prices"},
		"nothing marked": {fromZero, Scene{}, "0: 2 3\n1: 2", ""},
	} {
		s := c.marks
		s.Instance, s.Reduction = c.in, bare(t, c.in).Reduction
		if got := Text(s); got != c.text {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.text)
		}
		if got := Legend(s).Error(); got != c.legend {
			t.Errorf("%s: legend %q, want %q", name, got, c.legend)
		}
	}
}

func TestWideFieldsStackTheirLetters(t *testing.T) {
	got := Text(bare(t, &reduce.Knights{Field: fieldFrom(strings.Repeat(".", 28))}))
	if want := spaces(28) + "aa\n  abcdefghijklmnopqrstuvwxyzab\n1 " + strings.Repeat(".", 28); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextStopsAtItsLimit(t *testing.T) {
	for size, want := range map[int]int{maxText - 3: maxText, maxText - 2: 0} {
		g := &reduce.Graph{Left: reduce.Side{Size: 1}, Right: reduce.Side{Size: 1, Names: []string{strings.Repeat("x", size)}}, Edges: edges(0, 0)}
		if got := len(Text(bare(t, g))); got != want {
			t.Errorf("a name of %d bytes gives %d, want %d", size, got, want)
		}
	}
}
