package table

import (
	"cmp"
	"html"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	graphvizStart = paste.Lazy(`(?im)^\s*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"\n]*"|[\pL\w]+))?\s*\{`)
	graphvizEdge  = paste.Lazy(`\A\s*\S+ -[->] \S+ *\[\w+ ?=`) // edges that were copied without their graph
	htmlTag       = paste.Lazy(`<[^<>]*>`)
	htmlBreak     = paste.Lazy(`(?i)<(?:br|/td)\b[^<>]*>`)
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
	w := &graphWalk{grid: g, joined: map[string]bool{}, labels: map[string]string{}}
	weighed := 0
	vertices := w.statements(file.Graphs[0].Stmts, 0)
	shown := w.namesOf(vertices)
	for _, vertex := range vertices {
		if !w.joined[vertex] {
			w.joined[vertex], g.people = true, append(g.people, shown[vertex])
		}
	}
	for i, r := range g.rows {
		if weighed += int(r.size) - 2; len(w.labels) > 0 {
			cells := g.cells(r)
			cells[0], cells[1] = cmp.Or(shown[cells[0]], cells[0]), cmp.Or(shown[cells[1]], cells[1])
			g.rows[i] = g.rewritten(r, cells)
		}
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
	labels map[string]string // by id
}

// namesOf gives each id its label. Nodes that look alike are still different, so they keep their ids too.
func (w *graphWalk) namesOf(ids []string) map[string]string {
	shown, alike := map[string]string{}, map[string]int{}
	for _, id := range ids {
		if _, seen := shown[id]; !seen {
			shown[id] = cmp.Or(w.labels[id], id)
			alike[nameKey(shown[id])]++
		}
	}
	for id, label := range shown {
		if label != id && alike[nameKey(label)] > 1 {
			shown[id] = label + " (" + id + ")"
		}
	}
	return shown
}

// labelText gives a label as it is drawn, on one line.
func labelText(label, id string) string {
	if strings.HasPrefix(label, "<") {
		return tidy(strings.TrimSpace(html.UnescapeString(htmlTag().ReplaceAllString(htmlBreak().ReplaceAllString(label[1:len(label)-1], " "), ""))))
	}
	return tidy(strings.TrimSpace(strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\n`, " ", `\l`, " ", `\r`, " ", `\N`, id).Replace(unquoted(label))))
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
			id := w.vertices(s.Node, depth)[0]
			vertices = append(vertices, id)
			for _, a := range s.Attrs {
				if unquoted(a.Key) == "label" {
					w.labels[id] = labelText(a.Val, id)
				}
			}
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
