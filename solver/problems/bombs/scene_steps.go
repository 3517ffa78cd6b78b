package bombs

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const (
	maxAnimatedCells    = 2500
	maxAnimatedVertices = 16 // on each side of a graph, which shares the frame with its board
)

// StepsAnimation shows board.Steps from a legal placement, with the graph beside a small
// board. It uses the marks' Board, Bombs and Picks, and refuses a large board.
func StepsAnimation(from Marks, story Story) (scene.Animation, error) {
	b := from.Board
	if b.Rows()*b.Cols() > maxAnimatedCells {
		return scene.Animation{}, message.New("bombs.too_large_to_animate", b.Rows(), b.Cols())
	}
	trace, err := board.Steps(b, from.Bombs)
	if err != nil {
		return scene.Animation{}, err
	}
	steps := slices.AppendSeq([]board.Step{{Bombs: from.Bombs}}, trace)
	withGraph := largerSide(b) <= maxAnimatedVertices
	a := scene.Animation{Steps: len(steps) - 1, Frame: func(n int, searching bool) scene.Scene {
		m := Marks{Board: b, Bombs: steps[n].Bombs, Picks: from.Picks, WithGraph: withGraph}
		if searching {
			m.Bombs, m.Focus, m.Marks, m.Moves = steps[n-1].Bombs, &steps[n].Segment, steps[n].Tried, steps[n].Moves
		}
		return story.dress(m.Scene())
	}}
	all := Marks{Board: b, Bombs: steps[a.Steps].Bombs} // with every mark that some step has
	for _, step := range steps[1:] {
		if all.Focus = &step.Segment; len(step.Tried) > 0 {
			all.Marks = step.Tried
		}
		if len(step.Moves) > len(all.Moves) {
			all.Moves = step.Moves
		}
	}
	a.Legend = all.legend()
	return a, nil
}
