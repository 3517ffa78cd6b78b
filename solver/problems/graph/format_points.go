package graph

import (
	"bufio"
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// pointsFormat lists red points and then as many blue ones. A blue one pairs with a red one that is less in both coordinates.
var pointsFormat = &problem.Format{
	Name:  "points",
	Title: "2D Plane 2N Points",
	Judges: []problem.Judge{
		{Number: "AtCoder ABC091C", Bounds: pointsBounds},
		{Number: "AtCoder ARC092A", Bounds: pointsBounds},
	},
	Input:  codec.Input[*Plane]{Name: "points", ReadCase: readPoints, WriteCase: writePoints, Adopt: points.tells},
	Output: codec.Number(),
	Tests: planeTests{draw: drawPoints, hard: hardPoints, allowed: isRanked, tidy: ranked}.with(noAugmentingInPlane,
		judge.NewMistake("one_coordinate", joinedBy(func(a, b point) bool { return a.x < b.x || a.y < b.y }), joinedBy(func(a, b point) bool { return a.x < b.x })),
		judge.NewMistake("colours_swapped", joinedBy(func(a, b point) bool { return a.x > b.x && a.y > b.y }))),
}

var pointsBounds = problem.Bounds{Rows: 100, Cols: 100, Cases: 1, Square: true}

func readPoints(r *codec.Reader) (*Plane, error) {
	var n int
	if err := r.Header("n", &n); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, n), admit(r, n, n, n*n)); err != nil {
		return nil, err
	}
	p := &Plane{story: points}
	err := r.Table(2*n, 2, func(row []int64) error {
		p.add(point{row[0], row[1]}, n)
		return nil
	})
	return p, err
}

func writePoints(w *bufio.Writer, p *Plane) {
	codec.Line(w, len(p.left))
	p.writePoints(w, func(w *bufio.Writer, at point) { codec.Line(w, at.x, at.y) })
}

// ranked gives each axis the coordinates 0 to 2n-1, as the judge does. A tie puts blue first, so that no edge changes.
func ranked(p *Plane) *Plane {
	all := slices.Concat(p.right, p.left)
	for _, axis := range [...]func(int) *int64{func(i int) *int64 { return &all[i].x }, func(i int) *int64 { return &all[i].y }} {
		order := make([]int, len(all))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(*axis(i), *axis(j)) })
		for rank, i := range order {
			*axis(i) = int64(rank)
		}
	}
	return &Plane{story: points, left: all[len(p.right):], right: all[:len(p.right)]}
}

func isRanked(p *Plane) bool {
	r := ranked(p)
	return slices.Equal(p.left, r.left) && slices.Equal(p.right, r.right)
}

// placed has n points of each colour.
func placed(n int, red, blue func(i int64) point) *Plane {
	p := &Plane{story: points}
	for i := range int64(n) {
		p.left, p.right = append(p.left, red(i)), append(p.right, blue(i))
	}
	return ranked(p)
}

// drawPoints moves the blue points up and to the right by a little, so that there are pairs to choose from.
func drawPoints(random seeded.Stream, n, _ int) *Plane {
	from := func(least int) func(int64) point {
		return func(int64) point { return point{int64(least + random.Below(1000)), int64(least + random.Below(1000))} }
	}
	return placed(n, from(0), from(random.Below(300)))
}

func hardPoints(s judge.Source) []*Plane {
	n := int64(s.Rows)
	falling := func(shift int64) func(int64) point {
		return func(i int64) point { return point{2*i + shift, shift - 2*i} }
	}
	// Each red point has two blue ones, and the last, with only one, pushes all the others along.
	between := func(i int64) point { return falling(0)((i + 1) % n) }
	line := placed(s.Rows, between, func(i int64) point { return point{2*i + 3, 1 - 2*i} })
	return []*Plane{drawPoints(s.Stream, s.Rows, s.Rows), drawPoints(s.Stream, s.Rows, s.Rows), line,
		placed(s.Rows, falling(0), falling(2*n)), placed(s.Rows, falling(2*n), falling(0))}
}

func joinedBy(joins func(red, blue point) bool) func(*Plane) int64 {
	return func(p *Plane) int64 { return judge.Best(p.graph(joins)) }
}
