package assignment

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Marks are what to show on the table. An edge is the cell in row Left and column Right.
type Marks struct {
	Pairs, Wrong, Added, Dropped []matching.Edge
	RowPrices, ColumnPrices      []int64
	// The Hungarian method's tight cells, the rows of its tree, and the cells by which the tree reached its columns.
	Tight, Tree []matching.Edge
	TreeRows    []int32
}

// Scene shows the table with its marks. It leaves out those on no cell of it.
func (a *Instance) Scene(m Marks) scene.Scene {
	table := &scene.Table{Rows: a.Size, Cols: a.Size, Numbers: a.Costs, Marks: map[grid.Pos]scene.Mark{},
		RowPrices: m.RowPrices, ColumnPrices: m.ColumnPrices}
	var used scene.Mark
	for mark, cells := range map[scene.Mark][]matching.Edge{
		scene.Paired: m.Pairs, scene.Wrong: m.Wrong, scene.Added: m.Added, scene.Dropped: m.Dropped,
		scene.Tried: without(m.Tree, m.Added), scene.Tight: without(m.Tight, slices.Concat(m.Tree, m.Dropped)), // the rest goes without saying
	} {
		for _, e := range cells {
			if at := (grid.Pos{Row: int(e.Left), Col: int(e.Right)}); min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < a.Size {
				table.Marks[at] |= mark
				used |= mark
			}
		}
	}
	for _, row := range m.TreeRows {
		table.RingedRows, used = append(table.RingedRows, int(row)), used|scene.Ringed
	}
	for _, e := range m.Tree {
		table.RingedCols = append(table.RingedCols, int(e.Right))
	}
	return scene.Scene{Panels: []scene.Panel{table}, Key: key(used, len(m.RowPrices)+len(m.ColumnPrices) > 0), Text: table.Text()}
}

func key(used scene.Mark, priced bool) message.Message {
	marks := used.Key(scene.Meanings{scene.Paired: message.New("assignment.key_chosen"),
		scene.Tried: message.New("assignment.key_branch"), scene.Ringed: message.New("assignment.key_tree")})
	if priced {
		return scene.Entries(marks, message.New("assignment.key_prices"))
	}
	return marks
}

func without(cells, others []matching.Edge) []matching.Edge {
	return slices.DeleteFunc(slices.Clone(cells), func(e matching.Edge) bool { return slices.Contains(others, e) })
}
