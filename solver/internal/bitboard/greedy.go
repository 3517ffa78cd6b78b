package bitboard

// Greedy. In reading order, take every cell that no bomb hits. That suits a board
// whose rows with the fewest choices come first, so a tall one is also tried from the bottom up.
//
// Why it is correct: greedy is always legal, but often falls short. Its
// placement is kept only if every row segment with an empty cell got a bomb, or
// every such column segment did. A segment holds one bomb at most, so then
// nothing can do better.
//
// What it costs: a pass over the words each way, cut short once it has missed a segment
// of each kind.

// Greedy fills g.Bombs, and tells whether they are known to be optimal.
func (g *Grid) Greedy() bool {
	return g.fit(0, 1) || g.rows >= Tall && g.fit(g.rows-1, -1)
}

// Tall is the height from which a second try saves more than microseconds. On a
// lower board it would only change which placement people are shown.
const Tall = 256

// fit visits the rows from the first that it is given, a step at a time.
func (g *Grid) fit(first, step int) bool {
	// In each column, whether its current segment has a bomb, and whether it has an empty cell.
	taken, wanted := g.blankLine(0), g.blankLine(1)
	// The stones that end a segment with an empty cell but no bomb.
	var missedAcross, missedDown uint64
	for n := range g.rows + 1 { // the far wall ends the last column segments
		row := first + n*step
		usable, bombs := g.row(g.Usable, row), g.row(g.Bombs, row)
		var toBomb, toEmpty rowScan
		for i, hard := range g.row(g.hard, row) {
			unhit := usable[i] &^ taken[i]
			upToBomb := toBomb.upToFirst(unhit, hard)
			bombs[i] = unhit & upToBomb
			missedAcross |= hard & upToBomb &^ toEmpty.upToFirst(usable[i], hard)
			missedDown |= hard & wanted[i] &^ taken[i]
			taken[i] = taken[i]&^hard | bombs[i]
			wanted[i] = wanted[i]&^hard | usable[i]
		}
		if missedAcross != 0 && missedDown != 0 {
			return false
		}
	}
	return true
}
