package diagram

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func decoded(data []byte, err error) *image.Paletted {
	return must(png.Decode(bytes.NewReader(must(data, err)))).(*image.Paletted)
}

func laidOut[P panel](t *testing.T, s Scene) P {
	t.Helper()
	p, ok := problemPanel(s, fullWidth)
	if !ok {
		t.Fatalf("no room for %+v", s.Instance)
	}
	return p.(P)
}

// inkAt reads a picture of one panel.
func inkAt(img *image.Paletted, p panel, at paint.Point) paint.Ink {
	return paint.Ink(img.ColorIndexAt(int(at.X+(float64(img.Rect.Dx())-p.size().X)/2), int(at.Y)+border))
}

func samples() []reduce.Instance {
	r := rand.New(rand.NewPCG(1, 2))
	return []reduce.Instance{
		randomGraph(r, 5, 9), randomPaths(r, 6, 7, false), randomPaths(r, 6, 7, true), randomCosts(r, 4, 50),
		&reduce.Dominoes{Field: fieldFrom("....", ".#..", "....")}, &reduce.Knights{Field: fieldFrom("....", ".#..", "....")},
	}
}

func TestEveryMarkShowsInItsInkOnEveryProblem(t *testing.T) {
	for _, in := range samples() {
		plain, e := bare(t, in), solved(t, in).Pairs[:1]
		class := func(c matching.Class) func(matching.Edge) matching.Class {
			return func(matching.Edge) matching.Class { return c }
		}
		for i, c := range []struct {
			Scene
			ink paint.Ink
		}{
			{Scene{Wrong: e}, paint.FaultInk}, {Scene{Tried: e}, paint.MarkInk}, {Scene{Added: e}, paint.AddInk},
			{Scene{Pairs: e, Dropped: e}, paint.FaultInk}, {Scene{Ring: Vertices{Left: []int32{1}}}, paint.FocusTint},
			{Scene{Cover: Vertices{Left: []int32{1}}}, paint.RowInk}, {Scene{Cover: Vertices{Right: []int32{1}}}, paint.ColInk},
			{Scene{Class: class(matching.Always)}, paint.RowInk}, {Scene{Class: class(matching.Sometimes)}, paint.ColInk},
		} {
			if c.Instance, c.Reduction = in, plain.Reduction; c.Class != nil && c.Reduction == nil {
				continue
			}
			gain := func(draw func(Scene) ([]byte, error)) int {
				count := func(s Scene) int { return bytes.Count(decoded(draw(s)).Pix, []byte{byte(c.ink)}) }
				return count(c.Scene) - count(plain)
			}
			if n := gain(Picture); n < 100 {
				t.Errorf("%T: mark %d adds %d pixels of its ink", in, i, n)
			}
			if c.Reduction != nil && gain(Beside) < 200 {
				t.Errorf("%T: mark %d does not show beside the graph", in, i)
			}
			if Text(c.Scene) == Text(plain) {
				t.Errorf("%T: mark %d does not show in text", in, i)
			}
		}
	}
}

func TestTheSameSceneGivesTheSameBytes(t *testing.T) {
	for _, in := range samples() {
		if s := solved(t, in); !bytes.Equal(must(Picture(s)), must(Picture(s))) {
			t.Errorf("%T differs", in)
		}
	}
}

func TestPiecesStandOnTheirCells(t *testing.T) {
	ground := fieldFrom("...", "#..")
	tiles, knights := bare(t, &reduce.Dominoes{Field: ground}), bare(t, &reduce.Knights{Field: ground})
	tiles.Pairs, knights.Pieces = edges(1, 1), Vertices{[]int32{1}, []int32{1}} // c1 and c2
	for _, s := range []Scene{tiles, knights} {
		f, img := laidOut[*field](t, s), decoded(Picture(s))
		for i, want := range []paint.Ink{paint.RowTint, paint.ColTint, paint.BombInk, paint.HardInk, paint.RowTint, paint.BombInk} {
			if got := inkAt(img, f, f.middle(solver.Pos{Row: i / 3, Col: i % 3}).Add(paint.XY(4, 0))); got != want {
				t.Errorf("%T: cell %d has ink %d, want %d", s.Instance, i, got, want)
			}
		}
	}
}

