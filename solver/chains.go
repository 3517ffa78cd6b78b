package solver

// Stage 3: chains of forced moves. A sweep makes thousands of moves at once, but
// only a link or two of a chain in which each move forces the next. This stage
// follows the chains that row segments force, cell by cell, wherever they wind.
//
// Why it is correct: every move is forced, as in forced.go. The bomb's row
// segment has no other usable cell, so only its column segment has cells to
// give up, and only the row segments of those can be forced next.
//
// What it costs: a row segment is read each time that it loses a cell, which is
// dear if it is long and full. The stage stops once it has read as many words as
// the board has cells, so it is linear.

import "math/bits"

// spot is a cell of the grid: a word of a plane, and one bit of it.
type spot struct {
	word int
	bit  uint64
}

// followChains adds to g.bombs and shrinks g.usable.
func (g *grid) followChains(w *watch) error {
	g.forced = g.forced[:0]
	var once, twice rowScan
	for i, hard := range g.hard {
		// Find the stones that end a segment after its first usable cell, but before a second.
		beforeFirst := once.upToFirst(g.usable[i], hard)
		beforeSecond := twice.upToFirst(g.usable[i]&^beforeFirst, hard)
		for ends := hard & beforeSecond &^ beforeFirst; ends != 0; ends &= ends - 1 {
			lone, _ := loneCell(g.hard, g.usable, spot{i, ends & -ends})
			g.forced = append(g.forced, lone)
		}
	}
	for allowance := g.rows * g.cols; allowance > 0 && len(g.forced) > 0; {
		work := g.follow(watchEvery)
		allowance -= work
		if err := w.after(work); err != nil {
			return err
		}
	}
	return nil
}

// follow puts bombs on the cells in g.forced, and on those that they force in
// turn, until it has read about limit words. It tells how many it has read.
func (g *grid) follow(limit int) (work int) {
	hard, usable, forced := g.hard, g.usable[:len(g.hard)], g.forced
	for len(forced) > 0 && work < limit {
		bomb := forced[len(forced)-1]
		if forced = forced[:len(forced)-1]; usable[bomb.word]&bomb.bit == 0 {
			continue
		}
		g.bombs[bomb.word] |= bomb.bit
		top := bomb.word
		for hard[top-g.stride]&bomb.bit == 0 {
			top -= g.stride
		}
		usable[bomb.word] &^= bomb.bit
		for i := top; hard[i]&bomb.bit == 0; i += g.stride {
			if work++; usable[i]&bomb.bit == 0 {
				continue
			}
			usable[i] &^= bomb.bit
			lone := spot{word: i}
			var short bool
			if lone.bit, short = loneInWord(hard[i], usable[i], bomb.bit); !short {
				var read int
				lone, read = loneCell(hard, usable, spot{i, bomb.bit})
				work += read
			}
			if lone.bit != 0 {
				forced = append(forced, lone)
			}
		}
	}
	g.forced = forced
	return work
}

// loneInWord is a quick loneCell for a short segment, one with both its ends in the word.
func loneInWord(hard, usable, bit uint64) (lone uint64, short bool) {
	before := hard & (bit - 1)
	after := hard ^ before
	cells := usable & (after ^ (after - 1)) & (^uint64(0) << (bits.Len64(before) & (wordBits - 1)))
	if cells&(cells-1) != 0 {
		cells = 0
	}
	return cells, before != 0 && after != 0
}

// loneCell gives the usable cell of the row segment that holds or ends at a
// spot, if it has exactly one, or else a spot with no bit. It also tells how
// many words it has read.
func loneCell(hard, usable bitmap, at spot) (lone spot, read int) {
	i, stones := at.word, hard[at.word]&(at.bit-1)
	for ; stones == 0; read++ {
		i--
		stones = hard[i]
	}
	// Read on from the last of those stones up to the next.
	for inside := ^uint64(1) << ((bits.Len64(stones) - 1) & (wordBits - 1)); ; inside, i = ^uint64(0), i+1 {
		read++
		stones = hard[i] & inside
		if cells := usable[i] & inside & (stones ^ (stones - 1)); cells != 0 {
			if lone.bit|cells&(cells-1) != 0 {
				return spot{}, read
			}
			lone = spot{i, cells}
		}
		if stones != 0 {
			return lone, read
		}
	}
}
