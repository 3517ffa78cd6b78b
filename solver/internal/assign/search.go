package assign

// Dijkstra's search for the cheapest augmenting path, over what each cell costs beyond its prices.
//
// Why it is correct: the cells that a row's shortlist leaves out cost at least its bound. They wait in the
// queue at that distance, all as one, and are read if the search gets so far. Afterwards the prices
// move so that no cell falls below them, and every chosen cell stays exactly at them.
//
// What it costs: a shortlist for each row that the search reaches, and the whole row if that is not enough.

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// A key is a distance, and then so many bits for ties. A column comes first, and then the rest of the latest row.
const tieBits = 16

type solver struct {
	Result
	watch *work.Watch
	n     int
	costs []int64
	rowOf []int32 // by column
	free  []int32 // the columns that have no row
	lists []shortlist
	spare []cell // room to make one
	steps int    // about how many cells have been read

	// The state of one search.
	root    int32
	ceiling []int64 // a column's distance plus its price, so that to try a cell takes one look
	via     []int32 // the row from which that distance was found
	settled []int32
	queue   queue
	end     int32 // the nearest free column so far
	reach   int64 // its distance

	unreached []int64 // the ceilings before a search
}

func newSolver(watch *work.Watch, costs, prices []int64) *solver {
	n := len(prices)
	s := &solver{Result: Result{slices.Repeat([]int32{none}, n), make([]int64, n), prices}, watch: watch, n: n, costs: costs,
		rowOf: slices.Repeat([]int32{none}, n), free: make([]int32, n), lists: make([]shortlist, n),
		ceiling: slices.Repeat([]int64{infinite}, n), unreached: slices.Repeat([]int64{infinite}, n), via: make([]int32, n), queue: newQueue(n)}
	for c := range s.free {
		s.free[c] = int32(c)
	}
	return s
}

func (s *solver) line(row int32) []int64 { return s.costs[int(row)*s.n:][:s.n] }

func (s *solver) distance(column int32) int64 { return s.ceiling[column] - s.ColumnPrices[column] }

// augment gives a row its first column.
func (s *solver) augment(root int32) error {
	s.root, s.reach, s.settled = root, infinite, s.settled[:0]
	s.RowPrices[root] = s.refresh(root, shortest)
	s.visit(root, int32(s.n), 0)
	for counted := s.steps - s.n; ; counted = s.steps {
		slot, key := s.queue.pop()
		s.steps += 64
		switch at := key >> tieBits; {
		case at >= s.reach:
			s.finish()
			return s.watch.After(s.n)
		case key == at<<tieBits:
			s.settled = append(s.settled, slot)
			s.visit(s.rowOf[slot], slot, at)
		case int(slot) == s.n:
			s.widen(root, slot, 0)
		default:
			s.widen(s.rowOf[slot], slot, s.distance(slot))
		}
		if err := s.watch.After(s.steps - counted); err != nil {
			return err
		}
	}
}

// visit goes on from a row at some distance. The rest of the row waits in its column's slot, or the root's in an extra one.
func (s *solver) visit(row, slot int32, at int64) {
	list, base := &s.lists[row], at-s.RowPrices[row]
	cells := list.cells
	for i := nextListed(cells, s.ceiling, 0, -base); i < len(cells); i = nextListed(cells, s.ceiling, i+1, -base) {
		s.shorten(cells[i].column, row, base+cells[i].cost)
	}
	s.steps += 2 * len(list.cells)
	if s.reach > at && max(list.bound, list.freeBound) <= s.RowPrices[row] {
		s.seekFree(row, at)
	}
	if list.bound < infinite {
		s.queue.lower(slot, (base+list.bound)<<tieBits+int64(s.n-len(s.settled)))
	}
}

func (s *solver) shorten(column, row int32, ceiling int64) {
	s.ceiling[column], s.via[column] = ceiling, row
	if d := s.distance(column); d < s.reach {
		if s.queue.lower(column, d<<tieBits); s.rowOf[column] == none {
			s.end, s.reach = column, d
		}
	}
}

// seekFree is for a row with more ties than its shortlist holds. One in a free column ends the search.
func (s *solver) seekFree(row int32, at int64) {
	line, least := s.line(row), int64(infinite)
	for _, c := range s.free {
		if least = min(least, line[c]-s.ColumnPrices[c]); least == s.RowPrices[row] {
			s.shorten(c, row, at+s.ColumnPrices[c])
			return
		}
	}
	s.lists[row].freeBound, s.steps = least, s.steps+len(s.free)
}

// widen reads a whole row. If its shortlist was only out of date, a new one will do; or else a longer one.
// A row for which the longest has once been too short is read as it is from then on.
func (s *solver) widen(row, slot int32, at int64) {
	list := &s.lists[row]
	if list.made == s.root {
		list.length *= growth
	}
	if list.length <= min(longest, s.n/4) {
		s.refresh(row, list.length)
		s.visit(row, slot, at)
		return
	}
	line, base := s.line(row), at-s.RowPrices[row]
	for c := nextBelow(line, s.ceiling, 0, -base); c < s.n; c = nextBelow(line, s.ceiling, c+1, -base) {
		s.shorten(int32(c), row, base+line[c])
	}
	s.steps += s.n
}

// finish moves the prices, turns the path over, and clears up.
func (s *solver) finish() {
	s.RowPrices[s.root] += s.reach
	for _, c := range s.settled {
		s.RowPrices[s.rowOf[c]] += s.reach - s.distance(c)
		s.ColumnPrices[c] = s.ceiling[c] - s.reach
	}
	for c := s.end; c != none; {
		row := s.via[c]
		s.rowOf[c], s.Columns[row], c = row, c, s.Columns[row]
	}
	at, _ := slices.BinarySearch(s.free, s.end)
	s.free = slices.Delete(s.free, at, at+1)
	s.queue.reset()
	copy(s.ceiling, s.unreached)
}
