package bombs_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

var levels = []problem.Level{problem.Easy, problem.Medium, problem.Hard}

// mustBoard reads rows with white space between them.
func mustBoard(t testing.TB, text string) *board.Board {
	t.Helper()
	b, err := board.FromRows(strings.Fields(text)...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func best(t testing.TB, b *board.Board) int {
	t.Helper()
	s, err := board.Solve(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return s.Count()
}

// play follows the definitions of the levels cell by cell, with no graph.
type play struct {
	*board.Board
	hit   map[board.Pos]bool
	bombs int
}

func newPlay(b *board.Board) *play { return &play{Board: b, hit: map[board.Pos]bool{}} }

func (p *play) usable(s board.Segment) (cells []board.Pos) {
	for i := range s.Length {
		if at := s.Cell(i); p.At(at) == board.Empty && !p.hit[at] {
			cells = append(cells, at)
		}
	}
	return cells
}

func (p *play) place(at board.Pos) {
	p.bombs++
	for _, dir := range []board.Dir{board.Across, board.Down} {
		s, _ := p.SegmentAt(at, dir)
		for i := range s.Length {
			p.hit[s.Cell(i)] = true
		}
	}
}

func (p *play) force() int {
	segments := slices.Concat(p.Segments(board.Down), p.Segments(board.Across))
	for before := -1; before != p.bombs; {
		before = p.bombs
		for _, s := range segments {
			if cells := p.usable(s); len(cells) == 1 {
				p.place(cells[0])
			}
		}
	}
	return p.bombs
}

func (p *play) greedy() int {
	for _, s := range p.Segments(board.Across) {
		if cells := p.usable(s); len(cells) > 0 {
			p.place(cells[0])
		}
	}
	return p.bombs
}

func checkBoard(t *testing.T, b *board.Board, want problem.Level, cover bool) {
	t.Helper()
	most, p, level := best(t, b), newPlay(b), problem.Hard
	if forced := p.force(); p.greedy() == forced {
		level = problem.Easy
	} else if p.bombs == most {
		level = problem.Medium
	}
	switch {
	case level != want:
		t.Errorf("%v, want %v:\n%v", level, want, b)
	case newPlay(b).greedy() == most:
		t.Errorf("greedy is optimal:\n%v", b)
	case best(t, mustBoard(t, strings.ReplaceAll(b.String(), "x", "#"))) == most:
		t.Errorf("x might as well be a wall:\n%v", b)
	case cover && min(len(b.Segments(board.Across)), len(b.Segments(board.Down))) == most:
		t.Errorf("one side is a smallest cover:\n%v", b)
	}
	if cells := b.Rows() * b.Cols(); cells >= 400 && strings.Count(b.String(), "*") < cells/2 {
		t.Errorf("mostly stones:\n%v", b)
	}
}

type maker func(problem.Level, int, int, int64) (*board.Board, error)

var makers = map[bool]maker{false: bombs.Board, true: bombs.CoverBoard}

func TestBoardsMeetTheirLevel(t *testing.T) {
	sides := []int{4, 5, 6, 7, 12, 29, 50}
	for cover, build := range makers {
		for _, level := range levels {
			for i := range len(sides) * len(sides) {
				rows, cols := sides[i/len(sides)], sides[i%len(sides)]
				if cover && level == problem.Hard && rows*cols == 16 {
					continue
				}
				for _, seed := range []int64{0, int64(i), math.MinInt64} {
					b, err := build(level, rows, cols, seed)
					if err != nil || b.Rows() != rows || b.Cols() != cols {
						t.Fatalf("%v %d×%d, seed %d: %v\n%v", level, rows, cols, seed, err, b)
					}
					checkBoard(t, b, level, cover)
				}
			}
		}
	}
}

func TestSeedsGiveDifferentBoards(t *testing.T) {
	for _, level := range levels {
		seen := map[string]bool{}
		for seed := range int64(200) {
			b, err := bombs.Board(level, 4+int(level), 4+int(level), seed)
			if err != nil {
				t.Fatal(err)
			}
			seen[b.String()] = true
		}
		if len(seen) != 200 {
			t.Errorf("%v: 200 seeds gave %d boards", level, len(seen))
		}
	}
}

// People share seeds, so a change here is a fault in the code, not in the test.
func TestBoardsNeverChange(t *testing.T) {
	if b, _ := bombs.Board(problem.Easy, 5, 5, 1); b.String() != mustBoard(t, "xx*#x ***** xx*x# *#*** **x**").String() {
		t.Errorf("seed 1 gives:\n%v", b)
	}
	sum := sha256.New()
	for _, build := range []maker{bombs.Board, bombs.CoverBoard} {
		for _, level := range levels {
			for _, size := range [][2]int{{4, 5}, {5, 5}, {6, 6}, {7, 7}, {4, 50}, {23, 17}, {50, 50}} {
				for seed := int64(-2); seed < 3; seed++ {
					b, err := build(level, size[0], size[1], seed)
					fmt.Fprintln(sum, b, err)
				}
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "0ca8279a88de2f93" {
		t.Errorf("the boards' digest is %s", got)
	}
}

func TestImpossibleBoards(t *testing.T) {
	for _, c := range []struct {
		level      problem.Level
		rows, cols int
		want       string
	}{
		{problem.Hard, 4, 4, "try a larger size"}, // no such board exists
		{problem.Easy, 3, 9, "4 to 50"},
		{problem.Easy, 9, 51, "4 to 50"},
		{0, 5, 5, "not a level"},
		{5, 5, 5, "not a level"},
	} {
		if _, err := bombs.CoverBoard(c.level, c.rows, c.cols, 1); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestGreedy(t *testing.T) {
	if got := fmt.Sprint(bombs.Greedy(mustBoard(t, "*x*## **x** *#x#*"))); got != "[a1 b2 e3]" {
		t.Errorf("greedy is %s", got)
	}
}

func TestStuck(t *testing.T) {
	for text, want := range map[string]string{
		"*x*## **x** *#x#*": "[a1 b2 e3]",
		"** #*":             "[b1]", // greedy is optimal here
		"** **":             "[]",
		"x#":                "[]",
	} {
		if got, err := bombs.Stuck(t.Context(), mustBoard(t, text)); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: %v, %v; want %s", text, got, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bombs.Stuck(ctx, mustBoard(t, "** **")); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func BenchmarkBoard(b *testing.B) {
	for cover, build := range makers {
		for _, level := range levels {
			for _, side := range []int{4, 4 + int(level), 50} {
				b.Run(fmt.Sprintf("%v/%d/cover=%t", level, side, cover), func(b *testing.B) {
					for seed := int64(0); b.Loop(); seed++ {
						_, _ = build(level, side, side, seed) // giving up is the slowest case, and worth timing
					}
				})
			}
		}
	}
}
