package codec

import "encoding/binary"

// plainRows fills into from lines that are just so many numbers, with one space or tab after each.
// It leaves any other line to the Reader, which can clean it or say what is wrong with it.
func plainRows(text []byte, into []int64, cols int) (lines, size int) {
	for ; cols > 0 && len(into) >= cols; into = into[cols:] {
		end := plainRow(text, size, into[:cols])
		if end < 0 {
			break
		}
		lines, size = lines+1, end
	}
	return lines, size
}

// plainRow reads the line that starts at an index, and gives the index of the next one, or -1.
func plainRow(text []byte, at int, into []int64) int {
	gap := byte(' ')
	for i := 0; i < len(into); i++ {
		if gap != ' ' && gap != '\t' {
			return -1
		}
		if at+8 <= len(text) {
			word := binary.LittleEndian.Uint64(text[at : at+8])
			if i+4 <= len(into) && isFourDigits(word) {
				*(*[4]int64)(into[i:]) = [4]int64{int64(word & 15), int64(word >> 16 & 15), int64(word >> 32 & 15), int64(word >> 48 & 15)}
				i, at = i+3, at+8
				continue
			}
			if n := leadingDigits(word); uint(n-1) < 7 {
				into[i], gap, at = int64(digitsValue(word, n)), text[at+n], at+n+1
				continue
			}
		}
		if into[i], at = plainNumber(text, at); at < 0 {
			return -1
		}
		gap = text[at-1]
	}
	for _, spare := range [...]byte{' ', '\r'} {
		if gap == spare && at < len(text) {
			gap, at = text[at], at+1
		}
	}
	if gap != '\n' {
		return -1
	}
	return at
}

// plainNumber reads a number that may be long or negative, and the byte after it. It gives the index after that, or -1.
func plainNumber(text []byte, at int) (n int64, next int) {
	const longest = 12 // digits, so that it is below matching.MaxCost
	sign := int64(1)
	if at < len(text) && text[at] == '-' {
		sign, at = -1, at+1
	}
	end := at
	if at+8 <= len(text) {
		word := binary.LittleEndian.Uint64(text[at:])
		end += leadingDigits(word)
		n = int64(digitsValue(word, end-at))
	}
	for ; end < len(text) && text[end]-'0' <= 9; end++ {
		n = 10*n + int64(text[end]-'0')
	}
	if end == at || end-at > longest || end == len(text) {
		return 0, -1
	}
	return sign * n, end + 1
}
