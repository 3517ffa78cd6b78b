package network

import (
	"fmt"
	"maps"
	"strings"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// longestLine is the most bytes that an arc takes in text: two vertices, three 64-bit numbers and the marks.
const longestLine = 90

// Marks are what to show on a network.
type Marks struct {
	Flow     flow.Flow // if nil, arcs show only their capacities
	Arcs     []scene.Mark
	Vertices []scene.Mark
	Meanings scene.Meanings
	// Label, if set, is written on each arc in place of its amount and capacity, and LabelKey explains it.
	Label    func(arc int) string
	LabelKey message.Message
}

// MarksOf shows a flow, which may be nil. More marks can be added to what it gives.
func (n Network) MarksOf(f flow.Flow) Marks {
	m := Marks{Flow: f, Arcs: make([]scene.Mark, len(n.Arcs)), Vertices: make([]scene.Mark, n.Vertices), Meanings: scene.Meanings{}}
	for arc, amount := range f {
		if amount > 0 {
			m.Arcs[arc] = scene.Paired
		}
	}
	return m
}

// MarkView shows an answer, its fault, and the arcs that its change raises and lowers.
func (n Network) MarkView(v problem.View) Marks {
	if len(v.Answer) == 0 && !v.Best && len(v.Change.Add) == 0 {
		return n.MarksOf(nil)
	}
	m := n.MarksOf(n.FlowOf(v.Answer))
	if v.Fault != nil {
		for _, c := range v.Fault.At {
			m.Arcs[c.A] |= scene.Wrong
		}
	}
	added, dropped := n.FlowOf(v.Change.Add), n.FlowOf(v.Change.Drop)
	for arc := range n.Arcs {
		if added[arc] > dropped[arc] {
			m.Arcs[arc] |= scene.Added
		} else if added[arc] < dropped[arc] {
			m.Arcs[arc] |= scene.Dropped
		}
	}
	return m
}

// Legible tells whether the network has a picture.
func (n Network) Legible() bool { return scene.Layers.Holds(n.Vertices, len(n.Arcs)) }

func (n Network) label(m Marks, arc int) string {
	if m.Label != nil {
		return m.Label(arc)
	}
	label := fmt.Sprint(n.Arcs[arc].Capacity)
	if n.isUnbounded(arc) {
		label = "inf"
	}
	if m.Flow != nil {
		label = fmt.Sprint(m.Flow[arc], "/", label)
	}
	if n.Costs != nil {
		label += fmt.Sprint(" $", n.Costs[arc])
	}
	return label
}

// Key explains the labels, and the marks that are used.
func (n Network) Key(m Marks) message.Message {
	var used scene.Mark
	for _, marks := range [...][]scene.Mark{m.Arcs, m.Vertices} {
		for _, mark := range marks {
			used |= mark
		}
	}
	meanings := scene.Meanings{
		scene.Paired: message.New("network.key_carries"), scene.Added: message.New("network.key_more"),
		scene.Dropped: message.New("network.key_less"), scene.Covered: message.New("network.key_cut"), scene.Wrong: message.New("network.key_wrong"),
	}
	maps.Copy(meanings, m.Meanings)
	label := m.LabelKey
	if m.Label == nil {
		if label = message.New("network.key_label"); m.Flow == nil {
			label = message.New("network.key_capacity")
		}
		if n.Costs != nil {
			label = scene.Entries(label, message.New("network.key_cost"))
		}
	}
	return scene.Entries(label, used.Key(meanings))
}

// Draw gives a line of text for each arc, and a picture if that is legible.
func (n Network) Draw(m Marks) scene.Scene {
	s := scene.Scene{Key: n.Key(m), Text: scene.Lazy(longestLine*len(n.Arcs)+1, func() scene.Text {
		var lines strings.Builder
		for i, arc := range n.Arcs {
			fmt.Fprintf(&lines, "%s%s > %s%s  %s\n", n.Vertex(arc.From), m.Vertices[arc.From].Suffix(),
				n.Vertex(arc.To), m.Vertices[arc.To].Suffix(), m.Arcs[i].Around(n.label(m, i)))
		}
		return scene.Literal(strings.TrimSuffix(lines.String(), "\n"))
	})}
	if !n.Legible() {
		return s
	}
	picture := &scene.Graph{Layout: scene.Layers}
	for v, marks := range m.Vertices {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: n.Vertex(int32(v)), Marks: marks})
	}
	for i, arc := range n.Arcs {
		picture.Edges = append(picture.Edges, scene.Edge{From: int(arc.From), To: int(arc.To), Label: n.label(m, i), Marks: m.Arcs[i], Directed: true})
	}
	s.Panels = []scene.Panel{picture}
	return s
}
