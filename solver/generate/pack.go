package generate

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// PackSize is the number of tests that Pack makes.
const PackSize = len(smallTests) + len(largeTests)

// Test is one input and its right answer.
type Test struct {
	Board *board.Board
	Want  int
}

// A recipe draws a board, and tells whether it serves its purpose.
type recipe func(stream) (grid, bool)

// smallTests show each mistake on a board that can be traced by hand.
var smallTests = [...]recipe{
	catching(1, 1, mix{}),
	catching(2, 2, onlyStones, softAsEmpty),
	catching(1, 5, usualMix, softAsWall, splitsOnlyColumns),
	catching(5, 1, usualMix, softAsWall, splitsOnlyRows),
	catching(3, 3, usualMix, inReadingOrder),
	catching(3, 4, usualMix, cropped, reshaped, hardAsSoft),
	catching(4, 3, usualMix, cropped, reshaped, softAsEmpty),
	catching(4, 5, usualMix, softAsWall, inReadingOrder),
	catching(6, 5, usualMix, firstFits...),
	hardBoard(7, 7),
	hardBoard(8, 10),
}

// largeTests climb in segments, so that an array of any size is outgrown by the
// last few. The two with long segments tell that from a board's mere size.
var largeTests = [...]recipe{
	withSegments(20, 20, usualMix, 140),
	withSegments(26, 35, usualMix, 310),
	withSegments(48, 37, usualMix, 580),
	catching(maxSide, maxSide, mix{soft: 2}),
	staircase,
	withSegments(maxSide, maxSide, mix{soft: 10, hard: 28}, 1000),
	checkerboard(40, 1530),
	checkerboard(15, 2100),
	checkerboard(0, 2500),
}

// Pack makes a seed's first tests, smallest first and within the judge's 50×50. Each
// classic mistake fails on some of them, in a way that no other does.
func Pack(seed int64) ([]Test, error) {
	random := newStream(seed, PackSize)
	var grids []grid
	for !tellApart(grids) {
		grids = drawEach(random, smallTests[:])
	}
	return solved(append(grids, drawEach(random, largeTests[:])...))
}

func solved(grids []grid) ([]Test, error) {
	tests := make([]Test, len(grids))
	for i, g := range grids {
		b, err := g.board()
		if err != nil {
			return nil, fmt.Errorf("make test %d: %w", i+1, err)
		}
		best, err := board.Solve(context.Background(), b)
		if err != nil {
			return nil, fmt.Errorf("solve test %d: %w", i+1, err)
		}
		tests[i] = Test{b, best.Count()}
	}
	return tests, nil
}

// drawEach needs no limit: every recipe succeeds in a fair share of its draws.
func drawEach(random stream, recipes []recipe) []grid {
	grids := make([]grid, len(recipes))
	for i, draw := range recipes {
		for ok := false; !ok; {
			grids[i], ok = draw(random)
		}
	}
	return grids
}

// tellApart tells whether each mistake's answers differ from the right ones and
// from those of every other mistake.
func tellApart(grids []grid) bool {
	answers := func(answer model) (counts [len(smallTests)]int) {
		for i, g := range grids {
			counts[i] = answer(g)
		}
		return counts
	}
	owner := map[[len(smallTests)]int]Diagnosis{answers(func(g grid) int { return g.graph().most() }): {}}
	for _, m := range mistakes {
		for _, answer := range m.models {
			counts := answers(answer)
			if other, taken := owner[counts]; taken && other != m.Diagnosis {
				return false
			}
			owner[counts] = m.Diagnosis
		}
	}
	return true
}

// catching asks for a board on which each of the models is wrong.
func catching(rows, cols int, m mix, wrong ...model) recipe {
	return func(random stream) (grid, bool) {
		g := random.grid(rows, cols, m)
		best := g.graph().most()
		return g, !slices.ContainsFunc(wrong, func(answer model) bool { return answer(g) == best })
	}
}

// hardBoard asks for a board that defeats a cleverer greedy program too.
func hardBoard(rows, cols int) recipe {
	return func(random stream) (grid, bool) {
		g := random.grid(rows, cols, usualMix)
		level, _ := g.graph().grade()
		return g, level == Hard
	}
}

func withSegments(rows, cols int, m mix, segments int) recipe {
	return func(random stream) (grid, bool) {
		g := random.grid(rows, cols, m)
		return g, g.hasAbout(segments)
	}
}

func (g grid) hasAbout(segments int) bool {
	off := g.graph().segments() - segments
	return max(off, -off) <= segments/30
}

// checkerboard has the most segments that a board can, until the given
// percentage of its cells is drawn anew.
func checkerboard(noise, segments int) recipe {
	return func(random stream) (grid, bool) {
		g := random.grid(maxSide, maxSide, usualMix)
		symbols, phase := [2]board.Cell{board.Empty, board.Hard}, random.below(2)
		for i := range g.cells {
			if random.below(100) >= noise {
				g.cells[i] = byte(symbols[(i/maxSide+i%maxSide+phase)%2])
			}
		}
		return g, g.hasAbout(segments)
	}
}

// staircase leaves first fit one short, and the only augmenting path from there
// runs through every row.
func staircase(random stream) (grid, bool) {
	const last = maxSide - 1
	g := random.grid(maxSide, maxSide, mix{soft: 100})
	for r := range last {
		g.cells[r*maxSide+r], g.cells[r*maxSide+r+1] = byte(board.Empty), byte(board.Empty)
	}
	g.cells[last*maxSide] = byte(board.Empty)
	return g, true
}
