package render

import (
	"context"
	"image"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

const (
	maxAnimatedCells = 2500
	maxAnimatedNodes = 16 // on each side of a graph that stands beside its board
	// The room in a frame of 1280×720, and the board's share of it beside a graph.
	stageWidth, stageHeight, boardWidth = 1232, 624, 520
)

// Animation draws solver.Steps from the scene's legal placement as a GIF of 1280×720, under 2 MB,
// with the graph beside a small board. The board has at most 2,500 cells.
func Animation(ctx context.Context, from Scene) ([]byte, error) {
	b, start := from.Board, from.Bombs
	if b == nil {
		return nil, errNoBoard
	}
	if b.Rows()*b.Cols() > maxAnimatedCells {
		return nil, tooLarge(b, "steps")
	}
	trace, err := solver.Steps(b, start)
	if err != nil {
		return nil, err
	}
	steps := slices.AppendSeq([]solver.Step{{Bombs: start}}, trace)
	draw := stage(b)
	return paint.Film{Size: image.Pt(stageWidth, stageHeight), Inks: paint.Palette[:], Steps: len(steps) - 1,
		Draw: func(c *paint.Canvas, origin image.Point, n int, searching bool) {
			s := Scene{Board: b, Bombs: steps[n].Bombs, Picks: from.Picks}
			if searching {
				s.Bombs, s.Focus, s.Marks, s.Moves = steps[n-1].Bombs, &steps[n].Segment, steps[n].Tried, steps[n].Moves
			}
			draw(c, origin, s)
		}}.GIF(ctx)
}

// stage lays out the board's frames, and gives what draws one.
func stage(b *solver.Board) func(c *paint.Canvas, origin image.Point, s Scene) {
	withGraph := GraphFits(b) && max(len(b.Segments(solver.Across)), len(b.Segments(solver.Down))) <= maxAnimatedNodes
	l, room, tags := layoutOf(b), image.Pt(stageWidth, stageHeight), func(int) image.Point { return image.Point{} }
	if withGraph {
		room.X, tags = boardWidth, tagRoom
	}
	for cell := 120; cell > 0; cell-- {
		if l = l.scaled(cell, tags(cell)); l.size().X <= room.X && l.size().Y <= room.Y {
			break
		}
	}
	return func(c *paint.Canvas, origin image.Point, s Scene) {
		v := drawScene(c, l, origin.Add(room.Sub(l.size()).Div(2)), s, looksOf(s))
		if withGraph {
			g := graphOf(s, 0).sized(image.Pt(stageWidth-boardWidth-gap, stageHeight*3/4))
			g.Canvas, g.origin = c, origin.Add(image.Pt(boardWidth+gap, stageHeight/8))
			v.tags()
			g.draw()
		}
	}
}
