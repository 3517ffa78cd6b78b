package solver

// Stage 5: push-relabel, for boards whose augmenting paths are long and many.
// It walks all the paths at once, a step at a time, instead of searching for each.
//
// Each column has a label: a lower bound on how many bombs must move for it to
// become free. A free row takes its column with the lowest label, and pushes out
// the row that held it, which joins the back of the queue. The column could now
// be freed only by moving this row on to another, so its label becomes one more
// than the row's second lowest. Now and then a search from the free columns
// makes every label exact.
//
// Why it is correct: a free column's label is 0, and any other's is at most one
// more than that of each other column in its mate's row. A push keeps that true,
// so labels never overestimate. No path has as many bombs as there are columns,
// so a row whose labels have all come that far has no augmenting path, and
// never will. Only such rows leave the queue without a bomb.
//
// What it costs: labels only rise, which bounds the work by segments × edges.
// The searches keep it far below that: tens of passes on the hardest boards known.

import "slices"

// unreachable is the label of a column that can never become free.
const unreachable = maxCells

var (
	pushShare = 40 // work on pushes between searches, as a percentage of the last search's
	visitCost = 8  // what fetching a list of edges costs, in edges
	batchSize = 64 // lists fetched together
)

// pusher is the working memory of push-relabel.
type pusher struct {
	upwards edgeLists // each column's rows
	label   []int32
	waiting []int32 // the free rows that may yet get a bomb
	queue   []int32 // relabel's columns, nearest first
	found   []int32 // relabel's newly reached rows
	unseen  []uint8 // 1 for each row that relabel has not reached
	fetched int32   // see prefetch
}

// finish makes g's matching a maximum.
func (p *pusher) finish(w *watch, g *graph) error {
	if err := p.listColumns(w, g); err != nil {
		return err
	}
	p.waiting = g.appendFreeRows(p.waiting[:0])
	for len(p.waiting) > 0 {
		work, err := p.relabel(w, g)
		if err != nil {
			return err
		}
		for allowance := work/100*pushShare + 1; allowance > 0 && len(p.waiting) > 0; allowance -= work {
			if work, err = p.pushAll(w, g); err != nil {
				return err
			}
		}
	}
	return nil
}

// listColumns sorts the edges by column, by counting.
func (p *pusher) listColumns(w *watch, g *graph) error {
	start, to := zeroed(p.upwards.start, g.cols()+1), resized(p.upwards.to, len(g.edges.to))
	p.upwards = edgeLists{start, to}
	for _, col := range g.edges.to {
		start[col]++
	}
	for col := range g.cols() {
		start[col+1] += start[col]
	}
	for row := int32(g.rows()) - 1; row >= 0; row-- {
		cols := g.edges.of(row)
		for _, col := range cols {
			start[col]--
			to[start[col]] = row
		}
		if err := w.after(len(cols)); err != nil {
			return err
		}
	}
	return nil
}

// pushAll gives each waiting row one turn, and tells how much work that was.
func (p *pusher) pushAll(w *watch, g *graph) (work int, err error) {
	pushedOut := p.waiting[:0]
	for batch := range slices.Chunk(p.waiting, batchSize) {
		cost := p.prefetch(&g.edges, batch)
		for _, row := range batch {
			best, second := lowestTwo(g.edges.of(row), p.label)
			if int(best.score()) >= g.cols() {
				continue
			}
			col := best.col()
			if holder := g.colMate[col]; holder != none {
				g.rowMate[holder] = none
				pushedOut = append(pushedOut, holder)
			}
			g.pair(row, col)
			p.label[col] = second.score() + 1
		}
		work += cost
		if err := w.after(cost); err != nil {
			return 0, err
		}
	}
	p.waiting = pushedOut
	return work, nil
}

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
func (p *pusher) relabel(w *watch, g *graph) (work int, err error) {
	p.label, p.unseen = filled(p.label, g.cols(), unreachable), resized(p.unseen, g.rows())
	p.found = resized(p.found, g.rows()+1)
	for row := range p.unseen {
		p.unseen[row] = 1
	}
	level := resized(p.queue, g.cols())[:0]
	for col, row := range g.colMate {
		if row == none {
			level = append(level, int32(col))
		}
	}
	p.queue = level
	for distance := int32(0); len(level) > 0; distance++ {
		found := 0
		for batch := range slices.Chunk(level, batchSize) {
			cost := p.prefetch(&p.upwards, batch)
			for _, col := range batch {
				p.label[col] = distance
				found = collect(p.upwards.of(col), p.unseen, p.found, found)
			}
			work += cost
			if err := w.after(cost); err != nil {
				return 0, err
			}
		}
		level = level[:0]
		for _, row := range p.found[:found] {
			if col := g.rowMate[row]; col != none {
				level = append(level, col)
			}
		}
	}
	return work + g.cols(), nil
}

// collect adds the unseen rows to the n in found, and gives the new n. It writes
// every row down and keeps only some, which is faster than a branch that goes either way.
//
//go:noinline
func collect(rows []int32, unseen []uint8, found []int32, n int) int {
	for _, row := range rows {
		found[n] = row
		n += int(unseen[row])
		unseen[row] = 0
	}
	return n
}

// prefetch reads both ends of each vertex's list, and gives the cost of
// visiting them. The lists lie far apart, and reads that do not depend on each
// other wait for memory together instead of one after another.
func (p *pusher) prefetch(lists *edgeLists, vertices []int32) (cost int) {
	var sum int32
	for _, v := range vertices {
		list := lists.of(v)
		sum += list[0] + list[len(list)-1]
		cost += len(list) + visitCost
	}
	p.fetched = sum // or the compiler would drop the reads
	return cost
}
