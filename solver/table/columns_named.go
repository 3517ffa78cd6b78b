package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var onlyLetters = paste.Lazy(`^[A-Z-](?:[,:] ?[A-Z]{1,2})*$`)

// numbered stands in the option columns for rows that have no names.
const numbered = "-"

// letter names a column as a spreadsheet does.
func letter(c int) string {
	if c < 26 {
		return string(rune('A' + c))
	}
	return letter(c/26-1) + letter(c%26)
}

// letters names columns, and runs of them as ranges.
func letters(columns []int) string {
	var parts []string
	for i := 0; i < len(columns); i++ {
		start := i
		for i+1 < len(columns) && columns[i+1] == columns[i]+1 {
			i++
		}
		if parts = append(parts, letter(columns[start])); i > start {
			parts[len(parts)-1] += ":" + letter(columns[i])
		}
	}
	return strings.Join(parts, ",")
}

func (r *reader) label(c int) message.Message {
	if r.over(c) == "" {
		return message.New("table.column", letter(c))
	}
	return message.Join(message.Quoted(r.head[c]))
}

func (r *reader) title(c int) message.Message {
	if r.over(c) == "" {
		return message.Join(letter(c))
	}
	return message.New("join.code", message.Quoted(r.head[c]))
}

func (r *reader) titles(columns []int) message.Message {
	var first []message.Message
	for _, c := range columns[:min(len(columns), mostListed)] {
		first = append(first, r.title(c))
	}
	return message.ListOf(first, len(columns))
}

// namedColumns finds columns by their headings, letters or numbers. A heading may hold commas, or be cut short.
func (r *reader) namedColumns(text string) (columns []int, _ error) {
	// Options may be called A, B and C too, but then the people's column is not.
	people, _, _ := strings.Cut(text, ",")
	byLetter := onlyLetters().MatchString(text) && !slices.ContainsFunc(span(0, r.width), func(c int) bool { return strings.EqualFold(r.over(c), people) && r.tallies[c].isText() })
	find := func(word string) int {
		key := Key(tidy(strings.TrimSpace(word)))
		if c := slices.IndexFunc(r.head, func(h string) bool { return Key(tidy(h)) == key }); c >= 0 && key != "" && !byLetter {
			return c
		}
		var starting []int
		for c := range r.width {
			if strings.EqualFold(letter(c), key) || strconv.Itoa(c+1) == key {
				return c
			} else if start := strings.TrimSuffix(key, "…"); len(start) > 2 && strings.HasPrefix(Key(r.over(c)), start) {
				starting = append(starting, c)
			}
		}
		if len(starting) != 1 {
			return -1
		}
		return starting[0]
	}
	words := strings.Split(strings.NewReplacer("，", ",", "、", ",", ";", ",").Replace(message.Clip(text, 2000)), ",")
	for len(words) > 0 {
		size := min(len(words), 5)
		for size > 1 && find(strings.Join(words[:size], ",")) < 0 {
			size--
		}
		word := strings.Join(words[:size], ",")
		from, to, _ := strings.Cut(strings.Replace(word, "-", ":", 1), ":")
		switch words = words[size:]; {
		case columns == nil && strings.TrimSpace(word) == numbered && len(words) > 0:
			columns = []int{-1}
		case find(word) >= 0:
			columns = append(columns, find(word))
		case find(from) >= 0 && find(to) > find(from):
			for c := find(from); c <= find(to); c++ {
				columns = append(columns, c)
			}
		default:
			return nil, message.New("table.no_column", message.Quoted(word+" "), r.titles(span(r.left, r.width)))
		}
		if len(columns) > r.width+1 {
			break
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(columns)))) < len(columns) {
		return nil, message.New("table.column_twice")
	}
	return columns, nil
}

func span(from, to int) (all []int) {
	for c := from; c < to; c++ {
		all = append(all, c)
	}
	return all
}
