package tuned

// Chains of forced moves (the rule of Karp and Sipser). A column with one edge left,
// a leaf, takes it. That row's other edges go, which may leave new leaves. This needs
// only the rows' lists, and unravels long paths, on which a wrong guess is dearest.
//
// Why it is correct: if a maximum matching leaves a leaf free, the leaf's row can
// give up its mate for it. So the forced pairs are part of a maximum matching.
//
// What it costs: two passes over the edges at most.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// tally sums up a column's edges to free rows.
type tally struct {
	count int32
	rows  int32 // combined by exclusive or, which for a leaf gives its row
}

// leaf is 1 for a leaf, and 0 for any other column.
func (t tally) leaf() (is int) {
	if t.count == 1 {
		is = 1
	}
	return is
}

// peeler is the working memory of forced moves.
type peeler struct {
	tallies []tally
	leaves  []int32 // a stack, which no column enters twice
	fetched int32   // or the compiler would drop the reads of prefetch
}

// peel makes the forced moves among some free rows, and counts the edges that each
// free column has left. It keeps its stack in that memory, which has room for one more.
func (p *peeler) peel(w *work.Watch, g *bipartite.Graph, rows, edgesLeft []int32) error {
	if err := p.tally(w, g, rows); err != nil {
		return err
	}
	p.leaves = edgesLeft[:cap(edgesLeft)]
	n := 0
	for col, t := range p.tallies {
		p.leaves[n] = int32(col)
		n += t.leaf()
	}
	var taken [batchSize]int32
	for p.leaves = p.leaves[:n]; len(p.leaves) > 0; {
		rest := max(0, len(p.leaves)-batchSize)
		leaves := taken[:copy(taken[:], p.leaves[rest:])]
		p.leaves = p.leaves[:rest]
		if len(leaves) > 1 {
			p.prefetch(g, leaves)
		}
		for _, col := range leaves {
			cost := 1
			if t := p.tallies[col]; t.count == 1 {
				g.Pair(t.rows, col)
				cost += p.remove(t.rows, g.Edges.Of(t.rows))
			}
			if err := w.After(cost); err != nil {
				return err
			}
		}
	}
	for col, t := range p.tallies {
		edgesLeft[col] = t.count
	}
	return nil
}

func (p *peeler) tally(w *work.Watch, g *bipartite.Graph, rows []int32) error {
	tallies := work.Resized(p.tallies, len(g.RightMate))
	p.tallies = tallies
	for col, mate := range g.RightMate {
		tallies[col] = tally{count: taken &^ (mate >> 31)} // none is the only negative value
	}
	for _, row := range rows {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			tallies[col].count++
			tallies[col].rows ^= row
		}
		if err := w.After(1 + len(cols)); err != nil {
			return err
		}
	}
	return nil
}

// remove takes away a row's edges, and counts them. It writes every column
// down and keeps only the leaves, which beats a branch that goes either way.
func (p *peeler) remove(row int32, cols []int32) int {
	tallies, leaves, n := p.tallies, p.leaves[:cap(p.leaves)], len(p.leaves)
	for _, col := range cols {
		t := tally{tallies[col].count - 1, tallies[col].rows ^ row}
		tallies[col], leaves[n] = t, col
		n += t.leaf()
	}
	p.leaves = leaves[:n]
	return len(cols)
}

// prefetch reads what pairing off some leaves will need, a step at a time for all of them, as a batch does.
func (p *peeler) prefetch(g *bipartite.Graph, leaves []int32) {
	var rows [batchSize]int32
	n := 0
	for _, col := range leaves {
		rows[n] = p.tallies[col].rows
		n += p.tallies[col].leaf()
	}
	var sum int32
	for _, row := range rows[:n] {
		sum += g.Edges.Start[row] + g.LeftMate[row]
	}
	for _, row := range rows[:n] {
		sum += g.Edges.To[g.Edges.Start[row]]
	}
	for _, row := range rows[:n] {
		for _, col := range g.Edges.Of(row) {
			sum += p.tallies[col].count
		}
	}
	p.fetched = sum
}
