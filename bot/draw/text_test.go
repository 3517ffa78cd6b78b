package draw_test

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/knights"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func TestText(t *testing.T) {
	named := &graph.Instance{
		Left:  graph.Side{Size: 3, Names: []string{"Ann", "小明", "Bo"}},
		Right: graph.Side{Size: 2, Names: []string{"green tea", "coffee"}},
		Edges: edges(0, 1, 0, 0, 1, 0, 0, 0),
	}
	fromZero := &graph.Instance{Left: graph.Side{Size: 2}, Right: graph.Side{Size: 3, First: 2}, Edges: edges(0, 0, 0, 1, 1, 0)}
	tiles := &dominoes.Instance{Field: fieldFrom("...", "#..")}
	for name, c := range map[string]struct {
		in        reducible
		marks     reduction.Marks
		text, key string
	}{
		"names": {named, reduction.Marks{Pairs: edges(1, 0)},
			"Ann : green tea, coffee\n小明: [green tea]\nBo  :", "pair"},
		"a path": {fromZero, reduction.Marks{Pairs: edges(0, 0), Dropped: edges(0, 0), Added: edges(1, 0, 0, 1), Tried: edges(1, 0)},
			"0: -[2] +3\n1: +2", "pair · added · dropped"},
		"no edge, and no vertex": {fromZero, reduction.Marks{Wrong: edges(1, 1, 7, 0, 0, -1)}, "0: 2 3\n1: 2 !3", "wrong"},
		"vertices": {fromZero, reduction.Marks{Cover: reduction.Vertices{Left: []int32{0}}, Ring: reduction.Vertices{Right: []int32{0, 2}}},
			"0*: 2@ 3\n1 : 2@\n  : 4@", "cover · ring"},
		"classes": {fromZero, reduction.Marks{Class: func(e matching.Edge) matching.Class { return matching.Class(e.Left + 2*e.Right) }}, "0: 2 =3\n1: ~2",
			"always · sometimes · never"},
		"dominoes": {tiles, reduction.Marks{Pairs: edges(0, 0, 1, 1)}, "  a b c\n1 > < v\n2 # . ^", "blocked · domino"},
		"overlap": {tiles, reduction.Marks{Pairs: edges(0, 0, 2, 0), Tried: edges(2, 1)}, "  a b c\n1 > < .\n2 # . .\n[] b1-b2\n? b2-c2",
			"blocked · overlapping · tried"},
		"marked cells": {tiles, reduction.Marks{Cover: reduction.Vertices{Left: []int32{0}}, Ring: reduction.Vertices{Left: []int32{0}, Right: []int32{0}}},
			"  a   b   c\n1 .*@ .@  .\n2 #   .   .", "blocked · cover · ring"},
		"antennas": {&dominoes.Instance{Field: tiles.Field, Overlap: true}, reduction.Marks{Pairs: edges(0, 0), Whole: true}, "  a b c\n1 > < o\n2 # o o",
			"blocked · domino · single"},
		"knights": {&knights.Instance{Field: fieldFrom("...", "...")}, reduction.Marks{Pieces: reduction.Vertices{Left: []int32{0}, Right: []int32{2}}, Wrong: edges(0, 2)},
			"  a b c\n1 N . .\n2 . . N\n! a1-c2", "knight · wrong"},
		"closure": {&paths.Instance{Vertices: 3, Arcs: edges(0, 1, 1, 2), Overlap: true}, reduction.Marks{Pairs: edges(0, 2)},
			"1 > 2 [3]\n2 > 3\n3 >", "path"},
		"a ring's meaning": {fromZero, reduction.Marks{Ring: reduction.Vertices{Left: []int32{1}}, RingMeans: message.New("turn")}, "0 : 2 3\n1@: 2", "turn"},
		"nothing marked":   {fromZero, reduction.Marks{}, "0: 2 3\n1: 2", ""},
	} {
		s := marked(t, c.in, c.marks)
		if got := text(t, s); got != c.text {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.text)
		}
		if got := regexp.MustCompile(`key\.|\w+\.key_`).ReplaceAllString(spell(s.Key), ""); got != c.key {
			t.Errorf("%s: key %q, want %q", name, got, c.key)
		}
	}
}

func TestWideFieldsStackTheirLetters(t *testing.T) {
	got := text(t, marked(t, &knights.Instance{Field: fieldFrom(strings.Repeat(".", 28))}, reduction.Marks{}))
	if want := strings.Repeat(" ", 28) + "aa\n  abcdefghijklmnopqrstuvwxyzab\n1 " + strings.Repeat(".", 28); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTableText(t *testing.T) {
	in := &assignment.Instance{Size: 2, Costs: []int64{4, 10, -2, 30}}
	s := in.Scene(assignment.Marks{Pairs: edges(0, 1, 1, 0), Wrong: edges(2, 0), RowPrices: []int64{10, 4}, ColumnPrices: []int64{-6, 0}})
	if got, want := text(t, s), "    a    b\n1   4  [10]| 10\n2 [-2]  30 | 4\n  ---------\n   -6    0"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := spell(s.Key); got != "assignment.key_chosen · assignment.key_prices" {
		t.Errorf("the key is %q", got)
	}
}

func TestKeyedBombsAndSegments(t *testing.T) {
	b := mustBoard(t, "*x*", "*#*")
	moves := []board.Move{{Add: cell("a2"), Out: cell("a1"), Pushes: true}, {Add: cell("c1")}}
	for want, s := range map[string]scene.Scene{
		"  a b c\n1 B x *\n2 * # *": bombs.Marks{Board: b, Bombs: cells("a1"), Keyed: true}.Scene(),
		"  a b c\n1 - x +\n2 + # ?\n\nbombs.key_added(+)\nbombs.key_pushed(-)\nbombs.key_tried(?)": bombs.Marks{
			Board: b, Bombs: cells("a1"), Moves: moves, Marks: cells("a2 c2"), Keyed: true}.Scene(),
		"bombs.grid_segments(    a   b   c\n1 a1h   x a1h\n2 a2h   # c2h)(    a   b   c\n1 a1v   x c1v\n2 a1v   # c1v)": bombs.SegmentsScene(b),
	} {
		if got := text(t, s); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestWriteTextReportsAFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()
	if err := (bombs.Marks{Board: filled(t, 100, 100)}).Scene().Text.Write(w, spell); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
