package problemtest

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// These try every way, on sets of up to 32 things that are written as bits.

// MostApart tries every way to choose sets that share no bit.
func MostApart(sets []uint, used uint) (most int) {
	for i, set := range sets {
		if set&used == 0 {
			most = max(most, 1+MostApart(sets[i+1:], used|set))
		}
	}
	return most
}

// FewestCovering tries every way to cover the bits of left, with or without overlaps.
func FewestCovering(sets []uint, left uint, overlap bool, known map[uint]int) int {
	fewest, ok := known[left]
	if ok || left == 0 {
		return fewest
	}
	fewest = 1 + FewestCovering(sets, left&(left-1), overlap, known) // the lowest bit alone
	for _, set := range sets {
		if set&(left&-left) != 0 && (overlap || set&^left == 0) {
			fewest = min(fewest, 1+FewestCovering(sets, left&^set, overlap, known))
		}
	}
	known[left] = fewest
	return fewest
}

// EdgeSets gives the two ends of each edge, with the right vertices from bit 16.
func EdgeSets(edges []matching.Edge) (sets []uint) {
	for _, e := range edges {
		sets = append(sets, 1<<e.Left|1<<(16+e.Right))
	}
	return sets
}

// CellSets gives the free cells, and each two of them that lie near by far from each other.
func CellSets(f reduction.Field, near, far int) (free uint, sets []uint) {
	for i, blocked := range f.Blocked {
		for j := 0; j < i && !blocked; j++ {
			down, across := i/f.Cols-j/f.Cols, max(i%f.Cols-j%f.Cols, j%f.Cols-i%f.Cols)
			if !f.Blocked[j] && min(down, across) == near && max(down, across) == far {
				sets = append(sets, 1<<i|1<<j)
			}
		}
		if !blocked {
			free |= 1 << i
		}
	}
	return free, sets
}

// MostAtPeace tries every way to keep bits of free, but never both of a pair.
func MostAtPeace(free uint, attacks []uint) int {
	for i, pair := range attacks {
		if free&pair == pair {
			one := pair & -pair
			return max(MostAtPeace(free&^one, attacks[i:]), MostAtPeace(free&^(pair-one), attacks[i:]))
		}
	}
	return bits.OnesCount(free)
}
