package paste

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// LongestShown is how many characters of the input an error quotes.
const LongestShown = 24

// Shown makes a piece of the input short, and harmless between backticks.
func Shown[T string | []byte](text T) string {
	short := fmt.Sprintf("%.*s", LongestShown, text)
	if len(short) < len(text) {
		short += "…"
	}
	return strings.Map(func(c rune) rune {
		switch {
		case c == '`':
			return '\''
		case unicode.IsSpace(c):
			return ' '
		case !unicode.IsGraphic(c):
			return unicode.ReplacementChar
		}
		return c
	}, cmp.Or(short, " "))
}
