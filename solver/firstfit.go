package solver

// Stage 1: first fit. In reading order, take every cell that no bomb hits.
//
// Why it is correct: first fit is always legal, but often falls short. Its
// placement is kept only if every row segment with an empty cell got a bomb, or
// every such column segment did. A segment holds one bomb at most, so then
// nothing can do better.
//
// What it costs: one pass over the words, cut short once it has missed a segment
// of each kind.

import "math/bits"

// firstFit fills g.bombs, and tells whether they are known to be optimal.
func (g *grid) firstFit() bool {
	// In each column, whether its current segment has a bomb, and whether it has an empty cell.
	taken, wanted := g.taken, g.behind
	clear(taken)
	clear(wanted)
	missedAcross, missedDown := 0, uint64(0)
	for row := range g.rows {
		usable, bombs := g.row(g.usable, row), g.row(g.bombs, row)
		var scan, check rowScan
		for i, hard := range g.row(g.hard, row) {
			bombs[i] = scan.first(usable[i]&^taken[i], hard)
			missedDown |= hard & wanted[i] &^ taken[i]
			taken[i] = taken[i]&^hard | bombs[i]
			wanted[i] = wanted[i]&^hard | usable[i]
			missedAcross += bits.OnesCount64(check.first(usable[i], hard)) - bits.OnesCount64(bombs[i])
		}
		if missedAcross != 0 && missedDown != 0 {
			return false
		}
	}
	for i := range wanted {
		missedDown |= wanted[i] &^ taken[i]
	}
	return missedAcross == 0 || missedDown == 0
}
