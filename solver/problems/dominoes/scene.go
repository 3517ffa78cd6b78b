package dominoes

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Scene shows the field with the marks of its graph. A pair is a domino.
func (d *Instance) Scene(g *reduction.Graph, m reduction.Marks) scene.Scene {
	marked := m.On(g)
	if d.Overlap && m.Whole {
		markSingles(marked.GraphMarks)
	}
	field, pair := marked.OnField(d.Field), message.New("dominoes.key_domino")
	lay := func(cells []byte) []scene.Link { return d.layDominoes(cells, field.Links()) }
	if slices.ContainsFunc(lay(field.Symbols()), func(l scene.Link) bool { return l.Marks.Has(scene.Paired) }) {
		pair = message.New("dominoes.key_overlapping")
	}
	s, picture := field.Scene(pair, lay)
	if picture != nil {
		picture.Dominoes, picture.Links = dominoesAndLinks(picture.Links)
	}
	return s
}

// markSingles gives each cell outside the pairs a domino of its own.
func markSingles(g scene.GraphMarks) {
	taken := [2][]bool{make([]bool, g.Sizes[scene.Left]), make([]bool, g.Sizes[scene.Right])}
	for e, m := range g.Edges {
		if m.Has(scene.Paired) {
			taken[scene.Left][e.Left], taken[scene.Right][e.Right] = true, true
		}
	}
	for side := range taken {
		for v, taken := range taken[side] {
			if !taken {
				g.Vertices[side][int32(v)] |= scene.Single
			}
		}
	}
}

func adjacent(l scene.Link) bool {
	rows, cols := l.To.Row-l.From.Row, l.To.Col-l.From.Col
	return rows*rows+cols*cols == 1
}

// layDominoes writes the pairs on the text's cells, and takes their mark off the links.
// A pair that is no domino, or that finds no room, keeps it.
func (d *Instance) layDominoes(cells []byte, links []scene.Link) []scene.Link {
	for i, l := range links {
		from, to := l.From.Row*d.Cols+l.From.Col, l.To.Row*d.Cols+l.To.Col
		if !l.Marks.Has(scene.Paired) || !adjacent(l) || cells[from] != '.' || cells[to] != '.' {
			continue
		}
		halves := "><"
		if l.From.Col == l.To.Col {
			halves = "v^"
		}
		cells[min(from, to)], cells[max(from, to)] = halves[0], halves[1]
		links[i].Marks &^= scene.Paired
	}
	return links
}

// dominoesAndLinks sorts the marked edges for the picture, where any mark but a pair is also a link.
func dominoesAndLinks(all []scene.Link) (dominoes, links []scene.Link) {
	for _, l := range all {
		if l.Marks.Has(scene.Paired|scene.Wrong|scene.Added) && adjacent(l) {
			dominoes = append(dominoes, l)
		}
		if l.Marks &^= scene.Paired; l.Marks != 0 {
			links = append(links, l)
		}
	}
	return dominoes, links
}
