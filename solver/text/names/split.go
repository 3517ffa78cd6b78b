package names

import (
	"slices"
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
	ByColumns           // a spreadsheet's "Ann Lee,tea"
	BySpace             // "1 2"
)

// IsMarked tells whether such a line can hardly be anything but pairs.
func (p Separator) IsMarked() bool { return p == ByColon || p == ByDash }

// Split takes a line apart. It gives no left name for what is no pair, and then the cells of any columns.
func Split(text string) (left string, rights []string, how Separator) {
	var list string
	if at := findColon(text); at >= 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		left, list, how = text[:at], text[at+size:], ByColon
	} else if at := findDash(text); at != nil {
		if left, list, how = text[:at[0]], text[at[1]:], ByDash; Trim(list) == "" || findDash(list) != nil {
			return "", nil, ByNothing
		}
	}
	if left = Trim(left); how == ByNothing || strings.ContainsFunc(left, IsColumnGap) {
		return splitCells(text)
	} else if findColon(list) >= 0 || findDash(left) != nil {
		return "", nil, ByNothing // several lines in one, or a weight
	}
	numbers := !slices.ContainsFunc(strings.FieldsFunc(list, IsListGap), func(word string) bool { return !IsNumber(word) })
	for name := range strings.FieldsFuncSeq(list, func(c rune) bool { return IsColumnGap(c) || numbers && unicode.IsSpace(c) }) {
		if name = Trim(name); name != "" {
			rights = append(rights, name)
		}
	}
	return left, rights, how
}

// splitCells is Split for a line with no colon or dash after its first name.
func splitCells(text string) (left string, rights []string, how Separator) {
	var cells []string
	how = ByColumns
	if at := strings.IndexFunc(text, IsColumnGap); at >= 0 {
		gap, _ := utf8.DecodeRuneInString(text[at:])
		cells = strings.Split(strings.TrimRightFunc(text, IsColumnGap), string(gap))
	} else if cells, how = strings.Fields(text), BySpace; len(cells) == 1 {
		cells, how = strings.Split(text, "-"), ByHyphen
	}
	for i, cell := range cells {
		cells[i] = trimCell(cell)
	}
	// A spreadsheet puts no space after a comma, and a sentence does.
	sentence := strings.Contains(text, ", ") && len(strings.FieldsFunc(text, IsListGap)) > 2
	switch {
	case how == ByColumns && (len(cells) > 2 || len(cells) == 2 && strings.ContainsFunc(cells[1], IsColumnGap)):
		return "", cells, how
	case sentence, slices.Contains(cells, ""), how != ByColumns && (len(cells) != 2 || strings.Contains(text, ":")):
		return "", nil, ByNothing
	}
	return cells[0], cells[1:], how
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

// trimCell also drops the quotation marks that a spreadsheet writes.
func trimCell(cell string) string { return Trim(strings.Trim(Trim(cell), `"`)) }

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
