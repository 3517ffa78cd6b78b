package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

func board(t testing.TB, rows ...string) *solver.Board {
	t.Helper()
	b, err := solver.FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func filled(t testing.TB, rows, cols int) *solver.Board {
	return board(t, slices.Repeat([]string{strings.Repeat("*", cols)}, rows)...)
}

func mixed(t testing.TB, rows, cols int, seed uint64) *solver.Board {
	t.Helper()
	random, symbols := rand.New(rand.NewPCG(seed, 1)), make([]byte, rows*cols)
	for i := range symbols {
		symbols[i] = "***x#"[random.IntN(5)]
	}
	b, err := solver.NewBoard(rows, cols, symbols)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// cells reads names such as "a1 c2", in the columns a to z.
func cells(names string) []solver.Pos {
	var list []solver.Pos
	for name := range strings.FieldsSeq(names) {
		row, _ := strconv.Atoi(name[1:])
		list = append(list, solver.Pos{Row: row - 1, Col: int(name[0] - 'a')})
	}
	return list
}

func cell(name string) solver.Pos { return cells(name)[0] }

func segment(b *solver.Board, name string, dir solver.Dir) solver.Segment {
	s, _ := b.SegmentAt(cell(name), dir)
	return s
}

// firstFit gives a full placement without the cost of solving.
func firstFit(b *solver.Board) []solver.Pos {
	var bombs []solver.Pos
	columnTaken, rowTaken := make([]bool, b.Cols()), false
	for i, c := range b.Cells() {
		p := solver.Pos{Row: i / b.Cols(), Col: i % b.Cols()}
		rowTaken = rowTaken && p.Col > 0
		if solver.Cell(c) == solver.Hard {
			rowTaken, columnTaken[p.Col] = false, false
		} else if solver.Cell(c) == solver.Empty && !rowTaken && !columnTaken[p.Col] {
			rowTaken, columnTaken[p.Col], bombs = true, true, append(bombs, p)
		}
	}
	return bombs
}

// shot is a decoded picture.
type shot struct {
	*image.Paletted
	t     *testing.T
	first image.Point // the top left pixel of cell a1
	cell  int
}

func decode(t *testing.T, data []byte, err error) shot {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return shot{Paletted: img.(*image.Paletted), t: t}
}

// picture draws a scene and finds its board by the frame, the first long run of its colour.
func picture(t *testing.T, s Scene) shot {
	t.Helper()
	data, err := Picture(s)
	p := decode(t, data, err)
	p.cell = layoutOf(s.Board).cell
	at := bytes.Index(p.Pix, bytes.Repeat([]byte{byte(paint.HardInk)}, 40))
	p.first = image.Pt(at%p.Stride+2, at/p.Stride+2)
	return p
}

func (s shot) is(at image.Point, ink paint.Ink) bool {
	rgb := paint.Palette[ink]
	return s.At(at.X, at.Y) == color.Color(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
}

func (s shot) count(r image.Rectangle, ink paint.Ink) int {
	n := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if s.is(image.Pt(x, y), ink) {
				n++
			}
		}
	}
	return n
}

func (s shot) square(p solver.Pos) image.Rectangle {
	return image.Rect(0, 0, s.cell, s.cell).Add(s.first).Add(image.Pt(p.Col, p.Row).Mul(s.cell))
}

// expect checks that an ink shows within exactly the named cells, in reading order.
func (s shot) expect(b *solver.Board, ink paint.Ink, names string) {
	s.t.Helper()
	var got []solver.Pos
	for i := range b.Rows() * b.Cols() {
		if p := (solver.Pos{Row: i / b.Cols(), Col: i % b.Cols()}); s.count(s.square(p).Inset(3), ink) > 8 {
			got = append(got, p)
		}
	}
	if !slices.Equal(got, cells(names)) {
		s.t.Errorf("colour %06X shows in %v, want [%s]", paint.Palette[ink], got, names)
	}
}
