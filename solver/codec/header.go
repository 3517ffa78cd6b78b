package codec

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Header reads the numbers that start a case. Its shape names them as the judge's statement
// does, such as "n m k", with "\n" where a new line starts.
func (r *Reader) Header(shape string, into ...*int) error {
	r.header = strings.ReplaceAll(shape, "\n", " ")
	for line := range strings.SplitSeq(shape, "\n") {
		numbers := make([]int64, strings.Count(line, " ")+1)
		isRow := r.load() && !strings.Contains(digits, string(r.rest[:1])) && strings.Contains(r.symbols, string(r.rest[:1]))
		if word := firstWord(r.rest); r.Strictness != problem.Named && len(word) > 1 && word[0] == '0' {
			return problem.ErrNoData // "01" is more likely a row of a matrix than a size
		}
		if err := r.numbers(numbers); isRow || errors.Is(err, errShort) || errors.Is(err, errEnded) {
			return Fault(r.line, "formats.header", r.format, r.header)
		} else if err != nil {
			return err
		}
		for _, n := range numbers {
			*into[0], into = int(n), into[1:]
		}
	}
	r.headerLine = r.line
	return nil
}

// AtLeast refuses the header if one of these numbers from it is smaller.
func (r *Reader) AtLeast(least int, numbers ...int) error {
	if slices.Min(numbers) < least {
		return Fault(r.headerLine, "formats.header_small", r.format, r.header)
	}
	return nil
}

// Admit refuses the header if a check of the Limits failed, or if the Budget has no room
// for so many cells, vertices and edges. Call it before allocating anything.
func (r *Reader) Admit(limit error, elements int) error {
	return cmp.Or(r.InHeader(limit), r.Budget.Check(elements))
}

// InHeader gives a mistake the header's line. It leaves nil as it is.
func (r *Reader) InHeader(mistake error) error {
	if why, ok := errors.AsType[message.Message](mistake); ok {
		return atLine(r.headerLine, why)
	}
	return mistake
}

// Side reads the header of a square table, which people often leave out.
func (r *Reader) Side() (side int, _ error) {
	if r.lacksSide() {
		return 0, Fault(r.line, "formats.costs_side", r.format)
	}
	err := r.Header("n", &side)
	return side, err
}

// lacksSide tells whether the next line is a row of costs, where their side is due, alone or with all of them.
func (r *Reader) lacksSide() bool {
	if !r.load() || !r.fresh {
		return false
	}
	side, _ := parseNumber(firstWord(r.rest))
	var more int64
	for rest := trimGaps(r.rest[len(firstWord(r.rest)):]); len(rest) > 0; more++ {
		rest = trimGaps(rest[len(firstWord(rest)):])
	}
	return more > 0 && (side < 1 || more/side < side)
}
