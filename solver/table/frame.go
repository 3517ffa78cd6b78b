package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

// frameLists takes a first line such as "Name: Topics" for a pair, as any other, unless it is told otherwise.
func (r *reader) frameLists() error {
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

// dropSummaries takes out the rows of totals and of seats, and lone cells that stand apart below the table.
func (r *reader) dropSummaries() {
	for end := len(r.body) - 1; end > 1 && r.layout < literal; end-- {
		filled, at := r.fill(r.body[end])
		if cell := r.cell(r.body[end], at); filled > 1 || isValue(cell) {
			break
		} else if r.body[end].afterGap {
			r.skip(r.body[end:])
			r.body = r.body[:end]
		}
	}
	r.body = slices.DeleteFunc(r.body, func(row row) bool {
		filled, at := r.fill(row)
		label := r.cell(row, at)
		if filled < 2 || len(label) > 20 || startsWithDigit(label) {
			return false
		}
		s := senseOf(label)
		if !s.has(ofSeats | ofTotal) {
			return false
		}
		rest := strings.Join(r.cells(row)[at+1:], "")
		switch {
		case isSeats(label) && r.seatRow == nil && (strings.ContainsAny(rest, "0123456789") || strings.Contains(rest, uncomputed)):
			r.seatRow = &row
		case isTotal(label) && !strings.ContainsFunc(strings.ReplaceAll(rest, uncomputed, ""), unicode.IsLetter) || s.is(ofTotal) && strings.HasPrefix(rest, "="):
			r.note("table.total", int(row.line), message.Quoted(label))
		default:
			return false
		}
		return true
	})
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

// alignHeading moves a heading that has no cell above the names, as R and pandas write it.
func (r *reader) alignHeading(top int) {
	first, below := r.body[top], r.body[top+1:]
	indexed := !r.padded && len(below) > 1 && below[0].size == first.size+1 && (r.cell(below[0], 0) == "0" || r.layout == spaced) && r.counts(r.column(below, 0))
	if indexed && r.hasWords(below[0]) {
		r.body[top] = r.rewritten(first, append([]string{""}, r.cells(first)...))
		return
	}
	if r.padded || r.layout == literal || senseOf(r.cell(first, 0)).is(ofName|ofPerson|ofNumber|ofTime) || r.cell(first, 0) == "" || r.hasWords(below[0]) ||
		slices.ContainsFunc(below, func(row row) bool { return row.size != first.size+1 }) || r.cell(below[0], int(first.size)) == "" && r.tallyOf(below, int(first.size)).filled() == 0 {
		return
	}
	if r.heading == yes || !isNumber(r.cell(first, 0)) || r.counts(r.cells(first)) && (!isNumber(r.cell(below[0], 0)) || r.counts(r.column(below, 0))) {
		r.body[top] = r.rewritten(first, append([]string{""}, r.cells(first)...))
	}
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

func (r *reader) isHeading(first row, below []row) (bool, error) {
	if said := cmp.Or(r.o.Heading, r.heading); said != "" {
		return said == yes, nil
	}
	words, values, corner := 0, 0, r.cell(first, r.left)
	for c := r.left + 1; c < int(first.size); c++ {
		switch m, under := markOf(r.cell(first, c)), r.tallies[c]; {
		case m == empty || m == forbidden || under.isText():
		case m == number && under.filled() > 0 || m != word && m != place && under[number] == 0 && under.filled() > 0:
			values++
		case under.filled() > 0 && (m == word || m == place && under[place] == 0):
			words++
		}
	}
	wide, named := r.width > r.left+2, r.tallies[r.left].isText()
	switch {
	case len(below) == 0:
		return r.layout != literal && (r.isTitled(first, nil) || r.left > 0 && !r.padded), nil
	case corner == "" && (named || words > 0), words > 0 && values == 0 && (wide || !named):
		return true, nil
	case slices.ContainsFunc(r.cells(first), isMoment) && isMoment(r.cell(below[0], r.left)) && isMoment(corner):
		return false, nil
	case r.layout == literal && !wide:
		return false, nil
	case !wide && r.recurs(first, below):
		return false, nil
	case r.isTitled(first, below):
		return true, nil
	case values > 0 && wide && words == 0 && !r.hasTexts():
		return r.areLabels(first, below)
	case r.commented && !wide, r.layout == literal && words == 0, !slices.ContainsFunc(r.cells(first), isWord):
		return false, nil
	case words == 0 && (values > 0 && wide || r.recurs(first, below)):
		return false, nil
	}
	return false, r.askHeading(first)
}

func (r *reader) hasTexts() bool { return slices.ContainsFunc(r.tallies[r.left+1:], tally.isText) }

// areLabels tells whether a first row of numbers names the columns.
func (r *reader) areLabels(first row, below []row) (bool, error) {
	cells := r.cells(first)[r.left:]
	rising := slices.IsSortedFunc(cells[1:], func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b), -1) })
	switch corner := cells[0]; {
	case r.layout == literal:
	case corner == "" && r.counts(cells[1:]) && r.counts(r.column(below, r.left)):
		return true, nil
	case corner == "" && rising && !slices.Contains(cells[1:], ""),
		!isValue(corner) && (!r.tallies[r.left].isText() || r.counts(cells[1:]) && r.o.Goal == "" || strings.ContainsAny(corner, `\/`)),
		corner == "0" && r.counts(cells) && r.layout == sheet && len(below)+1 != len(cells): // pandas saves a matrix so
		return false, r.askHeading(first)
	}
	return false, nil
}

