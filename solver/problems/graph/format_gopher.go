package graph

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// gopherFormat lists gophers and holes, and asks how many gophers cannot have a hole within their reach.
var gopherFormat = &problem.Format{
	Name:  "gopher",
	Title: "Gopher II",
	Judges: []problem.Judge{
		{Number: "Kattis gopher2", Bounds: gopherBounds},
		{Number: "UVa 10080", Bounds: gopherBounds},
	},
	Input:  codec.Input[*Plane]{Name: "gopher", ReadCase: readGophers, WriteCase: writeGophers, Cases: codec.UntilEnd, Adopt: gophers.tells},
	Output: codec.Number(),
	Tests: planeTests{draw: drawGophers, hard: hardGophers, allowed: fairToFloats, tidy: func(p *Plane) *Plane { return p }}.with(
		noAugmentingInPlane, judge.NewMistake("saved_printed", savedGophers), judge.NewMistake("reach_not_squared", reachNotSquared), notClearedInPlane),
}

var gopherBounds = problem.Bounds{Rows: 99, Cols: 99, Cases: problem.Unstated}

const (
	mostCoordinate = 100_000_000 // so that a squared distance in tenths fits in 64 bits
	judgesField    = 1000        // its side, in tenths
)

func readGophers(r *codec.Reader) (*Plane, error) {
	p := &Plane{story: gophers}
	var lefts, rights int
	if err := r.Header("n m s v", &lefts, &rights, &p.seconds, &p.speed); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, lefts, rights), r.AtLeast(0, p.seconds, p.speed), admit(r, lefts, rights, lefts*rights)); err != nil {
		return nil, err
	}
	err := r.Tenths(lefts+rights, 2, mostCoordinate, func(row []int64) { p.add(point{row[0], row[1]}, lefts) })
	return p, err
}

func writeGophers(w *bufio.Writer, p *Plane) {
	codec.Line(w, len(p.left), len(p.right), p.seconds, p.speed)
	p.writePoints(w, func(w *bufio.Writer, at point) { fmt.Fprintln(w, codec.SpellTenths(at.x), codec.SpellTenths(at.y)) })
}

// reach is how far a gopher runs, in tenths. It stops at what takes in any field.
func (p *Plane) reach() int64 {
	const enough = 3 * mostCoordinate
	return 10 * min(min(int64(p.seconds), enough)*min(int64(p.speed), enough), enough)
}

func (a point) squaredDistance(b point) int64 { return (a.x-b.x)*(a.x-b.x) + (a.y-b.y)*(a.y-b.y) }

func (a point) inField() bool { return max(a.x, -a.x, a.y, -a.y) <= 10*mostCoordinate }

// onBoundary tells whether a hole is exactly at some gopher's reach, where floating point may go either way.
func (p *Plane) onBoundary(hole point) bool {
	return slices.ContainsFunc(p.left, func(gopher point) bool { return gopher.squaredDistance(hole) == p.reach()*p.reach() })
}

func fairToFloats(p *Plane) bool {
	outside := func(at point) bool { return min(at.x, at.y) < 0 || max(at.x, at.y) > judgesField }
	return min(p.seconds, p.speed) >= 1 && max(p.seconds, p.speed) <= 99 &&
		!slices.ContainsFunc(slices.Concat(p.left, p.right), outside) && !slices.ContainsFunc(p.right, p.onBoundary)
}

// drawGophers gives each gopher two or three holes to choose from.
func drawGophers(random seeded.Stream, lefts, rights int) *Plane {
	p := &Plane{story: gophers, seconds: 1 + random.Below(3), speed: 1 + random.Below(3)}
	return p.scatter(random, lefts, rights, int(float64(p.reach())*math.Sqrt(float64(max(lefts, rights)))))
}

// scatter adds gophers and holes in a square with that side.
func (p *Plane) scatter(random seeded.Stream, lefts, rights, side int) *Plane {
	for len(p.right) < rights {
		if at := (point{int64(random.Below(side + 1)), int64(random.Below(side + 1))}); len(p.left) < lefts || !p.onBoundary(at) {
			p.add(at, lefts)
		}
	}
	return p
}

func hardGophers(s judge.Source) (all []*Plane) {
	for _, run := range [...][2]int{{1, 1}, {5, 2}, {3, 5}, {99, 99}} {
		all = append(all, (&Plane{story: gophers, seconds: run[0], speed: run[1]}).scatter(s.Stream, s.Rows, s.Cols, judgesField))
	}
	// Each gopher stands between two holes, and the last one, with only one, pushes all the others along.
	line := &Plane{story: gophers, seconds: 1, speed: 1}
	for i := range int64(s.Rows) {
		line.left, line.right = append(line.left, point{(i + 1) % int64(s.Rows) * 10, 0}), append(line.right, point{i*10 + 5, 0})
	}
	return append(all, line)
}

func savedGophers(p *Plane) int64 { return int64(len(p.left)) - judge.Best(p) }

// reachNotSquared compares a squared distance with seconds × speed.
func reachNotSquared(p *Plane) int64 {
	return judge.Best(p.graph(func(a, b point) bool { return a.squaredDistance(b) <= 10*p.reach() }))
}
