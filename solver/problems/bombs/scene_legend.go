package bombs

import (
	"bytes"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// legend is one line that names the marks in the picture, and no others.
func (m Marks) legend() message.Message {
	var entries []message.Message
	add := func(shown bool, id string) {
		if shown {
			entries = append(entries, message.New(id))
		}
	}
	cells := m.Board.Cells()
	has := func(c board.Cell) bool { return bytes.IndexByte(cells, byte(c)) >= 0 }
	covers := func(dir board.Dir) bool {
		return slices.ContainsFunc(m.Cover, func(c board.Segment) bool { return c.Dir == dir })
	}
	var classes [3]bool
	for i, class := range m.Classes {
		classes[class] = classes[class] || board.Cell(cells[i]) == board.Empty
	}
	searching := m.Focus != nil || len(m.Moves) > 0 || len(m.Search) > 0
	add(has(board.Hard), "bombs.legend.hard")
	add(has(board.Soft), "bombs.legend.soft")
	add(len(m.Bombs) > 0, "bombs.legend.bomb")
	add(len(m.Bombs) > 0 && m.Blasts, "bombs.legend.blast")
	add(covers(board.Across), "bombs.legend.row")
	add(covers(board.Down), "bombs.legend.column")
	add(classes[board.Always], "bombs.legend.always")
	add(classes[board.Sometimes], "bombs.legend.sometimes")
	add(classes[board.Never], "bombs.legend.never")
	add(m.Focus != nil, "bombs.legend.turn")
	add(len(m.Marks) > 0 && searching, "bombs.legend.tried")
	add(len(m.Marks) > 0 && !searching, "bombs.legend.uncovered")
	add(len(m.Search) > 0, "bombs.legend.search")
	add(len(m.Moves) > 0, "bombs.legend.added")
	add(len(m.Moves) > 0 && m.Moves[0].Pushes, "bombs.legend.pushed")
	add(m.Fault != nil && m.Fault.Kind != board.OffBoard, "bombs.legend.fault")
	add(m.WithGraph && has(board.Empty), "bombs.legend.edge")
	add(m.WithGraph && len(m.Bombs) > 0, "bombs.legend.matched")
	add(m.WithGraph && len(m.Cover) > 0, "bombs.legend.chosen")
	add((&scene.Grid{Rows: m.Board.Rows(), Cols: m.Board.Cols()}).InStrips(), "bombs.legend.strips")
	if entries == nil {
		return message.Message{}
	}
	return message.New("bombs.legend.line", scene.Entries(entries...))
}
