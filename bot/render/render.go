// Package render shows boards as text grids and as PNG pictures.
//
// Pictures hold no words, only numbers and the names of cells and segments, so that they
// suit every language. The message beside one explains its marks.
//
// Everything here is safe for concurrent use, and the same input gives the same bytes.
package render

import (
	"errors"
	"fmt"
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// Scene is a board and what to draw on it. Only Board is required.
type Scene struct {
	Board   *solver.Board
	Bombs   []solver.Pos     // may be illegal; those off the board are left out
	Picks   bool             // draw plain discs for Bombs and Moves, as a cover problem has no bombs
	Blasts  bool             // draw each bomb's blast, up to a hard stone or the edge
	Cover   []solver.Segment // chosen segments, drawn as bars
	Fault   *solver.Fault    // the rule that Bombs breaks
	Moves   []solver.Move    // an augmenting path; Bombs is the placement before it
	Focus   *solver.Segment  // the row segment whose turn it is
	Marks   []solver.Pos     // ringed cells: those that a search tried, or that a cover misses
	Classes []solver.Class   // of every cell, in reading order
	// Search is the one that finds the Cover, from the row segments with no bomb. Each
	// move is a cell that it takes, and the bomb in that cell's column segment.
	Search []solver.Move
}

// Picture draws the scene as a PNG. Cells shrink to one pixel on a large board,
// where a fault or moves get a close-up. A long thin board is cut into strips.
func Picture(s Scene) ([]byte, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	return drawPicture(s, looksOf(s))
}

func drawPicture(s Scene, all looks) ([]byte, error) {
	l := layoutOf(s.Board)
	size := l.size()
	closeUp, enlarged := closeUpOf(s, l)
	below := size.Y + size.X/30
	if enlarged {
		size = image.Pt(max(size.X, closeUp.size().X), below+closeUp.size().Y)
	}
	return sheet(size, func(c *paint.Canvas, origin image.Point) {
		centred := func(l layout, top int) image.Point { return origin.Add(image.Pt((size.X-l.size().X)/2, top)) }
		v := drawScene(c, l, centred(l, 0), s, all)
		if enlarged {
			v.locate(s, closeUp)
			drawScene(c, closeUp, centred(closeUp, below), s, all)
		} else if l.cell < fineCell {
			v.pointOut(s)
		}
	})
}

// InStrips tells whether Picture cuts the board into strips.
func InStrips(b *solver.Board) bool { return layoutOf(b).strips > 1 }

// sheet makes a PNG of a drawing of the given size, with a border.
func sheet(size image.Point, draw func(c *paint.Canvas, origin image.Point)) ([]byte, error) {
	const minWidth, minHeight = 400, 200
	border := min(max(18, size.X/36), paint.MaxFont)
	whole := image.Pt(max(size.X, minWidth), max(size.Y, minHeight)).Add(image.Pt(2*border, 2*border))
	return paint.PNG(whole, paint.Palette[:], func(c *paint.Canvas) { draw(c, whole.Sub(size).Div(2)) })
}

var errNoBoard = errors.New("there is no board to draw")

func (s Scene) validate() error {
	if s.Board == nil {
		return errNoBoard
	}
	if cells := s.Board.Rows() * s.Board.Cols(); len(s.Classes) != 0 && len(s.Classes) != cells {
		return fmt.Errorf("%d classes were given for a board of %d cells", len(s.Classes), cells)
	}
	return nil
}

func tooLarge(b *solver.Board, what string) error {
	return fmt.Errorf("this %d×%d board is too large for a readable picture of its %s", b.Rows(), b.Cols(), what)
}
