package formats

import (
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/notation"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// ID gives one word that holds the whole instance: its problem, a hyphen, its bits and a
// check character. A matrix has its board's id, or "" if it is too large to be a board.
//
// Ids last for ever, so the order of what is written here may not change.
func ID(in reduce.Instance) string {
	var b bitString
	switch in := in.(type) {
	case *reduce.Matrix:
		if in.Rows*in.Cols <= matching.MaxEdges {
			if board, err := in.Board(); err == nil {
				return notation.ID(board)
			}
		}
		return ""
	case *reduce.Graph:
		b.putSide(in.Left)
		b.putSide(in.Right)
		b.putEdges(in.Left.Size, in.Right.Size, in.Edges)
	case *reduce.Dominoes:
		b.putField(in.Overlap, in.Field)
	case *reduce.Knights:
		b.putField(in.Giraffes, in.Field)
	case *reduce.Paths:
		b.putFlag(in.Overlap)
		b.putNumber(in.Vertices)
		b.putEdges(in.Vertices, in.Vertices, in.Arcs)
	case *reduce.Assignment:
		b.putCosts(in)
	}
	return b.word(For(in).Problem)
}

// IsID tells whether a word has the shape of an id other than a board's, sound or not.
// A word such as "graph-theory" has not: one slip leaves an id with one vowel at most.
func IsID(word string) bool {
	problem, body, _ := strings.Cut(word, "-")
	if !slices.Contains([]string{Graph, Dominoes, Knights, Paths, Assignment}, strings.ToLower(problem)) {
		return false
	}
	foreign := 0
	for _, c := range strings.ToLower(body) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return false
		} else if !strings.ContainsRune(idDigits, c) {
			foreign++
		}
	}
	return len(body) > groupDigits && foreign <= 1
}

// ParseID gives the instance that an id names, unless that is a board's id. Case does not matter.
func ParseID(id string, l Limits) (reduce.Instance, error) {
	id = strings.ToLower(strings.TrimSpace(strings.Map(paste.Fold, id)))
	if !IsID(id) {
		return nil, fault(0, "formats.not_an_id", paste.Shown(id))
	}
	problem, body, _ := strings.Cut(id, "-")
	var b bitString
	for ; len(body) > groupDigits; body = body[groupDigits:] {
		group := 0
		for i := range groupDigits {
			group = group*base + strings.IndexByte(idDigits, body[i])
		}
		b.groups = append(b.groups, uint16(group)%(1<<groupBits))
	}
	mistyped := fault(0, "formats.id_mistyped", paste.Shown(id))
	if b.word(problem) != id {
		return nil, mistyped
	}
	in := b.instance(problem, l)
	if b.short || ID(in) != id { // each instance has one spelling
		return nil, mistyped
	}
	rows, cols, pairs := shape(in)
	if err := l.check(problem, sizes{rows: rows, cols: cols, pairs: len(pairs)}); err != nil {
		return nil, err
	}
	if p, ok := in.(*reduce.Paths); ok {
		if arc, err := withoutIsolated(p).Cycle(context.Background()); err != nil || arc >= 0 {
			return nil, mistyped
		}
	}
	return in, nil
}

// withoutIsolated leaves out the vertices that have no arc, if they are the most: a short id can claim many.
func withoutIsolated(p *reduce.Paths) *reduce.Paths {
	if p.Vertices <= 4*len(p.Arcs) {
		return p
	}
	numbers, arcs := map[int32]int32{}, slices.Clone(p.Arcs)
	for i := range arcs {
		for _, end := range [...]*int32{&arcs[i].Left, &arcs[i].Right} {
			if _, seen := numbers[*end]; !seen {
				numbers[*end] = int32(len(numbers))
			}
			*end = numbers[*end]
		}
	}
	return &reduce.Paths{Vertices: len(numbers), Arcs: arcs}
}

