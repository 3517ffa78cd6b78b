package render

import (
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver"
)

// Answer is a board with either its bombs or its cover. Unlike a Scene it holds no
// lists, which on the largest boards take far more memory than the drawing.
type Answer struct {
	Board *solver.Board
	Bombs iter.Seq[solver.Pos]
	Cover iter.Seq[solver.Segment] // shown in place of Bombs, if set
}

// WriteGrid writes the board's Grid or CoverGrid a line at a time, with a final newline.
func (a Answer) WriteGrid(out io.Writer) error {
	if a.Cover != nil {
		return gridShapeOf(a.Board).write(out, coverCells(a.Board, a.Cover))
	}
	return gridShapeOf(a.Board).write(out, bombCells(a.Board, a.Bombs))
}

// Picture is that of a Scene with the cover, or with the bombs and their blasts.
func (a Answer) Picture() ([]byte, error) {
	s := Scene{Board: a.Board}
	if err := s.validate(); err != nil {
		return nil, err
	}
	all := looksOf(s)
	if a.Cover != nil {
		for segment := range a.Cover {
			all.addBar(segment)
		}
		return drawPicture(s, all)
	}
	for p := range a.Bombs {
		all.addBomb(p, true)
	}
	return drawPicture(s, all)
}
