package assignment

import (
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Marks are what to show on the table. An edge is the cell in row Left and column Right.
type Marks struct {
	Pairs, Wrong, Added, Dropped []matching.Edge
	RowPrices, ColumnPrices      []int64
}

// Scene shows the table with its marks. It leaves out those on no cell of it.
func (a *Instance) Scene(m Marks) scene.Scene {
	table := &scene.Table{Rows: a.Size, Cols: a.Size, Numbers: a.Costs, Marks: map[grid.Pos]scene.Mark{},
		RowPrices: m.RowPrices, ColumnPrices: m.ColumnPrices}
	var used scene.Mark
	for mark, cells := range map[scene.Mark][]matching.Edge{scene.Paired: m.Pairs, scene.Wrong: m.Wrong, scene.Added: m.Added, scene.Dropped: m.Dropped} {
		for _, e := range cells {
			if at := (grid.Pos{Row: int(e.Left), Col: int(e.Right)}); min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < a.Size {
				table.Marks[at] |= mark
				used |= mark
			}
		}
	}
	key := used.Key(scene.Meanings{scene.Paired: message.New("assignment.key_chosen")})
	if len(m.RowPrices)+len(m.ColumnPrices) > 0 {
		key = scene.Entries(key, message.New("assignment.key_prices"))
	}
	return scene.Scene{Panels: []scene.Panel{table}, Key: key, Text: table.Text()}
}
