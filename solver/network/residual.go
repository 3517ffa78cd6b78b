package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// residual draws what a flow leaves to be sent, and a step's search if there is one.
func (n Network) residual(f flow.Flow, step *flow.Step) scene.Scene {
	picture := &scene.Graph{Layout: scene.Layers}
	for v := range int32(n.Vertices) {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: n.Vertex(v)})
	}
	var used scene.Mark
	if step != nil && step.Path == nil {
		for _, v := range n.Reached(f) {
			picture.Vertices[v].Marks, used = scene.Covered, scene.Covered
		}
	}
	leaving := make([]string, n.Vertices) // in text
	for i, arc := range n.Arcs {
		for _, back := range [...]bool{false, true} {
			e := scene.Edge{From: int(arc.From), To: int(arc.To), Directed: true, Reverse: back}
			from, to, spare, onPath := arc.From, arc.To, arc.Capacity-f[i], scene.Added
			if back {
				from, to, spare, onPath, e.Marks = to, from, f[i], scene.Dropped, scene.Sometimes
			}
			if spare == 0 {
				continue
			}
			if e.Label = fmt.Sprint(spare); !back && n.isUnbounded(i) {
				e.Label = "inf"
			}
			if step != nil && slices.Contains(step.Path, flow.Move{Arc: i, Back: back}) {
				e.Marks = onPath
			}
			picture.Edges, used = append(picture.Edges, e), used|e.Marks
			leaving[from] += fmt.Sprintf(" %s%s(%s)", e.Marks.Prefix(), n.Vertex(to), e.Label)
		}
	}
	lines := make([]string, n.Vertices)
	for v, vertex := range picture.Vertices {
		lines[v] = vertex.Label + vertex.Marks.Suffix() + ":" + leaving[v]
	}
	return scene.Scene{Panels: []scene.Panel{picture}, Text: scene.Literal(strings.Join(lines, "\n")), Key: residualKey(used)}
}

func residualKey(used scene.Mark) message.Message {
	return scene.Entries(message.New("network.key_residual"), used.Key(scene.Meanings{
		scene.Added: message.New("network.key_path"), scene.Dropped: message.New("network.key_path_back"),
		scene.Sometimes: message.New("network.key_reverse"), scene.Covered: message.New("network.key_reached"),
	}))
}