func (r *reader) askHeading(first row) error {
	return ask("heading", message.New("table.which_heading", int(first.line), r.shown(first)),
		Answer{yes, message.New("table.heading_yes")}, Answer{no, message.New("table.heading_no")})
}

// recurs tells whether one of the first row's names comes again on its side, as no column's heading would.
func (r *reader) recurs(first row, below []row) bool {
	name, items := Key(r.cell(first, r.left)), map[string]bool{}
	for _, cell := range r.cells(first)[min(r.left+1, int(first.size)):] {
		for item := range strings.FieldsFuncSeq(cell, isItemGap) {
			items[Key(tidy(strings.TrimSpace(item)))] = true
		}
	}
	for _, row := range below {
		if r.isSame(first, row) {
			continue
		} else if Key(r.cell(row, r.left)) == name {
			return true
		}
		for c := r.left + 1; c < int(row.size); c++ {
			for item := range strings.FieldsFuncSeq(r.cell(row, c), isItemGap) {
				if items[Key(tidy(strings.TrimSpace(item)))] {
					return true
				}
			}
		}
	}
	return !r.isTitled(first, nil) && slices.ContainsFunc(below, func(row row) bool { return r.isSame(first, row) })
}

func (r *reader) isSame(a, b row) bool {
	for c := range int(max(a.size, b.size)) {
		if r.cell(a, c) != r.cell(b, c) {
			return false
		}
	}
	return true
}

// joinUpperHeadings puts a poll's months and days before its times, and gives the rows that are only titles.
// A merged cell is saved in its first column alone.
func (r *reader) joinUpperHeadings(above []row, first row) []row {
	for below := first; len(above) > 0 && !below.afterGap; above = above[:len(above)-1] {
		below = above[len(above)-1]
		heads := slices.Sorted(slices.Values(r.head[r.left+1:]))
		distinct := len(slices.Compact(heads)) == r.width-r.left-1
		if filled, at := r.fill(below); at == r.left && !r.spans(below, first) || filled == 1 && distinct || r.hasTexts() {
			break
		}
		upper := ""
		for c := r.left + 1; c < r.width; c++ {
			if upper = cmp.Or(r.cell(below, c), upper); r.head[c] != "" || r.cell(below, c) != "" {
				r.head[c] = strings.TrimSpace(upper + " " + r.head[c])
			}
		}
	}
	return above
}

// dropLaterHeadings passes over the heading where it comes again, and refuses another table's.
func (r *reader) dropLaterHeadings(first row) (err error) {
	rows := len(r.body)
	r.body = slices.DeleteFunc(r.body, func(row row) bool {
		if r.isSame(first, row) {
			r.note("table.skipped", int(row.line), r.shown(row))
			return true
		} else if filled, at := r.fill(row); row.afterGap && filled > 1 && isHeadingWord(r.cell(row, at)) && !isValue(r.cell(row, at+1)) && err == nil {
			err = fault(row.line, "table.second_heading", r.shown(row))
		}
		return false
	})
	if len(r.body) < rows {
		r.recount()
	}
	return err
}
