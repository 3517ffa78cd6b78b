package bombs

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// extremes are the boards at the edges of what a judge may give. They find the programs that have
// the idea right and a bound wrong. They can no longer change: a new test goes in fixedBoards.
var extremes = [...]boardGenerator{
	// Tiny and one-line boards, which can have more segments than cells.
	tiled(1, 1, "x"), tiled(1, 1, "#"),
	tiled(1, 2, "*"), tiled(2, 1, "*"), tiled(2, 2, "*"),
	tiled(1, 4, "*xx"), tiled(4, 1, "*xx"),
	tiled(1, maxSide, "*"), tiled(maxSide, 1, "*"),
	tiled(1, maxSide, "#*"), tiled(maxSide, 1, "#*"),
	// Nearly all of one stone.
	tiled(maxSide, maxSide, "x"), catching(maxSide, maxSide, stoneMix{soft: 94, hard: 1}),
	patterned(maxSide, maxSide, lastCorner), catching(maxSide, maxSide, stoneMix{soft: 1, hard: 90}), tiled(maxSide, maxSide, "*##"),
	// The most segments on one side, against the longest on the other.
	patterned(maxSide, maxSide, func(r, _ int) byte { return "#*"[r%2] }),
	patterned(maxSide, maxSide, func(_, c int) byte { return "#*"[c%2] }),
	// The deepest search, whichever side it starts from.
	snake(0, 0), snake(0, 1), snake(1, 0), snake(1, 1),
	// The most edges.
	tiled(maxSide, maxSide, "*"),
	// Searches that must fail. They come last, as a slow program is stopped here.
	tiled(15, 14, "*"), tiled(14, 15, "*"), tiled(maxSide, maxSide-1, "*"), tiled(maxSide-1, maxSide, "*"),
	patterned(maxSide, maxSide, twoBlocks),
}

func patterned(rows, cols int, at func(r, c int) byte) boardGenerator {
	return func(seeded.Stream) (rawBoard, bool) {
		g := rawBoard{rows, cols, make([]byte, rows*cols)}
		for i := range g.cells {
			g.cells[i] = at(i/cols, i%cols)
		}
		return g, true
	}
}

// tiled repeats a pattern along every row and down every column.
func tiled(rows, cols int, pattern string) boardGenerator {
	return patterned(rows, cols, func(r, c int) byte { return pattern[(r+c)%len(pattern)] })
}

// lastCorner is all hard stones but for four cells, which get the highest numbers that a program can give.
func lastCorner(r, c int) byte {
	if min(r, c) >= maxSide-2 {
		return byte(board.Empty)
	}
	return byte(board.Hard)
}

// twoBlocks has a row too many in one block and a column too many in the other, so
// a search fails even in a program that stops once the smaller side is used up.
func twoBlocks(r, c int) byte {
	if (r <= maxSide/2) == (c < maxSide/2) {
		return byte(board.Empty)
	}
	return byte(board.Soft)
}

// snake is a board whose graph is one path, from corner to corner: staircases, joined
// by a gap at alternate ends of the walls between them. Taking cells off its head and
// its tail decides on which side of the graph each end lies.
func snake(head, tail int) boardGenerator {
	return func(random seeded.Stream) (rawBoard, bool) {
		g, _ := tiled(maxSide, maxSide, "**#")(random)
		for wall := 2; wall < 2*(maxSide-1); wall += 3 {
			r, c := min(wall, maxSide-1), max(0, wall-(maxSide-1))
			if wall%2 == 0 {
				r, c = c, r
			}
			g.cells[r*maxSide+c] = byte(board.Soft)
		}
		path := g.graph().withoutDeadEnds()
		g = g.replace(board.Empty, board.Soft)
		for _, e := range path[head : len(path)-tail] {
			g.cells[e.cell] = byte(board.Empty)
		}
		return g, true
	}
}

// withoutDeadEnds gives the edges of a tree that lead from its first edge to its last.
func (g segmentGraph) withoutDeadEnds() []cellEdge {
	first, last := g.edges[0], g.edges[len(g.edges)-1]
	for before := none; before != len(g.edges); {
		before = len(g.edges)
		row, col := make([]int, g.rows), make([]int, g.cols)
		for _, e := range g.edges {
			row[e.row]++
			col[e.col]++
		}
		g.edges = slices.DeleteFunc(g.edges, func(e cellEdge) bool { return e != first && e != last && min(row[e.row], col[e.col]) == 1 })
	}
	return g.edges
}
