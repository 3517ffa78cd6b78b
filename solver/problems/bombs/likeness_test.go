package bombs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func generated(t *testing.T, level problem.Level, side int, seed int64) *board.Board {
	t.Helper()
	b, err := Board(level, side, side, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func turned(rows []string) []string {
	out := make([]string, len(rows[0]))
	for _, row := range slices.Backward(rows) {
		for c := range out {
			out[c] += row[c : c+1]
		}
	}
	return out
}

func TestNearCopiesAreAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	changeCell := func(rows []string) []string {
		r, c := random.IntN(len(rows)), random.IntN(len(rows[0]))
		rows[r] = rows[r][:c] + string("*x#"[random.IntN(3)]) + rows[r][c+1:]
		return rows
	}
	addRow := func(rows []string, at int, cell string) []string {
		return slices.Insert(rows, at, strings.Repeat(cell, len(rows[0])))
	}
	for name, disguise := range map[string]func([]string) []string{
		"mirrored":            func(rows []string) []string { slices.Reverse(rows); return rows },
		"one cell":            changeCell,
		"two cells":           func(rows []string) []string { return changeCell(changeCell(rows)) },
		"stones below":        func(rows []string) []string { return addRow(rows, len(rows), "#") },
		"stones inside":       func(rows []string) []string { return addRow(rows, 1+random.IntN(len(rows)-1), "x") },
		"stones and one cell": func(rows []string) []string { return addRow(changeCell(rows), 0, "#") },
		"an empty row":        func(rows []string) []string { return addRow(addRow(rows, 0, "#"), 0, "*") },
		"a wide frame": func(rows []string) []string {
			for range 4 * 30 {
				rows = turned(addRow(rows, 0, "#"))
			}
			return rows
		},
	} {
		for seed := range int64(120) {
			level := problem.Easy + problem.Level(seed%3)
			side := levelSide(level)
			if seed%40 == 0 {
				side = maxSide
			}
			original := generated(t, level, side, seed)
			rows := disguise(strings.Fields(original.String()))
			for range random.IntN(4) {
				rows = turned(rows)
			}
			if !play.Bare(&Instance{Board: original}).Resembles(puzzleOf(rows...)) {
				t.Fatalf("%s: this\n%s\nis not taken for\n%v", name, strings.Join(rows, "\n"), original)
			}
		}
	}
}

func TestUnrelatedBoardsAreNotAlike(t *testing.T) {
	var boards []*board.Board
	for seed := range int64(450) {
		level := problem.Easy + problem.Level(seed%3)
		boards = append(boards, generated(t, level, levelSide(level), seed))
	}
	for i, a := range boards {
		likeness := play.Bare(&Instance{Board: a})
		for _, b := range boards[:i] {
			if likeness.Resembles(play.Bare(&Instance{Board: b})) {
				t.Errorf("this\n%v\nis taken for\n%v", b, a)
			}
		}
	}
	if puzzleOf("*").Resembles(puzzleOf("**", "*x")) {
		t.Error("a board of one cell locks larger ones")
	}
}
