package draw_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func mustBoard(t testing.TB, rows ...string) *board.Board {
	t.Helper()
	b, err := board.FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func filled(t testing.TB, rows, cols int) *board.Board {
	return mustBoard(t, slices.Repeat([]string{strings.Repeat("*", cols)}, rows)...)
}

func mixed(t testing.TB, rows, cols int, seed uint64) *board.Board {
	t.Helper()
	random, symbols := rand.New(rand.NewPCG(seed, 1)), make([]byte, rows*cols)
	for i := range symbols {
		symbols[i] = "***x#"[random.IntN(5)]
	}
	b, err := board.NewBoard(rows, cols, symbols)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// cells reads names such as "a1 c2", in the columns a to z.
func cells(names string) []board.Pos {
	var list []board.Pos
	for name := range strings.FieldsSeq(names) {
		row, _ := strconv.Atoi(name[1:])
		list = append(list, board.Pos{Row: row - 1, Col: int(name[0] - 'a')})
	}
	return list
}

func cell(name string) board.Pos { return cells(name)[0] }

func segment(b *board.Board, name string, dir board.Dir) board.Segment {
	s, _ := b.SegmentAt(cell(name), dir)
	return s
}

// greedy gives a full placement without the cost of solving.
func greedy(b *board.Board) []board.Pos {
	var placed []board.Pos
	columnTaken, rowTaken := make([]bool, b.Cols()), false
	for i, c := range b.Cells() {
		p := board.Pos{Row: i / b.Cols(), Col: i % b.Cols()}
		rowTaken = rowTaken && p.Col > 0
		if board.Cell(c) == board.Hard {
			rowTaken, columnTaken[p.Col] = false, false
		} else if board.Cell(c) == board.Empty && !rowTaken && !columnTaken[p.Col] {
			rowTaken, columnTaken[p.Col], placed = true, true, append(placed, p)
		}
	}
	return placed
}

// shot is a decoded picture.
type shot struct {
	*image.Paletted
	t      *testing.T
	first  image.Point // the top left pixel of cell a1
	cell   int
	corner func(grid.Pos) image.Point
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

func pictureOf(t *testing.T, s scene.Scene) shot {
	t.Helper()
	data, err := draw.PNG(s)
	p := decode(t, data, err)
	if g, ok := s.Panels[0].(*scene.Grid); ok {
		p.cell, p.corner = draw.CellCorners(g, p.Rect.Size())
		p.first = p.corner(grid.Pos{})
	}
	return p
}

func picture(t *testing.T, m bombs.Marks) shot {
	t.Helper()
	return pictureOf(t, m.Scene())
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

func (s shot) square(p board.Pos) image.Rectangle {
	return image.Rect(0, 0, s.cell, s.cell).Add(s.corner(p))
}

// expect checks that an ink shows within exactly the named cells, in reading order.
func (s shot) expect(b *board.Board, ink paint.Ink, names string) {
	s.t.Helper()
	var got []board.Pos
	for i := range b.Rows() * b.Cols() {
		if p := (board.Pos{Row: i / b.Cols(), Col: i % b.Cols()}); s.count(s.square(p).Inset(3), ink) > 8 {
			got = append(got, p)
		}
	}
	if !slices.Equal(got, cells(names)) {
		s.t.Errorf("colour %06X shows in %v, want [%s]", paint.Palette[ink], got, names)
	}
}

// blobs gives the bounds of each patch of an ink with at least so many pixels, from the top.
func (s shot) blobs(ink paint.Ink, least int) []image.Rectangle {
	var found []image.Rectangle
	seen := make([]bool, len(s.Pix))
	for i := range s.Pix {
		var bounds image.Rectangle
		size := 0
		for todo := []int{i}; len(todo) > 0; {
			at := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if seen[at] || s.Pix[at] != uint8(ink) {
				continue
			}
			seen[at], size = true, size+1
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(at%s.Stride, at/s.Stride)))
			todo = append(todo, at-1, at+1, at-s.Stride, at+s.Stride)
		}
		if size >= least {
			found = append(found, bounds)
		}
	}
	return found
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func edges(ends ...int32) (all []matching.Edge) {
	for pair := range slices.Chunk(ends, 2) {
		all = append(all, matching.Edge{Left: pair[0], Right: pair[1]})
	}
	return all
}

func fieldFrom(rows ...string) reduction.Field {
	f := reduction.Field{Rows: len(rows), Cols: len(rows[0])}
	for _, row := range rows {
		for _, c := range row {
			f.Blocked = append(f.Blocked, c == '#')
		}
	}
	return f
}

func randomField(r *rand.Rand, side int) reduction.Field {
	f := reduction.Field{Rows: side, Cols: side}
	for range side * side {
		f.Blocked = append(f.Blocked, r.IntN(4) == 0)
	}
	return f
}

func randomGraph(r *rand.Rand, side, n int) *graph.Instance {
	g := &graph.Instance{Left: graph.Side{Size: side, First: 1}, Right: graph.Side{Size: side, First: 1}}
	for _, i := range r.Perm(side * side)[:n] {
		g.Edges = append(g.Edges, matching.Edge{Left: int32(i / side), Right: int32(i % side)})
	}
	return g
}

func randomPaths(r *rand.Rand, vertices, n int, overlap bool) *paths.Instance {
	p, name := &paths.Instance{Vertices: vertices, Overlap: overlap}, r.Perm(vertices)
	for _, i := range r.Perm(vertices * vertices) {
		if a, b := i/vertices, i%vertices; a < b && len(p.Arcs) < n {
			p.Arcs = append(p.Arcs, matching.Edge{Left: int32(name[a]), Right: int32(name[b])})
		}
	}
	return p
}

func randomCosts(r *rand.Rand, side int, below int64) *assignment.Instance {
	a := &assignment.Instance{Size: side}
	for range side * side {
		a.Costs = append(a.Costs, r.Int64N(below))
	}
	return a
}

type reducible interface {
	reduction.Reducible
	Scene(*reduction.Graph, reduction.Marks) scene.Scene
}

func marked(t testing.TB, in reducible, m reduction.Marks) scene.Scene {
	return in.Scene(must(in.Reduce(t.Context())), m)
}

func bestPairs(t testing.TB, in reducible) []matching.Edge {
	return slices.Collect(must(reduction.Solve(t.Context(), in)).Pairs())
}

// spell stands in for a language: it gives a message's id, and its arguments in brackets.
func spell(m message.Message) string {
	var args []string
	for _, arg := range m.Args {
		if inner, ok := arg.(message.Message); ok {
			arg = spell(inner)
		}
		args = append(args, fmt.Sprint(arg))
	}
	if m.ID == "" || args == nil {
		return m.ID + strings.Join(args, "")
	}
	return m.ID + "(" + strings.Join(args, ")(") + ")"
}

// text gives a scene's text with no final newline, having checked that and its size.
func text(t *testing.T, s scene.Scene) string {
	t.Helper()
	var out strings.Builder
	if err := s.Text.Write(&out, spell); err != nil {
		t.Fatal(err)
	}
	lines, ended := strings.CutSuffix(out.String(), "\n")
	if !ended || out.Len() > s.Text.Size() {
		t.Errorf("%q should end a line, within %d bytes", &out, s.Text.Size())
	}
	return lines
}
