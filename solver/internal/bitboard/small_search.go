package bitboard

// The search for an augmenting path on a small board. See small.go.

import "math/bits"

// step is a row segment that a search has reached: the column segment of its
// bomb, its row and the index of the step before, in one word for one store.
type step uint64

func (s step) column() uint { return uint(uint16(s)) }
func (s step) row() uint    { return uint(uint8(s >> 16)) }
func (s step) before() uint { return uint(s >> 24) }

// steps has room for every row segment, as each ends with a stone.
type steps [wordBits * wordBits / 2]step

// search is the working memory of augment.
type search struct {
	*small
	state columns
	queue steps
}

// augment searches breadth first from the free row segment that ends at a stone, and tells whether it made room for a bomb.
func (m *search) augment(rootY, x uint) bool {
	s := m.small
	for i, n, y := uint(0), uint(1), rootY; ; {
		for cells := s.cellsAcross(y, x); cells != 0; cells &= cells - 1 {
			column := s.columnAt(y, uint(bits.TrailingZeros64(cells)))
			marks := m.state[column]
			if marks == 0 {
				m.shift(i, n, column, rootY)
				return true
			}
			// Every step is written down and only a new one kept, which beats a branch that goes either way.
			m.state[column], m.queue[n] = marks|entered, step(i)<<24|step(marks%wordBits)<<16|step(column)
			n += uint(^marks / entered)
		}
		if i++; i == n {
			return false
		}
		y, x = m.queue[i].row(), m.queue[i].column()/wordBits
	}
}

// shift moves the bomb of step i to a free column segment, and each one before it
// into the segment that this frees. It unmarks the segments of all n steps.
func (m *search) shift(i, n, free, rootY uint) {
	for _, s := range m.queue[1:n] {
		m.state[s.column()] &^= entered
	}
	for ; i > 0; i, free = m.queue[i].before(), m.queue[i].column() {
		m.state[free] = m.state[m.queue[i].column()]
	}
	m.state[free] = hasBomb | uint8(rootY)
}
