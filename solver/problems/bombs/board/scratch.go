package board

import (
	"math/bits"
	"sync"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/tuned"
)

// scratch is the working memory of one Solve.
type scratch struct {
	grid    bitboard.Grid
	left    bitboard.Bitmap // the cells that forced moves leave to the graph
	graph   graph
	matcher tuned.Matcher
	pool    *sync.Pool
}

// scratchPools has a pool for each power of four cells. With a single pool, a
// stream of small boards would keep the memory of one large board alive for ever;
// this way it lies unused, and the garbage collector takes it.
var scratchPools [16]sync.Pool

// A pool hides its first item from all processors but one, so a goroutine that
// has moved would build a second scratch. A placeholder takes that place.
var placeholder = new(scratch)

func borrowScratch(b *Board) *scratch {
	pool := &scratchPools[bits.Len(uint(b.size()))/2]
	item := pool.Get()
	for item == placeholder {
		item = pool.Get()
	}
	s, ok := item.(*scratch)
	if !ok {
		s = &scratch{pool: pool}
	}
	return s
}

func (s *scratch) giveBack() {
	s.pool.Put(placeholder)
	s.pool.Put(s)
}
