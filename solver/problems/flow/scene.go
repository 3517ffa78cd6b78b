package flow

import (
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// longestLine is the most bytes that an arc takes in text: two vertices, two 64-bit numbers and the marks.
const longestLine = 70

// Scene labels each arc with its amount and its capacity. A greatest flow shows its cut too.
func (r rules) Scene(v problem.View) scene.Scene {
	f, arcMarks, vertexMarks := r.flowOf(v.Answer), make([]scene.Mark, len(r.Arcs)), make([]scene.Mark, r.Vertices)
	var used scene.Mark
	mark := func(marks *scene.Mark, m scene.Mark) { *marks, used = *marks|m, used|m }
	for i, amount := range f {
		if amount > 0 {
			mark(&arcMarks[i], scene.Paired)
		}
	}
	if v.Fault != nil {
		for _, c := range v.Fault.At {
			arc, _ := r.arcOf(c)
			mark(&arcMarks[arc], scene.Wrong)
		}
	}
	if v.Best {
		for _, vertex := range r.Reached(f) {
			mark(&vertexMarks[vertex], scene.Covered)
		}
	}
	label := func(arc int) string { return fmt.Sprint(f[arc], "/", r.Arcs[arc].Capacity) }

	s := scene.Scene{
		Key: scene.Entries(message.New("flow.key_label"), used.Key(scene.Meanings{
			scene.Paired: message.New("flow.key_carries"), scene.Covered: message.New("flow.key_cut")})),
		Text: scene.Lazy(longestLine*len(r.Arcs), func() scene.Text {
			var lines strings.Builder
			for i, arc := range r.Arcs {
				fmt.Fprintf(&lines, "%d%s > %d%s  %s\n", arc.From+1, vertexMarks[arc.From].Suffix(), arc.To+1, vertexMarks[arc.To].Suffix(), arcMarks[i].Around(label(i)))
			}
			return scene.Literal(strings.TrimSuffix(lines.String(), "\n"))
		}),
	}
	if !scene.Layers.Holds(r.Vertices, len(r.Arcs)) {
		return s
	}
	picture := &scene.Graph{Layout: scene.Layers}
	for vertex, marks := range vertexMarks {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: fmt.Sprint(vertex + 1), Marks: marks})
	}
	for i, arc := range r.Arcs {
		picture.Edges = append(picture.Edges, scene.Edge{From: int(arc.From), To: int(arc.To), Label: label(i), Marks: arcMarks[i], Directed: true})
	}
	s.Panels = []scene.Panel{picture}
	return s
}
