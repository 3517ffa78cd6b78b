package generate

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// A search counts work, never time, so that it ends alike on every machine.
const (
	searchBudget = 600_000 // cells that it may look at
	gradingCost  = 32      // what one look at a board costs beyond its cells
	climbSteps   = 200     // looks at one board before starting afresh
)

// Board makes a board of the level, with sides from 4 to 50. On each one first
// fit falls short, and taking x for a wall changes the answer.
func Board(level Level, rows, cols int, seed int64) (*board.Board, error) {
	return order{level: level, rows: rows, cols: cols}.search(seed)
}

// CoverBoard is like Board, and neither all the row segments nor all the column
// segments of its board are a smallest cover.
func CoverBoard(level Level, rows, cols int, seed int64) (*board.Board, error) {
	return order{level: level, rows: rows, cols: cols, mixedCover: true}.search(seed)
}

// order is the board that was asked for.
type order struct {
	level      Level
	rows, cols int
	mixedCover bool
}

func (o order) search(seed int64) (*board.Board, error) {
	if o.level < Easy || o.level > Hard {
		_, err := parseLevel(o.level.String())
		return nil, err
	}
	if err := checkSize(o.rows, o.cols); err != nil {
		return nil, err
	}
	random := newStream(seed, int(o.level), o.rows, o.cols)
	for budget := searchBudget / (o.rows*o.cols + gradingCost); budget > 0; budget -= climbSteps {
		if g, ok := o.climb(random, min(budget, climbSteps)); ok {
			return g.board()
		}
	}
	return nil, message.New("generate.no_board", o.level, o.rows, o.cols)
}

// climb mends a random board. A large one is nearly always hard, so stones go
// where forced moves stall until it is easy enough. Other flaws are left to
// small random changes, which are undone if they make things worse.
func (o order) climb(random stream, steps int) (grid, bool) {
	g := random.grid(o.rows, o.cols, usualMix)
	kept, fewest := slices.Clone(g.cells), math.MaxInt
	for range steps {
		whole := g.graph()
		level, stalled := whole.grade()
		if level > o.level {
			for range 1 + len(stalled)/64 {
				g.cells[stalled[random.below(len(stalled))].cell] = random.cell(onlyStones)
			}
			continue
		}
		switch flaws := o.flaws(g, whole, level); {
		case flaws == 0:
			return g, true
		case flaws <= fewest:
			fewest = flaws
			copy(kept, g.cells)
		default:
			copy(g.cells, kept)
		}
		for range 2 + len(g.cells)/32 {
			cell := random.below(len(g.cells))
			g.cells[cell] = random.cell(usualMix)
		}
	}
	return g, false
}

// grade gives the level, and the edges that forced moves leave.
func (g graph) grade() (Level, []edge) {
	rest := g.afterForcedMoves()
	switch {
	case len(rest.edges) == 0:
		return Easy, nil
	case len(rest.firstFit()) == rest.most():
		return Medium, rest.edges
	}
	return Hard, rest.edges
}

// flaws counts the ways in which a board misses the order.
func (o order) flaws(g grid, whole graph, level Level) int {
	best := whole.most()
	count := int(o.level - level)
	for _, shortCutWorks := range []bool{
		len(whole.firstFit()) == best,
		softAsWall(g) == best,
		o.mixedCover && whole.rows == best,
		o.mixedCover && whole.cols == best,
	} {
		if shortCutWorks {
			count++
		}
	}
	return count
}

// Side is the height and width of a level's boards when nobody names a size.
func Side(l Level) int { return 4 + int(l) }
