package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// frame sets apart what surrounds the rows of people: sizes, titles, the heading, totals, seats and footnotes.
func (r *reader) frame() error {
	r.body = r.rows
	switch r.layout {
	case edges:
		return nil
	case typed, keyed:
		return r.frameLists()
	default:
	}
	r.left = r.width
	for _, row := range r.body {
		for c := range min(r.left, int(row.size)) {
			if r.cell(row, c) != "" {
				r.left = min(r.left, c)
			}
		}
	}
	r.dropSummaries()
	if len(r.body) == 0 {
		return message.New("table.no_rows")
	}
	top := r.findTop()
	if sized, err := r.unwrap(top); err != nil {
		return err
	} else if sized {
		top = 0
	}
	if !slices.ContainsFunc(r.body, func(row row) bool { filled, _ := r.fill(row); return filled > 1 }) && r.cell(r.body[0], r.left) != "" {
		return ErrNoTable
	}
	if len(r.body) > top+1 {
		r.alignHeading(top)
	}
	first, above := r.body[top], r.body[:top]
	if len(r.body) > top+2 && !senseOf(r.cell(first, r.left)).has(ofName|ofPerson) { // pandas prints the heading of the names on a line of its own
		if filled, _ := r.fill(r.body[top+1]); filled == 1 && senseOf(r.cell(r.body[top+1], r.left)).is(ofName|ofPerson) {
			r.body = slices.Delete(r.body, top+1, top+2)
		}
	}
	r.tallies = make([]tally, r.width)
	r.count(r.body[top+1:])
	headed, err := r.isHeading(first, r.body[top+1:])
	switch {
	case err != nil:
		return err
	case headed:
		r.head, r.body = make([]string, r.width), r.body[top+1:]
		copy(r.head, r.cells(first))
		r.skip(r.joinUpperHeadings(above, first))
		r.joinLowerHeadings()
		r.bracketNumberedItems()
		return r.dropLaterHeadings(first)
	case first.afterGap || r.width > r.left+1 && r.tallies[r.left].isValues():
		r.skip(above)
		r.body, above = r.body[top:], nil
	}
	r.count(r.body[:len(above)+1])
	return nil
}

// frameLists asks about a first line such as "Name: Topics", since typed lines seldom have a heading.
func (r *reader) frameLists() error {
	if r.o.Heading == "" && r.layout == typed && len(r.body) > 1 && r.hasOnlyHeadingWords(r.body[0]) && !r.recurs(r.body[0], r.body[1:]) {
		return r.askHeading(r.body[0])
	}
	if r.o.Heading == yes {
		r.skip(r.body[:min(1, len(r.body))])
		r.body = r.body[min(1, len(r.body)):]
	}
	if !r.o.AsGraph {
		r.dropSummaries()
	}
	r.recount()
	return nil
}

func (r *reader) count(rows []row) {
	for _, row := range rows {
		for c := range int(row.size) {
			r.tallies[c][markOf(r.cell(row, c))]++
		}
	}
}

func (r *reader) recount() {
	r.tallies = make([]tally, r.width)
	r.count(r.body)
}

func (r *reader) skip(rows []row) {
	for _, row := range rows {
		r.note("table.skipped", int(row.line), r.shown(row))
	}
}

// deepestHeading is how many rows may stand above a heading.
const deepestHeading = 12

// findTop gives the row that is the heading, if there is one.
func (r *reader) findTop() int {
	top := 0
	for ; top+1 < len(r.body); top++ {
		if filled, at := r.fill(r.body[top]); filled > 1 || isValue(r.cell(r.body[top], at)) || at > r.left && at+1 == r.width && r.width == r.left+2 {
			break
		}
	}
	widest, at := r.fill(r.body[top])
	if at > r.left && widest > 1 { // its corner is empty
		widest++
	}
	titled := r.isTitled(r.body[top], r.body[top+1:])
	for k := top + 1; k+1 < len(r.body) && k <= deepestHeading; k++ {
		row, next := r.body[k], r.body[k+1]
		filled, _ := r.fill(row)
		overValues := r.cell(row, r.left) == "" && r.hasWords(row) && (r.cell(next, r.left) == "" || !r.hasWords(next))
		if overValues && (r.cell(r.body[top], r.left) == "" || k == top+1 && r.spans(r.body[top], row)) || (filled > widest || row.afterGap && !titled) && (overValues || r.isTitled(row, r.body[k+1:])) {
			top, titled = k, true
		} else if !r.hasWords(row) && filled > 1 && titled {
			break
		}
		widest = max(widest, filled)
	}
	return top
}

// spans tells whether a row such as "Name, Mon, , Tue" heads the names, and groups the headings below it.
func (r *reader) spans(upper, lower row) bool {
	return r.cell(lower, r.left) == "" && isHeadingWord(r.cell(upper, r.left)) && r.cell(upper, r.left+1) != "" &&
		slices.ContainsFunc(span(r.left+2, int(lower.size)), func(c int) bool { return r.cell(upper, c) == "" && r.cell(lower, c) != "" })
}

// hasWords tells whether a row has more than values after its name.
func (r *reader) hasWords(row row) bool {
	for c := r.left + 1; c < int(row.size); c++ {
		if !isValue(r.cell(row, c)) {
			return true
		}
	}
	return false
}

// isTitled tells whether a row has a usual word of headings, which the row below does not have there.
func (r *reader) isTitled(row row, below []row) bool {
	const usual = ofName | ofPerson | ofOption | ofChoice | ofAddress | ofTime
	for c := range min(int(row.size), 50) {
		cell, under := r.cell(row, c), ""
		s := senseOf(cell)
		if len(below) > 0 {
			under = r.cell(below[0], c)
		}
		question := strings.HasSuffix(cell, "?") || strings.HasSuffix(cell, "？")
		likely := s != 0 && !s.has(unknown) && (s != ofNumber || !isValue(cell)) || s.has(ofName|ofTime) || s.has(ofChoice) && placeOf(cell) > 0 || question && len(cell) > 8
		if likely && (c == r.left || !mayBeOption(cell)) && (!senseOf(under).has(s&usual) || isHeadingWord(cell) && !isHeadingWord(under)) {
			return true
		}
	}
	return false
}

func (r *reader) tallyOf(rows []row, column int) (t tally) {
	for _, row := range rows {
		t[markOf(r.cell(row, column))]++
	}
	return t
}

func (r *reader) column(rows []row, c int) []string {
	cells := make([]string, len(rows))
	for i, row := range rows {
		cells[i] = r.cell(row, c)
	}
	return cells
}

// counts tells whether cells count up from 0 or 1, as labels do.
func (r *reader) counts(cells []string) bool {
	for i, cell := range cells {
		if cells[0] == "1" {
			i++
		}
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 1
}
