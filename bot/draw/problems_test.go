package draw_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/knights"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func samples() []reducible {
	r, field := rand.New(rand.NewPCG(1, 2)), fieldFrom("....", ".#..", "....")
	return []reducible{randomGraph(r, 5, 9), randomPaths(r, 6, 7, false), randomPaths(r, 6, 7, true), &dominoes.Instance{Field: field}, &knights.Instance{Field: field}}
}

func pixels(t *testing.T, s scene.Scene, ink paint.Ink) int {
	t.Helper()
	return bytes.Count(pictureOf(t, s).Pix, []byte{byte(ink)})
}

func TestEveryMarkShowsInItsInkOnEveryProblem(t *testing.T) {
	class := func(c matching.Class) func(matching.Edge) matching.Class {
		return func(matching.Edge) matching.Class { return c }
	}
	for _, in := range samples() {
		e := bestPairs(t, in)[:1]
		for i, c := range []struct {
			marks reduction.Marks
			ink   paint.Ink
		}{
			{reduction.Marks{Wrong: e}, paint.FaultInk}, {reduction.Marks{Tried: e}, paint.MarkInk}, {reduction.Marks{Added: e}, paint.AddInk},
			{reduction.Marks{Pairs: e, Dropped: e}, paint.FaultInk}, {reduction.Marks{Ring: reduction.Vertices{Left: []int32{1}}}, paint.FocusTint},
			{reduction.Marks{Cover: reduction.Vertices{Left: []int32{1}}}, paint.RowInk}, {reduction.Marks{Cover: reduction.Vertices{Right: []int32{1}}}, paint.ColInk},
			{reduction.Marks{Class: class(matching.Always)}, paint.RowInk}, {reduction.Marks{Class: class(matching.Sometimes)}, paint.ColInk},
		} {
			for withGraph, least := range map[bool]int{false: 100, true: 200} {
				c.marks.WithGraph = withGraph
				s, plain := marked(t, in, c.marks), marked(t, in, reduction.Marks{WithGraph: withGraph})
				if n := pixels(t, s, c.ink) - pixels(t, plain, c.ink); n < least {
					t.Errorf("%T, with the graph %v: mark %d adds %d pixels of its ink", in, withGraph, i, n)
				}
				if text(t, s) == text(t, plain) || spell(s.Key) == spell(plain.Key) {
					t.Errorf("%T: mark %d does not show in the text or the key", in, i)
				}
			}
		}
	}
}

func TestPiecesStandOnTheirCells(t *testing.T) {
	field, one := fieldFrom("...", "#.."), []int32{1} // c1 on the left, c2 on the right
	for _, s := range []scene.Scene{
		marked(t, &dominoes.Instance{Field: field}, reduction.Marks{Pairs: edges(1, 1)}),
		marked(t, &knights.Instance{Field: field}, reduction.Marks{Pieces: reduction.Vertices{Left: one, Right: one}}),
	} {
		p := pictureOf(t, s)
		for i, want := range []paint.Ink{paint.RowTint, paint.ColTint, paint.BombInk, paint.HardInk, paint.RowTint, paint.BombInk} {
			if at := p.square(board.Pos{Row: i / 3, Col: i % 3}).Min.Add(image.Pt(p.cell/2+4, p.cell/2)); !p.is(at, want) {
				t.Errorf("%s: cell %d lacks %06X", spell(s.Key), i, paint.Palette[want])
			}
		}
	}
}

func TestTableShowsItsMarksAndPrices(t *testing.T) {
	in := &assignment.Instance{Size: 2, Costs: []int64{9, 1, 2, 9}}
	p := pictureOf(t, in.Scene(assignment.Marks{Pairs: edges(0, 1, 1, 0), Wrong: edges(0, 0), Added: edges(1, 1), RowPrices: []int64{1, 2}, ColumnPrices: []int64{0, 0}}))
	var found []image.Point
	for _, ink := range []paint.Ink{paint.FaultInk, paint.BombInk, paint.AddTint, paint.RowTint, paint.ColTint} {
		for _, r := range p.blobs(ink, 3000) {
			found = append(found, image.Pt((r.Max.X-100)/128, (r.Max.Y-100)/92))
		}
	}
	if want := []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {2, 1}, {0, 2}, {1, 2}}; !slices.Equal(found, want) {
		t.Errorf("the wrong cell, the chosen ones, the added one and the prices are at %v, want %v", found, want)
	}
}

func TestEachPathHasItsOwnColour(t *testing.T) {
	s := marked(t, &paths.Instance{Vertices: 5, Arcs: edges(0, 2, 1, 2, 2, 3, 1, 4)}, reduction.Marks{Pairs: edges(1, 2, 2, 3)})
	for path, vertices := range []int{1, 3, 1, 0} {
		if n := pixels(t, s, paint.PathInk(path)); n < 1200*vertices || n > 2600*vertices {
			t.Errorf("path %d has %d pixels for %d vertices", path, n, vertices)
		}
	}
}

func TestWhereDrawingsStop(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for i, c := range []struct {
		in              reducible
		picture, beside bool
	}{
		{&graph.Instance{}, true, false}, {randomGraph(r, 10, 64), true, false}, {randomGraph(r, 10, 65), false, false}, {randomGraph(r, 21, 5), false, false},
		{&dominoes.Instance{Field: randomField(r, 6)}, true, true}, {&dominoes.Instance{Field: randomField(r, 25)}, true, false},
		{&dominoes.Instance{Field: randomField(r, 26)}, false, false}, {&knights.Instance{Field: randomField(r, 8)}, true, false},
		{&paths.Instance{}, true, false}, {randomPaths(r, 12, 20, true), true, true}, {randomPaths(r, 25, 20, false), false, false},
	} {
		s := marked(t, c.in, reduction.Marks{WithGraph: true})
		both, err := draw.PNG(s)
		alone, _ := draw.PNG(marked(t, c.in, reduction.Marks{}))
		if beside := len(both) > len(alone)+2000; draw.Fits(s) != c.picture || (err == nil) != c.picture || beside != c.beside {
			t.Errorf("case %d: Fits %v (%v), with its graph %v", i, draw.Fits(s), err, beside)
		}
	}
	for below, want := range map[int64]bool{100: true, 1e9: false} {
		if got := draw.Fits(randomCosts(r, 10, below).Scene(assignment.Marks{})); got != want {
			t.Errorf("costs below %d: Fits %v", below, got)
		}
	}
}

func TestTheZeroSceneDrawsNothing(t *testing.T) {
	var s scene.Scene
	var out strings.Builder
	if _, err := draw.PNG(s); err == nil || draw.Fits(s) {
		t.Errorf("it has a picture: %v", err)
	}
	if err := s.Text.Write(&out, spell); err != nil || out.Len()+s.Text.Size() > 0 {
		t.Errorf("it has the text %q: %v", &out, err)
	}
}
