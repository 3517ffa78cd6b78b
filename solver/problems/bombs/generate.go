package bombs

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// A search counts work, never time, so that it ends alike on every machine.
const (
	searchBudget = 600_000 // cells that it may look at
	gradingCost  = 32      // what one look at a board costs beyond its cells
	climbSteps   = 200     // looks at one board before starting afresh
)

// Board makes a board of the level, with sides from 4 to 50. On each one greedy
// falls short, and taking x for a wall changes the answer.
func Board(level problem.Level, rows, cols int, seed int64) (*board.Board, error) {
	return boardSearch{level: level, rows: rows, cols: cols}.find(seed)
}

// CoverBoard is like Board, and neither all the row segments nor all the column
// segments of its board are a smallest cover.
func CoverBoard(level problem.Level, rows, cols int, seed int64) (*board.Board, error) {
	return boardSearch{level: level, rows: rows, cols: cols, mixedCover: true}.find(seed)
}

// boardSearch holds what was asked for.
type boardSearch struct {
	level      problem.Level
	rows, cols int
	mixedCover bool
}

func (s boardSearch) find(seed int64) (*board.Board, error) {
	if s.level < problem.Easy || s.level > problem.Expert {
		_, err := problem.ParseLevel(s.level.String())
		return nil, err
	}
	if err := (problem.Size{Rows: s.rows, Cols: s.cols}).Check(); err != nil {
		return nil, err
	}
	random := seeded.New(seed, int(s.level), s.rows, s.cols)
	for budget := searchBudget / (s.rows*s.cols + gradingCost); budget > 0; budget -= climbSteps {
		if g, ok := s.climb(random, min(budget, climbSteps)); ok {
			return g.board()
		}
	}
	return nil, message.New("generate.no_board", s.level, s.rows, s.cols)
}

// climb mends a random board. A large one is nearly always hard, so stones go
// where forced moves stall until it is easy enough. Other flaws are left to
// small random changes, which are undone if they make things worse.
func (s boardSearch) climb(random seeded.Stream, steps int) (rawBoard, bool) {
	g := randomBoard(random, s.rows, s.cols, usualMix)
	kept, fewest := slices.Clone(g.cells), math.MaxInt
	for range steps {
		whole := g.graph()
		level, stalled := whole.grade()
		if level > s.level {
			for range 1 + len(stalled)/64 {
				g.cells[stalled[random.Below(len(stalled))].cell] = randomCell(random, onlyStones)
			}
			continue
		}
		switch flaws := s.flaws(g, whole, level); {
		case flaws == 0:
			return g, true
		case flaws <= fewest:
			fewest = flaws
			copy(kept, g.cells)
		default:
			copy(g.cells, kept)
		}
		for range 2 + len(g.cells)/32 {
			cell := random.Below(len(g.cells))
			g.cells[cell] = randomCell(random, usualMix)
		}
	}
	return g, false
}

// grade gives the level, and the edges that forced moves leave.
func (g segmentGraph) grade() (problem.Level, []cellEdge) {
	rest := g.afterForcedMoves()
	switch {
	case len(rest.edges) == 0:
		return problem.Easy, nil
	case len(rest.greedy()) == rest.most():
		return problem.Medium, rest.edges
	}
	return problem.Hard, rest.edges
}

// flaws counts the ways in which a board misses what was asked for.
func (s boardSearch) flaws(g rawBoard, whole segmentGraph, level problem.Level) int {
	best := whole.most()
	count := int(min(s.level, problem.Hard) - level)
	if s.level == problem.Expert {
		count += whole.effort().Shortfall(s.level)
	}
	for _, shortCutWorks := range []bool{
		len(whole.greedy()) == best,
		softAsWall(g) == best,
		s.mixedCover && whole.rows == best,
		s.mixedCover && whole.cols == best,
	} {
		if shortCutWorks {
			count++
		}
	}
	return count
}

// levelSide is the height and width of a level's boards when nobody names a size.
func levelSide(l problem.Level) int {
	return [...]int{problem.Easy: 5, problem.Medium: 6, problem.Hard: 7, problem.Expert: 9}[min(l, problem.Expert)]
}
