package mutation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// Raw is one case, as a plain solution reads it.
type Raw struct {
	pairs.List
	Numbers []int // such as costs, or the cells of a board
}

// Console is a plain solution's input and output.
type Console struct {
	Format string // its name
	Room   int    // for the longest side, and some to spare
	Cases  []Raw  // those that are still unread

	now    Raw // what is left of this case
	last   [2]int
	output strings.Builder
}

// More tells whether there is another case.
func (p *Console) More() bool { return len(p.Cases) > 0 }

// Sizes starts the next case.
func (p *Console) Sizes() (rows, cols, pairs int) {
	p.now, p.Cases = p.Cases[0], p.Cases[1:]
	return p.now.Rows, p.now.Cols, len(p.now.Pairs)
}

// Pair counts from 1. It gives the last one again when there are no more, as scanf leaves it.
func (p *Console) Pair() (int, int) {
	if len(p.now.Pairs) > 0 {
		p.last, p.now.Pairs = [2]int{int(p.now.Pairs[0].Left) + 1, int(p.now.Pairs[0].Right) + 1}, p.now.Pairs[1:]
	}
	return p.last[0], p.last[1]
}

// Number gives 0 when there are no more.
func (p *Console) Number() (n int) {
	if len(p.now.Numbers) > 0 {
		n, p.now.Numbers = p.now.Numbers[0], p.now.Numbers[1:]
	}
	return n
}

// Print writes a line.
func (p *Console) Print(words ...any) { fmt.Fprintln(&p.output, words...) }

// PrintIf writes one of two words.
func (p *Console) PrintIf(holds bool, yes, no string) {
	p.Print(map[bool]string{true: yes, false: no}[holds])
}

// Square makes a table.
func Square[T any](side int) [][]T {
	return slices.Collect(slices.Chunk(make([]T, side*side), side))
}
