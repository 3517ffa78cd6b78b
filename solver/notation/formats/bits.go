package formats

import "math/bits"

// idDigits is the alphabet of board ids: no vowels, none of 0, 1, o, i, and a prime length,
// so that the check character catches any one wrong character and any two neighbours swapped.
// Three of them hold 14 bits. Ids last for ever: nothing in this file may change.
const (
	idDigits    = "23456789bcdfghjklmnpqrstvwxyz"
	base        = len(idDigits)
	groupBits   = 14
	groupDigits = 3
)

// bitString is written at its end and read from its start, high bits first.
type bitString struct {
	groups []uint16
	at     int  // bits written, or read
	short  bool // a read went past the end
}

func (b *bitString) put(value uint64, width int) {
	for i := width - 1; i >= 0; i, b.at = i-1, b.at+1 {
		if b.at%groupBits == 0 {
			b.groups = append(b.groups, 0)
		}
		b.groups[b.at/groupBits] |= uint16(value>>i&1) << (groupBits - 1 - b.at%groupBits)
	}
}

func (b *bitString) get(width int) (value uint64) {
	if b.short = b.short || width > b.left(); b.short {
		return 0
	}
	for range width {
		value = value<<1 | uint64(b.groups[b.at/groupBits]>>(groupBits-1-b.at%groupBits)&1)
		b.at++
	}
	return value
}

func (b *bitString) left() int { return len(b.groups)*groupBits - b.at }

func (b *bitString) putFlag(set bool) {
	if set {
		b.put(1, 1)
	} else {
		b.put(0, 1)
	}
}

func (b *bitString) flag() bool { return b.get(1) == 1 }

// putNumber writes n + 1 in Elias's gamma code: a zero for each binary digit after the first, then the digits.
func (b *bitString) putNumber(n int) {
	width := bits.Len64(uint64(n) + 1)
	b.put(0, width-1)
	b.put(uint64(n)+1, width)
}

func (b *bitString) number() int {
	const widest = 48 // more than any cost takes
	zeros := 0
	for !b.flag() && !b.short {
		zeros++
	}
	if b.short = b.short || zeros > widest; b.short {
		return 0
	}
	return int(1<<zeros|b.get(zeros)) - 1
}

// putSigned counts 0, -1, 1, -2 and so on.
func (b *bitString) putSigned(n int64) { b.putNumber(int(n<<1 ^ n>>63)) }

func (b *bitString) signed() int64 {
	n := int64(b.number())
	return n>>1 ^ -(n & 1)
}

// holds tells whether that many items of that width are still to come, so that a short id cannot claim much memory.
func (b *bitString) holds(items, width int) bool {
	b.short = b.short || items > b.left()/width
	return !b.short
}

// widthFor gives the bits for a number below n, and at least one.
func widthFor(n int) int { return bits.Len(uint(max(n, 2) - 1)) }

// word spells the bits after a prefix, and adds the check on both.
func (b *bitString) word(prefix string) string {
	word, check := []byte(prefix+"-"), 0
	for _, letter := range []byte(prefix) {
		check = (2*check + int(letter)) % base
	}
	for _, group := range b.groups {
		for _, digit := range [groupDigits]int{int(group) / base / base, int(group) / base % base, int(group) % base} {
			word, check = append(word, idDigits[digit]), (2*check+digit)%base
		}
	}
	return string(append(word, idDigits[(base-2*check%base)%base]))
}