func TestChosenCostsAreDark(t *testing.T) {
	s := solved(t, &reduce.Assignment{Size: 2, Costs: []int64{9, 1, 2, 9}})
	c, img := laidOut[*costs](t, s), decoded(Picture(s))
	for i, want := range []paint.Ink{paint.White, paint.BombInk, paint.RowTint, paint.BombInk, paint.White, paint.RowTint, paint.ColTint, paint.ColTint, paint.Paper} {
		if got := inkAt(img, c, c.centre(i/3, i%3).Add(paint.XY(0, 30))); got != want {
			t.Errorf("cell %d has ink %d, want %d", i, got, want)
		}
	}
}

func TestEachPathHasItsOwnColour(t *testing.T) {
	s := bare(t, &reduce.Paths{Vertices: 5, Arcs: edges(0, 2, 1, 2, 2, 3, 1, 4)})
	s.Pairs = edges(1, 2, 2, 3)
	d, img := laidOut[*dag](t, s), decoded(Picture(s))
	for x, path := range []int{0, 1, 1, 1, 2} {
		if got := inkAt(img, d, d.at[x].Add(paint.XY(16, 0))); got != pathInk(path) {
			t.Errorf("vertex %d has ink %d, want %d", x, got, pathInk(path))
		}
	}
}

func TestEdgesKeepOffVerticesAndInsideThePicture(t *testing.T) {
	check := func(p panel, lines []stroke, centres []paint.Point, radius float64) {
		t.Helper()
		for i, at := range centres {
			if min(at.X, at.Y, p.size().X-at.X, p.size().Y-at.Y) < radius {
				t.Fatalf("vertex %d at %v sticks out of %v", i, at, p.size())
			}
			for _, other := range centres[:i] {
				if other.Sub(at).Len() < 2*radius+4 {
					t.Fatalf("vertices at %v and %v touch", at, other)
				}
			}
			for _, l := range lines {
				for j, to := range l.points[1:] {
					if paint.Line(l.points[j], to, 0).Distance(at) < radius-0.01 {
						t.Fatalf("the edge %v runs through the vertex at %v", l.points, at)
					}
				}
			}
		}
	}
	r := rand.New(rand.NewPCG(5, 6))
	for n := range 60 {
		d := laidOut[*dag](t, solved(t, randomPaths(r, 1+n%12, n/2, false)))
		check(d, d.lines(), d.at[:d.Vertices], dagRadius)

		g := laidOut[*graph](t, solved(t, randomGraph(r, 8+n%13, n)))
		var centres []paint.Point
		for x := range int32(g.sizes[left]) {
			centres = append(centres, g.centre(vertex{left, x}), g.centre(vertex{right, x}))
		}
		check(g, g.lines(), centres, g.radius)
	}
}

func TestAShuffledZigzagIsDrawnWithNoCrossing(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		in, a, b := randomGraph(r, 8, 0), r.Perm(8), r.Perm(8)
		for i := range 15 {
			in.Edges = append(in.Edges, matching.Edge{Left: int32(a[i/2]), Right: int32(b[(i+1)/2])})
		}
		lines := laidOut[*graph](t, bare(t, in)).lines()
		for _, p := range lines {
			for _, q := range lines {
				if p.points[0].Y < q.points[0].Y && p.points[1].Y > q.points[1].Y {
					t.Fatalf("%v crosses %v", p.points, q.points)
				}
			}
		}
	}
}

func TestWhereDrawingsStop(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for i, c := range []struct {
		in              reduce.Instance
		picture, beside bool
	}{
		{&reduce.Graph{}, true, true}, {&reduce.Paths{}, true, true},
		{randomGraph(r, 10, 45), true, true}, {randomGraph(r, 10, 65), false, false}, {randomGraph(r, 21, 5), false, false},
		{&reduce.Dominoes{Field: randomField(r, 6)}, true, true}, {&reduce.Dominoes{Field: randomField(r, 25)}, true, false},
		{&reduce.Knights{Field: randomField(r, 7)}, true, false}, {&reduce.Knights{Field: randomField(r, 20)}, true, false},
		{&reduce.Dominoes{Field: randomField(r, 26)}, false, false},
		{randomPaths(r, 12, 20, true), true, true}, {randomPaths(r, 25, 20, false), false, false},
		{randomCosts(r, 10, 100), true, false}, {randomCosts(r, 10, 1e9), false, false},
	} {
		s := solved(t, c.in)
		_, noPicture := Picture(s)
		_, noGraph := Beside(s)
		if Fits(s) != c.picture || GraphFits(s) != c.beside || errors.Is(noPicture, ErrTooLarge) == c.picture || errors.Is(noGraph, ErrTooLarge) == c.beside {
			t.Errorf("case %d: Fits %v (%v), GraphFits %v (%v)", i, Fits(s), noPicture, GraphFits(s), noGraph)
		}
	}
}
