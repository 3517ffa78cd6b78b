package draw_test

import (
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func TestSegmentsHaveABarAndALabelEach(t *testing.T) {
	b := mustBoard(t, "*x*##", "**x**", "*#x#*", "#x#*#")
	data, err := draw.PNG(bombs.SegmentsScene(b))
	p := decode(t, data, err)
	for dir, ink := range [...]paint.Ink{board.Across: paint.RowInk, board.Down: paint.ColInk} {
		var bars []int
		labels := 0
		for _, r := range p.blobs(ink, 500) {
			if length := max(r.Dx(), r.Dy()); length > 75 {
				bars = append(bars, (length+44)/88)
			} else {
				labels++
			}
		}
		var want []int
		for _, s := range b.Segments(board.Dir(dir)) {
			want = append(want, s.Length)
		}
		slices.Sort(bars)
		if slices.Sort(want); !slices.Equal(bars, want) || labels != len(want) {
			t.Errorf("%s: %d labels and bars of %v cells, want %v", [...]string{"rows", "columns"}[dir], labels, bars, want)
		}
	}
}

func TestGraphStandsBelowItsBoard(t *testing.T) {
	data, err := draw.PNG(bombs.Marks{Board: mustBoard(t, "*#*"), Bombs: cells("a1"), WithGraph: true}.Scene())
	dark := decode(t, data, err).blobs(paint.BombInk, 150)
	if len(dark) < 4 || dark[1].Min.Y < dark[0].Max.Y || dark[1].Dy() < 5*dark[1].Dx() || dark[3].Dy() < 5*dark[3].Dx() {
		t.Errorf("want a bomb, and below it a bold edge parted by its label, got %v", dark)
	}
	data, err = draw.PNG(bombs.Marks{Board: mustBoard(t, "x#"), WithGraph: true}.Scene())
	if nodes := decode(t, data, err).blobs(paint.ColInk, 1); len(nodes) > 0 {
		t.Errorf("a board with no empty cell has column nodes at %v", nodes)
	}
}

func TestWhichBoardsHaveAGraph(t *testing.T) {
	for seed := range uint64(500) {
		if b := mixed(t, 7, 7, seed); !bombs.GraphFits(b) {
			t.Errorf("no graph for\n%v", b)
		}
	}
	checkered := mustBoard(t, slices.Repeat([]string{"*#*#*#*#", "#*#*#*#*"}, 4)...)
	if bombs.GraphFits(checkered) || bombs.GraphFits(filled(t, 9, 9)) || bombs.GraphFits(filled(t, 1, 13)) {
		t.Error("too many nodes, edges or columns should not fit")
	}
	if !draw.Fits(bombs.SegmentsScene(filled(t, 16, 16))) {
		t.Error("segments should fit up to 16 cells a side")
	}
	if s := bombs.SegmentsScene(filled(t, 1, 17)); draw.Fits(s) || s.Text.Size() == 0 {
		t.Error("segments that do not fit should have their text alone")
	}
}
