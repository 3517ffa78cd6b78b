package bitboard

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	picksPerSegment = 8
	triesPerSegment = 4 * picksPerSegment // a try may hit a stone
)

// sampler copies some of the cells to a sample.
type sampler struct {
	Board
	sample, cells Bitmap
	random        uint64 // always the same numbers, so that a board has one answer
}

// addSample adds some of the cells to sample. The first of every segment is among them.
func (b Board) addSample(w *work.Watch, sample, cells Bitmap) error {
	s := sampler{Board: b, sample: sample, cells: cells}
	above, below, top := NewBitmap(b.Cols), NewBitmap(b.Cols), make([]int, b.Cols)
	for y := range b.Rows {
		s.row(y, above, top)
		s.lastCells(b.Rows-1-y, below)
		if err := w.After(b.Cols); err != nil {
			return err
		}
	}
	for x := range above.All() {
		s.segment(top[x]*b.Cols+x, b.Cols, b.Rows-top[x])
	}
	return nil
}

// row samples the segments in row y, and those that its hard stones end. Above has the
// columns whose current segment has had a cell, and top the row of the first.
func (s *sampler) row(y int, above Bitmap, top []int) {
	var scan rowScan
	first := -1 // of the row's current segment, if it has had a cell
	for x := 0; x < s.Cols; x += wordBits {
		at, i := y*s.Cols+x, x/wordBits
		marks, hard := s.cells.word(at, s.Cols-x), s.Hard.word(at, s.Cols-x)
		for ends := hard & above[i]; ends != 0; ends &= ends - 1 {
			col := x + bits.TrailingZeros64(ends)
			s.segment(top[col]*s.Cols+col, s.Cols, y-top[col])
		}
		for starts := marks &^ above[i]; starts != 0; starts &= starts - 1 {
			top[x+bits.TrailingZeros64(starts)] = y
		}
		above[i] = above[i]&^hard | marks
		// Of several stones side by side, only the first can end a segment.
		for turns := scan.first(marks, hard) | hard&^(hard<<1); turns != 0; turns &= turns - 1 {
			if k := bits.TrailingZeros64(turns); marks>>k&1 != 0 {
				first = at + k
			} else if first >= 0 {
				s.segment(first, 1, at+k-first)
				first = -1
			}
		}
	}
	if first >= 0 {
		s.segment(first, 1, (y+1)*s.Cols-first)
	}
}

// segment adds a segment's first cell, and some others at random.
func (s *sampler) segment(first, step, length int) {
	const multiplier = 6364136223846793005 // Knuth's, for a linear congruential generator
	s.sample.Add(first)
	for tries, picks := 0, uint64(0); tries < min(triesPerSegment, 2*length) && picks < picksPerSegment; tries++ {
		s.random = s.random*multiplier + 1
		at := uint(first + step*int(s.random>>32*uint64(length)>>32))
		hit := s.cells.Bit(int(at))
		s.sample[at/wordBits] |= hit << (at % wordBits)
		picks += hit
	}
}

// lastCells adds the cells of row y that are last in a segment. Below has the columns whose current segment has had one.
func (s *sampler) lastCells(y int, below Bitmap) {
	var scan rowScan
	for i := (s.Cols - 1) / wordBits; i >= 0; i-- {
		at, n := y*s.Cols+i*wordBits, s.Cols-i*wordBits
		marks, hard := s.cells.word(at, n), s.Hard.word(at, n)
		if last := marks & (scan.downToLast(marks, hard) | ^below[i]); last != 0 {
			s.sample.addWord(at, last)
		}
		below[i] = below[i]&^hard | marks
	}
}
