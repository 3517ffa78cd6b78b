package pairs

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Source draws lists within a judge's bounds.
type Source struct{ judge.Source }

// Scattered has so many different pairs in a random order, or as many as there is room for.
func (s Source) Scattered(rows, cols, pairs int) List {
	l := List{Rows: rows, Cols: cols}
	if pairs = min(pairs, rows*cols, s.MostPairs()); pairs > rows*cols/4 {
		for _, cell := range s.Order(rows * cols)[:pairs] {
			l.Pairs = append(l.Pairs, Pair(int(cell)/cols, int(cell)%cols))
		}
	}
	for seen := map[matching.Edge]bool{}; len(l.Pairs) < pairs; {
		if e := Pair(s.Below(rows), s.Below(cols)); !seen[e] {
			seen[e], l.Pairs = true, append(l.Pairs, e)
		}
	}
	return l
}

// MostPairs is how many the judge may list.
func (s Source) MostPairs() int {
	if s.MaxPairs == 0 {
		return s.Rows * s.Cols
	}
	return s.MaxPairs
}

// Mixed drops the repeats, and puts the pairs in a random order.
func (s Source) Mixed(l List) List {
	l.Pairs = Distinct(l.Pairs)
	seeded.Shuffle(s.Stream, l.Pairs)
	l.Pairs = l.Pairs[:min(len(l.Pairs), s.MostPairs())]
	return l
}

// Shuffled is Mixed, and renumbers each side too.
func (s Source) Shuffled(l List) List {
	l.Pairs = Renumbered(l.Pairs, s.Order(l.Rows), s.Order(l.Cols))
	return s.Mixed(l)
}

// Tiny has any density, and sides of up to six.
func (s Source) Tiny() List {
	rows, cols := 1+s.Below(6), 1+s.Below(6)
	if s.Square {
		cols = rows
	}
	return s.Scattered(rows, cols, s.Below(rows*cols*2/3+2))
}

// HalfOfTiny is Tiny, but leaves half of the lists to another way of drawing them.
func HalfOfTiny(draw func(s Source, rows, cols int) List) func(Source) List {
	return func(s Source) List {
		l := s.Tiny()
		if s.Below(2) == 0 {
			return draw(s, l.Rows, l.Cols)
		}
		return l
	}
}

// Corners are the least and the thinnest lists.
func (s Source) Corners() []List {
	rows, cols := min(s.Rows, 1000), min(s.Cols, 1000)
	return []List{{Rows: 1, Cols: 1}, {Rows: 3, Cols: 3}, s.Scattered(1, 1, 1), s.Scattered(1, cols, cols/3), s.Scattered(rows, 1, rows/3)}
}

// BothWaysUp gives each size and then its transpose, or two squares where the judge has only those.
func (s Source) BothWaysUp(sizes ...[2]int) (all []problem.Size) {
	for _, size := range sizes {
		a, b := size[0], size[1]
		if s.Square {
			all = append(all, problem.Size{Rows: a, Cols: a}, problem.Size{Rows: b, Cols: b})
		} else {
			all = append(all, problem.Size{Rows: a, Cols: b}, problem.Size{Rows: b, Cols: a})
		}
	}
	return all
}

// Joined has n vertices a side, and an edge from each left one to those of its rights that exist.
func Joined(n int, rights func(left int) []int) List {
	l := List{Rows: n, Cols: n}
	for left := range n {
		seen := map[int]bool{}
		for _, right := range rights(left) {
			if right >= 0 && right < n && !seen[right] {
				seen[right], l.Pairs = true, append(l.Pairs, Pair(left, right))
			}
		}
	}
	return l
}
