package table

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
)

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

// fewestTerms is how many numbers a total must have, and how many totals there must be, to rule out chance.
const fewestTerms = 3

// dropTotals takes out last rows and columns that hold the sums or the means of the others, whatever they are called.
func (r *reader) dropTotals(p *plan) {
	if r.head == nil || p.name == nil || p.moment >= 0 {
		return
	}
	// An option or a person that is numbered as the others are is one of them.
	isOwnWord := func(label string) bool { return len(label) > 1 && !startsWithDigit(label[len(label)-1:]) }
	byRow := func(row, column int) string { return r.cell(r.body[row], p.choices[column]) }
	byColumn := func(column, row int) string { return byRow(row, column) }
	for range 2 { // a sum and a mean
		if last := r.body[len(r.body)-1]; isOwnWord(r.nameIn(last, *p)) && areTotals(len(p.choices), len(r.body)-1, byColumn) {
			r.note("table.total", int(last.line), r.shown(last))
			r.body = r.body[:len(r.body)-1]
			r.recount()
		}
		if last := len(p.choices) - 1; isOwnWord(r.head[p.choices[last]]) && areTotals(len(r.body), last, byRow) {
			p.choices = p.choices[:last]
		}
	}
}

// areTotals tells whether in each line the cell after so many terms is their sum, or in each their mean. A tick counts 1.
func areTotals(lines, terms int, cell func(line, term int) string) bool {
	sums, means, large, finer := true, true, false, false
	for line := 0; line < lines && (sums || means); line++ {
		if !isNumber(cell(line, terms)) {
			return false
		}
		sum, count, places := 0.0, 0.0, 0
		for term := range terms {
			switch text := cell(line, term); markOf(text) {
			case number:
				d := valueOf(text)
				sum, count, places = sum+d.float(), count+1, max(places, -d.exponent)
			case tick, maybe, cross:
				sum++
			default:
			}
		}
		last := valueOf(cell(line, terms))
		sums = sums && math.Abs(last.float()-sum) <= 1e-9*math.Abs(sum)
		means = means && math.Abs(last.float()-sum/count) <= 0.5*math.Pow10(min(last.exponent, -1))+1e-9
		large, finer = large || sum > 1, finer || -last.exponent > places
	}
	return min(lines, terms) >= fewestTerms && (sums && large || means && finer)
}
