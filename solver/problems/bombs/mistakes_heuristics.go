package bombs

import (
	"bytes"
	"math"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// gameHeuristics know the order of the bomb puzzle's test set.
var gameHeuristics = []judge.Heuristic[*Instance]{
	judge.WrongForm[*Instance]("debug_output"),
	judge.TooSlow[*Instance]("too_slow"),
	{Name: "size_swapped", Fits: crashesUnlessSquare},
	{Name: "small_arrays", Fits: func(e judge.Evidence[*Instance]) bool { return arraysTooSmall(e, len(e.Outcomes)) }},
	{Name: "thin_boards", Fits: func(e judge.Evidence[*Instance]) bool { return onlyExtremesFail(e, thin) && thin(e.Example) }},
	{Name: "few_edges", Fits: failsWhenMostly(board.Empty, 90)},
	{Name: "spent_numbers", Fits: failsWhenMostly(board.Hard, 60)},
	// Only the first tests climb in segments: the extremes strike an overflow out of turn.
	{Name: "small_arrays", Fits: func(e judge.Evidence[*Instance]) bool { return arraysTooSmall(e, climbingTests) }},
}

func rawOfOutcome(o judge.Outcome[*Instance]) rawBoard { return rawOf(o.Cases[0].Board) }

// crashesUnlessSquare recognises swapped sizes in a language that checks its
// indexes. It takes several crashes, and a pass on a square at least as large,
// to rule out chance and sheer size.
func crashesUnlessSquare(e judge.Evidence[*Instance]) bool {
	const fewestCrashes = 3
	crashes, longestCrash, longestPass := 0, 0, 0
	for _, o := range e.Outcomes {
		switch b := o.Cases[0].Board; {
		case b.Rows() == b.Cols() && o.Verdict == judge.Right:
			longestPass = max(longestPass, b.Rows())
		case crashedOnOblong(o):
			crashes, longestCrash = crashes+1, max(longestCrash, b.Rows(), b.Cols())
		default:
			return false
		}
	}
	return len(e.Outcomes) >= len(smallTests) && crashes >= fewestCrashes && longestPass >= longestCrash && crashedOnOblong(e.Example)
}

func crashedOnOblong(o judge.Outcome[*Instance]) bool {
	return o.Cases[0].Board.Rows() != o.Cases[0].Board.Cols() && o.Verdict != judge.Right && o.Verdict != judge.Wrong
}

// arraysTooSmall looks at so many of the first tests.
func arraysTooSmall(e judge.Evidence[*Instance], tests int) bool {
	return len(e.Outcomes) >= len(smallTests) && rawOfOutcome(e.Example).graph().segments() > maxSide &&
		failsOnMostSegments(e.Outcomes[:min(tests, len(e.Outcomes))])
}

// failsOnMostSegments tells whether every failure has clearly more segments than
// every pass, and more than an array made for a board's side would hold.
func failsOnMostSegments(outcomes []judge.Outcome[*Instance]) bool {
	mostPassed, fewestFailed := none, math.MaxInt
	for _, o := range outcomes {
		whole := rawOfOutcome(o).graph()
		switch segments := whole.segments(); {
		case o.Verdict != judge.Right:
			fewestFailed = min(fewestFailed, segments)
		case segments > maxSide && segments == 2*len(whole.edges):
			// No two cells share a segment, so nothing is read twice and an overflow can go unseen.
		default:
			mostPassed = max(mostPassed, segments)
		}
	}
	// It takes a tenth more, as boards drawn alike differ by less.
	return mostPassed != none && fewestFailed != math.MaxInt && fewestFailed > max(maxSide, mostPassed+mostPassed/10)
}

func (g segmentGraph) segments() int { return g.rows + g.cols }

// onlyExtremesFail tells whether the results reach the extremes, and every failure is such.
func onlyExtremesFail(e judge.Evidence[*Instance], such func(judge.Outcome[*Instance]) bool) bool {
	return len(e.Outcomes) > climbingTests && e.FailsOnly(such)
}

func thin(o judge.Outcome[*Instance]) bool {
	b := o.Cases[0].Board
	return b.Rows()*b.Cols() <= 4 || min(b.Rows(), b.Cols()) == 1
}

// failsWhenMostly fits if, on each board that fails, the symbol's cells would fill that percentage of the largest.
func failsWhenMostly(symbol board.Cell, percent int) func(judge.Evidence[*Instance]) bool {
	share := func(o judge.Outcome[*Instance]) int {
		return 100 * bytes.Count(o.Cases[0].Board.Cells(), []byte{byte(symbol)}) / (maxSide * maxSide)
	}
	return func(e judge.Evidence[*Instance]) bool { // Shrinking takes the example down to where the room runs out.
		return onlyExtremesFail(e, func(o judge.Outcome[*Instance]) bool { return share(o) >= percent }) && share(e.Example) >= percent/2
	}
}
