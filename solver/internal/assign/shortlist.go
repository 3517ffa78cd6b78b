package assign

// A row's cheapest cells, beyond the prices of their columns.
//
// Why it is correct: a column's price only falls, so a cell that was at or above the bound stays there.
//
// What it costs: one pass over the row, in which few cells are below the bound so far.

// The lengths of a shortlist.
const shortest, growth, longest = 8, 4, 128

type shortlist struct {
	cells     []cell
	length    int
	bound     int64 // no other cell costs less, beyond its column's price
	freeBound int64 // nor any cell of a free column less than this
	made      int32 // the root of the search that made it
}

type cell struct {
	cost   int64
	column int32
}

// refresh lists so many cells of a row, and gives the least of them.
func (s *solver) refresh(row int32, length int) (least int64) {
	line, prices, list := s.line(row), s.ColumnPrices, &s.lists[row]
	found, bound := s.spare[:0], int64(infinite)
	if len(list.cells) >= length { // so many are known to be below this
		bound = -infinite
		for _, c := range list.cells {
			bound = max(bound, c.cost-prices[c.column]+1)
		}
	}
	// Each row starts at its own place, so that rows with many ties list different columns.
	for _, part := range [...][2]int{{int(row), s.n}, {0, int(row)}} {
		line := line[:part[1]]
		for c := nextBelow(line, prices, part[0], bound); c < len(line); c = nextBelow(line, prices, c+1, bound) {
			if found = append(found, cell{line[c] - prices[c], int32(c)}); len(found) > 2*length {
				found, bound = keepLeast(found, length)
				s.steps += 16 * length
			}
		}
	}
	if len(found) > length {
		found, bound = keepLeast(found, length)
	}
	least = infinite
	for i, c := range found {
		least, found[i].cost = min(least, c.cost), line[c.column]
	}
	*list = shortlist{append(list.cells[:0], found...), length, bound, -infinite, s.root}
	s.spare, s.steps = found, s.steps+s.n
	return least
}

// nextBelow gives the next column whose cost beyond its price is below a bound. Apart from its caller, the loop has the registers to itself.
//
//go:noinline
func nextBelow(line, prices []int64, c int, bound int64) int {
	prices = prices[:len(line)]
	for ; c >= 0 && c < len(line)-3; c += 4 {
		l, p := (*[4]int64)(line[c:c+4]), (*[4]int64)(prices[c:c+4])
		if l[0]-p[0] < bound || l[1]-p[1] < bound || l[2]-p[2] < bound || l[3]-p[3] < bound {
			break
		}
	}
	for uint(c) < uint(len(line)) && line[c]-prices[c] >= bound {
		c++
	}
	return c
}

// nextListed is nextBelow for a shortlist.
//
//go:noinline
func nextListed(cells []cell, prices []int64, i int, bound int64) int {
	for uint(i) < uint(len(cells)) && cells[i].cost-prices[cells[i].column] >= bound {
		i++
	}
	return i
}

// keepLeast gives so many of the cheapest cells, and the least cost of the others. It is Hoare's selection.
func keepLeast(cells []cell, count int) ([]cell, int64) {
	for low, high := 0, len(cells)-1; low < high; {
		pivot, i, j := cells[count].cost, low, high
		for i <= j {
			for cells[i].cost < pivot {
				i++
			}
			for cells[j].cost > pivot {
				j--
			}
			if i <= j {
				cells[i], cells[j], i, j = cells[j], cells[i], i+1, j-1
			}
		}
		if j < count {
			low = i
		}
		if count < i {
			high = j
		}
	}
	return cells[:count], cells[count].cost
}
