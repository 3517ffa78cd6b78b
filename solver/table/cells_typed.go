package table

import (
	"iter"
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
	orderMark     = paste.Lazy(`(?:^|[ ,;，；\t])\d\d?[.)）、] ?(\pL)|>`) // "1. tea 2. coffee", "tea > coffee"
	firstMark     = paste.Lazy(`^\s*1[.)）、] ?\pL`)
	equals        = paste.Lazy(`^([^,;=:\t]+) = (\pL)`)
	decimalCommas = paste.Lazy(`\d,\d+(?:[;；]|,? ) *-?\d|\d(?:[;；]|,? ) *-?\d+,\d`)
)

type typedLine struct {
	names.Line
	isTitle bool
}

// typedLines gives each person one line. Bullets below "Ann:" are her options, unless they are people, whose title it then is.
func typedLines(text string, first int) iter.Seq[typedLine] {
	return func(yield func(typedLine) bool) {
		source := names.NewLines(text, first)
		for next := source.Next(); next.Text != ""; {
			line := typedLine{Line: next}
			line.Text = strings.ReplaceAll(line.Text, "**", "")
			if next = source.Next(); strings.Contains(line.Text, " = ") {
				line.Text = equals().ReplaceAllString(line.Text, "$1: $2")
			} else if !line.Listed && next.Listed && (strings.HasSuffix(line.Text, ":") || strings.HasSuffix(line.Text, "：")) {
				name, _, how := names.Cut(next.Text)
				line.isTitle = how.IsMarked() && !strings.ContainsAny(name, "0123456789")
				items := []string{line.Text}
				for ; next.Listed && !line.isTitle; next = source.Next() {
					items = append(items, next.Text)
				}
				line.Text = strings.Join(items, "\t")
			}
			if !yield(line) {
				return
			}
		}
	}
}

// areOrdered tells whether the lists are ranked: each has one option, or ">" between them, or numbers from 1.
func areOrdered(sample string) (some bool) {
	for line := range typedLines(sample, 1) {
		name, list, _ := names.Cut(line.Text)
		switch {
		case isSeats(name):
		case firstMark().MatchString(list):
			some = some || len(orderMark().FindAllStringIndex(list, 2)) > 1
		case preferred().MatchString(list) && !strings.ContainsFunc(list, names.IsColumnGap):
			some = true
		case len(splitTyped(list)) > 1 || orderMark().MatchString(list):
			return false
		}
	}
	return some
}

// mostlyTyped tells whether most lines are such as "Ann: tea, coffee" or "Ann - tea".
func mostlyTyped(sample string) bool {
	all, marked, worded := 0, 0, 0
	for line := range typedLines(sample, 1) {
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

func (g *grid) readTyped(text, sample string, first int) error {
	g.layout, g.heading, g.decimal = typed, no, '.'
	g.ordered = areOrdered(sample)
	for line := range typedLines(text, first) {
		if g.err != nil {
			break
		} else if line.isTitle {
			g.note("table.skipped", line.Number, message.Quoted(line.Text))
			continue
		}
		name, list, how := names.Cut(line.Text)
		if g.ordered {
			list = orderMark().ReplaceAllString(list, ",$1")
		}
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
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"**", "**"}, {"*", "*"}, {"`", "`"}} {
		if rest, opens := strings.CutPrefix(name, pair[0]); opens && strings.HasSuffix(rest, pair[1]) {
			return strings.TrimSuffix(rest, pair[1])
		}
	}
	return name
}
