package practice

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"

	"github.com/bombgrid/bombgrid/solver"
)

// Fingerprint is the same for a board and its eight turns and mirror images. It
// is stored. It is "" for a board too large to be a round's.
func Fingerprint(b *solver.Board) string {
	if b.Rows() > MaxSide || b.Cols() > MaxSide {
		return ""
	}
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	var least []byte
	for symmetry := range 8 {
		height, width, down, across := rows, cols, cols, 1
		if symmetry&4 != 0 {
			height, width, down, across = cols, rows, 1, cols
		}
		start := 0
		if symmetry&2 != 0 {
			start, down = start+(height-1)*down, -down
		}
		if symmetry&1 != 0 {
			start, across = start+(width-1)*across, -across
		}
		image := append(make([]byte, 0, 1+len(cells)), byte(width))
		for r := range height {
			for c := range width {
				image = append(image, cells[start+r*down+c*across])
			}
		}
		if least == nil || bytes.Compare(image, least) < 0 {
			least = image
		}
	}
	sum := sha256.Sum256(least)
	return hex.EncodeToString(sum[:16])
}
