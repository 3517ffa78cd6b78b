package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// fold gives the plain character that c stands for, or -1 if c is invisible.
func fold(c rune) rune {
	switch {
	case c < utf8.RuneSelf:
		if c == '\t' || c == '\v' || c == '\f' {
			return ' '
		}
		if c == 0x1a { // the end-of-file mark of DOS
			return -1
		}
		return c
	case c >= '！' && c <= '～':
		return c - '！' + '!'
	case c == '\u2028' || c == '\u2029' || c == '\u0085':
		return lineBreak
	case unicode.IsSpace(c):
		return ' '
	case unicode.In(c, unicode.Cf, unicode.Variation_Selector), c == '\u20e3':
		return -1
	}
	for _, group := range lookAlikes {
		if strings.ContainsRune(group[1:], c) {
			return rune(group[0])
		}
	}
	return c
}

// lookAlikes lists, after each plain character, what keyboards and typesetters put for it.
var lookAlikes = [...]string{"*∗⁎﹡✱✳⋆", "x×✕✖❌⨯х", "XХ", "B💣", "#♯﹟⌗", ".·。", `"“”„«»`, "'‘’", ",、", "-‐‑–—−─━═", "|│┃║", "+┌┐└┘├┤┬┴┼╔╗╚╝", "[【", "]】"}

func foldString(s string) string { return strings.Map(fold, s) }

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return lower(c) >= 'a' && lower(c) <= 'z' }
func isAlnum(c byte) bool  { return isDigit(c) || isLetter(c) }

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

// span counts the bytes at the start of s that pass the test.
func span[T string | []byte](s T, test func(byte) bool) int {
	n := 0
	for n < len(s) && test(s[n]) {
		n++
	}
	return n
}

// maxNumber is where atoi stops counting. Two such numbers multiply within an int64.
const maxNumber = 1<<31 - 1

// atoi reads a run of digits.
func atoi[T string | []byte](digits T) int {
	var n int64
	for i := range len(digits) {
		n = min(n*10+int64(digits[i]-'0'), maxNumber)
	}
	return int(n)
}
