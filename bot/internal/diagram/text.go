package diagram

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	maxText    = 4 << 20
	phoneLine  = 32 // characters of a code block that a phone shows before it wraps
	maxAligned = 16 // a wider name does not push the other lines out
)

// edgeSymbols go before an edge, in this order.
var edgeSymbols = [...]struct {
	mark   mark
	symbol string
}{{wrong, "!"}, {added, "+"}, {dropped, "-"}, {tried, "?"}, {always, "="}, {sometimes, "~"}}

func (m mark) prefix() (symbols string) {
	for _, s := range edgeSymbols {
		if m.has(s.mark) {
			symbols += s.symbol
		}
	}
	return symbols
}

// suffix goes after a vertex.
func (m mark) suffix() (symbols string) {
	if m.has(covered) {
		symbols += "*"
	}
	if m.has(ringed) {
		symbols += "@"
	}
	return symbols
}

// around writes an edge's marks around its far end or its cost.
func (m mark) around(text string) string {
	if m.has(paired) {
		text = "[" + text + "]"
	}
	return m.prefix() + text
}

// page is text that stops growing once it is too long.
type page struct{ strings.Builder }

func (p *page) full() bool { return p.Len() > maxText+1 }

func (p *page) line(text string) {
	if !p.full() {
		p.WriteString(strings.TrimRight(text, " "))
		p.WriteByte('\n')
	}
}

// Text draws the scene for a code block, with no final newline. It is ASCII but for the
// names of a graph's vertices, and "" if it would pass 4 MiB.
func Text(s Scene) string {
	if leastText(s) > maxText {
		return ""
	}
	var out page
	v := viewOf(s)
	switch in := s.Instance.(type) {
	case *reduce.Graph:
		name := func(x vertex) string { return [...]reduce.Side{in.Left, in.Right}[x.side].Name(x.index) }
		comma := " "
		if in.Right.Names != nil {
			comma = ", " // a name may hold spaces
		}
		v.writeLists(&out, in.Edges, name, ":", comma)
	case *reduce.Paths:
		v.writeLists(&out, in.Arcs, v.label, " >", " ")
	case *reduce.Assignment:
		v.writeCosts(&out, in)
	case *reduce.Dominoes:
		v.writeField(&out, in.Field)
	case *reduce.Knights:
		v.writeField(&out, in.Field)
	}
	if out.full() {
		return ""
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// leastText is a bound on the length of Text that costs nothing to find.
func leastText(s Scene) int {
	if a, ok := s.Instance.(*reduce.Assignment); ok {
		return 3 * len(a.Costs)
	}
	if f, ok := fieldOf(s.Instance); ok {
		return len(f.Blocked)
	}
	return 3 * sizesOf(s)[left]
}

// writeLists gives each left vertex a line of its neighbours. A last line has the marked
// right vertices that are nobody's neighbour.
func (v *view) writeLists(out *page, edges []matching.Edge, name func(vertex) string, arrow, comma string) {
	marked := func(x vertex) string { return name(x) + v.vertices[x].suffix() }
	margin := 0
	for index := range int32(v.sizes[left]) {
		margin = max(margin, min(maxAligned, columns(marked(vertex{left, index}))))
	}
	line := func(head string, items []string) {
		out.line(head + spaces(margin-columns(head)) + arrow + " " + strings.Join(items, comma))
	}
	edges = v.withMarked(edges)
	seen := make([]bool, v.sizes[right])
	var items []string
	for index := int32(0); int(index) < v.sizes[left] && !out.full(); index++ {
		for items = items[:0]; len(edges) > 0 && edges[0].Left == index; edges = edges[1:] {
			e := edges[0]
			items, seen[e.Right] = append(items, v.edges[e].around(marked(vertex{right, e.Right}))), true
		}
		line(marked(vertex{left, index}), items)
	}
	items = nil
	for index, seen := range seen {
		if x := (vertex{right, int32(index)}); !seen && v.vertices[x] != 0 {
			items = append(items, marked(x))
		}
	}
	if items != nil {
		line("", items)
	}
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// columns gives the width of text in a fixed font, where Chinese takes two.
func columns(text string) (n int) {
	for _, r := range text {
		if n++; slices.Contains([]width.Kind{width.EastAsianWide, width.EastAsianFullwidth}, width.LookupRune(r).Kind()) {
			n++
		}
	}
	return n
}

func (v *view) writeCosts(out *page, a *reduce.Assignment) {
	// Every entry ends in a bracket or a space, so that the digits line up.
	entry := func(row, col int) string {
		m := v.edges[matching.Edge{Left: int32(row), Right: int32(col)}]
		text := m.around(number(a.Costs[row*a.Size+col]))
		if !m.has(paired) {
			text += " "
		}
		return text
	}
	heading := func(s side, i int) string {
		x := vertex{s, int32(i)}
		return v.label(x) + v.vertices[x].suffix()
	}
	price := func(col int) string {
		if col >= len(v.ColumnPrices) {
			return ""
		}
		return number(v.ColumnPrices[col]) + " "
	}
	margin, widths := 0, make([]int, a.Size)
	for col := range widths {
		margin = max(margin, len(heading(left, col)))
		widths[col] = max(len(heading(right, col))+1, len(price(col)))
		for row := range a.Size {
			widths[col] = max(widths[col], len(entry(row, col)))
		}
	}
	line := func(head string, cell func(col int) string) string {
		var b strings.Builder
		b.WriteString(spaces(margin-len(head)) + head)
		for col, w := range widths {
			text := cell(col)
			b.WriteString(spaces(1+w-len(text)) + text)
		}
		return b.String()
	}
	top := line("", func(col int) string { return heading(right, col) + " " })
	out.line(top)
	for row := 0; row < a.Size && !out.full(); row++ {
		text := line(heading(left, row), func(col int) string { return entry(row, col) })
		if row < len(v.RowPrices) {
			text += "| " + number(v.RowPrices[row])
		}
		out.line(text)
	}
	if len(v.ColumnPrices) > 0 {
		out.line(spaces(margin+1) + strings.Repeat("-", len(top)-margin-1))
		out.line(line("", price))
	}
}
