// Package idcode spells an instance as one word: its problem's name, a hyphen, its bits and a
// check character. Ids last for ever, so nothing here may change.
package idcode

import (
	"math/bits"
	"strings"
)

// Digits is the alphabet of ids: no vowels, none of 0, 1, o, i, and a prime length,
// so that the check character catches any one wrong character and any two neighbours swapped.
// Three of them hold 14 bits.
const (
	Digits      = "23456789bcdfghjklmnpqrstvwxyz"
	base        = len(Digits)
	groupBits   = 14
	groupDigits = 3
)

// Bits is written at its end and read from its start, high bits first.
type Bits struct {
	groups []uint16
	at     int  // bits written, or read
	failed bool // a read went past the end, or gave what no instance writes
}

// Put writes the low bits of a value.
func (b *Bits) Put(value uint64, width int) {
	for i := width - 1; i >= 0; i, b.at = i-1, b.at+1 {
		if b.at%groupBits == 0 {
			b.groups = append(b.groups, 0)
		}
		b.groups[b.at/groupBits] |= uint16(value>>i&1) << (groupBits - 1 - b.at%groupBits)
	}
}

// Get undoes Put.
func (b *Bits) Get(width int) (value uint64) {
	if b.failed = b.failed || width > b.left(); b.failed {
		return 0
	}
	for range width {
		value = value<<1 | uint64(b.groups[b.at/groupBits]>>(groupBits-1-b.at%groupBits)&1)
		b.at++
	}
	return value
}

func (b *Bits) left() int { return len(b.groups)*groupBits - b.at }

// PutFlag writes one bit.
func (b *Bits) PutFlag(set bool) {
	if set {
		b.Put(1, 1)
	} else {
		b.Put(0, 1)
	}
}

// Flag undoes PutFlag.
func (b *Bits) Flag() bool { return b.Get(1) == 1 }

// PutNumber writes n + 1 in Elias's gamma code: a zero for each binary digit after the first, then the digits.
func (b *Bits) PutNumber(n int) {
	width := bits.Len64(uint64(n) + 1)
	b.Put(0, width-1)
	b.Put(uint64(n)+1, width)
}

// Number undoes PutNumber.
func (b *Bits) Number() int {
	const widest = 48 // more than any cost takes
	zeros := 0
	for !b.Flag() && !b.failed {
		zeros++
	}
	if b.failed = b.failed || zeros > widest; b.failed {
		return 0
	}
	return int(1<<zeros|b.Get(zeros)) - 1
}

// PutSigned counts 0, -1, 1, -2 and so on.
func (b *Bits) PutSigned(n int64) { b.PutNumber(int(n<<1 ^ n>>63)) }

// Signed undoes PutSigned.
func (b *Bits) Signed() int64 {
	n := int64(b.Number())
	return n>>1 ^ -(n & 1)
}

// Holds tells whether that many items of that width are still to come, so that a short id cannot claim much memory.
func (b *Bits) Holds(items, width int) bool {
	b.failed = b.failed || items > b.left()/width
	return !b.failed
}

// PutBelow writes a number from 0 to n-1.
func (b *Bits) PutBelow(value, n int) { b.Put(uint64(value), widthFor(n)) }

// Below undoes PutBelow.
func (b *Bits) Below(n int) int {
	value := int(b.Get(widthFor(n)))
	b.Require(value < n)
	return value
}

// Require fails the bits unless what was read holds, and tells whether they are still Sound.
func (b *Bits) Require(holds bool) bool {
	b.failed = b.failed || !holds
	return !b.failed
}

// Sound tells whether all has gone well in reading.
func (b *Bits) Sound() bool { return !b.failed }

// widthFor gives the bits for a number below n, and at least one.
func widthFor(n int) int { return bits.Len(uint(max(n, 2) - 1)) }

// ID spells the bits after a prefix, and adds the check on both.
func (b *Bits) ID(prefix string) string {
	word, check := []byte(prefix+"-"), 0
	for _, letter := range []byte(prefix) {
		check = (2*check + int(letter)) % base
	}
	for _, group := range b.groups {
		for _, digit := range [groupDigits]int{int(group) / base / base, int(group) / base % base, int(group) % base} {
			word, check = append(word, Digits[digit]), (2*check+digit)%base
		}
	}
	return string(append(word, Digits[(base-2*check%base)%base]))
}

// Prefix gives the problem's name from a word that has the shape of an id, sound or not.
// A word such as "graph-theory" has not: one typo leaves an id with one vowel at most.
func Prefix(word string) (name string, isID bool) {
	name, body, _ := strings.Cut(strings.ToLower(word), "-")
	foreign := 0
	for _, c := range body {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return "", false
		} else if !strings.ContainsRune(Digits, c) {
			foreign++
		}
	}
	return name, len(body) > groupDigits && foreign <= 1
}

// Open undoes ID, for an id in lower case. The bits have failed already if it has a typo.
func Open(id string) *Bits {
	name, body, _ := strings.Cut(id, "-")
	b := new(Bits)
	for ; len(body) > groupDigits; body = body[groupDigits:] {
		group := 0
		for i := range groupDigits {
			group = group*base + strings.IndexByte(Digits, body[i])
		}
		b.groups = append(b.groups, uint16(group)%(1<<groupBits))
	}
	b.Require(b.ID(name) == id)
	return b
}
