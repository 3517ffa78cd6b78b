package generate

// The tests that end every test set. They catch a bound that is off by one, one side's
// size used for the other's, and a reset that is missing. They are the same for every
// seed, so that catching those is never left to luck.

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
)

func (f formatSetter) fixed() (cases []Case) {
	d := drawer{newStream(0), f.Format}
	var sketches []sketch
	switch f.Problem {
	case formats.Dominoes:
		sketches = d.fixedDominoes()
	case formats.Knights:
		sketches = d.fixedKnights()
	case formats.Paths:
		sketches = d.fixedPaths()
	case formats.Assignment:
		sketches = d.fixedCosts()
	default:
		sketches = d.fixedGraphs()
	}
	for _, k := range sketches {
		if k.allowed(f.Format) {
			cases = append(cases, newSheet(f.Format, k))
		}
	}
	for _, several := range together(f.Bounds.Cases, d.tiny) {
		cases = append(cases, newSheet(f.Format, several...))
	}
	if f.YesOrNo() && f.Bounds.Cases > 1 { // Edges that are left behind seldom turn a no into a yes by chance.
		cases = append(cases, newSheet(f.Format, pictured("#", ".", "##/##", "../##", "##/..", ".")...))
	}
	return cases
}

// together fills a few inputs with tiny cases, so that each meets what others left behind.
func together[T any](most int, tiny func() T) (inputs [][]T) {
	const total, mostInputs = 200, 4
	each := min(most, total/2)
	for range min(total/each, mostInputs, most-1) {
		input := make([]T, each)
		for i := range input {
			input[i] = tiny()
		}
		inputs = append(inputs, input)
	}
	return inputs
}

// tiny draws any shape and density that the judge allows.
func (d drawer) tiny() sketch {
	for {
		rows, cols := 1+d.below(6), 1+d.below(6)
		if d.Bounds.Square {
			cols = rows
		}
		k := d.scattered(rows, cols, d.below(rows*cols*2/3+2))
		switch {
		case d.Problem == formats.Assignment:
			least := max(int(d.Bounds.MinCost), -d.below(20))
			k = d.costs(rows, func(_, _ int) int { return least + d.below(20) })
		case d.Problem == formats.Paths:
			k = d.acyclic(k)
		case d.YesOrNo() && d.below(2) == 0:
			k = d.nearlyFull(rows, cols)
		}
		if k.allowed(d.Format) {
			return k
		}
	}
}

// pictured reads rows that are parted by slashes, with a # for each pair.
func pictured(pictures ...string) (sketches []sketch) {
	for _, picture := range pictures {
		rows := strings.Split(picture, "/")
		k := sketch{rows: len(rows), cols: len(rows[0])}
		for i, symbol := range strings.Join(rows, "") {
			if symbol == '#' {
				k.pairs = append(k.pairs, arc(i/k.cols, i%k.cols))
			}
		}
		sketches = append(sketches, k)
	}
	return sketches
}

// withTransposes serves the programs that search from the other side, or go by columns.
func withTransposes(sketches []sketch) (both []sketch) {
	for _, k := range sketches {
		both = append(both, k, sketch{rows: k.cols, cols: k.rows, pairs: transposed(k.pairs)})
	}
	return both
}

// bothWaysUp gives each size and then its transpose, or two squares where the judge has only those.
func bothWaysUp(square bool, sizes ...[2]int) (all [][2]int) {
	for _, s := range sizes {
		if square {
			all = append(all, [2]int{s[0], s[0]}, [2]int{s[1], s[1]})
		} else {
			all = append(all, s, [2]int{s[1], s[0]})
		}
	}
	return all
}
