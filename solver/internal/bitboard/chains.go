package bitboard

// Chains of forced moves (the degree-one rule of Karp and Sipser). If a
// segment has only one usable cell, put a bomb there. The cells that it hits are
// no longer usable, which may force the next move. This stage follows the chains
// that row segments force, cell by cell, wherever they wind.
//
// Why it is correct: take an optimal placement without that bomb. The segment is
// free in it, so the segment that crosses it at that cell is not, or there would
// be room for one more bomb. Slide the crossing segment's bomb to the cell: the
// placement is still legal and optimal. So the forced bombs and an optimal
// placement on the cells left usable are optimal together.
//
// What it costs: a row segment is read each time that it loses a cell, which is
// dear if it is long and full. The stage stops as soon as it reads more than
// wordsPerLink for each bomb, so it is linear.

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	mostChains   = 256 // sweeps are faster if there are many more
	wordsPerLink = 32
)

// spot is a cell of the grid: a word of a plane, and one bit of it.
type spot struct {
	word int
	bit  uint64
}

// FollowChains fills g.Bombs and shrinks g.Usable.
func (g *Grid) FollowChains(w *work.Watch) error {
	clear(g.Bombs)
	g.forced = g.forced[:0]
	var once, twice rowScan
	for i := 0; i < len(g.hard) && len(g.forced) < mostChains; i++ {
		hard := g.hard[i]
		// Find the stones that end a segment after its first usable cell, but before a second.
		beforeFirst := once.upToFirst(g.Usable[i], hard)
		beforeSecond := twice.upToFirst(g.Usable[i]&^beforeFirst, hard)
		for ends := hard & beforeSecond &^ beforeFirst; ends != 0; ends &= ends - 1 {
			lone, _ := loneCell(g.hard, g.Usable, spot{i, ends & -ends})
			g.forced = append(g.forced, lone)
		}
	}
	for len(g.forced) > 0 {
		placed, words := g.follow(work.WatchEvery)
		if err := w.After(words); err != nil || words > placed*wordsPerLink {
			return err
		}
	}
	return nil
}

// follow puts bombs on the cells in g.forced, and on those that they force in
// turn, until it has read about limit words. It counts the bombs and the words.
func (g *Grid) follow(limit int) (placed, words int) {
	hard, usable, forced := g.hard, g.Usable[:len(g.hard)], g.forced
	for len(forced) > 0 && words < limit {
		bomb := forced[len(forced)-1]
		if forced = forced[:len(forced)-1]; usable[bomb.word]&bomb.bit == 0 {
			continue
		}
		g.Bombs[bomb.word] |= bomb.bit
		placed++
		top := bomb.word
		for hard[top-g.stride]&bomb.bit == 0 {
			top -= g.stride
		}
		usable[bomb.word] &^= bomb.bit
		for i := top; hard[i]&bomb.bit == 0; i += g.stride {
			if words++; usable[i]&bomb.bit == 0 {
				continue
			}
			usable[i] &^= bomb.bit
			lone := spot{word: i}
			var short bool
			if lone.bit, short = loneInWord(hard[i], usable[i], bomb.bit); !short {
				var read int
				lone, read = loneCell(hard, usable, spot{i, bomb.bit})
				words += read
			}
			if lone.bit != 0 {
				forced = append(forced, lone)
			}
		}
	}
	g.forced = forced
	return placed, words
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
func loneCell(hard, usable Bitmap, at spot) (lone spot, read int) {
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
