package solver

// The textbook algorithm (Kuhn's). Each row segment in turn tries its cells. If
// a cell's column segment is taken, the row that holds it is asked to try its
// own cells, and so on, until one finds a free column or all have failed.
//
// Why it is correct: a row that has a bomb keeps one, and a row with no
// augmenting path now will never have one. So after every row's turn no
// augmenting path is left.
//
// What it costs: a turn tries each column once at most, so segments × edges.

import (
	"iter"
	"slices"
)

// Step is one row segment's turn in the textbook augmenting-path algorithm.
type Step struct {
	Segment Segment // the row segment whose turn it is
	Held    bool    // it had a bomb already, so there was no search
	Tried   []Pos   // the cells that the search tried, in order
	Moves   []Move  // the path that it found, if any
	Bombs   []Pos   // the placement afterwards, in reading order
}

// Steps runs the textbook algorithm from a legal placement, which may be empty:
// row segments in reading order, their cells from left to right, depth first.
// An illegal placement gives its *Fault.
func Steps(b *Board, start []Pos) (iter.Seq[Step], error) {
	held, err := legalPlacement(unwatched(), b, start)
	if err != nil {
		return nil, err
	}
	begin, err := newGraph(unwatched(), b, held)
	if err != nil {
		return nil, err
	}
	return func(yield func(Step) bool) {
		g := *begin // with a matching of its own, so that the steps can be run again
		g.rowMate, g.colMate = slices.Clone(g.rowMate), slices.Clone(g.colMate)
		for row := range int32(g.rows()) {
			step := Step{
				Segment: b.segmentThrough(g.cell(row, g.edges.of(row)[0]), Across),
				Held:    g.rowMate[row] != none,
			}
			if !step.Held {
				step.Tried, step.Moves = g.takeTurn(row)
			}
			if step.Bombs = slices.Collect(g.bombs()); !yield(step) {
				return
			}
		}
	}, nil
}

// visit is a row on the path of a depth-first search. A slice of visits stands
// in for recursion, which would go a million calls deep on some boards.
type visit struct {
	row  int32
	next int32 // the edge to try next
}

func (g *graph) visit(row int32) visit { return visit{row, g.edges.start[row]} }

// advance gives the next column that the visit has to try, or none.
func (g *graph) advance(v *visit) int32 {
	if v.next == g.edges.start[v.row+1] {
		return none
	}
	v.next++
	return g.edges.to[v.next-1]
}

// takeTurn searches for an augmenting path from a free row, and makes its moves.
func (g *graph) takeTurn(row int32) (tried []Pos, moves []Move) {
	seen := newBitmap(g.cols())
	for path := []visit{g.visit(row)}; len(path) > 0; {
		last := &path[len(path)-1]
		col := g.advance(last)
		if col == none {
			path = path[:len(path)-1]
			continue
		}
		if seen.has(int(col)) {
			continue
		}
		seen.add(int(col))
		tried = append(tried, g.cell(last.row, col))
		if holder := g.colMate[col]; holder != none {
			path = append(path, g.visit(holder))
			continue
		}
		for _, v := range path {
			col := g.edges.to[v.next-1]
			moves = append(moves, g.move(v.row, col))
			g.pair(v.row, col)
		}
		break
	}
	return tried, moves
}
