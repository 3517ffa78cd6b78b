package table

import (
	"math"
	"slices"
	"strings"
)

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

// areSerials recognises a column of student numbers beside costs: all differ, and all are far longer than those.
func (r *reader) areSerials(c, last int) bool {
	const shortest, margin = 6, 3
	size := len(r.cell(r.body[0], c))
	if r.head == nil || c >= last || size < shortest || r.tallies[c][number] < max(len(r.body), fewestTerms) {
		return false
	}
	seen := map[string]bool{}
	return !slices.ContainsFunc(r.body, func(row row) bool {
		cell := r.cell(row, c)
		cost, _, _ := strings.Cut(r.cell(row, last), ".")
		again := seen[cell]
		seen[cell] = true
		return again || len(cell) != size || !allDigits(cell) || isNumber(cost) && len(cost) > size-margin
	})
}
