package board

import (
	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// graph is a board's bipartite graph, with a placement as its matching. The left
// vertices are the row segments, the right ones are the column segments, and an
// empty cell is the edge between the two that cross there.
type graph struct{ bitboard.Segments }

// cell gives the square that an edge stands for.
func (g *graph) cell(e matching.Edge) Pos {
	return Pos{Row: int(g.RowLine[e.Left]), Col: int(g.ColLine[e.Right])}
}

// matching gives the placement with no board in sight.
func (g *graph) matching() *matching.Matching { return matching.Adopt(g.Graph) }

// Graph gives the board's bipartite graph. Its vertices are those of Segments, in some order.
func (b *Board) Graph() *matching.Graph {
	var g graph
	_ = g.Build(work.Unwatched(), b.bits(), b.empty) // only a watch can stop it
	return g.matching().Host()
}

// newGraph makes the graph whose edges are the given cells, and pairs the segments that share a bomb.
func newGraph(w *work.Watch, b *Board, cells, bombs bitboard.Bitmap) (*graph, error) {
	if err := w.Look(); err != nil {
		return nil, err
	}
	g := new(graph)
	if err := g.Build(w, b.bits(), cells); err != nil {
		return nil, err
	}
	for row, y := range g.RowLine {
		cols, first := g.Edges.Of(int32(row)), b.index(Pos{Row: int(y)})
		for _, col := range cols {
			if bombs.Has(first + int(g.ColLine[col])) {
				g.Pair(int32(row), col)
				break
			}
		}
		if err := w.After(len(cols)); err != nil {
			return nil, err
		}
	}
	return g, nil
}
