package bombs

// The bomb puzzle's test set, from which those of the other formats are made too.

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// A boardGenerator draws a board, and tells whether it serves its purpose.
type boardGenerator func(seeded.Stream) (rawBoard, bool)

// smallTests show each mistake on a board that can be traced by hand.
var smallTests = [...]boardGenerator{
	catching(1, 1, stoneMix{}),
	catching(2, 2, onlyStones, softAsEmpty),
	catching(1, 5, usualMix, softAsWall, splitsOnlyColumns),
	catching(5, 1, usualMix, softAsWall, splitsOnlyRows),
	catching(3, 3, usualMix, inReadingOrder),
	catching(3, 4, usualMix, cropped, reshaped, hardAsSoft),
	catching(4, 3, usualMix, cropped, reshaped, softAsEmpty),
	catching(4, 5, usualMix, softAsWall, inReadingOrder),
	catching(6, 5, usualMix, greedyOrders...),
	hardBoard(7, 7),
	hardBoard(8, 10),
}

// largeTests climb in segments, so that an array of any size is outgrown by the
// last few. The two with long segments tell that from a board's mere size.
var largeTests = [...]boardGenerator{
	withSegments(20, 20, usualMix, 140),
	withSegments(26, 35, usualMix, 310),
	withSegments(48, 37, usualMix, 580),
	catching(maxSide, maxSide, stoneMix{soft: 2}),
	staircase,
	withSegments(maxSide, maxSide, stoneMix{soft: 10, hard: 28}, 1000),
	checkerboard(40, 1530),
	checkerboard(15, 2100),
	checkerboard(0, 2500),
}

// climbingTests is how many tests come before the extremes.
const climbingTests = len(smallTests) + len(largeTests)

// seededBoards are within the judge's 50×50, and up to the extremes they come smallest first.
// Each classic mistake fails on some of the small ones, in a way that no other does.
func seededBoards(seed int64) []rawBoard {
	random := seeded.New(seed, climbingTests)
	var small []rawBoard
	for !tellApart(small) {
		small = drawEach(random, smallTests[:]...)
	}
	return slices.Concat(small, drawEach(random, largeTests[:]...), drawEach(seeded.New(seed, climbingTests, 1), extremes[:]...))
}

// drawEach needs no limit: every generator succeeds in a fair share of its draws.
func drawEach(random seeded.Stream, generators ...boardGenerator) []rawBoard {
	boards := make([]rawBoard, len(generators))
	for i, draw := range generators {
		for ok := false; !ok; {
			boards[i], ok = draw(random)
		}
	}
	return boards
}

// tellApart tells whether each mistake's answers differ from the right ones and
// from those of every other mistake.
func tellApart(boards []rawBoard) bool {
	answers := func(answer wrongCount) (counts [len(smallTests)]int) {
		for i, g := range boards {
			counts[i] = answer(g)
		}
		return counts
	}
	owner := map[[len(smallTests)]int]judge.Diagnosis{answers(rightCount): ""}
	for _, m := range gameMistakes {
		for _, answer := range m.counts {
			counts := answers(answer)
			if other, taken := owner[counts]; taken && other != m.name {
				return false
			}
			owner[counts] = m.name
		}
	}
	return true
}

// catching asks for a board on which each of the wrong solvers is wrong.
func catching(rows, cols int, m stoneMix, wrong ...wrongCount) boardGenerator {
	return func(random seeded.Stream) (rawBoard, bool) {
		g := randomBoard(random, rows, cols, m)
		best := g.graph().most()
		return g, !slices.ContainsFunc(wrong, func(answer wrongCount) bool { return answer(g) == best })
	}
}

// hardBoard asks for a board that defeats a cleverer greedy program too.
func hardBoard(rows, cols int) boardGenerator {
	return func(random seeded.Stream) (rawBoard, bool) {
		g := randomBoard(random, rows, cols, usualMix)
		level, _ := g.graph().grade()
		return g, level == problem.Hard
	}
}

func withSegments(rows, cols int, m stoneMix, segments int) boardGenerator {
	return func(random seeded.Stream) (rawBoard, bool) {
		g := randomBoard(random, rows, cols, m)
		return g, g.hasAbout(segments)
	}
}

func (g rawBoard) hasAbout(segments int) bool {
	off := g.graph().segments() - segments
	return max(off, -off) <= segments/30
}

// checkerboard has the most segments that a board can, until the given
// percentage of its cells is drawn anew.
func checkerboard(noise, segments int) boardGenerator {
	return func(random seeded.Stream) (rawBoard, bool) {
		g := randomBoard(random, maxSide, maxSide, usualMix)
		symbols, phase := [2]board.Cell{board.Empty, board.Hard}, random.Below(2)
		for i := range g.cells {
			if random.Below(100) >= noise {
				g.cells[i] = byte(symbols[(i/maxSide+i%maxSide+phase)%2])
			}
		}
		return g, g.hasAbout(segments)
	}
}

// staircase leaves greedy one short, and the only augmenting path from there
// runs through every row.
func staircase(random seeded.Stream) (rawBoard, bool) {
	const last = maxSide - 1
	g := randomBoard(random, maxSide, maxSide, stoneMix{soft: 100})
	for r := range last {
		g.cells[r*maxSide+r], g.cells[r*maxSide+r+1] = byte(board.Empty), byte(board.Empty)
	}
	g.cells[last*maxSide] = byte(board.Empty)
	return g, true
}
