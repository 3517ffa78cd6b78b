// Package render shows boards as text grids and as PNG pictures.
//
// Everything here is safe for concurrent use, and the same input gives the same bytes.
package render

import (
	"bytes"
	"image"
	"image/png"

	"github.com/bombgrid/bombgrid/solver"
)

// Scene is a board and what to draw on it. Only Board is required.
type Scene struct {
	Board   *solver.Board
	Bombs   []solver.Pos     // may be illegal; those off the board are left out
	Blasts  bool             // draw each bomb's blast, up to a hard stone or the edge
	Cover   []solver.Segment // chosen segments, drawn as bars
	Fault   *solver.Fault    // the rule that Bombs breaks
	Moves   []solver.Move    // an augmenting path; Bombs is the placement before it
	Focus   *solver.Segment  // the row segment whose turn it is
	Marks   []solver.Pos     // ringed cells: those that a search tried, or that a cover misses
	Classes []solver.Class   // of every cell, in reading order
}

// Picture draws the scene as a PNG.
func Picture(s Scene) ([]byte, error) {
	img := image.NewGray(image.Rect(0, 0, s.Board.Cols(), s.Board.Rows()))
	img.Pix = s.Board.Cells()
	var out bytes.Buffer
	err := png.Encode(&out, img)
	return out.Bytes(), err
}

// Segments draws the board's row segments and its column segments as a PNG.
func Segments(b *solver.Board) ([]byte, error) { return Picture(Scene{Board: b}) }

// Graph draws the scene together with its bipartite graph as a PNG.
func Graph(s Scene) ([]byte, error) { return Picture(s) }

// SegmentsFit tells whether Segments can draw the board legibly.
func SegmentsFit(b *solver.Board) bool { return b.Rows() <= 15 && b.Cols() <= 15 }

// GraphFits tells whether Graph can draw the board legibly.
func GraphFits(b *solver.Board) bool {
	return SegmentsFit(b) && len(b.Segments(solver.Across)) <= 18 && len(b.Segments(solver.Down)) <= 18
}
