package notation

import (
	"bytes"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// symbolSet has a bit for each character that may be a cell: first those of
// knownSymbols, then any others in the named format.
type symbolSet uint32

const (
	rowSymbols   = "*x#Bb.XoO"
	knownSymbols = rowSymbols + "012"
)

const (
	star symbolSet = 1 << iota
	smallX
	hash
	capitalB
	smallB
	dot
	capitalX
	smallO
	capitalO
	zero
	one
	two

	bombs       = capitalB | smallB
	digits      = zero | one | two
	letters     = smallX | capitalX | smallO | capitalO | bombs
	gameSymbols = star | smallX | hash
	ownSymbols  = ^(two<<1 - 1) // those that only the named format has
)

func (s symbolSet) has(some symbolSet) bool   { return s&some != 0 }
func (s symbolSet) within(all symbolSet) bool { return s&^all == 0 }
func (s symbolSet) mixed() bool               { return bits.OnesCount32(uint32(s)) > 1 }

// Among a token's cells, these stand for characters that are no symbol.
const (
	strayLetter = 0xfe
	strayOther  = 0xff
)

// charset says which characters may be cells under a format. It holds the
// symbols of every format, so that a board in the wrong ones is still seen as a board.
type charset struct {
	Options
	buffer    board.Buffer
	bit       [256]symbolSet
	gap       [256]gap  // gaps, less any that the format has for a symbol
	symbols   []byte    // in the order of their bits
	inRows    symbolSet // in any line
	inNumbers symbolSet // in a line of numbers

	namesDigits bool // the named format has a digit for a symbol
}

func newCharset(o Options) *charset {
	f := o.Format
	c := &charset{Options: o, gap: gaps, inRows: two<<1 - 1 - digits}
	for i := range len(knownSymbols) {
		c.add(knownSymbols[i])
	}
	for kind, symbol := range f.symbols {
		if symbol != 0 {
			b := f.symbols.byteOf(kind)
			c.inRows |= c.add(b) | c.add(otherCase(b))
			c.gap[b] = 0
			c.namesDigits = c.namesDigits || isDigit(b)
		}
	}
	if c.inNumbers = c.inRows; f == (Format{}) {
		c.inNumbers |= digits
	}
	return c
}

func (c *charset) add(symbol byte) symbolSet {
	if c.bit[symbol] == 0 {
		c.bit[symbol] = 1 << len(c.symbols)
		c.symbols = append(c.symbols, symbol)
	}
	return c.bit[symbol]
}

func (c *charset) isSymbol(b byte) bool { return c.bit[b].has(c.inRows) }

// symbolsIn lists the symbols in a set.
func (c *charset) symbolsIn(set symbolSet) []byte {
	return slices.DeleteFunc(slices.Clone(c.symbols), func(symbol byte) bool { return !set.has(c.bit[symbol]) })
}

// narrow gives each symbol one byte.
func (c *charset) narrow(text []byte) []byte {
	for kind, symbol := range c.Format.symbols {
		if symbol >= utf8.RuneSelf {
			text = bytes.ReplaceAll(text, []byte(string(symbol)), []byte{c.Format.symbols.byteOf(kind)})
		}
	}
	return text
}

// clean gives the symbols that text uses if it has nothing else, and otherwise none.
func (c *charset) clean(text []byte) (used symbolSet) {
	for _, b := range text {
		if !c.isSymbol(b) {
			return 0
		}
		used |= c.bit[b]
	}
	return used
}

func (c *charset) isClean(w word) bool { return c.clean(w.text) != 0 }

// byteOf gives the byte that stands for a symbol once a line is normalised.
// One beyond ASCII becomes 1, 2 or 3, so that every cell is a byte.
func (a alphabet) byteOf(kind int) byte {
	if a[kind] >= utf8.RuneSelf {
		return byte(kind + 1)
	}
	return byte(a[kind])
}

func otherCase(b byte) byte {
	if isLetter(b) {
		return b ^ ('a' - 'A')
	}
	return b
}
