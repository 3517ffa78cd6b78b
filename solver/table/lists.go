package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// readLists reads a name and then its options, or its costs, from each row.
func (r *reader) readLists() error {
	r.source = message.New("table.from_lists")
	if r.width > 1 && r.areCosts() {
		return r.readValues(plan{name: []int{0}, choices: span(1, r.width), moment: -1, seats: -1})
	}
	if r.layout == typed && !r.ordered && !r.o.AsGraph && r.areWeighted() {
		return r.readWeighted()
	}
	if r.inLists = true; r.ordered {
		r.t.Kind = Ranks
	}
	// Commas in some list, or a name of several words that comes twice, show that spaces are within names.
	commas, whole, doubtful, used := false, false, []row(nil), map[int32]bool{}
	for _, row := range r.body {
		person, items, numbers, spaced := r.persons.number(r.cell(row, 0)), 0, 0, false
		for c := 1; c < int(row.size) && !r.failed(); c++ {
			if item := r.cell(row, c); !isNothing(item) {
				option, rank := r.chosen.number(item), 0
				if r.ordered {
					rank = c
				}
				r.allow(person, option, int64(rank))
				if items++; r.o.Goal != "" && !r.ordered && r.layout == typed && weighted().MatchString(item) {
					return fault(row.line, "table.weights", r.shown(row))
				} else if isNumber(item) {
					numbers++
				} else if row.size > 2 && r.layout == typed && !r.ordered && len(partsOf(item)) > 1 && !anyOption().MatchString(item) {
					whole, used[option], spaced = whole || used[option], true, true
				}
			}
		}
		if numbers > 0 && numbers < items && r.layout == typed {
			return fault(row.line, "table.weights", r.shown(row))
		} else if commas = commas || items > 1; spaced {
			doubtful = append(doubtful, row)
		}
	}
	for _, row := range doubtful {
		for _, item := range r.cells(row)[1:] {
			parts := partsOf(item)
			known, marked := r.countKnown(parts), commas && !conjunction().MatchString(item)
			if len(parts) > 1 && !r.isEither(item) && (known == len(parts) || !marked && (known > 0 || !whole)) {
				return fault(row.line, "table.several_names", message.Quoted(item))
			}
		}
	}
	return nil
}

var (
	conjunction = paste.Lazy(` (?:and|or|&|\+) |\pL ?/ ?\pL`)
	weighted    = paste.Lazy(`\pL -?[\d.]+$`) // "tea 4", which only a goal tells from "Room 4"
)

// partsOf gives the names that "oak elm" or "oak/elm" may be. "Room 4" and "Mon 10:00" are one.
func partsOf(name string) []string {
	if name, _ = cutSeats(name); !strings.ContainsAny(name, " /") {
		return nil
	}
	for _, gap := range [...]string{" and ", " or ", " & ", " + "} {
		if strings.Contains(name, gap) {
			return strings.Split(name, gap)
		}
	}
	return slices.DeleteFunc(strings.FieldsFunc(name, func(c rune) bool { return c == '/' || c == ' ' }), func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return !unicode.IsLetter(first)
	})
}

func (r *reader) countKnown(parts []string) (known int) {
	for _, part := range parts {
		if _, found := r.chosen.find(part); found {
			known++
		}
	}
	return known
}

// areCosts tells whether lists of numbers are rows of a matrix, and not neighbours.
func (r *reader) areCosts() bool {
	var all tally
	for _, t := range r.tallies[1:] {
		for m, n := range t {
			all[m] += n
		}
	}
	if r.o.AsGraph || all[number] == 0 || all[word]*4 > all[number] {
		return false
	} else if r.o.Goal != "" {
		return true
	}
	even, unlike := len(r.body) > 1, false
	for _, row := range r.body {
		cells := r.cells(row)[1:]
		if len(cells) < 2 || cells[1] == "" && len(cells) == 2 || len(cells) != r.width-1 {
			even = false
		}
		for _, cell := range cells {
			n, err := strconv.Atoi(cell)
			unlike = unlike || err != nil && cell != "" || n < 0 || n > all[number]
		}
		unlike = unlike || !isNumber(r.cell(row, 0)) || len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells)
	}
	return even && unlike
}

// readEdges reads rows that are known to be a person, an option and perhaps a cost.
func (r *reader) readEdges() error {
	r.source = message.New("table.from_edges")
	p := plan{name: []int{0}, choices: []int{1, 2}, moment: -1, seats: -1}
	if r.width > 2 {
		r.tallies = []tally{{}, {word: 1}, r.tallyOf(r.body, 2)}
		return r.readTriples(p)
	}
	for _, row := range r.body {
		if !r.failed() {
			r.allow(r.persons.number(r.cell(row, 0)), r.chosen.number(r.cell(row, 1)), 0)
		}
	}
	return nil
}
