package bombs

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// GraphFits tells whether the board and its graph can be drawn together legibly.
func GraphFits(b *board.Board) bool {
	const longestSide = 12
	return max(b.Rows(), b.Cols()) <= longestSide &&
		scene.TwoRows.Holds(largerSide(b), bytes.Count(b.Cells(), []byte{byte(board.Empty)}))
}

// largerSide counts the row segments or the column segments, whichever are more.
func largerSide(b *board.Board) int {
	return max(len(b.Segments(board.Across)), len(b.Segments(board.Down)))
}

// graph has a vertex for each segment, and an edge for each empty cell.
func (m Marks) graph() *scene.Graph {
	b, g := m.Board, &scene.Graph{Layout: scene.TwoRows}
	segments, starts := slices.Concat(b.Segments(board.Across), b.Segments(board.Down)), m.startingRows()
	for _, s := range segments {
		v := scene.Vertex{Label: s.String(), Side: sideOf[s.Dir]}
		if slices.ContainsFunc(m.Bombs, s.Contains) {
			v.Marks |= scene.Paired
		}
		if slices.Contains(starts, s) {
			v.Marks |= scene.Ringed
		}
		if slices.Contains(m.Cover, s) {
			v.Marks |= scene.Covered
		}
		g.Vertices = append(g.Vertices, v)
	}
	for i, c := range b.Cells() {
		if p := (board.Pos{Row: i / b.Cols(), Col: i % b.Cols()}); board.Cell(c) == board.Empty {
			row, _ := b.SegmentAt(p, board.Across)
			column, _ := b.SegmentAt(p, board.Down)
			g.Edges = append(g.Edges, m.edgeAt(p, slices.Index(segments, row), slices.Index(segments, column)))
		}
	}
	return g
}

// edgeAt gives a cell's edge the mark that matters most, and if it has one, the cell's name.
func (m Marks) edgeAt(p board.Pos, row, column int) scene.Edge {
	e := scene.Edge{From: row, To: column, Label: p.String()}
	adds := func(move board.Move) bool { return move.Add == p }
	switch f := m.Fault; {
	case slices.ContainsFunc(m.Moves, adds):
		e.Marks, e.Label = scene.Added, strconv.Itoa(slices.IndexFunc(m.Moves, adds)+1)+": "+e.Label
	case slices.ContainsFunc(m.Moves, func(move board.Move) bool { return move.Pushes && move.Out == p }):
		e.Marks = scene.Dropped
	case f != nil && (f.At == p || f.Kind == board.Clash && f.Other == p):
		e.Marks = scene.Wrong
	case slices.ContainsFunc(m.Search, adds):
		e.Marks, e.Directed = scene.Tried, true
	case slices.ContainsFunc(m.Search, func(move board.Move) bool { return move.Out == p }):
		e.Marks, e.Directed, e.From, e.To = scene.Paired, true, column, row // the search comes back along it
	case slices.Contains(m.Bombs, p):
		e.Marks = scene.Paired
	case slices.Contains(m.Marks, p):
		e.Marks = scene.Tried
	default:
		e.Label = ""
	}
	return e
}
