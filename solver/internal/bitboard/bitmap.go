// Package bitboard does the solver's work on a board's bits, 64 cells at a time:
// reading the symbols, the moves that need no graph, and building the graph of the rest.
package bitboard

import (
	"iter"
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const wordBits = 64

// Bitmap is a set of cells, numbered in reading order. It ends with a spare
// word, so that 64 bits can be read or written from any cell on.
type Bitmap []uint64

// NewBitmap gives an empty set.
func NewBitmap(cells int) Bitmap { return make(Bitmap, cells/wordBits+2) }

// Emptied is NewBitmap, in m's memory if it fits.
func (m Bitmap) Emptied(cells int) Bitmap {
	if words := cells/wordBits + 2; words <= cap(m) {
		return work.Zeroed(m, words)
	}
	return NewBitmap(cells)
}

// Bit is 1 for a cell in the set, and 0 for any other.
func (m Bitmap) Bit(i int) uint64 { return m[uint(i)/wordBits] >> (uint(i) % wordBits) & 1 }

// Has tells whether a cell is in the set.
func (m Bitmap) Has(i int) bool { return m.Bit(i) != 0 }

// Add puts a cell in the set.
func (m Bitmap) Add(i int) { m[uint(i)/wordBits] |= 1 << (uint(i) % wordBits) }

// Remove takes a cell out of the set.
func (m Bitmap) Remove(i int) { m[uint(i)/wordBits] &^= 1 << (uint(i) % wordBits) }

// word gives the n bits from i on, or the first 64 of them. Cell i is the lowest bit.
func (m Bitmap) word(i, n int) uint64 {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	return (m[w]>>shift | m[w+1]<<1<<(wordBits-1-shift)) & lowBits(n)
}

// read copies the n bits from i on into n/64 + 1 words.
func (m Bitmap) read(words []uint64, i, n int) {
	from, shift := m[i/wordBits:][:len(words)+1], uint(i)%wordBits
	for k := range words {
		words[k] = from[k]>>shift | from[k+1]<<1<<(wordBits-1-shift)
	}
	words[len(words)-1] &= lowBits(n % wordBits)
}

// addWord adds cell i+k for each bit k of word.
func (m Bitmap) addWord(i int, word uint64) {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	m[w] |= word << shift
	m[w+1] |= word >> 1 >> (wordBits - 1 - shift)
}

// removeWord removes cell i+k for each bit k of word.
func (m Bitmap) removeWord(i int, word uint64) {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	m[w] &^= word << shift
	m[w+1] &^= word >> 1 >> (wordBits - 1 - shift)
}

// Count gives the size of the set.
func (m Bitmap) Count() int {
	n := 0
	for _, word := range m {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in the set, in order.
func (m Bitmap) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range m {
			for ; word != 0; word &= word - 1 {
				if !yield(w*wordBits + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// lowBits gives a word whose n lowest bits are set: all of them from 64 on.
func lowBits(n int) uint64 { return 1<<uint(n) - 1 }

// rowScan finds the first marked cell of every row segment, 64 cells at a time.
// Its zero value stands at the start of a row.
//
// Subtracting 1 from a number flips its bits up to and including the lowest 1.
// So take the marks and the hard stones as a number, and subtract a 1 at the
// start of each segment: the bits that flip run from there to the segment's
// first mark or, if it has none, to the stone that ends it.
type rowScan struct {
	settled uint64 // 1 if the segment that runs into the next word has had its mark
}

// upToFirst takes a row's next word, and gives the cells with no mark before them in their segment.
func (s *rowScan) upToFirst(marks, hard uint64) uint64 {
	stops := marks | hard
	flipped := stops ^ (stops - (hard<<1 | (1 - s.settled)))
	s.settled = ((^flipped | marks) &^ hard) >> (wordBits - 1)
	return flipped
}

// first takes a row's next word, and gives the marks that are first in their segment.
func (s *rowScan) first(marks, hard uint64) uint64 { return marks & s.upToFirst(marks, hard) }

// downToLast is upToFirst in a mirror, for a row's words from the last to the first.
func (s *rowScan) downToLast(marks, hard uint64) uint64 {
	if hard|marks&(s.settled-1) == 0 { // the word changes nothing, as most do in a long segment
		return s.settled - 1
	}
	return s.mirrored(marks, hard)
}

// mirrored stands apart so that downToLast is short enough to be inlined.
func (s *rowScan) mirrored(marks, hard uint64) uint64 {
	return bits.Reverse64(s.upToFirst(bits.Reverse64(marks), bits.Reverse64(hard)))
}
