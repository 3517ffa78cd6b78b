package render

import (
	"fmt"
	"image"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// minWidth leaves a narrow board room for its legend.
const minWidth = 400

// key is one entry of a legend. One without an icon is a note.
type key struct {
	text string
	icon func(tile)
}

func lookKey(text string, k look, cell int) key {
	return key{text, func(t tile) {
		t.Rect(t.rect().Inset(-1), paint.FaintInk)
		if cell < shapedCell {
			t.Rect(t.rect(), flatInk(k))
		} else {
			t.draw(k)
		}
	}}
}

func stoneKeys(cell int) []key {
	return []key{lookKey("soft", soft, cell), lookKey("hard", hard, cell)}
}

// sceneKeys explains what the scene shows, and no more.
func sceneKeys(s Scene, l layout) []key {
	var keys []key
	add := func(shown bool, k key) {
		if shown {
			keys = append(keys, k)
		}
	}
	addLook := func(shown bool, text string, k look) { add(shown, lookKey(text, k, l.cell)) }
	covers := func(dir solver.Dir) bool {
		return slices.ContainsFunc(s.Cover, func(c solver.Segment) bool { return c.Dir == dir })
	}
	addLook(len(s.Classes) > 0, "always", always)
	addLook(len(s.Classes) > 0, "sometimes", sometimes)
	addLook(len(s.Classes) > 0, "never", never)
	addLook(len(s.Bombs) > 0, "bomb", bomb)
	addLook(len(s.Bombs) > 0 && s.Blasts, "blast", blastAcross)
	keys = append(keys, stoneKeys(l.cell)...)
	addLook(covers(solver.Across), "chosen row segment", barAcross|endLeft|endRight)
	addLook(covers(solver.Down), "chosen column segment", barDown|endTop|endBottom)
	addLook(s.Focus != nil, "this turn", focused)
	addLook(len(s.Marks) > 0, marksMeaning(s), marked)
	add(len(s.Moves) > 0, key{"add", func(t tile) { t.ghost("1") }})
	add(len(s.Moves) > 0 && s.Moves[0].Pushes, key{"pushed out", func(t tile) { t.bomb(bomb); t.crossOut() }})
	if f := s.Fault; f != nil && f.Kind != solver.OffBoard {
		add(true, key{faultMeaning(f.Kind), func(t tile) { ring(t.Canvas, t.centre(), t.px(0.45), t.px(0.12), paint.FaultInk) }})
	}
	if l.strips > 1 {
		lines := "columns"
		if l.tall {
			lines = "rows"
		}
		add(true, key{text: fmt.Sprintf("One board, in %d strips of %d %s", l.strips, l.length, lines)})
	}
	return keys
}

func marksMeaning(s Scene) string {
	switch {
	case s.Focus != nil || len(s.Moves) > 0:
		return "tried"
	case len(s.Cover) > 0:
		return "not covered"
	}
	return "marked"
}

func faultMeaning(kind solver.FaultKind) string {
	switch kind {
	case solver.OnStone:
		return "on a stone"
	case solver.Repeated:
		return "listed twice"
	}
	return "hit each other"
}

// legend flows its keys into centred lines.
type legend struct {
	font  paint.Font
	lines [][]key
}

func legendOf(keys []key, width int) legend {
	g := legend{font: paint.Font(min(max(18, width/36), paint.MaxFont))}
	g.lines = g.flow(keys, width)
	// Narrow the lines for as long as that adds none, so that they come out even.
	for step := int(g.font); len(g.lines) > 1 && width > step; width -= step {
		lines := g.flow(keys, width-step)
		if len(lines) > len(g.lines) {
			break
		}
		g.lines = lines
	}
	return g
}

func (g legend) flow(keys []key, width int) [][]key {
	var lines [][]key
	for len(keys) > 0 {
		n := 1
		for n < len(keys) && g.width(keys[:n+1]) <= width {
			n++
		}
		lines, keys = append(lines, keys[:n]), keys[n:]
	}
	return lines
}

func (g legend) icon() int { return int(g.font) * 5 / 3 }

func (g legend) pitch() int { return g.icon() + int(g.font)/2 }

func (g legend) indent(k key) int {
	if k.icon == nil {
		return 0
	}
	return g.icon() + int(g.font)/3
}

func (g legend) advance(k key) int { return g.indent(k) + g.font.Width(k.text) + int(g.font) }

func (g legend) width(line []key) int {
	width := -int(g.font)
	for _, k := range line {
		width += g.advance(k)
	}
	return width
}

func (g legend) draw(c *paint.Canvas, top int) {
	for i, line := range g.lines {
		at := image.Pt((c.Clip.Dx()-g.width(line))/2, top+i*g.pitch())
		for _, k := range line {
			if k.icon != nil {
				k.icon(tile{c, at, g.icon()})
			}
			c.Text(k.text, g.font, paint.Pt(at.Add(image.Pt(g.indent(k)+g.font.Width(k.text)/2, g.icon()/2))), paint.TextInk)
			at.X += g.advance(k)
		}
	}
}

// sheet makes a PNG of a drawing of the given size, centred above its legend.
func sheet(size image.Point, keys []key, draw func(c *paint.Canvas, origin image.Point)) ([]byte, error) {
	width := max(size.X, minWidth)
	g := legendOf(keys, width)
	border := int(g.font)
	legendTop := border*3/4 + size.Y + border
	whole := image.Pt(width+2*border, legendTop+len(g.lines)*g.pitch()+border/4)
	return paint.PNG(whole, paint.Palette[:], func(c *paint.Canvas) {
		g.draw(c, legendTop)
		draw(c, image.Pt((whole.X-size.X)/2, border*3/4))
	})
}
