package solver

import (
	"math/bits"
	"sync"
)

// scratch is the working memory of one Solve.
type scratch struct {
	grid      grid
	left      bitmap // the cells that forced moves leave to the graph
	graph     graph
	search    search
	pusher    pusher
	cellsLeft []int32 // see matchScarcest
}

// scratchPools has a pool for each power of four cells. With a single pool, a
// stream of small boards would keep the memory of one large board alive for ever;
// this way it lies unused, and the garbage collector takes it.
var scratchPools [16]sync.Pool

// A pool hides its first item from all processors but one, so a goroutine that
// has moved would build a second scratch. A decoy takes that place.
var decoy = new(scratch)

func borrowScratch(b *Board) (s *scratch, giveBack func()) {
	pool := &scratchPools[bits.Len(uint(b.size()))/2]
	item := pool.Get()
	for item == decoy {
		item = pool.Get()
	}
	s, ok := item.(*scratch)
	if !ok {
		s = new(scratch)
	}
	return s, func() {
		pool.Put(decoy)
		pool.Put(s)
	}
}

// resized gives n elements with any values, in s's memory if they fit. New
// memory has some room to spare, since the next board is often a little larger.
func resized[S ~[]E, E any](s S, n int) S {
	if n > cap(s) {
		return make(S, n, n+n/8)
	}
	return s[:n]
}

// withRoom gives an empty list with room for n elements, or nil for none.
// Unlike slices.Grow it does not write to the memory, which no context could interrupt.
func withRoom[E any](n int) []E {
	if n == 0 {
		return nil
	}
	return make([]E, 0, n)
}

// zeroed gives n zeros, in s's memory if they fit.
func zeroed[S ~[]E, E any](s S, n int) S {
	s = resized(s, n)
	clear(s)
	return s
}

// filled gives n copies of value, in s's memory if they fit.
func filled(s []int32, n int, value int32) []int32 {
	s = resized(s, n)
	for i := range s {
		s[i] = value
	}
	return s
}
