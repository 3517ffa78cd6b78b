package solver

import (
	"iter"
	"math/bits"
)

const wordBits = 64

// bitmap is a set of cells, numbered in reading order. It ends with a spare
// word, so that 64 bits can be read or written from any cell on.
type bitmap []uint64

func bitmapWords(cells int) int { return cells/wordBits + 2 }

func newBitmap(cells int) bitmap { return make(bitmap, bitmapWords(cells)) }

func (m bitmap) bit(i int) uint64 { return m[uint(i)/wordBits] >> (uint(i) % wordBits) & 1 }

func (m bitmap) has(i int) bool { return m.bit(i) != 0 }

func (m bitmap) add(i int) { m[uint(i)/wordBits] |= 1 << (uint(i) % wordBits) }

func (m bitmap) remove(i int) { m[uint(i)/wordBits] &^= 1 << (uint(i) % wordBits) }

// word gives the n bits from i on, or the first 64 of them. Cell i is the lowest bit.
func (m bitmap) word(i, n int) uint64 {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	return (m[w]>>shift | m[w+1]<<1<<(wordBits-1-shift)) & lowBits(n)
}

// read copies the n bits from i on into n/64 + 1 words.
func (m bitmap) read(words []uint64, i, n int) {
	from, shift := m[i/wordBits:][:len(words)+1], uint(i)%wordBits
	for k := range words {
		words[k] = from[k]>>shift | from[k+1]<<1<<(wordBits-1-shift)
	}
	words[len(words)-1] &= lowBits(n % wordBits)
}

// addWord adds cell i+k for each bit k of word.
func (m bitmap) addWord(i int, word uint64) {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	m[w] |= word << shift
	m[w+1] |= word >> 1 >> (wordBits - 1 - shift)
}

// removeWord removes cell i+k for each bit k of word.
func (m bitmap) removeWord(i int, word uint64) {
	w, shift := uint(i)/wordBits, uint(i)%wordBits
	m[w] &^= word << shift
	m[w+1] &^= word >> 1 >> (wordBits - 1 - shift)
}

func (m bitmap) count() int {
	n := 0
	for _, word := range m {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the cells in the set, in order.
func (m bitmap) all() iter.Seq[int] {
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
