package board

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
)

func TestBoardKeepsItsCells(t *testing.T) {
	rng := seeded(1)
	for _, size := range [][2]int{{1, 1}, {1, 63}, {64, 1}, {5, 13}, {3, 128}, {1, bitboard.PackBlock}, {3, bitboard.PackBlock - 1}} {
		rows, cols := size[0], size[1]
		cells := make([]byte, rows*cols)
		for i := range cells {
			cells[i] = "*x#"[rng.IntN(3)]
		}
		want := bytes.Clone(cells)
		b, err := NewBoard(rows, cols, cells)
		must(t, err)
		clear(cells)
		clear(b.Cells())
		if !bytes.Equal(b.Cells(), want) || b.String() != string(bytes.Join(slices.Collect(slices.Chunk(want, cols)), []byte("\n"))) {
			t.Errorf("%d×%d: the cells changed", rows, cols)
		}
		for i, c := range want {
			if got := b.At(Pos{Row: i / cols, Col: i % cols}); got != Cell(c) {
				t.Fatalf("%d×%d: cell %d is %c, want %c", rows, cols, i, got, c)
			}
		}
		for _, p := range []Pos{{Row: -1, Col: 0}, {Row: 0, Col: -1}, {Row: rows, Col: 0}, {Row: 0, Col: cols}} {
			if _, ok := b.SegmentAt(p, Across); ok || b.Contains(p) || b.At(p) != Hard {
				t.Errorf("%d×%d: %#v is taken to be on the board", rows, cols, p)
			}
		}
	}
}

func TestNewBoardRefusesEveryOtherByte(t *testing.T) {
	const rows, cols = 3, bitboard.PackBlock/2 + 1
	for stranger := range 256 {
		for _, at := range []int{0, 63, 64, bitboard.PackBlock - 1, bitboard.PackBlock, rows*cols - 1} {
			cells := bytes.Repeat([]byte("*x#"), cols)
			cells[at] = byte(stranger)
			_, err := NewBoard(rows, cols, cells)
			want := fmt.Sprintf("%q at row %d, column %d is not one of * x #", byte(stranger), at/cols+1, at%cols+1)
			if strings.ContainsRune("*x#", rune(stranger)) {
				want = "<nil>"
			}
			if fmt.Sprint(err) != want {
				t.Fatalf("got %v, want %s", err, want)
			}
		}
	}
}

func TestBoardsOfTheWrongShapeAreRefused(t *testing.T) {
	for want, err := range map[string]error{
		"0 cells do not make a board of 0 by 0":   errorOf(FromRows()),
		"0 cells do not make a board of 1 by 0":   errorOf(FromRows("")),
		"row 2 has 1 cells, 2 expected":           errorOf(FromRows("**", "*")),
		"5 cells do not make a board of 2 by 2":   errorOf(NewBoard(2, 2, []byte("*****"))),
		"1 cells do not make a board of -1 by -1": errorOf(NewBoard(-1, -1, []byte("*"))),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNames(t *testing.T) {
	got := fmt.Sprint(Pos{Row: 1, Col: 2}, Pos{Row: 0, Col: 25}, Pos{Row: 9, Col: 26}, Pos{Row: 0, Col: 701}, Pos{Row: 0, Col: 702}, Segment{Across, Pos{Row: 1, Col: 2}, 1}, Segment{Down, Pos{Row: 1, Col: 2}, 1})
	if want := "c2 z1 aa10 zz1 aaa1 c2h c2v"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSegmentsAreTheRunsThatHoldAnEmptyCell(t *testing.T) {
	for _, b := range slices.AppendSeq(slices.Collect(randomBoards(300, 12)), randomBoards(10, 140)) {
		for _, dir := range []Dir{Across, Down} {
			cells := emptyCells(b)
			if dir == Down {
				slices.SortStableFunc(cells, func(p, q Pos) int { return p.Col - q.Col })
			}
			var want []Segment
			for _, p := range cells {
				s := Segment{Dir: dir, Start: head(b, p, dir)}
				for b.At(s.Cell(s.Length)) != Hard {
					s.Length++
				}
				if got, ok := b.SegmentAt(p, dir); !ok || got != s || !s.Contains(p) || s.Contains(s.Cell(-1)) || s.Contains(s.Cell(s.Length)) {
					t.Fatalf("the segment through %v is %#v, want %#v on\n%v", p, got, s, b)
				}
				want = append(want, s)
			}
			if got, want := b.Segments(dir), slices.Compact(want); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v on\n%v", got, want, b)
			}
		}
	}
}
