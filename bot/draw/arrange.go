package draw

import (
	"fmt"
	"image"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Sizes in pixels. A phone shows a picture of the full width at half its size.
const (
	fullWidth = 688
	panelGap  = 28
	leastFont = 20

	// The room in an animation's frame of 1280×720, and the first panel's share of it beside a graph.
	tallHeight                             = 860 // of a frame that is nearly square
	frameWidth, frameHeight, instanceWidth = 1232, 624, 520
)

// panel is a drawing that has been laid out.
type panel interface {
	size() image.Point
	draw(c *paint.Canvas, origin image.Point)
}

// room is what a panel is offered. It must keep within a narrow one, and may outgrow any other.
type room struct {
	width  int
	height int // set only in an animation's frame, which a panel does well to fill
	known  layouts
}

// layouts keeps what was worked out for an animation's earlier frames. It is nil for a picture.
type layouts map[string]any

// recall gives what work gave the last time that it was given the same inputs, or else calls it.
func recall[T any](known layouts, work func() T, inputs ...any) T {
	if known == nil {
		return work()
	}
	key := fmt.Sprint(inputs...)
	result, ok := known[key].(T)
	if !ok {
		result = work()
		known[key] = result
	}
	return result
}

func (r room) narrow() bool { return r.height == 0 && r.width < fullWidth }

// layOut fails if the panel would be illegible in that room.
func layOut(p scene.Panel, r room) (panel, bool) {
	switch p := p.(type) {
	case *scene.Grid:
		return layOutGrid(p, r)
	case *scene.Graph:
		return layOutGraph(p, r)
	case *scene.Levels:
		return layOutLevels(p, r)
	case *scene.Table:
		return layOutTable(p, r)
	}
	return nil, false
}

// layOutAll gives each panel the first of the rooms in which it is legible, or nil if one has none.
func layOutAll(panels []scene.Panel, rooms ...room) (all []panel) {
	for i, p := range panels {
		for _, r := range rooms {
			if laidOut, ok := layOut(p, r); ok {
				all = append(all, laidOut)
				break
			}
		}
		if len(all) <= i {
			return nil
		}
	}
	return all
}

// arrange lays out a picture: its panels side by side if all are small, and else one above
// another. It gives nil if the scene has none that is legible.
func arrange(s scene.Scene) panel {
	full, panels := room{width: fullWidth}, s.Panels
	rooms := []room{full}
	if s.Beside != nil && len(panels) > 0 {
		if _, ok := layOutGraph(s.Beside, full); ok {
			panels, rooms = append(slices.Clip(panels), s.Beside), []room{{width: fullWidth * 2 / 3}, full}
		}
	}
	if n := len(panels); n > 1 {
		if all := layOutAll(panels, room{width: (fullWidth - (n-1)*panelGap) / n}); all != nil {
			return group{all, true}
		}
	}
	all := layOutAll(s.Panels, rooms...)
	if all == nil {
		return nil
	}
	return group{append(all, layOutAll(panels[len(s.Panels):], full)...), false}
}

// arrangeFrame lays out an animation's frame, whose panels always stand side by side.
func arrangeFrame(s scene.Scene, known layouts) panel {
	if isTall(s) {
		if all := layOutAll(s.Panels, room{fullWidth, tallHeight, known}); all != nil {
			return group{all, true}
		}
	}
	var beside []panel
	width := frameWidth
	if s.Beside != nil {
		if p, ok := layOutGraph(s.Beside, room{frameWidth - instanceWidth - panelGap, frameHeight, known}); ok {
			beside, width = []panel{p}, instanceWidth
		}
	}
	all := layOutAll(s.Panels, room{width / max(1, len(s.Panels)), frameHeight, known}, room{fullWidth, frameHeight, known})
	if all == nil {
		return nil
	}
	return group{append(all, beside...), true}
}

// group is panels in a row or a column, centred on its axis.
type group struct {
	panels []panel
	inRow  bool
}

// step leads from where a panel starts to where the next does.
func (g group) step(p panel) image.Point {
	if g.inRow {
		return image.Pt(p.size().X+panelGap, 0)
	}
	return image.Pt(0, p.size().Y+panelGap)
}

func (g group) size() (size image.Point) {
	var at image.Point
	for _, p := range g.panels {
		size, at = larger(size, at.Add(p.size())), at.Add(g.step(p))
	}
	return size
}

func (g group) draw(c *paint.Canvas, origin image.Point) {
	size := g.size()
	for _, p := range g.panels {
		inset := size.Sub(p.size()).Div(2)
		if g.inRow {
			inset.X = 0
		} else {
			inset.Y = 0
		}
		p.draw(c, origin.Add(inset))
		origin = origin.Add(g.step(p))
	}
}

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

// isTall tells a table with more rows than a phone can show legibly in 16:9.
func isTall(s scene.Scene) bool {
	const mostRows = 7
	return slices.ContainsFunc(s.Panels, func(p scene.Panel) bool {
		table, ok := p.(*scene.Table)
		return ok && table.Rows > mostRows
	})
}
