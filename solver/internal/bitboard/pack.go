package bitboard

// From text to bitmaps. On an easy board this takes longer than solving it.

import (
	"bytes"
	"encoding/binary"
)

// PackBlock is how many symbols are checked and packed together, while they are in the fastest cache.
const PackBlock = 128 * wordBits

// Board is a rectangle of cells. A cell in neither set is a soft stone.
type Board struct {
	Rows, Cols  int
	Empty, Hard Bitmap
}

// Pack adds the symbols *, x and # to two empty sets. It gives the index of the first other byte, or -1.
func Pack(empty, hard Bitmap, cells []byte) int {
	for at := 0; at < len(cells); at += PackBlock {
		block := cells[at:min(at+PackBlock, len(cells))]
		if i := firstStranger(block); i >= 0 {
			return at + i
		}
		pack(empty[at/wordBits:], hard[at/wordBits:], block)
	}
	return -1
}

// firstStranger gives the index of the first byte that is no cell's symbol, or -1.
func firstStranger(cells []byte) int {
	const symbols = "*x#"
	known := 0 // bytes.Count is so much faster than a loop that three calls pay
	for i := range len(symbols) {
		if known += bytes.Count(cells, []byte{symbols[i]}); known == len(cells) {
			return -1
		}
	}
	return len(cells) - len(bytes.TrimLeft(cells, symbols))
}

// pack sets a bit for each empty cell and for each hard stone.
func pack(empty, hard Bitmap, cells []byte) {
	w := 0
	for ; len(cells) >= wordBits; w, cells = w+1, cells[wordBits:] {
		empty[w], hard[w] = packWord((*[wordBits]byte)(cells))
	}
	if len(cells) > 0 {
		var rest [wordBits]byte
		copy(rest[:], cells)
		empty[w], hard[w] = packWord(&rest)
	}
}

// packWord tells the symbols apart by their two lowest bits: * ends in 10, # in 11 and x in 00.
func packWord(cells *[wordBits]byte) (empty, hard uint64) {
	const lowTwo, everyOther = 0x0303030303030303, 0x5555555555555555
	eight := func(k int) uint64 { return binary.LittleEndian.Uint64(cells[8*k:]) & lowTwo }
	even := eight(0) | eight(2)<<2 | eight(4)<<4 | eight(6)<<6
	odd := eight(1) | eight(3)<<2 | eight(5)<<4 | eight(7)<<6
	// Cell 8k+j is now bit k of byte j, and belongs in bit j of byte k.
	hard = transpose8(even&everyOther | odd&everyOther<<1)
	notSoft := transpose8(even>>1&everyOther | odd&^everyOther)
	return notSoft &^ hard, hard
}

// transpose8 mirrors a square of 8×8 bits in its diagonal, by swapping two
// corners of every square of 2, then of 4, then of 8.
func transpose8(x uint64) uint64 {
	swap := (x ^ x>>7) & 0x00aa00aa00aa00aa
	x ^= swap | swap<<7
	swap = (x ^ x>>14) & 0x0000cccc0000cccc
	x ^= swap | swap<<14
	swap = (x ^ x>>28) & 0x00000000f0f0f0f0
	return x ^ (swap | swap<<28)
}