// instance reads what ID wrote. It sets short for anything that ID cannot have written.
func (b *bitString) instance(problem string, l Limits) reduce.Instance {
	switch problem {
	case Graph:
		g := &reduce.Graph{Left: b.side(), Right: b.side()}
		g.Edges = b.edges(g.Left.Size, g.Right.Size)
		return g
	case Dominoes:
		return &reduce.Dominoes{Overlap: b.flag(), Field: b.field()}
	case Knights:
		return &reduce.Knights{Giraffes: b.flag(), Field: b.field()}
	case Paths:
		p := &reduce.Paths{Overlap: b.flag(), Vertices: b.number(), MaxEdges: l.Edges}
		p.Arcs = b.edges(p.Vertices, p.Vertices)
		b.short = b.short || p.Vertices == 0
		return p
	}
	return b.costs()
}

func (b *bitString) putSide(s reduce.Side) {
	b.putNumber(s.Size)
	b.putNumber(s.First)
	b.putFlag(len(s.Names) > 0)
	for _, name := range s.Names {
		b.putNumber(len(name))
		for _, c := range []byte(name) {
			b.put(uint64(c), 8)
		}
	}
}

func (b *bitString) side() reduce.Side {
	s, seen := reduce.Side{Size: b.number(), First: b.number()}, map[string]bool{}
	for named := b.flag(); named && len(s.Names) < s.Size && !b.short; {
		var name []byte
		for n := b.number(); len(name) < n && !b.short; {
			name = append(name, byte(b.get(8)))
		}
		b.short = b.short || !isName(string(name)) || seen[string(name)]
		s.Names, seen[string(name)] = append(s.Names, string(name)), true
	}
	return s
}

// putEdges keeps the order and the repeats, on which the steps of a search depend.
func (b *bitString) putEdges(lefts, rights int, edges []matching.Edge) {
	b.putNumber(len(edges))
	for _, e := range edges {
		b.put(uint64(e.Left), widthFor(lefts))
		b.put(uint64(e.Right), widthFor(rights))
	}
}

func (b *bitString) edges(lefts, rights int) (edges []matching.Edge) {
	for n := b.number(); len(edges) < n && !b.short; {
		left, right := int(b.get(widthFor(lefts))), int(b.get(widthFor(rights)))
		b.short = b.short || left >= lefts || right >= rights
		edges = append(edges, matching.Edge{Left: int32(left), Right: int32(right)})
	}
	return edges
}

func (b *bitString) putField(variant bool, f reduce.Field) {
	b.putFlag(variant)
	b.putNumber(f.Rows)
	b.putNumber(f.Cols)
	for _, blocked := range f.Blocked {
		b.putFlag(blocked)
	}
}

func (b *bitString) field() reduce.Field {
	f := reduce.Field{Rows: b.number(), Cols: b.number()}
	if b.short = b.short || f.Rows == 0 || f.Cols == 0; !b.short && b.holds(f.Rows, f.Cols) {
		f.Blocked = make([]bool, f.Rows*f.Cols)
	}
	for i := range f.Blocked {
		f.Blocked[i] = b.flag()
	}
	return f
}

// putCosts writes each cost as its distance from the least.
func (b *bitString) putCosts(a *reduce.Assignment) {
	var least, most int64
	if len(a.Costs) > 0 {
		least, most = slices.Min(a.Costs), slices.Max(a.Costs)
	}
	width := max(bits.Len64(uint64(most-least)), 1)
	b.putFlag(a.Greatest)
	b.putNumber(a.Size)
	b.putSigned(least)
	b.putNumber(width - 1)
	for _, cost := range a.Costs {
		b.put(uint64(cost-least), width)
	}
}

func (b *bitString) costs() *reduce.Assignment {
	a := &reduce.Assignment{Greatest: b.flag(), Size: b.number()}
	least, width := b.signed(), b.number()+1
	b.short = b.short || a.Size == 0 || !b.holds(a.Size, a.Size)
	for len(a.Costs) < a.Size*a.Size && !b.short {
		cost := least + int64(b.get(width))
		b.short = b.short || cost > matching.MaxCost || cost < -matching.MaxCost
		a.Costs = append(a.Costs, cost)
	}
	return a
}
