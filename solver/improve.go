package solver

// One more bomb. A placement that falls short has an augmenting path, and a
// breadth-first search from all free rows at once finds a shortest one.
//
// Why no other way is shorter: wherever a larger placement differs from this
// one, the difference holds an augmenting path, and so at least as many moves.
//
// What it costs: linear in the board.

import "context"

// Move is one link of an augmenting path: a bomb is added, and may push out the
// bomb in its column segment. The next move refills that bomb's row segment.
type Move struct {
	Add    Pos
	Out    Pos  // set only if Pushes
	Pushes bool // false on a path's last move, which gains the bomb
}

// move describes putting a bomb where a row and a column cross.
func (g *graph) move(row, col int32) Move {
	m := Move{Add: g.cell(row, col)}
	if holder := g.colMate[col]; holder != none {
		m.Out, m.Pushes = g.cell(holder, col), true
	}
	return m
}

// Improve gives the fewest moves that add one bomb to a legal placement, or none
// if it is optimal. An illegal placement gives its *Fault.
func Improve(ctx context.Context, b *Board, bombs []Pos) ([]Move, error) {
	w := &watch{ctx: ctx}
	held, err := legalPlacement(w, b, bombs)
	if err != nil {
		return nil, err
	}
	g, err := newGraph(w, b, held)
	if err != nil {
		return nil, err
	}
	found, end, err := searchAll(w, g)
	if err != nil {
		return nil, err
	}
	// The path is traced from its end. It can have a million moves, so it is measured first.
	length := 0
	for col := end; col != none; col = g.rowMate[found.from[col]] {
		length++
	}
	moves := withRoom[Move](length)[:length]
	for col := end; col != none; col = g.rowMate[found.from[col]] {
		length--
		moves[length] = g.move(found.from[col], col)
		if err := w.after(1); err != nil {
			return nil, err
		}
	}
	return moves, nil
}
