package board

import (
	"iter"

	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Step is one row segment's turn in the textbook augmenting-path algorithm.
type Step struct {
	Segment Segment // the row segment whose turn it is
	Held    bool    // it had a bomb already, so there was no search
	Tried   []Pos   // the cells that the search tried, in order
	Moves   []Move  // the path that it found, if any
	Bombs   []Pos   // the placement afterwards, in reading order
}

// AfterSteps gives the optimal placement on which Steps ends.
func AfterSteps(b *Board, start []Pos) (bombs []Pos, _ error) {
	g, err := placedGraph(b, start)
	if err != nil {
		return nil, err
	}
	for pair := range g.matching().AfterSteps().Pairs() {
		bombs = append(bombs, g.cell(pair))
	}
	return bombs, nil
}

func placedGraph(b *Board, bombs []Pos) (*graph, error) {
	held, err := legalPlacement(work.Unwatched(), b, bombs)
	if err != nil {
		return nil, err
	}
	return newGraph(work.Unwatched(), b, b.empty, held)
}

// Steps runs the textbook algorithm from a legal placement, which may be empty:
// row segments in reading order, their cells from left to right, depth first.
// An illegal placement gives its *Fault.
func Steps(b *Board, start []Pos) (iter.Seq[Step], error) {
	g, err := placedGraph(b, start)
	if err != nil {
		return nil, err
	}
	return func(yield func(Step) bool) {
		for turn := range g.matching().Steps() {
			first := g.cell(matching.Edge{Left: turn.Left, Right: g.Edges.Of(turn.Left)[0]})
			step := Step{Segment: b.segmentThrough(first, Across), Held: turn.Held}
			for _, edge := range turn.Tried {
				step.Tried = append(step.Tried, g.cell(edge))
			}
			for _, move := range turn.Moves {
				step.Moves = append(step.Moves, g.move(move))
			}
			for pair := range turn.After.Pairs() {
				step.Bombs = append(step.Bombs, g.cell(pair))
			}
			if !yield(step) {
				return
			}
		}
	}, nil
}
