package table

import (
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	graphvizStart = paste.Lazy(`(?im)^\s*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"\n]*"|[\pL\w]+))?\s*\{`)
	graphvizEdge  = paste.Lazy(`\A\s*\S+ -[->] \S+ *\[\w+ ?=`) // edges that were copied without their graph
)

// The parser takes some hundred bytes for each byte, and recurses along a chain of edges.
const largestGraphviz = 2 << 20

func (g *grid) readGraphviz(text string) error {
	if len(text) > largestGraphviz {
		return message.New("table.large_graphviz", message.Count(largestGraphviz))
	}
	file, err := dot.ParseString(text)
	if err != nil {
		return message.New("table.bad_graphviz", message.Clip(strings.Join(strings.Fields(strings.ReplaceAll(err.Error(), "`", "'")), " "), 120))
	} else if len(file.Graphs) != 1 {
		return message.New("table.several")
	}
	g.layout, g.heading = edges, no
	w := &graphWalk{grid: g, joined: map[string]bool{}}
	weighed := 0
	for _, vertex := range w.statements(file.Graphs[0].Stmts, 0) {
		if !w.joined[vertex] {
			w.joined[vertex], g.people = true, append(g.people, vertex)
		}
	}
	for _, r := range g.rows {
		weighed += int(r.size) - 2
	}
	if weighed > 0 && weighed < len(g.rows) { // such weights only guide the drawing
		g.note("table.some_weights")
		for i := range g.rows {
			g.rows[i].size = 2
		}
		g.width = 2
	}
	return nil
}

type graphWalk struct {
	*grid
	joined map[string]bool
}

// statements adds their edges, and gives their vertices.
func (w *graphWalk) statements(all []ast.Stmt, depth int) (vertices []string) {
	if depth > deepest {
		w.err = fault(1, "table.misshapen")
	}
	for _, statement := range all {
		if w.err != nil {
			break
		}
		switch s := statement.(type) {
		case *ast.NodeStmt:
			vertices = append(vertices, w.vertices(s.Node, depth)...)
		case *ast.Subgraph:
			vertices = append(vertices, w.vertices(s, depth)...)
		case *ast.EdgeStmt:
			from := w.vertices(s.From, depth)
			vertices = append(vertices, from...)
			for edge := s.To; edge != nil; edge = edge.To {
				to := w.vertices(edge.Vertex, depth)
				w.join(from, to, weightOf(s.Attrs))
				from, vertices = to, append(vertices, to...)
			}
		}
	}
	return vertices
}

func (w *graphWalk) vertices(v ast.Vertex, depth int) []string {
	if sub, ok := v.(*ast.Subgraph); ok {
		return w.statements(sub.Stmts, depth+1)
	}
	return []string{strings.ReplaceAll(unquoted(v.(*ast.Node).ID), `\"`, `"`)}
}

func (w *graphWalk) join(from, to, weight []string) {
	for _, a := range from {
		for _, b := range to {
			if w.err != nil {
				return
			}
			w.joined[a], w.joined[b] = true, true
			w.addRow(len(w.rows)+1, append([]string{a, b}, weight...)...)
		}
	}
}

func weightOf(attributes []*ast.Attr) []string {
	for _, key := range [...]string{"cost", "weight", "label"} {
		for _, a := range attributes {
			if a.Key == key && isNumber(unquoted(a.Val)) {
				return []string{unquoted(a.Val)}
			}
		}
	}
	return nil
}
