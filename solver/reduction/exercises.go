package reduction

import (
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Namer names a vertex.
type Namer = func(onLeft bool, v int32) string

// ByNumber is the Namer that numbers each side from 1.
func ByNumber(_ bool, v int32) string { return strconv.Itoa(int(v) + 1) }

// Names spells the vertices, the left ones first.
func (v Vertices) Names(name Namer) (names []string) {
	for _, left := range v.Left {
		names = append(names, name(true, left))
	}
	for _, right := range v.Right {
		names = append(names, name(false, right))
	}
	return names
}

// Picked undoes Names.
func (v Vertices) Picked(name Namer, picks []string) Vertices {
	return Vertices{
		problem.Where(v.Left, func(left int32) bool { return slices.Contains(picks, name(true, left)) }),
		problem.Where(v.Right, func(right int32) bool { return slices.Contains(picks, name(false, right)) }),
	}
}

// All gives every vertex.
func (g *Graph) All() (all Vertices) {
	lefts, rights := g.Size()
	for v := range int32(lefts) {
		all.Left = append(all.Left, v)
	}
	for v := range int32(rights) {
		all.Right = append(all.Right, v)
	}
	return all
}

// NeighboursOf gives the right vertices that some left ones have an edge to, in order.
func (g *Graph) NeighboursOf(lefts []int32) (rights []int32) {
	for _, left := range lefts {
		rights = append(rights, g.Neighbours(left)...)
	}
	slices.Sort(rights)
	return slices.Compact(rights)
}

// AskVertices adds an exercise that asks for some vertices out of those on offer. The picks are
// ringed, on top of the given marks.
func (e *Example) AskVertices(exercise string, name Namer, answer, offered Vertices, given Marks) *problem.Exercise {
	x := problem.Exactly(answer.Names(name), offered.Names(name))
	x.Draw = func(picks []string) scene.Scene {
		m := given
		m.Ring, m.RingMeans = offered.Picked(name, picks), message.New("exercise.key_picked")
		return e.View(m).Scene
	}
	e.Exercises[exercise] = x
	return x
}

// LayOut offers all the free cells for an exercise, by rows, since their order by sides would give the colours away.
func (f Field) LayOut(x *problem.Exercise) {
	x.Picks, x.Layout = nil, make([][]string, f.Rows)
	for row := range f.Rows {
		var free []string
		for col := range f.Cols {
			name := "#"
			if cell := f.Cell(int32(row*f.Cols + col)); f.Free(cell) {
				name = cell.String()
				free = append(free, name)
			}
			x.Layout[row] = append(x.Layout[row], name)
		}
		if free != nil {
			x.Picks = append(x.Picks, free)
		}
	}
}
