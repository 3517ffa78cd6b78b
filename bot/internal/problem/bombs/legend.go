package bombs

import (
	"bytes"
	"slices"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

// legend is one line that names the marks in the scene's picture, and no others.
func legend(s render.Scene, withGraph bool) message.Message {
	var line message.Message
	add := func(shown bool, id string) {
		if shown && line.IsZero() {
			line = message.New(id)
		} else if shown {
			line = message.Join(line, " · ", message.New(id))
		}
	}
	cells := s.Board.Cells()
	has := func(c solver.Cell) bool { return bytes.IndexByte(cells, byte(c)) >= 0 }
	covers := func(dir solver.Dir) bool {
		return slices.ContainsFunc(s.Cover, func(c solver.Segment) bool { return c.Dir == dir })
	}
	var classes [3]bool
	for i, class := range s.Classes {
		classes[class] = classes[class] || solver.Cell(cells[i]) == solver.Empty
	}
	searching := s.Focus != nil || len(s.Moves) > 0 || len(s.Search) > 0
	add(has(solver.Hard), "legend.hard")
	add(has(solver.Soft), "legend.soft")
	add(len(s.Bombs) > 0, "legend.bomb")
	add(len(s.Bombs) > 0 && s.Blasts, "legend.blast")
	add(covers(solver.Across), "legend.row")
	add(covers(solver.Down), "legend.column")
	add(classes[solver.Always], "legend.always")
	add(classes[solver.Sometimes], "legend.sometimes")
	add(classes[solver.Never], "legend.never")
	add(s.Focus != nil, "legend.turn")
	add(len(s.Marks) > 0 && searching, "legend.tried")
	add(len(s.Marks) > 0 && !searching, "legend.uncovered")
	add(len(s.Search) > 0, "legend.search")
	add(len(s.Moves) > 0, "legend.added")
	add(len(s.Moves) > 0 && s.Moves[0].Pushes, "legend.pushed")
	add(s.Fault != nil && s.Fault.Kind != solver.OffBoard, "legend.fault")
	add(withGraph && has(solver.Empty), "legend.edge")
	add(withGraph && len(s.Bombs) > 0, "legend.matched")
	add(withGraph && len(s.Cover) > 0, "legend.chosen")
	add(render.InStrips(s.Board), "legend.strips")
	if line.IsZero() {
		return line
	}
	return message.New("legend.line", line)
}

// Legend names the marks in a picture of the board alone.
func Legend(s render.Scene) message.Message { return legend(s, false) }
