package codec

// Numbers read and written eight bytes at a time, with no branch on their length. In a
// word of text, the first byte is the lowest.

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

const eachByte = 0x0101010101010101

// leadingDigits counts the digits that start a word of text.
func leadingDigits(text uint64) int {
	values := text ^ '0'*eachByte
	// A value over 9 has one of its high four bits set, if not at once then after adding 6.
	return bits.TrailingZeros64((values|(values+6*eachByte))&(0xf0*eachByte)) / 8
}

// beforeNewline counts the bytes before the first newline in a word of text, up to 7.
func beforeNewline(text uint64) int {
	others := text ^ '\n'*eachByte
	return bits.TrailingZeros64((others-eachByte)&^others&(0x80*eachByte)|1<<63) / 8
}

// digitCount gives the length of a number that is not negative.
func digitCount(n int) (digits int) {
	for digits = 1; n >= 10; n /= 10 {
		digits++
	}
	return digits
}

// digitsValue gives the number in the first n bytes of a word of text, from 1 to 8.
// It joins the digits in twos, then those in fours, and then all eight.
func digitsValue(text uint64, n int) int {
	v := text << (uint(64-8*n) % 64) & (0x0f * eachByte)
	v = v * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	v = v * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return int(v * (10000<<32 + 1) >> 32)
}

// isFourDigits recognises a word of four single digits, each with a space after it, as in a table of 0 and 1.
func isFourDigits(text uint64) bool {
	const eachPair = 0x0001000100010001
	values := text ^ (' '<<8|'0')*eachPair
	return (values|(values+6*eachPair))&(0xfff0*eachPair) == 0
}

// appendNumber is strconv.AppendInt, and may write past the number's end. It parts eight
// digits into fours, those into twos and those into ones, and drops the zeros in front.
func appendNumber(text []byte, n int64) []byte {
	if n <= 0 || n >= 1e8 {
		return strconv.AppendInt(text, n, 10)
	}
	v := uint64(n)/10000 | uint64(n)%10000<<32
	high := v * 10486 >> 20 & 0x0000007f0000007f // each half over 100
	v = high | (v-100*high)<<16
	high = v * 103 >> 10 & 0x000f000f000f000f // each quarter over 10
	v = high | (v-10*high)<<8
	zeros := uint(bits.TrailingZeros64(v)) / 8
	return binary.LittleEndian.AppendUint64(text, (v|'0'*eachByte)>>(8*zeros%64))[:len(text)+8-int(zeros)]
}
