package bitboard

// Counting on a small board, whose every row and column is one word. Building its
// graph would take longer than the rest, so the augmenting paths are found on the bits.
// First fit is run from the top and from the bottom, and the better one is mended.
//
// Why it is correct: as in firstfit.go and tuned/nearby.go. Each row segment that
// first fit missed gets one search, and the marks of one that fails are kept.
//
// What it costs: at worst a pass over the cells for each of those segments, which
// at this size is a few milliseconds. Most searches end within a few steps.

import "math/bits"

// SmallSide is the most rows and columns of a small board. It leaves a bit for the wall.
const SmallSide = wordBits - 1

// square is a small board's cells, a word for each row.
type square [wordBits]uint64

// small is a small board with a wall to its right and below.
type small struct {
	rows        int
	empty, hard square
}

// fit is a placement by first fit.
type fit struct {
	bombs  square
	missed square // the stones that end a row segment with an empty cell but no bomb
	count  int
}

// CountSmall gives the most bombs on a board of up to SmallSide rows and columns.
func CountSmall(b Board) int {
	s := small{rows: b.Rows}
	for y := range b.Rows {
		s.empty[y], s.hard[y] = b.Empty.word(y*b.Cols, b.Cols), b.Hard.word(y*b.Cols, b.Cols)|^lowBits(b.Cols)
	}
	s.hard[b.Rows] = lowBits(wordBits)
	var down, up fit
	switch {
	case s.firstFit(&down, 0, 1):
		return down.count
	case s.firstFit(&up, b.Rows-1, -1):
		return up.count
	case up.count > down.count:
		return s.mend(&up)
	}
	return s.mend(&down)
}

// firstFit visits the rows from y on, in steps of 1 or -1, and tells whether it filled every row segment.
func (s *small) firstFit(f *fit, y, step int) bool {
	var taken, anyMissed uint64
	count := 0
	for ; uint(y) < uint(s.rows); y += step {
		var toBomb, toEmpty rowScan
		empty, hard := s.empty[y], s.hard[y]
		upToBomb := toBomb.upToFirst(empty&^taken, hard)
		bombs, missed := empty&^taken&upToBomb, hard&upToBomb&^toEmpty.upToFirst(empty, hard)
		f.bombs[y], f.missed[y] = bombs, missed
		taken, anyMissed, count = taken&^hard|bombs, anyMissed|missed, count+bits.OnesCount64(bombs)
	}
	f.count = count
	return anyMissed == 0
}

// mender searches for augmenting paths. It names a column segment by the stone that ends it: 64 × column + row.
type mender struct {
	*small
	hardDown square                     // a word for each column
	state    [wordBits * wordBits]uint8 // each column segment's marks, and the row of its bomb
}

// The marks of a column segment.
const (
	hasBomb = wordBits << iota
	entered
)

// step is a row segment that a search has reached, by way of the column segment of its bomb.
type step struct {
	column uint16 // for the first step, only its part 64 × column counts
	from   uint16 // the step before
	y      uint8
}

// mend gives the count once no augmenting path is left.
func (s *small) mend(f *fit) int {
	m := mender{small: s, hardDown: s.hard}
	m.hardDown.transpose()
	for y, bombs := range f.bombs[:s.rows] {
		for ; bombs != 0; bombs &= bombs - 1 {
			m.state[m.columnAt(uint(y), uint(bits.TrailingZeros64(bombs)))] = hasBomb | uint8(y)
		}
	}
	var queue [wordBits * wordBits / 2]step // every row segment ends with a stone
	count := f.count
	for y, missed := range f.missed[:s.rows] {
		for ; missed != 0; missed &= missed - 1 {
			queue[0] = step{column: uint16(bits.TrailingZeros64(missed) * wordBits), y: uint8(y)}
			if m.augment(&queue) {
				count++
			}
		}
	}
	return count
}

// columnAt names the column segment through a cell.
func (m *mender) columnAt(y, x uint) uint {
	stones := m.hardDown[x%wordBits] >> (y % wordBits)
	return (x*wordBits + y + uint(bits.TrailingZeros64(stones))) % (wordBits * wordBits)
}

// cellsAcross gives the empty cells of the row segment that holds or ends at a cell.
func (s *small) cellsAcross(y, x uint) uint64 {
	hard := s.hard[y%wordBits]
	before := hard & (1<<(x%wordBits) - 1)
	after := hard ^ before
	return s.empty[y%wordBits] & (after ^ (after - 1)) & (^uint64(0) << (bits.Len64(before) % wordBits))
}

// augment searches breadth first from the queue's first step, and tells whether it made room for a bomb.
func (m *mender) augment(queue *[wordBits * wordBits / 2]step) bool {
	for i, n := 0, 1; i < n; i++ {
		y := uint(queue[i].y)
		for cells := m.cellsAcross(y, uint(queue[i].column)/wordBits); cells != 0; cells &= cells - 1 {
			column := m.columnAt(y, uint(bits.TrailingZeros64(cells)))
			state := m.state[column]
			if state == 0 {
				m.shift(queue[:n], i, column)
				return true
			}
			// Every step is written down and only a new one kept, which beats a branch that goes either way.
			m.state[column], queue[n] = state|entered, step{uint16(column), uint16(i), state % wordBits}
			n += int(^state / entered)
		}
	}
	return false
}

// shift moves the bomb of step i to a free column segment, and each one before it into the
// segment that this frees. It unmarks the segments that the search entered.
func (m *mender) shift(steps []step, i int, free uint) {
	for _, s := range steps[1:] {
		m.state[s.column] &^= entered
	}
	for ; i > 0; i, free = int(steps[i].from), uint(steps[i].column) {
		m.state[free] = hasBomb | steps[i].y
	}
	m.state[free] = hasBomb | steps[0].y
}

// transpose mirrors the square in its diagonal, by swapping two corners of it, then of each quarter, and so on.
func (s *square) transpose() {
	for half, mask := uint(wordBits/2), lowBits(wordBits/2); half > 0; half, mask = half/2, mask^mask<<(half/2) {
		for y := uint(0); y < wordBits; y = (y + half + 1) &^ half {
			below := (y + half) % wordBits
			swap := (s[y]>>(half%wordBits) ^ s[below]) & mask
			s[y], s[below] = s[y]^swap<<(half%wordBits), s[below]^swap
		}
	}
}
