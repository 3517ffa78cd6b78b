package bombs

import (
	"bytes"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver"
)

// A near copy differs in at most one cell in ten, up to maxChanges. Beside any
// number of lines of stones it may have maxMargin more lines, or one line fewer.
const (
	cellsPerChange = 10
	maxChanges     = 12
	maxMargin      = 2
)

// Resembles tells the near copies of a round's board, however they are turned or mirrored.
func (p *puzzle) Resembles(other problem.Puzzle) bool {
	copied, isBoard := other.(*puzzle)
	return isBoard && slices.ContainsFunc(p.shapes().turned, func(original image) bool {
		return slices.ContainsFunc(copied.shapes().plain, original.fitsIn)
	})
}

func (p *puzzle) Components() problem.Components {
	p.reduced.Do(func() { p.components = p.read.Board.Graph().Components() })
	return p.components
}

// shapes are a board's images, as they are and in their eight turns and mirror images.
type shapes struct{ plain, turned []image }

func (p *puzzle) shapes() shapes {
	p.once.Do(func() {
		p.seen.plain = imagesOf(p.read.Board)
		for _, img := range p.seen.plain {
			for range 4 {
				transposed := img.transposed()
				p.seen.turned = append(p.seen.turned, img, transposed)
				img = transposed.upsideDown()
			}
		}
	})
	return p.seen
}

// image is a board's cells, row by row.
type image struct {
	rows    [][]byte
	empties int
}

// imagesOf gives the board, and what is left of it without its lines of stones.
// Both are needed, since one changed cell can turn a line into stones. It leaves
// out what is too large to be near a round's board.
func imagesOf(b *solver.Board) []image {
	var usedRows, usedCols []int
	colUsed, cells := make([]bool, b.Cols()), b.Cells()
	for r := range b.Rows() {
		row := cells[r*b.Cols():][:b.Cols()]
		if bytes.IndexByte(row, byte(solver.Empty)) < 0 {
			continue
		}
		if usedRows = append(usedRows, r); len(usedRows) > maxSide+maxMargin {
			return nil
		}
		for c, cell := range row {
			colUsed[c] = colUsed[c] || solver.Cell(cell) == solver.Empty
		}
	}
	for c, used := range colUsed {
		if used {
			usedCols = append(usedCols, c)
		}
	}
	if len(usedRows) == 0 || len(usedCols) > maxSide+maxMargin {
		return nil
	}
	images := []image{drawImage(len(usedRows), len(usedCols), func(r, c int) byte { return cells[usedRows[r]*b.Cols()+usedCols[c]] })}
	if len(usedRows)*len(usedCols) < len(cells) && max(b.Rows(), b.Cols()) <= maxSide+maxMargin {
		images = append(images, drawImage(b.Rows(), b.Cols(), func(r, c int) byte { return cells[r*b.Cols()+c] }))
	}
	return images
}

func drawImage(height, width int, at func(r, c int) byte) image {
	img, cells := image{rows: make([][]byte, height)}, make([]byte, height*width)
	for r := range height {
		img.rows[r] = cells[r*width:][:width]
		for c := range width {
			img.rows[r][c] = at(r, c)
		}
	}
	img.empties = bytes.Count(cells, []byte{byte(solver.Empty)})
	return img
}

func (img image) height() int { return len(img.rows) }
func (img image) width() int  { return len(img.rows[0]) }

func (img image) transposed() image {
	return drawImage(img.width(), img.height(), func(r, c int) byte { return img.rows[c][r] })
}

func (img image) upsideDown() image {
	return drawImage(img.height(), img.width(), func(r, c int) byte { return img.rows[img.height()-1-r][c] })
}

// fitsIn slides the image over the other, in search of a place where few cells differ.
func (img image) fitsIn(other image) bool {
	down, across := other.height()-img.height(), other.width()-img.width()
	// A board with many more empty cells is another puzzle, even if this one is part of it.
	if min(down, across) < -1 || max(down, across) > maxMargin || other.empties > img.empties*3/2 {
		return false
	}
	for top := min(down, 0); top <= max(down, 0); top++ {
		for left := min(across, 0); left <= max(across, 0); left++ {
			if img.fitsAt(other, top, left) {
				return true
			}
		}
	}
	return false
}

func (img image) fitsAt(other image, top, left int) bool {
	spare := min(img.height()*img.width()/cellsPerChange, maxChanges)
	for r, row := range img.rows {
		for c, cell := range row {
			same := solver.Cell(cell) != solver.Empty // a stone that is cut off is no loss
			if r, c := top+r, left+c; r >= 0 && r < other.height() && c >= 0 && c < other.width() {
				same = cell == other.rows[r][c]
			}
			if !same {
				if spare--; spare < 0 {
					return false
				}
			}
		}
	}
	return true
}
