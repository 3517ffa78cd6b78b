package board

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Move is one link of an augmenting path: a bomb is added, and may push out the
// bomb in its column segment. The next move refills that bomb's row segment.
type Move struct {
	Add    Pos
	Out    Pos  // set only if Pushes
	Pushes bool // false on a path's last move, which gains the bomb
}

// move tells a move in the graph in the board's terms.
func (g *graph) move(m matching.Move) Move {
	if m.Pushes == matching.None {
		return Move{Add: g.cell(m.Add)}
	}
	return Move{g.cell(m.Add), g.cell(matching.Edge{Left: m.Pushes, Right: m.Add.Right}), true}
}

// Improve gives the fewest moves that add one bomb to a legal placement, or none
// if it is optimal. An illegal placement gives its *Fault.
func Improve(ctx context.Context, b *Board, bombs []Pos) ([]Move, error) {
	w := work.NewWatch(ctx)
	held, err := legalPlacement(w, b, bombs)
	if err != nil {
		return nil, err
	}
	g, err := newGraph(w, b, b.empty, held)
	if err != nil {
		return nil, err
	}
	path, err := g.matching().AugmentingPath(ctx)
	if err != nil {
		return nil, err
	}
	moves := work.WithRoom[Move](path.Len())[:path.Len()]
	for i := range moves {
		moves[i] = g.move(path.At(i))
		if err := w.After(1); err != nil {
			return nil, err
		}
	}
	return moves, nil
}
