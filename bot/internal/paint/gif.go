package paint

// The standard library's encoder takes all the frames at once and compresses every pixel of each.
// This one takes a frame at a time, and passes over what has not changed eight pixels at a step.

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
)

// GIF's LZW codes. Those below clearCode are single pixels.
const (
	clearCode = 256
	endCode   = 257
	lastCode  = 1<<12 - 1
)

const tableBits = 14 // a quarter of the hash table fills

// gifWriter writes the frames of a looping GIF, each as what differs from the one before.
type gifWriter struct {
	size   image.Point
	same   uint8 // the palette's entry that is transparent after the first frame
	frames []byte

	// LZW has a code for each phrase, which is an earlier phrase and one more pixel.
	phrases [1 << tableBits]uint32 // a hash table of that phrase's code, that pixel, and in the lowest 12 bits the new code
	runs    []uint32               // the codes of 1, 2, 3... unchanged pixels
	newest  uint32                 // code
	packed  []byte
	pending uint32 // the bits that do not yet fill a byte
	filled  int    // how many those are
}

// frame adds a picture that is held for so many hundredths of a second. No pixel of it may be w.same.
func (w *gifWriter) frame(pixels, before []uint8, hold int) {
	const keep, transparent = 1 << 2, 1
	flags := byte(keep)
	if len(w.frames) > 0 {
		flags |= transparent
	}
	w.frames = append(w.frames, 0x21, 0xf9, 4, flags, byte(hold), byte(hold>>8), w.same, 0)
	w.frames = append(appendSize(append(w.frames, 0x2c, 0, 0, 0, 0), w.size), 0, 8)
	w.compress(pixels, before)
	for block := range slices.Chunk(w.packed, 255) {
		w.frames = append(append(w.frames, byte(len(block))), block...)
	}
	w.frames = append(w.frames, 0)
}

// file puts the palette, which is whole only after the last frame, before the frames.
func (w *gifWriter) file(colours []color.RGBA) []byte {
	const fullPalette, forEver = 0xf7, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	palette := make([]byte, 3*256)
	for i, c := range colours {
		copy(palette[3*i:], []byte{c.R, c.G, c.B})
	}
	return slices.Concat(appendSize([]byte("GIF89a"), w.size), []byte{fullPalette, 0, 0}, palette, []byte(forEver), w.frames, []byte{0x3b})
}

func appendSize(data []byte, size image.Point) []byte {
	return append(data, byte(size.X), byte(size.X>>8), byte(size.Y), byte(size.Y>>8))
}

// compress fills w.packed with the codes of the longest known phrases, one after another.
func (w *gifWriter) compress(pixels, before []uint8) {
	w.packed, w.pending, w.filled, w.newest = w.packed[:0], 0, 0, endCode
	w.restart()
	for i := 0; i < len(pixels); {
		code, run := uint32(pixels[i]), 0
		if pixels[i] == before[i] {
			run = sharedStart(pixels[i:min(i+len(w.runs), len(pixels))], before[i:])
			code = w.runs[run-1]
		}
		var key, slot uint32
		for i += max(run, 1); i < len(pixels); i++ {
			pixel := pixels[i]
			if pixel == before[i] {
				pixel = w.same
			}
			key = code<<8 | uint32(pixel)
			if slot = w.find(key); w.phrases[slot] == 0 {
				break
			}
			code = w.phrases[slot] & lastCode
		}
		w.emit(code)
		if w.newest++; w.newest == lastCode {
			w.restart()
		} else if i < len(pixels) {
			w.phrases[slot] = key<<12 | w.newest
			if key == w.runs[len(w.runs)-1]<<8|uint32(w.same) {
				w.runs = append(w.runs, w.newest)
			}
		}
	}
	if w.emit(endCode); w.filled > 0 {
		w.packed = append(w.packed, byte(w.pending))
	}
}

// find gives a phrase's place in the table, or the empty one where it belongs.
func (w *gifWriter) find(key uint32) uint32 {
	slot := key * 0x9e3779b1 >> (32 - tableBits)
	for w.phrases[slot] != 0 && w.phrases[slot]>>12 != key {
		slot = (slot + 1) % (1 << tableBits)
	}
	return slot
}

// restart forgets every phrase.
func (w *gifWriter) restart() {
	w.emit(clearCode)
	clear(w.phrases[:])
	w.runs, w.newest = append(w.runs[:0], uint32(w.same)), endCode
}

// emit writes a code in as many bits as the newest one has.
func (w *gifWriter) emit(code uint32) {
	w.pending |= code << w.filled
	for w.filled += bits.Len32(w.newest); w.filled >= 8; w.filled -= 8 {
		w.packed, w.pending = append(w.packed, byte(w.pending)), w.pending>>8
	}
}

// sharedStart counts the bytes with which a starts as b does.
func sharedStart(a, b []byte) (n int) {
	for b = b[:len(a)]; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:n+8]) ^ binary.LittleEndian.Uint64(b[n:n+8]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
