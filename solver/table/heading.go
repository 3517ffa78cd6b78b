package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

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
		headed := r.layout != literal && (r.isTitled(first, nil) || r.left > 0 && (!r.padded || r.hasWords(first)))
		if !headed && r.padded && r.hasWords(first) {
			return false, r.askHeading(first)
		}
		return headed, nil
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

func (r *reader) hasOnlyHeadingWords(row row) bool {
	filled, _ := r.fill(row)
	return filled > 1 && !slices.ContainsFunc(r.cells(row), func(cell string) bool {
		return cell != "" && !isHeadingWord(cell) && (!senseOf(cell).has(ofChoice) || placeOf(cell) == 0)
	})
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
