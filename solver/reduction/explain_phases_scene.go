package reduction

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// scene shows a step's layers, or the whole graph if no vertex is free to start from.
func (s search) scene(step int) scene.Scene {
	phase, paths := s.at(step)
	if len(phase.Layers) == 0 {
		return s.whole(phase.Before)
	}
	m := marksOf(phase.Before)
	if paths {
		m.Added, m.Dropped = Changes(slices.Concat(phase.Paths...))
	}
	return s.inLayers(phase.Layers, m, true)
}

// whole shows a matching, with a side in each of two layers.
func (s search) whole(m *matching.Matching) scene.Scene {
	sides := make([][]int32, 2)
	for _, v := range s.Drawn.Vertices {
		sides[v.Side] = append(sides[v.Side], int32(len(sides[v.Side])))
	}
	return s.inLayers(sides, marksOf(m), false)
}

// inLayers has the edges from each layer to the next. In a search, only matched ones lead
// back to the left.
func (s search) inLayers(layers [][]int32, m Marks, searched bool) scene.Scene {
	marks := m.On(&Graph{Graph: s.graph})
	levels := &scene.Levels{Layers: make([][]int, len(layers)), Numbered: searched}
	place, layerOf := map[int]int{}, map[int]int{} // by index in the drawn graph
	for n, layer := range layers {
		for _, v := range layer {
			side := scene.Side(n % 2)
			vertex := scene.Vertex{Label: s.label(side, v), Side: side}
			if slices.ContainsFunc(m.Pairs, func(e matching.Edge) bool { return [...]int32{e.Left, e.Right}[side] == v }) {
				vertex.Marks = scene.Paired
			}
			place[s.index(side, v)], layerOf[s.index(side, v)] = len(levels.Vertices), n
			levels.Layers[n], levels.Vertices = append(levels.Layers[n], len(levels.Vertices)), append(levels.Vertices, vertex)
		}
	}
	for _, e := range s.Drawn.Edges {
		mark := marks.Edges[matching.Edge{Left: int32(e.From), Right: int32(e.To - s.lefts)}]
		if searched && mark.Has(scene.Paired) {
			e.From, e.To = e.To, e.From
		}
		if from, reached := layerOf[e.From]; reached && layerOf[e.To] == from+1 {
			levels.Edges = append(levels.Edges, scene.Edge{From: place[e.From], To: place[e.To], Marks: mark, Directed: searched && mark != 0})
		}
	}
	var used scene.Mark
	for _, e := range levels.Edges {
		used |= e.Marks
	}
	return scene.Scene{Panels: []scene.Panel{levels}, Text: levelsText(levels), Labels: s.Labels, Key: levelsKey(used, searched)}
}

func levelsKey(used scene.Mark, numbered bool) message.Message {
	key := scene.Entries(used.Key(nil), message.New("phases.key_free"))
	if numbered {
		return scene.Entries(key, message.New("phases.key_layers"))
	}
	return key
}

// levelsText gives each vertex a line with those that it leads to, after its layer's number.
func levelsText(l *scene.Levels) scene.Text {
	name := func(v int) string {
		if l.Vertices[v].Marks.Has(scene.Paired) {
			return l.Vertices[v].Label
		}
		return l.Vertices[v].Label + "@"
	}
	var lines []string
	for n, layer := range l.Layers {
		for _, v := range layer {
			line, arrow := name(v), " > "
			for _, e := range l.Edges {
				if e.From == v {
					line, arrow = line+arrow+e.Marks.Around(name(e.To)), " "
				}
			}
			if l.Numbered {
				line = fmt.Sprint(n, ": ", line)
			}
			if n == 0 || n < len(l.Layers)-1 { // the last layer leads nowhere, and the one before names it
				lines = append(lines, line)
			}
		}
	}
	return scene.Literal(strings.Join(lines, "\n"))
}

// animation shows the whole graph at the start and after each phase.
func (s search) animation() scene.Animation {
	steps := 2*len(s.phases) - 1
	legend := levelsKey(scene.Paired|scene.Added|scene.Dropped, true)
	return scene.Animation{Steps: steps, Legend: legend, Frame: func(step int, searching bool) scene.Scene {
		if searching || step%2 == 1 && step < steps {
			return s.scene(step)
		}
		return s.whole(s.phases[step/2].Before)
	}}
}
