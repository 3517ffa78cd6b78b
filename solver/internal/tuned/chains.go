package tuned

// Chains of forced moves (the rule of Karp and Sipser). A column with one edge left,
// a leaf, takes it. That row's other edges go, which may leave new leaves. This needs
// only the rows' lists, and unravels long paths, on which a wrong guess is dearest.
// It leaves every other row as many free columns as it had, so the moves that rows force
// can all be made afterwards, in the same way, on the graph turned round.
//
// Why it is correct: if a maximum matching leaves a leaf free, the leaf's row can
// give up its mate for it. So the forced pairs are part of a maximum matching.
//
// What it costs: two passes over the edges at most.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// tally sums up a column's edges to free rows. All but the count are combined by exclusive or, which for a leaf gives its own.
type tally struct {
	count int32
	row   int32
	next  int32 // where the row's list starts, or in a tree its other column: either saves a chain a wait for memory
}

// paired is the count of a leaf that has taken its row, until peel writes that down.
const paired = -1

// with counts an edge on, or with -1 off.
func (t tally) with(change, row, next int32) tally {
	return tally{t.count + change, t.row ^ row, t.next ^ next}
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
	leaves  []int32 // no column enters twice
	fetched int32   // or the compiler would drop the reads of prefetch
}

// findLeaves lists the leaves, with room for every column and one more.
func (p *peeler) findLeaves() {
	leaves, n := work.Resized(p.leaves, len(p.tallies)+1), 0
	for col, t := range p.tallies {
		leaves[n] = int32(col)
		n += t.leaf()
	}
	p.leaves = leaves[:n]
}

// peel makes the moves that columns force among some free rows.
func (p *peeler) peel(w *work.Watch, g *bipartite.Graph, rows []int32) error {
	p.tallies = work.Resized(p.tallies, len(g.RightMate))
	for col, mate := range g.RightMate {
		p.tallies[col] = tally{count: taken &^ (mate >> 31)} // none is the only negative value
	}
	for _, row := range rows {
		start, cols := g.Edges.Start[row], g.Edges.Of(row)
		for _, col := range cols {
			p.tallies[col] = p.tallies[col].with(1, row, start)
		}
		if err := w.After(1 + len(cols)); err != nil {
			return err
		}
	}
	var taken [batchSize]int32
	for p.findLeaves(); len(p.leaves) > 0; {
		rest, cost := max(0, len(p.leaves)-batchSize), 0
		leaves := taken[:copy(taken[:], p.leaves[rest:])]
		if p.leaves = p.leaves[:rest]; len(leaves) > 1 {
			p.prefetch(g, leaves)
		}
		for _, col := range leaves {
			if t := p.tallies[col]; t.count == 1 {
				cost += p.remove(t, g.Edges.To[t.next:g.Edges.Start[t.row+1]])
				p.tallies[col] = tally{count: paired, row: t.row}
			}
		}
		if err := w.After(len(leaves) + cost); err != nil {
			return err
		}
	}
	// The mates are written last, so that a chain has the cache to itself.
	for col, t := range p.tallies {
		if t.count == paired {
			g.Pair(t.row, int32(col))
			p.tallies[col].count = 0
		}
	}
	return w.After(len(p.tallies))
}

// remove takes away the edges of a leaf's row, and counts them. It writes every column
// down and keeps only the leaves, which beats a branch that goes either way.
func (p *peeler) remove(leaf tally, cols []int32) int {
	tallies, leaves, n := p.tallies, p.leaves[:cap(p.leaves)], len(p.leaves)
	for _, col := range cols {
		t := tallies[col].with(-1, leaf.row, leaf.next)
		tallies[col], leaves[n] = t, col
		n += t.leaf()
	}
	p.leaves = leaves[:n]
	return len(cols)
}

// prefetch reads what pairing off some leaves will need, a step at a time for all of them, as a batch does.
func (p *peeler) prefetch(g *bipartite.Graph, leaves []int32) {
	var found [batchSize]tally
	n := 0
	for _, col := range leaves {
		found[n] = p.tallies[col]
		n += p.tallies[col].leaf()
	}
	var sum int32
	for _, t := range found[:n] {
		sum += g.Edges.Start[t.row+1] + g.Edges.To[t.next]
	}
	for _, t := range found[:n] {
		for _, col := range g.Edges.To[t.next:g.Edges.Start[t.row+1]] {
			sum += p.tallies[col].count
		}
	}
	p.fetched = sum
}
