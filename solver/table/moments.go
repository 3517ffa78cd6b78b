package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var moment = paste.Lazy(`^(\d{1,4})[-/.年] ?(\d\d?)[-/.月] ?(\d{1,4})[日.,]?[ T]+(?:[上下]午 ?)?(\d\d?)[:.](\d\d)(?:[:.](\d\d))?`)

// isMoment recognises a date with a time of day.
func isMoment(cell string) bool { return startsWithDigit(cell) && moment().MatchString(cell) }

// isLater tells whether a row was surely answered after one below it, as in a sheet that was sorted.
// Where the day and the month could be either way round, both ways must agree.
func (r *reader) isLater(above, below row, column int) bool {
	a, b := momentOf(r.cell(above, column)), momentOf(r.cell(below, column))
	if a == nil || b == nil {
		return false
	} else if a[0] > 31 {
		return slices.Compare(a, b) > 0
	}
	if r.dayFirst == nil {
		r.dayFirst = []bool{false, true}
		for _, row := range r.body {
			if m := momentOf(r.cell(row, column)); m != nil && max(m[0], m[1]) > 12 {
				r.dayFirst = []bool{m[0] > 12}
				break
			}
		}
	}
	return !slices.ContainsFunc(r.dayFirst, func(dayFirst bool) bool {
		ordered := func(m []int) []int {
			if dayFirst {
				return append([]int{m[2], m[1], m[0]}, m[3:]...)
			}
			return append([]int{m[2], m[0], m[1]}, m[3:]...)
		}
		return slices.Compare(ordered(a), ordered(b)) <= 0
	})
}

// momentOf gives the six numbers of a date and time as they are written, with the hour out of 24.
func momentOf(cell string) (numbers []int) {
	parts := moment().FindStringSubmatch(cell)
	if parts == nil {
		return nil
	}
	for _, part := range parts[1:] {
		n, _ := strconv.Atoi(part)
		numbers = append(numbers, n)
	}
	if text := strings.ToLower(strings.ReplaceAll(cell, ".", "")); strings.Contains(text, "pm") || strings.Contains(text, "下午") {
		numbers[3] = numbers[3]%12 + 12
	} else if strings.Contains(text, "am") || strings.Contains(text, "上午") {
		numbers[3] %= 12
	}
	return numbers
}
