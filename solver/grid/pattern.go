package grid

import (
	"bytes"
	"slices"
	"sync"
)

// A near copy differs in at most one cell in ten, up to maxChanges. Beside any number
// of lines with no free cell it may have maxMargin more lines, or one line fewer.
const (
	cellsPerChange = 10
	maxChanges     = 12
	maxMargin      = 2
	maxSide        = 50 // of the boards whose copies are looked for
)

// Pattern is a board's cells, for finding its near copies.
type Pattern struct{ plain, turned func() []image }

// NewPattern takes the symbol of a free cell, and what gives the symbols in reading order when they are needed.
func NewPattern(rows, cols int, free byte, cells func() []byte) *Pattern {
	plain := sync.OnceValue(func() []image { return imagesOf(rows, cols, free, cells()) })
	return &Pattern{plain, sync.OnceValue(func() (turned []image) {
		for _, img := range plain() {
			for range 4 {
				transposed := img.transposed()
				turned = append(turned, img, transposed)
				img = transposed.upsideDown()
			}
		}
		return turned
	})}
}

// Resembles tells whether the other is a near copy, however it is turned or mirrored.
func (p *Pattern) Resembles(other *Pattern) bool {
	return slices.ContainsFunc(p.turned(), func(original image) bool { return slices.ContainsFunc(other.plain(), original.fitsIn) })
}

// image is a board's cells, row by row.
type image struct {
	rows  [][]byte
	free  byte
	frees int
}

// imagesOf gives the board, and what is left of it without its blocked lines.
// Both are needed, since one changed cell can block a whole line. It leaves
// out what is too large to be near a round's board.
func imagesOf(rows, cols int, free byte, cells []byte) []image {
	var usedRows, usedCols []int
	colUsed := make([]bool, cols)
	for r := range rows {
		row := cells[r*cols:][:cols]
		if bytes.IndexByte(row, free) < 0 {
			continue
		}
		if usedRows = append(usedRows, r); len(usedRows) > maxSide+maxMargin {
			return nil
		}
		for c, cell := range row {
			colUsed[c] = colUsed[c] || cell == free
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
	images := []image{drawImage(free, len(usedRows), len(usedCols), func(r, c int) byte { return cells[usedRows[r]*cols+usedCols[c]] })}
	if len(usedRows)*len(usedCols) < len(cells) && max(rows, cols) <= maxSide+maxMargin {
		images = append(images, drawImage(free, rows, cols, func(r, c int) byte { return cells[r*cols+c] }))
	}
	return images
}

func drawImage(free byte, height, width int, at func(r, c int) byte) image {
	img, cells := image{free: free, rows: make([][]byte, height)}, make([]byte, height*width)
	for r := range height {
		img.rows[r] = cells[r*width:][:width]
		for c := range width {
			img.rows[r][c] = at(r, c)
		}
	}
	img.frees = bytes.Count(cells, []byte{free})
	return img
}

func (img image) height() int { return len(img.rows) }
func (img image) width() int  { return len(img.rows[0]) }

func (img image) transposed() image {
	return drawImage(img.free, img.width(), img.height(), func(r, c int) byte { return img.rows[c][r] })
}

func (img image) upsideDown() image {
	return drawImage(img.free, img.height(), img.width(), func(r, c int) byte { return img.rows[img.height()-1-r][c] })
}

// fitsIn slides the image over the other, in search of a place where few cells differ.
func (img image) fitsIn(other image) bool {
	down, across := other.height()-img.height(), other.width()-img.width()
	// A board with many more free cells is another puzzle, even if this one is part of it.
	if min(down, across) < -1 || max(down, across) > maxMargin || other.frees > img.frees*3/2 {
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
			same := cell != img.free // a blocked cell that is cut off is no loss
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
