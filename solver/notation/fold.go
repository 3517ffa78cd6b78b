package notation

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
)

func foldString(s string) string { return strings.Map(paste.Fold, s) }

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return lower(c) >= 'a' && lower(c) <= 'z' }
func isAlnum(c byte) bool  { return isDigit(c) || isLetter(c) }

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

func span[T string | []byte](s T, test func(byte) bool) int { return paste.Span(s, test) }

// count is 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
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
