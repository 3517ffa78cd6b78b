package generate

import (
	"math/rand/v2"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// stream draws on PCG's raw output alone: that is a fixed algorithm, while the
// methods of rand.Rand may change between releases of Go.
type stream struct{ pcg *rand.PCG }

// newStream gives unrelated streams for neighbouring seeds, and for one seed's different uses.
func newStream(seed int64, use ...int) stream {
	s := stream{rand.NewPCG(uint64(seed), 0)}
	for _, n := range use {
		s.pcg.Seed(s.pcg.Uint64(), s.pcg.Uint64()+uint64(n))
	}
	return s
}

// below gives a number from 0 to n-1.
func (s stream) below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

func shuffle[T any](s stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// mix is the share of each stone among the cells, in percent.
type mix struct{ soft, hard int }

var (
	usualMix   = mix{soft: 20, hard: 20}
	onlyStones = mix{soft: 50, hard: 50}
)

func (s stream) cell(m mix) byte {
	switch n := s.below(100); {
	case n < m.soft:
		return byte(board.Soft)
	case n < m.soft+m.hard:
		return byte(board.Hard)
	}
	return byte(board.Empty)
}

func (s stream) grid(rows, cols int, m mix) grid {
	g := grid{rows, cols, make([]byte, rows*cols)}
	for i := range g.cells {
		g.cells[i] = s.cell(m)
	}
	return g
}
