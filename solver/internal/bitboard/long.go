package bitboard

// Long segments have far more cells than a placement needs, and building their graph takes longer
// than matching it. So the search of Pothen and Fan is made on the bits. In each phase every free
// row segment looks for an augmenting path, depth first, through column segments that no other has
// entered. At each step it first looks for a free one. The row segments with the fewest cells go
// first, so where each one's choices include the last one's, as in a triangle, no search takes a second step.
//
// Why it is correct: it stops when one side is full, or after a phase that
// changed nothing. That phase has followed every alternating path, and none augments.
//
// What it costs: in a phase, each row segment's words and each column segment's
// bands (bands.go) are read a few times. It gives up once it has taken about as long as the graph would.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	longSide    = 400 // a smaller board is soon solved anyway
	longSegment = 250 // the mean number of cells from which this beats a graph
	segmentCost = 6   // a phase spends as long on a segment as a graph would on so many cells in all
)

// rowSegment lies in row y. Its empty cells are between two columns, the second excluded.
type rowSegment struct {
	y, from, to, cells int32
	bomb               int32 // its column, or None
	full               bool  // it crosses no free column segment, and so never will
}

// longSearch is the state of MatchLong.
type longSearch struct {
	Board
	bands
	across      []rowSegment
	mate        []int32  // each column segment's index in across, once it is taken
	taken, seen []uint64 // sets of column segments: a word for each band
	backwards   bool     // phases take turns, or each would wander where the last one did
	watch       *work.Watch
	err         error
}

// MatchLong adds an optimal placement to bombs if the board's segments are long, and tells whether it did.
func (b Board) MatchLong(w *work.Watch, bombs Bitmap) (finished bool, err error) {
	if min(b.Rows, b.Cols) < longSide {
		return false, nil
	}
	cells := b.Empty.Count()
	s, most := longSearch{Board: b, watch: w}, cells/longSegment
	if s.across, err = b.rowSegments(w, most); err != nil || len(s.across) > most {
		return false, err
	}
	if s.bands, err = b.bands(w, most); err != nil || s.segments > most {
		return false, err
	}
	if cells > 0 && !s.match(cells/segmentCost/max(len(s.across), s.segments)) {
		return false, s.err
	}
	for _, r := range s.across {
		if r.bomb != bipartite.None {
			bombs.Add(int(r.y)*b.Cols + int(r.bomb))
		}
	}
	return true, nil
}

// rowSegments lists those that have an empty cell. It stops soon after it has more than most.
func (b Board) rowSegments(w *work.Watch, most int) (list []rowSegment, _ error) {
	for y := 0; y < b.Rows && len(list) <= most; y++ {
		r := rowSegment{y: int32(y), bomb: bipartite.None}
		for x := 0; x < b.Cols; x += wordBits {
			empty, hard := b.Empty.word(y*b.Cols+x, b.Cols-x), b.Hard.word(y*b.Cols+x, b.Cols-x)
			for ; empty != 0 || r.cells > 0; hard &= hard - 1 {
				if cells := empty & (hard ^ (hard - 1)); cells != 0 {
					if r.cells == 0 {
						r.from = int32(x + bits.TrailingZeros64(cells))
					}
					r.to, r.cells, empty = int32(x+bits.Len64(cells)), r.cells+int32(bits.OnesCount64(cells)), empty^cells
				}
				if hard == 0 {
					break
				} else if r.cells > 0 {
					list, r.cells = append(list, r), 0
				}
			}
		}
		if r.cells > 0 {
			list = append(list, r)
		}
		if err := w.After(b.Cols); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// match runs up to so many phases, and tells whether the placement is optimal.
func (s *longSearch) match(phases int) bool {
	slices.SortFunc(s.across, func(a, b rowSegment) int {
		return cmp.Or(int(a.cells-b.cells), int(a.y-b.y), int(a.from-b.from))
	})
	s.mate, s.taken, s.seen = make([]int32, s.numbers), make([]uint64, len(s.list)), make([]uint64, len(s.list))
	missing := min(len(s.across), s.segments)
	for phase := range phases {
		before := missing
		for row := 0; row < len(s.across) && missing > 0 && s.err == nil; row++ {
			if s.across[row].bomb == bipartite.None && (phase == 0 && s.takeFree(row) || phase > 0 && s.augment(row)) {
				missing--
			}
		}
		if s.err != nil || missing == 0 || missing == before {
			return s.err == nil
		}
		clear(s.seen)
		s.backwards = !s.backwards
	}
	return false
}

// takeFree moves a row segment's bomb to a free column segment, if it crosses one.
func (s *longSearch) takeFree(row int) bool {
	r := &s.across[row]
	if s.err == nil {
		s.err = s.watch.After(int(r.to - r.from))
	}
	if r.full {
		return false
	}
	x := s.find(r, s.taken, int(r.from), int(r.to))
	if r.full = x < 0; !r.full {
		r.bomb, s.mate[s.add(s.taken, int(r.y), x)] = int32(x), int32(row)
	}
	return !r.full
}

// augment moves a row segment's bomb to another column segment, and other bombs out of its way, if it can.
func (s *longSearch) augment(row int) bool {
	if s.takeFree(row) {
		return true
	}
	r := &s.across[row]
	for from, to := int(r.from), int(r.to); s.err == nil; {
		x := s.find(r, s.seen, from, to)
		if x < 0 {
			break
		}
		if col := s.add(s.seen, int(r.y), x); s.augment(int(s.mate[col])) {
			r.bomb, s.mate[col] = int32(x), int32(row)
			return true
		}
		if s.backwards {
			to = x
		} else {
			from = x + 1
		}
	}
	return false
}

// find gives the column of r's first or last empty cell between from and to whose column segment is not in the set, or -1.
func (s *longSearch) find(r *rowSegment, set []uint64, from, to int) int {
	first, last, bands := from/wordBits, (to-1)/wordBits, s.at[int(r.y)*s.stride:]
	for n := first; n <= last && from < to; n++ {
		i := n
		if s.backwards {
			i = first + last - n
		}
		x := i * wordBits
		switch cells := s.Empty.word(int(r.y)*s.Cols+x, to-x) &^ lowBits(max(from-x, 0)) &^ set[bands[i]]; {
		case cells == 0:
		case s.backwards:
			return x + bits.Len64(cells) - 1
		default:
			return x + bits.TrailingZeros64(cells)
		}
	}
	return -1
}
