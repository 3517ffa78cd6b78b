package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	// syntax is a bracket, a quotation mark, an attribute or a weight.
	syntax        = paste.Lazy(`[][{}"“”=|【】]|^['‘(]|\([^)]*$|^[^(]*\)|\([-\d., ]+\)`)
	decimalCommas = paste.Lazy(`\d,\d+(?:[;；]|,? ) *-?\d|\d(?:[;；]|,? ) *-?\d+,\d`)
)

// mostlyTyped tells whether most lines are such as "Ann: tea, coffee" or "Ann - tea".
func mostlyTyped(sample string) bool {
	all, marked, worded := 0, 0, 0
	source := names.NewLines(sample, 1)
	for line := source.Next(); line.Text != ""; line = source.Next() {
		_, _, how := names.Cut(line.Text)
		name, _, joined := strings.Cut(line.Text, ": ") // several lines that chat made one
		if all++; how.IsMarked() || how == names.ByHyphen || joined && !strings.ContainsFunc(name, names.IsColumnGap) {
			marked++
		} else if strings.ContainsFunc(line.Text, names.IsColumnGap) || len(strings.Fields(line.Text)) > 2 && isValue(line.Text[strings.LastIndexByte(line.Text, ' ')+1:]) {
			worded++
		}
	}
	return marked > worded && marked*2 >= all
}

func (g *grid) readTyped(text string, first int) error {
	g.layout, g.heading, g.decimal = typed, no, '.'
	source := names.NewLines(text, first)
	for line := source.Next(); line.Text != "" && g.err == nil; line = source.Next() {
		name, list, how := names.Cut(line.Text)
		if how == names.ByNothing || how == names.BySpace && strings.ContainsFunc(line.Text, unicode.IsLetter) {
			return fault(line.Number, "table.not_pair", message.Quoted(line.Text))
		}
		cells := append([]string{unquoted(name)}, splitTyped(list)...)
		for _, cell := range cells {
			if strings.ContainsAny(cell, `[]{}"“”=|【】'‘()`) && syntax().MatchString(cell) && !isSeats(name) {
				return fault(line.Number, "table.name_syntax", message.Quoted(cell))
			}
		}
		if how == names.ByColon && len(cells) == 2 {
			cells = append(cells, "") // marks a list, in which spaces may part several names
		}
		g.addRow(line.Number, cells...)
	}
	return nil
}

// splitTyped cuts what follows a name into options or numbers.
func splitTyped(list string) []string {
	list = strings.TrimRightFunc(names.Trim(list), names.IsListGap)
	for _, pair := range [...][2]string{{"[", "]"}, {"{", "}"}, {"(", ")"}, {"【", "】"}} {
		if rest, opens := strings.CutPrefix(list, pair[0]); opens && strings.Index(rest, pair[1]) == len(rest)-len(pair[1]) && strings.HasSuffix(rest, pair[1]) {
			list = strings.TrimSuffix(rest, pair[1])
		}
	}
	if words := strings.FieldsFunc(list, names.IsListGap); areNumbers(words) {
		switch {
		case strings.Contains(list, ",") && decimalCommas().MatchString(list):
			return strings.Fields(strings.NewReplacer(", ", " ", ";", " ", "；", " ").Replace(list))
		case strings.Count(list, ",") >= len(words): // some cells are empty
			return strings.Split(list, ",")
		}
		return words
	}
	items := splitOutside(list, names.IsColumnGap)
	for i, item := range items {
		items[i] = unquoted(item)
	}
	return items
}

// areNumbers tells whether some words are numbers, and the rest forbid a pair.
func areNumbers(words []string) bool {
	return slices.ContainsFunc(words, isNumber) && !slices.ContainsFunc(words, func(w string) bool {
		m := markOf(w)
		return m != number && m != forbidden
	})
}

// splitOutside cuts a list, but not within brackets or quotation marks. It gives no empty item.
func splitOutside(list string, isGap func(rune) bool) (items []string) {
	depth, quoted, start := 0, false, 0
	balanced := strings.Count(list, "(") == strings.Count(list, ")") && strings.Count(list, "（") == strings.Count(list, "）") && strings.Count(list, `"`)%2 == 0
	add := func(item string) {
		if item = names.Trim(item); item != "" {
			items = append(items, item)
		}
	}
	for at, c := range list {
		switch {
		case c == '(' || c == '（':
			depth++
		case c == ')' || c == '）':
			depth--
		case c == '"':
			quoted = !quoted
		case isGap(c) && (!balanced || depth <= 0 && !quoted):
			add(list[start:at])
			start = at + len(string(c))
		}
	}
	add(list[start:])
	return items
}

func unquoted(name string) string {
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"**", "**"}, {"`", "`"}} {
		if rest, opens := strings.CutPrefix(name, pair[0]); opens && strings.HasSuffix(rest, pair[1]) {
			return strings.TrimSuffix(rest, pair[1])
		}
	}
	return name
}
