package board

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Class says in how many optimal placements a cell holds a bomb.
type Class uint8

// The classes. A cell has the class of its edge, and a stone is Never.
const (
	Never     = Class(matching.Never)
	Sometimes = Class(matching.Sometimes)
	Always    = Class(matching.Always)
)

// Classes gives the class of every cell, in reading order.
func (s *Solution) Classes(ctx context.Context) ([]Class, error) {
	w, b := work.NewWatch(ctx), s.board
	g, err := newGraph(w, b, b.empty, s.bombs)
	if err != nil {
		return nil, err
	}
	edges, err := g.matching().Classes(ctx)
	if err != nil {
		return nil, err
	}
	classes := make([]Class, b.size())
	for row, y := range g.RowLine {
		cols, line := g.Edges.Of(int32(row)), classes[b.index(Pos{Row: int(y)}):]
		for _, col := range cols {
			if class := Class(edges.Of(matching.Edge{Left: int32(row), Right: col})); class != Never {
				line[g.ColLine[col]] = class
			}
		}
		if err := w.After(len(cols)); err != nil {
			return nil, err
		}
	}
	return classes, nil
}
