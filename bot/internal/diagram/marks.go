package diagram

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// mark is a set of things that a scene says of an edge or a vertex. Later ones are
// drawn over earlier ones.
type mark uint16

const (
	tried mark = 1 << iota
	paired
	sometimes
	always
	dropped
	added
	wrong

	covered
	ringed
	occupied
	single
)

func (m mark) has(some mark) bool { return m&some != 0 }

// side is left or right.
type side int

const (
	left side = iota
	right
)

type vertex struct {
	side  side
	index int32
}

func ends(e matching.Edge) (vertex, vertex) { return vertex{left, e.Left}, vertex{right, e.Right} }

// view is a Scene whose marks can be looked up. It leaves out those on no vertex of the instance.
type view struct {
	Scene
	sizes    [2]int
	edges    map[matching.Edge]mark
	vertices map[vertex]mark
}

func sizesOf(s Scene) [2]int {
	if a, ok := s.Instance.(*reduce.Assignment); ok {
		return [2]int{a.Size, a.Size}
	}
	lefts, rights := s.Reduction.Size()
	return [2]int{lefts, rights}
}

func viewOf(s Scene) *view {
	v := &view{s, sizesOf(s), map[matching.Edge]mark{}, map[vertex]mark{}}
	for m, edges := range map[mark][]matching.Edge{paired: s.Pairs, wrong: s.Wrong, tried: s.Tried, added: s.Added, dropped: s.Dropped} {
		for _, e := range edges {
			if from, to := ends(e); v.holds(from) && v.holds(to) {
				v.edges[e] |= m
			}
		}
	}
	for m, some := range map[mark]Vertices{covered: s.Cover, ringed: s.Ring, occupied: s.Pieces} {
		for at, indexes := range [...][]int32{some.Left, some.Right} {
			for _, index := range indexes {
				if x := (vertex{side(at), index}); v.holds(x) {
					v.vertices[x] |= m
				}
			}
		}
	}
	if d, ok := s.Instance.(*reduce.Dominoes); ok && d.Overlap && s.Whole {
		v.markSingles()
	}
	for e, m := range v.edges {
		if m.has(added | dropped | wrong) {
			v.edges[e] &^= tried // which goes without saying
		}
	}
	if s.Class != nil && s.Reduction != nil {
		for _, e := range graphEdges(s.Reduction) {
			if m := [...]mark{matching.Sometimes: sometimes, matching.Always: always}[s.Class(e)]; m != 0 {
				v.edges[e] |= m
			}
		}
	}
	return v
}

func (v *view) markSingles() {
	taken := [2][]bool{make([]bool, v.sizes[left]), make([]bool, v.sizes[right])}
	for _, e := range v.Pairs {
		taken[left][e.Left], taken[right][e.Right] = true, true
	}
	for at := range taken {
		for index, taken := range taken[at] {
			if !taken {
				v.vertices[vertex{side(at), int32(index)}] |= single
			}
		}
	}
}

func (v *view) holds(x vertex) bool { return x.index >= 0 && int(x.index) < v.sizes[x.side] }

// used gives every mark that the scene has.
func (v *view) used() (all mark) {
	for _, m := range v.edges {
		all |= m
	}
	for _, m := range v.vertices {
		all |= m
	}
	return all
}

func byEnds(a, b matching.Edge) int {
	return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right))
}

// withMarked gives some edges and all the marked ones, in order and each once.
func (v *view) withMarked(edges []matching.Edge) []matching.Edge {
	return distinct(slices.AppendSeq(slices.Clone(edges), maps.Keys(v.edges)))
}

// distinct sorts edges in place, and drops the repeated ones.
func distinct(edges []matching.Edge) []matching.Edge {
	slices.SortFunc(edges, byEnds)
	return slices.Compact(edges)
}

func graphEdges(r *reduce.Reduction) (edges []matching.Edge) {
	lefts, _ := r.Size()
	for from := range int32(lefts) {
		for _, to := range r.Neighbours(from) {
			edges = append(edges, matching.Edge{Left: from, Right: to})
		}
	}
	return distinct(edges)
}

func fieldOf(in reduce.Instance) (reduce.Field, bool) {
	switch in := in.(type) {
	case *reduce.Dominoes:
		return in.Field, true
	case *reduce.Knights:
		return in.Field, true
	}
	return reduce.Field{}, false
}

// cells gives, for each side of a field's graph, its vertices' places in reading order.
func (v *view) cells() [2][]int32 { return [2][]int32{v.Reduction.LeftCells, v.Reduction.RightCells} }

func (v *view) cell(x vertex) int32 { return v.cells()[x.side][x.index] }

// label is a vertex's name in ASCII.
func (v *view) label(x vertex) string {
	if f, ok := fieldOf(v.Instance); ok {
		return f.Cell(v.cell(x)).String()
	}
	switch in := v.Instance.(type) {
	case *reduce.Graph:
		if s := [...]reduce.Side{in.Left, in.Right}[x.side]; s.Names == nil {
			return s.Name(x.index)
		}
	case *reduce.Assignment:
		if x.side == right {
			return solver.ColumnName(int(x.index))
		}
	}
	return strconv.Itoa(int(x.index) + 1)
}
