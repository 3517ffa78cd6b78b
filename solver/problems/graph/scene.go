package graph

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Scene shows the graph with its marks. The picture numbers the vertices that have names,
// and the text then ends with the key to those numbers.
func (g *Instance) Scene(reduced *reduction.Graph, m reduction.Marks) scene.Scene {
	m.WithGraph = false // it is its own graph
	marked, sides := m.On(reduced), [...]Side{scene.Left: g.Left, scene.Right: g.Right}
	label := func(side scene.Side, v int32) string {
		if sides[side].Names != nil {
			return strconv.Itoa(int(v) + 1)
		}
		return sides[side].Name(v)
	}
	lists := scene.Lists{Marks: marked.GraphMarks, Edges: g.Edges, Arrow: ":", Comma: " ",
		Name: func(side scene.Side, v int32) string { return sides[side].Name(v) }}
	if g.Right.Names != nil {
		lists.Comma = ", " // a name may hold spaces
	}
	s := marked.Scene(nil, label)
	s.Text = lists.Text()
	if picture := marked.TwoColumns(label); picture != nil {
		s.Panels = []scene.Panel{picture}
		if g.Left.Names != nil {
			s.Labels = scene.Said("graph.grid_names", numberedNames("L", g.Left.Names), numberedNames("R", g.Right.Names))
		}
	}
	return s
}

func numberedNames(side string, names []string) scene.Text {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = fmt.Sprintf("%s%d %s", side, i+1, message.Quoted(name))
	}
	return scene.Literal(strings.Join(list, ", "))
}
