package render

import (
	"bytes"
	"image"
	"strings"
	"sync"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

func TestBlastsPassSoftStonesAndEndAtHardOnes(t *testing.T) {
	b := board(t, "*x*#*", "x****", "#****", "*****")
	p := picture(t, Scene{Board: b, Bombs: cells("a1"), Blasts: true})
	p.expect(b, paint.BombInk, "a1")
	p.expect(b, paint.BlastInk, "a1 b1 c1 a2")
	picture(t, Scene{Board: b, Bombs: cells("a1")}).expect(b, paint.BlastInk, "a1") // the spark alone
}

func TestStonesDifferInShape(t *testing.T) {
	b := board(t, "*x#")
	p := picture(t, Scene{Board: b})
	p.expect(b, paint.SoftInk, "b1")
	nearCorner := func(name string) image.Point { return p.square(cell(name)).Min.Add(image.Pt(5, 5)) }
	if !p.is(nearCorner("b1"), paint.White) || !p.is(nearCorner("c1"), paint.HardInk) {
		t.Error("a hard stone should fill its cell, and a soft one leave its corners clear")
	}
}

func TestPictureIsOpaqueAndHasRulers(t *testing.T) {
	p := picture(t, Scene{Board: filled(t, 3, 4)})
	if !p.Opaque() {
		t.Error("the picture is not opaque")
	}
	for _, at := range cells("a1 b2 c3 d3") {
		r := p.square(at)
		if p.count(image.Rect(r.Min.X, 0, r.Max.X, p.first.Y), paint.TextInk) == 0 || p.count(image.Rect(0, r.Min.Y, p.first.X, r.Max.Y), paint.TextInk) == 0 {
			t.Errorf("the row or the column of %v has no name", at)
		}
	}
}

func TestCover(t *testing.T) {
	b := board(t, "*x*#*", "*****", "*#***")
	cover := []solver.Segment{segment(b, "a1", solver.Across), segment(b, "b1", solver.Down)}
	p := picture(t, Scene{Board: b, Cover: cover, Bombs: cells("a1 b2"), Marks: cells("e1 d3")})
	p.expect(b, paint.RowInk, "a1 b1 c1")
	p.expect(b, paint.ColStripe, "b1 b2")
	p.expect(b, paint.BombInk, "a1 b2")
	p.expect(b, paint.MarkInk, "e1 d3")
}

func TestFaults(t *testing.T) {
	b := board(t, "*x**", "**#*")
	for bombs, want := range map[string]string{"a1 d1": "a1 b1 c1 d1", "a1 a2": "a1 a2", "a2 b1": "b1", "c2": "c2", "d2 d2": "d2", "a1 e1": ""} {
		picture(t, Scene{Board: b, Bombs: cells(bombs), Fault: solver.Check(b, cells(bombs))}).expect(b, paint.FaultInk, want)
	}
	picture(t, Scene{Board: b, Bombs: cells("c2")}).expect(b, paint.BombInk, "c2")
}

func TestMovesAndFocus(t *testing.T) {
	b := board(t, "*x*", "x##", "*x#")
	focus := segment(b, "a3", solver.Across)
	moves := []solver.Move{{Add: cell("a3"), Out: cell("a1"), Pushes: true}, {Add: cell("c1")}}
	p := picture(t, Scene{Board: b, Bombs: cells("a1"), Moves: moves, Focus: &focus})
	p.expect(b, paint.AddTint, "c1 a3")
	p.expect(b, paint.AddInk, "a1 b1 c1 a3")
	p.expect(b, paint.FaultInk, "a1 a2 a3")
	p.expect(b, paint.FocusTint, "a3 b3")
}

func TestClasses(t *testing.T) {
	b := board(t, "***#")
	p := picture(t, Scene{Board: b, Classes: []solver.Class{solver.Always, solver.Sometimes, solver.Never, solver.Never}})
	for ink, name := range map[paint.Ink]string{paint.RowInk: "a1", paint.ColInk: "b1", paint.FaintInk: "c1"} {
		p.expect(b, ink, name)
	}
}

func TestLargeBoardHasAPixelACell(t *testing.T) {
	b := mixed(t, 900, 900, 1)
	want := map[solver.Cell]paint.Ink{solver.Empty: paint.White, solver.Soft: paint.SoftInk, solver.Hard: paint.MortarInk}
	bombs := make(map[solver.Pos]bool)
	for _, at := range firstFit(b) {
		bombs[at] = true
	}
	p := picture(t, Scene{Board: b, Bombs: firstFit(b)})
	for i := range 900 * 900 {
		at := solver.Pos{Row: i / 900, Col: i % 900}
		ink := want[b.At(at)]
		if bombs[at] {
			ink = paint.BombInk
		}
		if !p.is(p.first.Add(image.Pt(at.Col, at.Row)), ink) {
			t.Fatalf("the pixel of %v is not %06X", at, paint.Palette[ink])
		}
	}
}

func TestThinBoardsAreCutAndLoseNoCell(t *testing.T) {
	for _, size := range [][2]int{{3, 60}, {60, 3}, {1, 33}, {2, 3001}, {40, 900}, {1, 150_001}, {150_001, 1}} {
		b := filled(t, size[0], size[1])
		p := picture(t, Scene{Board: b})
		if w, h := p.Rect.Dx(), p.Rect.Dy(); w > 3*h || h > 3*w || max(w, h) > 2500 {
			t.Errorf("%v: the picture is %d×%d", size, w, h)
		}
		// A bar along one whole line shows how many of its cells were drawn.
		line := solver.Segment{Length: size[1]}
		if size[0] > size[1] {
			line = solver.Segment{Dir: solver.Down, Length: size[0]}
		}
		l := layoutOf(b)
		if got := paintedCells(t, l, Scene{Board: b, Cover: []solver.Segment{line}}); got != line.Length {
			t.Errorf("%v: %d cells of the first line are drawn, want %d", size, got, line.Length)
		}
	}
}

// paintedCells counts the places of a layout's cells that are neither blank nor bare floor.
func paintedCells(t *testing.T, l layout, s Scene) int {
	data, err := paint.PNG(l.size(), paint.Palette[:], func(c *paint.Canvas) { drawScene(c, l, image.Point{}, s, looksOf(s)) })
	p, seen := decode(t, data, err), make(map[image.Point]bool)
	for i := range l.rows * l.cols {
		at := view{layout: l}.tile(solver.Pos{Row: i / l.cols, Col: i % l.cols}).corner.Add(image.Pt(l.cell/2, l.cell/2))
		if at.In(p.Rect) && !p.is(at, paint.White) && !p.is(at, paint.Paper) {
			seen[at] = true
		}
	}
	return len(seen)
}

func TestFaultsAndMovesStandOutOnLargeBoards(t *testing.T) {
	b := filled(t, 400, 400)
	from := solver.Pos{Row: 200, Col: 200}
	for name, reach := range map[string]int{"near": 2, "far": 150} {
		right, below := solver.Pos{Row: 200, Col: 200 + reach}, solver.Pos{Row: 200 + reach, Col: 200}
		for ink, s := range map[paint.Ink]Scene{
			paint.FaultInk: {Board: b, Bombs: []solver.Pos{from, right}, Fault: &solver.Fault{Kind: solver.Clash, At: from, Other: right}},
			paint.AddInk:   {Board: b, Bombs: []solver.Pos{from}, Moves: []solver.Move{{Add: below, Out: from, Pushes: true}, {Add: right}}},
		} {
			p := picture(t, s)
			if n := p.count(p.square(right).Inset(-60), ink); n < 800 {
				t.Errorf("%s: only %d pixels of %06X mark the place", name, n, paint.Palette[ink])
			}
			if enlarged := p.Rect.Dy() > p.Rect.Dx()*5/4; enlarged != (name == "near") {
				t.Errorf("%s: close-up shown: %v", name, enlarged)
			}
		}
	}
}

func TestLongPathIsAThread(t *testing.T) {
	b := filled(t, 400, 400)
	var moves []solver.Move
	for i := 50; i < 350; i++ {
		moves = append(moves, solver.Move{Add: solver.Pos{Row: i, Col: i}, Out: solver.Pos{Row: i + 1, Col: i}, Pushes: true})
	}
	p := picture(t, Scene{Board: b, Moves: moves})
	if r := p.square(moves[200].Out); p.count(r, paint.AddInk) != p.cell*p.cell || p.count(r.Add(image.Pt(-p.cell, 0)), paint.White) != p.cell*p.cell {
		t.Error("the path should fill its own cells and no others")
	}
}

func TestStrayPlacesAreLeftOut(t *testing.T) {
	off := solver.Pos{Row: -7, Col: 1 << 30}
	for _, b := range []*solver.Board{filled(t, 2, 2), filled(t, 1, 90), filled(t, 60, 60)} {
		stray := solver.Segment{Start: off, Length: 3}
		s := Scene{
			Board: b, Bombs: []solver.Pos{off}, Blasts: true, Marks: []solver.Pos{off}, Cover: []solver.Segment{stray}, Focus: &stray,
			Fault: &solver.Fault{Kind: solver.Clash, At: off, Other: off}, Moves: []solver.Move{{Add: off, Out: off, Pushes: true}, {Add: off}},
		}
		p := picture(t, s)
		area := image.Rectangle{Max: layoutOf(b).size()}
		for _, ink := range []paint.Ink{paint.BombInk, paint.BlastInk, paint.MarkInk, paint.RowInk, paint.FaultInk, paint.AddInk} {
			if p.count(area, ink) > 0 {
				t.Errorf("%d×%d: %06X was drawn", b.Rows(), b.Cols(), paint.Palette[ink])
			}
		}
	}
}

func TestEverySizeDrawsEveryLayer(t *testing.T) {
	sizes := []int{1, 7, 27, 95, 270}
	for _, rows := range sizes {
		for _, cols := range sizes {
			b := mixed(t, rows, cols, 3)
			last := solver.Pos{Row: rows - 1, Col: cols - 1}
			focus := solver.Segment{Length: cols}
			p := picture(t, Scene{
				Board: b, Bombs: firstFit(b), Blasts: true, Cover: b.Segments(solver.Down), Focus: &focus, Marks: cells("a1"),
				Fault: &solver.Fault{Kind: solver.OnStone, At: last}, Moves: []solver.Move{{Add: last}},
			})
			if size := p.Rect.Size(); !p.Opaque() || min(size.X, size.Y) < 200 || max(size.X, size.Y) > 2500 {
				t.Errorf("%d×%d: the picture is %v, opaque: %v", rows, cols, size, p.Opaque())
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	large := filled(t, 17, 3)
	for want, draw := range map[string]func() ([]byte, error){
		"no board":          func() ([]byte, error) { return Picture(Scene{}) },
		"no board to":       func() ([]byte, error) { return Graph(Scene{}) },
		"no board to draw":  func() ([]byte, error) { return Segments(nil) },
		"1 classes":         func() ([]byte, error) { return Picture(Scene{Board: large, Classes: []solver.Class{solver.Never}}) },
		"17×3 board is too": func() ([]byte, error) { return Segments(large) },
		"of its graph":      func() ([]byte, error) { return Graph(Scene{Board: large}) },
	} {
		if _, err := draw(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestConcurrentPicturesAreIdentical(t *testing.T) {
	var scenes []Scene
	for _, side := range []int{3, 7, 20, 50} {
		b := mixed(t, side, side, 2)
		scenes = append(scenes, Scene{Board: b, Bombs: firstFit(b), Blasts: true})
	}
	var results [4][4][]byte // by worker and scene
	var workers sync.WaitGroup
	for w := range results {
		workers.Go(func() {
			for i := range scenes {
				results[w][(i+w)%4], _ = Picture(scenes[(i+w)%4])
			}
		})
	}
	workers.Wait()
	for w := range results {
		for i, got := range results[w] {
			if len(got) == 0 || !bytes.Equal(got, results[0][i]) {
				t.Errorf("worker %d drew scene %d differently", w, i)
			}
		}
	}
}
