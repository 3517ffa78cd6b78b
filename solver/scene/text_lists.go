package scene

import (
	"bufio"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// maxAligned keeps a wide name from pushing the other lines out.
const maxAligned = 16

// GraphMarks are the marks on a bipartite graph of any size.
type GraphMarks struct {
	Sizes    [2]int // by Side
	Edges    map[matching.Edge]Mark
	Vertices [2]map[int32]Mark
}

// Used gives every mark that there is.
func (g GraphMarks) Used() (all Mark) {
	for _, m := range g.Edges {
		all |= m
	}
	for _, side := range g.Vertices {
		for _, m := range side {
			all |= m
		}
	}
	return all
}

// WithMarked gives some edges and all the marked ones, in order and each once.
func (g GraphMarks) WithMarked(edges []matching.Edge) []matching.Edge {
	edges = slices.AppendSeq(slices.Clone(edges), maps.Keys(g.Edges))
	slices.SortFunc(edges, func(a, b matching.Edge) int {
		return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right))
	})
	return slices.Compact(edges)
}

// Lists is a graph in text. A directed graph has all its vertices on both sides.
type Lists struct {
	Marks        GraphMarks
	Edges        []matching.Edge // in any order, and perhaps repeated
	Name         func(Side, int32) string
	Arrow, Comma string // after a vertex, and between its neighbours
}

// Text gives each left vertex a line of its neighbours. A last line has the marked
// right vertices that are nobody's neighbour.
func (l Lists) Text() Text { return Text{l.size, l.write} }

func (l Lists) marked(side Side, v int32) string {
	return l.Name(side, v) + l.Marks.Vertices[side][v].Suffix()
}

func (l Lists) size() int {
	sum, margin := 0, 0
	for v := range int32(l.Marks.Sizes[Left]) {
		n := len(l.marked(Left, v))
		sum, margin = sum+n, max(margin, min(maxAligned, n))
	}
	sum += (l.Marks.Sizes[Left] + 1) * (margin + len(l.Arrow) + len(" \n"))
	item := func(v int32) int { return len(l.marked(Right, v)) + len(l.Comma) }
	for _, e := range l.Edges {
		sum += item(e.Right)
	}
	for e := range l.Marks.Edges {
		sum += item(e.Right) + longestMarks
	}
	for v := range l.Marks.Vertices[Right] {
		sum += item(v)
	}
	return sum
}

func (l Lists) write(out *bufio.Writer, _ Say) {
	lefts, margin := int32(l.Marks.Sizes[Left]), 0
	for v := range lefts {
		margin = max(margin, min(maxAligned, uniseg.StringWidth(l.marked(Left, v))))
	}
	line := func(head string, items []string) {
		writeLine(out, head+spaces(margin-uniseg.StringWidth(head))+l.Arrow+" "+strings.Join(items, l.Comma))
	}
	edges, seen := l.Marks.WithMarked(l.Edges), make([]bool, l.Marks.Sizes[Right])
	var items []string
	for v := range lefts {
		for items = items[:0]; len(edges) > 0 && edges[0].Left == v; edges = edges[1:] {
			e := edges[0]
			items, seen[e.Right] = append(items, l.Marks.Edges[e].Around(l.marked(Right, e.Right))), true
		}
		line(l.marked(Left, v), items)
	}
	items = nil
	for _, v := range slices.Sorted(maps.Keys(l.Marks.Vertices[Right])) {
		if !seen[v] {
			items = append(items, l.marked(Right, v))
		}
	}
	if items != nil {
		line("", items)
	}
}
