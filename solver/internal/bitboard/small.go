package bitboard

// Counting on a small board, whose every row and column is one word. Building its graph
// would take longer than the rest, so three stages are done on the bits: greedy, then
// a guess as in tuned/scarcest.go, then searches (small_search.go) as in tuned/nearby.go.
//
// Why it is correct: as in those files. Each row segment that the guess leaves
// free gets one search, and the marks of one that fails are kept.
//
// What it costs: at worst a pass over the cells for each of those segments, which
// at this size is a few milliseconds. Most searches end within a few steps.

import "math/bits"

// SmallSide is the most rows and columns of a small board. It leaves a bit for the wall.
const SmallSide = wordBits - 1

// square is a small board's cells, a word for each row.
type square [wordBits]uint64

// small is a small board with a wall to its right and below. It names a
// column segment by the stone that ends it, whose number is 64 × column + row.
type small struct {
	rows        int
	empty, hard square
	hardDown    square // a word for each column
}

// CountSmall gives the most bombs on a board of up to SmallSide rows and columns.
func CountSmall(b Board) int {
	s := small{rows: b.Rows}
	for y := range b.Rows {
		s.empty[y], s.hard[y] = b.Empty.word(y*b.Cols, b.Cols), b.Hard.word(y*b.Cols, b.Cols)|^lowBits(b.Cols)
	}
	if count, filled := s.greedy(); filled {
		return count
	}
	s.hard[b.Rows] = lowBits(wordBits)
	s.hardDown = s.hard
	s.hardDown.transpose()
	return s.count()
}

// greedy is a rough guess, made for a whole row at once. Each row segment takes its first free cell that
// is the last of its column segment, or else its own last. It stops unless it fills every row segment.
func (s *small) greedy() (count int, filled bool) {
	var below square // the column segments that have an empty cell further down
	for y := s.rows - 1; y > 0; y-- {
		below[y-1] = below[y]&^s.hard[y] | s.empty[y]
	}
	var taken uint64
	for y, empty := range s.empty[:s.rows] {
		var toUrgent, toEmpty rowScan
		hard, free := s.hard[y], empty&^taken
		urgent := free &^ below[y]
		upToUrgent := toUrgent.upToFirst(urgent, hard)
		bombs := urgent & upToUrgent
		for ends := hard & upToUrgent &^ toEmpty.upToFirst(empty, hard); ends != 0; ends &= ends - 1 {
			before := ^ends & (ends - 1)
			if free&before <= hard&before { // no free cell follows the stone that starts the segment
				return 0, false
			}
			bombs |= 1 << (uint(bits.Len64(free&before)-1) % wordBits)
		}
		taken, count = taken&^hard|bombs, count+bits.OnesCount64(bombs)
	}
	return count, true
}

// columns holds each column segment's marks, and the row of its bomb.
type columns [wordBits * wordBits]uint8

// The marks of a column segment.
const (
	hasBomb = wordBits << iota
	entered
)

// count guesses, and then searches for as long as a row segment and a column segment are both free.
func (s *small) count() int {
	var state columns
	var missed square
	count, most := s.guess(&state, &missed), s.countColumns()
	if count == most || missed == (square{}) {
		return count
	}
	m := search{small: s, state: state}
	for y, ends := range missed[:s.rows] {
		for ; ends != 0 && count < most; ends &= ends - 1 {
			if m.augment(uint(y), uint(bits.TrailingZeros64(ends))) {
				count++
			}
		}
	}
	return count
}

// countColumns counts the column segments that have an empty cell.
func (s *small) countColumns() (count int) {
	var above uint64
	for y, empty := range s.empty[:s.rows] {
		count, above = count+bits.OnesCount64(empty&^above), above&^s.hard[y]|empty
	}
	return count
}

// tally is a number below 64 for each column: a word for each binary digit, the lowest first.
type tally [6]uint64

// guess gives each row segment the free column segment with the fewest cells
// below, and counts the bombs. It marks the stone that ends each segment that gets none.
func (s *small) guess(state *columns, missed *square) (count int) {
	var below [wordBits]tally
	for y := s.rows - 1; y > 0; y-- {
		carry, hard := s.empty[y], s.hard[y]
		for i, digit := range &below[y] {
			below[y-1][i], carry = (digit^carry)&^hard, digit&carry
		}
	}
	var taken uint64
	for y, hard := range s.hard[:s.rows] {
		var toEmpty, toFree rowScan
		free := s.empty[y] &^ taken
		missed[y] = hard & toFree.upToFirst(free, hard) &^ toEmpty.upToFirst(s.empty[y], hard)
		for taken &^= hard; free != 0; count++ {
			stones := hard &^ (free ^ (free - 1)) // those after the first free cell
			cells := free & (stones ^ (stones - 1))
			x := below[y].lowest(cells)
			state[s.columnAt(uint(y), x)] = hasBomb | uint8(y)
			taken, free = taken|1<<(x%wordBits), free^cells
		}
	}
	return count
}

// lowest gives the last of some columns that have the lowest number. Inlined, it would get branches to guess.
//
//go:noinline
func (t *tally) lowest(among uint64) uint {
	narrowed := func(among, digit uint64) uint64 {
		if among&^digit != 0 {
			return among &^ digit
		}
		return among
	}
	high := narrowed(narrowed(narrowed(among, t[5]), t[4]), t[3])
	return uint(bits.Len64(narrowed(narrowed(narrowed(high, t[2]), t[1]), t[0]))) - 1
}

// columnAt names the column segment through a cell.
func (s *small) columnAt(y, x uint) uint {
	stones := s.hardDown[x%wordBits] >> (y % wordBits)
	return (x*wordBits + y + uint(bits.TrailingZeros64(stones))) % (wordBits * wordBits)
}

// cellsAcross gives the empty cells of the row segment that holds or ends at a cell.
func (s *small) cellsAcross(y, x uint) uint64 {
	hard := s.hard[y%wordBits]
	before := hard & (1<<(x%wordBits) - 1)
	after := hard ^ before
	return s.empty[y%wordBits] & (after ^ (after - 1)) & (^uint64(0) << (bits.Len64(before) % wordBits))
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
