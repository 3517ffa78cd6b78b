package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var dash = paste.Lazy(`\s(?:-+|－)\s|-+>|--+|[–—→]+`)

// Separator is what stands between a line's left name and the rest.
type Separator uint8

// The separators.
const (
	ByNothing Separator = iota
	ByColon             // "Ann: tea, coffee"
	ByDash              // "Ann - tea"
	ByHyphen            // "Ann-tea"
	BySpace             // "1 2"
)

// IsMarked tells whether such a line can hardly be anything but pairs.
func (p Separator) IsMarked() bool { return p == ByColon || p == ByDash }

// Cut parts a line's name from its list.
func Cut(text string) (name, list string, how Separator) {
	if at := findColon(text); at >= 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		name, list, how = Trim(text[:at]), text[at+size:], ByColon
		if findColon(list) >= 0 || findDash(name) != nil { // several lines in one, or a weight
			return "", "", ByNothing
		}
	} else if at := findDash(text); at != nil {
		if name, list, how = Trim(text[:at[0]]), text[at[1]:], ByDash; Trim(list) == "" || findDash(list) != nil && !timeOfDay().MatchString(list) {
			return "", "", ByNothing
		}
	} else if words := strings.Fields(text[:min(len(text), 1000)]); strings.ContainsFunc(text, IsColumnGap) {
		return "", "", ByNothing
	} else if len(words) == 2 {
		name, list, how = words[0], words[1], BySpace
	} else if len(words) == 1 && strings.Count(text, "-") == 1 && !strings.HasSuffix(text, "-") {
		name, list, _ = strings.Cut(text, "-")
		how = ByHyphen
	}
	// Only "Berg, Noor: tea" has a comma in its name. Any other is a spreadsheet's.
	if plain := strings.Replace(name, ", ", " ", 1); name == "" || strings.ContainsFunc(plain, IsColumnGap) || plain != name && how != ByColon || strings.Contains(name, "  ") {
		return "", "", ByNothing
	}
	return name, list, how
}

var timeOfDay = paste.Lazy(`\b\d\d?([:：]\d\d)+(?:\b|[apAP])`)

// findColon passes over the colon of a time of day, except in a line of numbers such as "1:23 45".
func findColon(text string) int {
	at := strings.IndexAny(text, ":：")
	if at <= 0 || text[at-1]-'0' > 9 || strings.Count(text, ":") == 1 && strings.Trim(text[:at], digits) == "" && strings.Trim(text, digits+":, ") == "" {
		return at
	}
	return strings.IndexAny(timeOfDay().ReplaceAllStringFunc(text, func(time string) string { return strings.Repeat("0", len(time)) }), ":：")
}

func findDash(text string) []int {
	if !strings.ContainsAny(text, "-－–—→") {
		return nil
	}
	return dash().FindStringIndex(text)
}

func isComma(c rune) bool { return c == ',' || c == ';' || c == '，' || c == '；' || c == '、' }

// IsColumnGap recognises a comma, a semicolon or a tab.
func IsColumnGap(c rune) bool { return isComma(c) || c == '\t' }

// IsListGap recognises what may stand between the items of a list.
func IsListGap(c rune) bool { return isComma(c) || unicode.IsSpace(c) }

// Trim drops spaces, and the invisible marks that come with copied text.
func Trim(name string) string {
	return strings.TrimFunc(name, func(c rune) bool { return unicode.IsSpace(c) || c >= '\u200b' && c <= '\u200f' || c == '\ufeff' })
}

// IsNumber recognises a whole number, a decimal or "inf".
func IsNumber(word string) bool {
	if word == "" || word[0] > '9' { // spares most names the parsing
		return strings.EqualFold(word, "inf")
	}
	_, err := strconv.ParseFloat(word, 64)
	return err == nil
}
