package draw_test

import (
	"bytes"
	"image"
	"sync"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func TestBlastsPassSoftStonesAndEndAtHardOnes(t *testing.T) {
	b := mustBoard(t, "*x*#*", "x****", "#****", "*****")
	p := picture(t, bombs.Marks{Board: b, Bombs: cells("a1"), Blasts: true})
	p.expect(b, paint.BombInk, "a1")
	p.expect(b, paint.BlastInk, "a1 b1 c1 a2")
	picture(t, bombs.Marks{Board: b, Bombs: cells("a1")}).expect(b, paint.BlastInk, "a1") // the spark alone
}

func TestStonesDifferInShape(t *testing.T) {
	b := mustBoard(t, "*x#")
	p := picture(t, bombs.Marks{Board: b})
	p.expect(b, paint.SoftInk, "b1")
	nearCorner := func(name string) image.Point { return p.square(cell(name)).Min.Add(image.Pt(5, 5)) }
	if !p.is(nearCorner("b1"), paint.White) || !p.is(nearCorner("c1"), paint.HardInk) {
		t.Error("a hard stone should fill its cell, and a soft one leave its corners clear")
	}
}

func TestPictureIsOpaqueAndHasRulers(t *testing.T) {
	p := picture(t, bombs.Marks{Board: filled(t, 3, 4)})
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
	b := mustBoard(t, "*x*#*", "*****", "*#***")
	cover := []board.Segment{segment(b, "a1", board.Across), segment(b, "b1", board.Down)}
	p := picture(t, bombs.Marks{Board: b, Cover: cover, Bombs: cells("a1 b2"), Marks: cells("e1 d3")})
	p.expect(b, paint.RowInk, "a1 b1 c1")
	p.expect(b, paint.ColStripe, "b1 b2")
	p.expect(b, paint.BombInk, "a1 b2")
	p.expect(b, paint.MarkInk, "e1 d3")
}

func TestFaults(t *testing.T) {
	b := mustBoard(t, "*x**", "**#*")
	for placed, want := range map[string]string{"a1 d1": "a1 b1 c1 d1", "a1 a2": "a1 a2", "a2 b1": "b1", "c2": "c2", "d2 d2": "d2", "a1 e1": ""} {
		picture(t, bombs.Marks{Board: b, Bombs: cells(placed), Fault: board.Check(b, cells(placed))}).expect(b, paint.FaultInk, want)
	}
	picture(t, bombs.Marks{Board: b, Bombs: cells("c2")}).expect(b, paint.BombInk, "c2")
}

func TestMovesAndFocus(t *testing.T) {
	b := mustBoard(t, "*x*", "x##", "*x#")
	focus := segment(b, "a3", board.Across)
	moves := []board.Move{{Add: cell("a3"), Out: cell("a1"), Pushes: true}, {Add: cell("c1")}}
	p := picture(t, bombs.Marks{Board: b, Bombs: cells("a1"), Moves: moves, Focus: &focus})
	p.expect(b, paint.AddTint, "c1 a3")
	p.expect(b, paint.AddInk, "a1 b1 c1 a3")
	p.expect(b, paint.FaultInk, "a1 a2 a3")
	p.expect(b, paint.FocusTint, "a3 b3")
}

func TestClasses(t *testing.T) {
	b := mustBoard(t, "***#")
	p := picture(t, bombs.Marks{Board: b, Classes: []board.Class{board.Always, board.Sometimes, board.Never, board.Never}})
	for ink, name := range map[paint.Ink]string{paint.RowInk: "a1", paint.ColInk: "b1", paint.FaintInk: "c1"} {
		p.expect(b, ink, name)
	}
}

func TestLargeBoardHasAPixelACell(t *testing.T) {
	b := mixed(t, 900, 900, 1)
	want := map[board.Cell]paint.Ink{board.Empty: paint.White, board.Soft: paint.SoftInk, board.Hard: paint.MortarInk}
	placed := make(map[board.Pos]bool)
	for _, at := range greedy(b) {
		placed[at] = true
	}
	p := picture(t, bombs.Marks{Board: b, Bombs: greedy(b)})
	for i := range 900 * 900 {
		at := board.Pos{Row: i / 900, Col: i % 900}
		ink := want[b.At(at)]
		if placed[at] {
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
		p := picture(t, bombs.Marks{Board: b})
		if w, h := p.Rect.Dx(), p.Rect.Dy(); w > 3*h || h > 3*w || max(w, h) > 2500 {
			t.Errorf("%v: the picture is %d×%d", size, w, h)
		}
		// A bar along one whole line shows how many of its cells were drawn.
		line := board.Segment{Length: size[1]}
		if size[0] > size[1] {
			line = board.Segment{Dir: board.Down, Length: size[0]}
		}
		p = picture(t, bombs.Marks{Board: b, Cover: []board.Segment{line}})
		seen := map[image.Point]bool{}
		for i := range line.Length {
			if at := p.square(line.Cell(i)).Min.Add(image.Pt(p.cell/2, p.cell/2)); at.In(p.Rect) && !p.is(at, paint.White) && !p.is(at, paint.Paper) {
				seen[at] = true
			}
		}
		if len(seen) != line.Length {
			t.Errorf("%v: %d cells of the first line are drawn, want %d", size, len(seen), line.Length)
		}
	}
}

func TestFaultsAndMovesStandOutOnLargeBoards(t *testing.T) {
	b := filled(t, 400, 400)
	from := board.Pos{Row: 200, Col: 200}
	for name, reach := range map[string]int{"near": 2, "far": 150} {
		right, below := board.Pos{Row: 200, Col: 200 + reach}, board.Pos{Row: 200 + reach, Col: 200}
		for ink, s := range map[paint.Ink]bombs.Marks{
			paint.FaultInk: {Board: b, Bombs: []board.Pos{from, right}, Fault: &board.Fault{Kind: board.Clash, At: from, Other: right}},
			paint.AddInk:   {Board: b, Bombs: []board.Pos{from}, Moves: []board.Move{{Add: below, Out: from, Pushes: true}, {Add: right}}},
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
	var moves []board.Move
	for i := 50; i < 350; i++ {
		moves = append(moves, board.Move{Add: board.Pos{Row: i, Col: i}, Out: board.Pos{Row: i + 1, Col: i}, Pushes: true})
	}
	p := picture(t, bombs.Marks{Board: b, Moves: moves})
	if r := p.square(moves[200].Out); p.count(r, paint.AddInk) != p.cell*p.cell || p.count(r.Add(image.Pt(-p.cell, 0)), paint.White) != p.cell*p.cell {
		t.Error("the path should fill its own cells and no others")
	}
}

func TestStrayPlacesAreLeftOut(t *testing.T) {
	off := board.Pos{Row: -7, Col: 1 << 30}
	for _, b := range []*board.Board{filled(t, 2, 2), filled(t, 1, 90), filled(t, 60, 60)} {
		stray := board.Segment{Start: off, Length: 3}
		s := bombs.Marks{
			Board: b, Bombs: []board.Pos{off}, Blasts: true, Marks: []board.Pos{off}, Cover: []board.Segment{stray}, Focus: &stray,
			Fault: &board.Fault{Kind: board.Clash, At: off, Other: off}, Moves: []board.Move{{Add: off, Out: off, Pushes: true}, {Add: off}},
		}
		p := picture(t, s)
		area := p.Rect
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
			last := board.Pos{Row: rows - 1, Col: cols - 1}
			focus := board.Segment{Length: cols}
			p := picture(t, bombs.Marks{
				Board: b, Bombs: greedy(b), Blasts: true, Cover: b.Segments(board.Down), Focus: &focus, Marks: cells("a1"),
				Fault: &board.Fault{Kind: board.OnStone, At: last}, Moves: []board.Move{{Add: last}},
			})
			if size := p.Rect.Size(); !p.Opaque() || min(size.X, size.Y) < 200 || max(size.X, size.Y) > 2500 {
				t.Errorf("%d×%d: the picture is %v, opaque: %v", rows, cols, size, p.Opaque())
			}
		}
	}
}

func TestConcurrentPicturesAreIdentical(t *testing.T) {
	var scenes []bombs.Marks
	for _, side := range []int{3, 7, 20, 50} {
		b := mixed(t, side, side, 2)
		scenes = append(scenes, bombs.Marks{Board: b, Bombs: greedy(b), Blasts: true})
	}
	var results [4][4][]byte // by worker and scene
	var workers sync.WaitGroup
	for w := range results {
		workers.Go(func() {
			for i := range scenes {
				results[w][(i+w)%4], _ = draw.PNG(scenes[(i+w)%4].Scene())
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
