package tuned

// Push-relabel, for graphs whose augmenting paths are long and many.
// It walks all the paths at once, a step at a time, instead of searching for each.
//
// Each column has a label: a lower bound on how many rows must move for it to
// become free. A free row takes its column with the lowest label, and pushes out
// the row that held it, which then waits for its turn. The column could now
// be freed only by moving this row on to another, so its label becomes one more
// than the row's second lowest. Now and then a search from the free columns
// makes every label exact.
//
// Why it is correct: a free column's label is 0, and any other's is at most one
// more than that of each other column in its mate's row. A push keeps that true,
// so labels never overestimate. No path has as many pairs as there are columns,
// so a row whose labels have all come that far has no augmenting path, and
// never will. Only such rows leave the queue without a mate.
//
// What it costs: labels only rise, which bounds the work by vertices × edges.
// The searches keep it far below that: about 20 passes on the hardest graphs from boards.

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// unreachable is the label of a column that can never become free.
const unreachable = tooMany

const (
	pushPercent = 20 // the work on pushes after each search, as a share of that search's
	turnsInARow = 64 // a batch's paths go this far while their surroundings are in the cache
)

// pusher is the working memory of push-relabel.
type pusher struct {
	byColumn bipartite.Lists // each column's rows
	label    []int32
	waiting  []int32 // the free rows that may yet get a mate
	queue    []int32 // the columns that relabel has reached, nearest first
	next     []int32 // the column to which each row leads relabel, or none once it has
	batch    batch
}

// finish makes g's matching a maximum. It follows listByColumn.
func (p *pusher) finish(w *work.Watch, g *bipartite.Graph) error {
	if len(g.Edges.To) == 0 {
		return nil
	}
	for p.waiting = bipartite.AppendFree(p.waiting[:0], g.LeftMate); len(p.waiting) > 0; {
		spent, err := p.relabel(w, g)
		if err != nil {
			return err
		}
		// Labels that have settled three rows in four are still good.
		for goal := len(p.waiting); len(p.waiting) > 0 && len(p.waiting) <= goal; {
			goal = len(p.waiting) / 4
			if err := p.pushFor(w, g, spent/100*pushPercent+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// listByColumn sorts the edges by column, by counting.
func (p *pusher) listByColumn(w *work.Watch, g *bipartite.Graph) error {
	start, to := work.Resized(p.byColumn.Start, len(g.RightMate)+1), work.Resized(p.byColumn.To, len(g.Edges.To))
	p.byColumn = bipartite.Lists{Start: start, To: to}
	if err := countByColumn(w, g, start); err != nil {
		return err
	}
	bipartite.Accumulate(start) // each list is filled from its end
	held := make([]placed, 0, 256)
	for row := int32(len(g.LeftMate)) - 1; row >= 0; row-- {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			start[col]--
			if held = append(held, placed{start[col], row}); len(held) == cap(held) {
				held = write(to, held)
			}
		}
		if err := w.After(1 + len(cols)); err != nil {
			return err
		}
	}
	write(to, held)
	return nil
}

// placed is a row and where it goes. Written many at once, those far apart wait for memory together.
type placed struct{ at, row int32 }

// write stores the rows, and gives the list back empty.
func write(to []int32, held []placed) []placed {
	for _, h := range held {
		to[h.at] = h.row
	}
	return held[:0]
}

// pushFor pushes until it has done so much work, or no row waits.
func (p *pusher) pushFor(w *work.Watch, g *bipartite.Graph, allowance int) error {
	for allowance > 0 && len(p.waiting) > 0 {
		spent, err := p.pushAll(w, g)
		if err != nil {
			return err
		}
		allowance -= spent
	}
	return nil
}

// pushAll walks some way from each waiting row, and tells how much work that was.
func (p *pusher) pushAll(w *work.Watch, g *bipartite.Graph) (spent int, err error) {
	waiting := p.waiting[:0] // never overtakes the rows still to be read
	for rows := range slices.Chunk(p.waiting, batchSize) {
		for turn := 0; turn < turnsInARow && len(rows) > 0; turn++ {
			cost := p.batch.fetch(&g.Edges, rows)
			rows, spent = p.push(g, rows), spent+cost
			if err := w.After(cost); err != nil {
				return 0, err
			}
		}
		waiting = append(waiting, rows...)
	}
	p.waiting = waiting
	return spent, nil
}

// push gives the batch's rows a turn, and replaces them with those that they push out.
func (p *pusher) push(g *bipartite.Graph, rows []int32) (pushedOut []int32) {
	p.batch.touch(p.label)
	p.batch.touch(g.RightMate)
	pushedOut = rows[:0]
	for i, row := range rows {
		best, second := lowestTwo(p.batch.list(i), p.label)
		if int(best.score()) >= len(g.RightMate) {
			continue
		}
		col := best.col()
		if holder := g.RightMate[col]; holder != none {
			g.LeftMate[holder] = none
			pushedOut = append(pushedOut, holder)
		}
		g.Pair(row, col)
		p.label[col] = second.score() + 1
	}
	return pushedOut
}

// lowestTwo gives the two columns with the lowest labels.
//
//go:noinline
func lowestTwo(cols, label []int32) (best, second candidate) {
	best, second = noCandidate, noCandidate
	for _, col := range cols {
		c := newCandidate(label[col], col)
		second = min(second, max(best, c))
		best = min(best, c)
	}
	return best, second
}

// relabel makes the labels exact by a breadth-first search from the free
// columns, and tells how much work that was.
func (p *pusher) relabel(w *work.Watch, g *bipartite.Graph) (spent int, err error) {
	// On the largest graphs each of these takes tens of milliseconds.
	p.label = work.Filled(p.label, len(g.RightMate), unreachable)
	if err := w.Look(); err != nil {
		return 0, err
	}
	p.next = append(p.next[:0], g.LeftMate...)
	if err := w.Look(); err != nil {
		return 0, err
	}
	p.queue = bipartite.AppendFree(work.Resized(p.queue, len(g.RightMate)+1)[:0], g.RightMate)
	for done, distance := 0, int32(0); done < len(p.queue); distance++ {
		level := p.queue[done:]
		done = len(p.queue)
		for cols := range slices.Chunk(level, batchSize) {
			cost := p.batch.fetch(&p.byColumn, cols)
			p.batch.touch(p.next)
			for _, col := range cols {
				p.label[col] = distance
			}
			p.spread()
			spent += cost
			if err := w.After(cost); err != nil {
				return 0, err
			}
		}
	}
	return spent + len(g.RightMate), nil
}

// spread queues the columns that lie one step beyond the batch's. It writes
// every one down and keeps only the new, which beats a branch that goes either way.
//
//go:noinline
func (p *pusher) spread() {
	next, queue, n := p.next, p.queue[:cap(p.queue)], len(p.queue)
	for i := range p.batch.size {
		for _, row := range p.batch.list(i) {
			beyond := next[row]
			queue[n], next[row] = beyond, none
			n += 1 + int(beyond>>31) // none is the only negative value
		}
	}
	p.queue = queue[:n]
}
