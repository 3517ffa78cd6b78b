package bitboard

// Forced moves in bulk. Most boards force very many moves, in short
// chains. A sweep over the rows makes all that it finds, 64 columns at a time,
// whether a row segment or a column segment forces them.
//
// Why it is correct: every move is forced, as in chains.go, and a bomb's blast
// takes its cells out of use before another bomb can be put on them.
//
// What it costs: one pass over the words for each sweep. Sweeps go on only while
// they place bombs in proportion to that cost, so the total is linear.

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// wordsPerForcedMove is how many words can be swept in the time that the later stages spend on a bomb.
const wordsPerForcedMove = 2

// SweepForced adds to g.Bombs and shrinks g.Usable.
func (g *Grid) SweepForced(w *work.Watch) error {
	if g.Usable.Count() == 0 {
		return nil
	}
	g.ahead = work.Resized(g.ahead, len(g.hard))
	down := false
	g.sweep(down, false) // only to fill g.ahead
	for worthwhile := true; worthwhile; {
		if err := w.After(len(g.hard) * wordBits); err != nil {
			return err
		}
		down = !down
		worthwhile = g.sweep(down, true)*wordsPerForcedMove >= len(g.hard)
	}
	g.sweep(!down, false) // only to finish the last sweep's blasts
	return nil
}

// sweep visits the rows from the top down or from the bottom up, and counts the
// bombs that it places. A blast along a column is carried in the direction of
// the sweep; the next sweep, going the other way, carries the other half.
//
// For each column, behind says whether its segment has a usable cell in the
// rows visited so far. That is saved in g.ahead, as these rows lie ahead of the
// next sweep. By then it may count cells that are no longer usable, which can
// put off a forced move but never invent one.
func (g *Grid) sweep(down, place bool) (placed int) {
	taken, behind, spare, fresh := g.blankLine(0), g.blankLine(1), g.blankLine(2), g.blankLine(3)
	for n := range g.rows {
		row := n
		if !down {
			row = g.rows - 1 - n
		}
		usable, bombs, ahead := g.row(g.Usable, row), g.row(g.Bombs, row), g.row(g.ahead, row)
		var anyUsable uint64
		for i, hard := range g.row(g.hard, row) {
			taken[i] &^= hard
			behind[i] &^= hard
			usable[i] &^= taken[i]
			anyUsable |= usable[i]
		}
		if place && anyUsable != 0 {
			placed += g.forceRow(row, behind, spare, fresh)
		}
		for i := range ahead {
			ahead[i] = behind[i]
			behind[i] |= usable[i]
			taken[i] |= bombs[i]
		}
	}
	return placed
}

// forceRow makes the forced moves in one row, at most one in each segment, and counts them.
func (g *Grid) forceRow(row int, behind, spare, fresh []uint64) (placed int) {
	hard, usable, bombs, ahead := g.row(g.hard, row), g.row(g.Usable, row), g.row(g.Bombs, row), g.row(g.ahead, row)
	aloneAcross := unrivalled(spare, usable, hard)
	var scan rowScan
	for i := range hard {
		aloneDown := ^(behind[i] | ahead[i])
		fresh[i] = scan.first(usable[i]&(aloneAcross[i]|aloneDown), hard[i])
		placed += bits.OnesCount64(fresh[i])
	}
	if placed > 0 {
		for i, unhit := range unrivalled(spare, fresh, hard) {
			bombs[i] |= fresh[i]
			usable[i] &= unhit &^ fresh[i]
		}
	}
	return placed
}

// unrivalled fills out with the cells of a row that have no mark on any other
// cell of their segment: none before them, and none before them in a mirror.
func unrivalled(out, marks, hard []uint64) []uint64 {
	var forwards, backwards rowScan
	for i := range out {
		out[i] = forwards.upToFirst(marks[i], hard[i])
	}
	for i := len(out) - 1; i >= 0; i-- {
		out[i] &= backwards.downToLast(marks[i], hard[i])
	}
	return out
}
