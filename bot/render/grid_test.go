package render

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver"
)

func TestGrid(t *testing.T) {
	tests := []struct {
		name  string
		board *solver.Board
		bombs []solver.Pos
		want  string
	}{
		{"spaced", board(t, "*x*##", "**x**", "*#x#*"), cells("c1 b2 a3 e3"),
			"  a b c d e\n1 * x B # #\n2 * B x * *\n3 B # x # B"},
		{"stones and strays", board(t, "x#*"), append(cells("a1 b1 d1 a2"), solver.Pos{Row: -1, Col: 2}),
			"  a b c\n1 x # *"},
		{"numbers to the right", filled(t, 10, 1), cells("a10"),
			"   a\n 1 *\n 2 *\n 3 *\n 4 *\n 5 *\n 6 *\n 7 *\n 8 *\n 9 *\n10 B"},
		{"widest spaced", filled(t, 1, 15), nil,
			"  a b c d e f g h i j k l m n o\n1 * * * * * * * * * * * * * * *"},
		{"unspaced", filled(t, 1, 16), cells("p1"),
			"  abcdefghijklmnop\n1 ***************B"},
		{"stacked", filled(t, 1, 28), nil,
			"                            aa\n  abcdefghijklmnopqrstuvwxyzab\n1 ****************************"},
	}
	for _, tt := range tests {
		if got := Grid(tt.board, tt.bombs); got != tt.want {
			t.Errorf("%s: got\n%s\nwant\n%s", tt.name, got, tt.want)
		}
	}
}

func TestGridRulerSpellsEveryColumn(t *testing.T) {
	const cols = 18280 // just past zzz
	lines := strings.Split(Grid(filled(t, 1, cols), nil), "\n")
	for col := range cols {
		name := ""
		for _, line := range lines[:len(lines)-1] {
			name += line[2+col : 3+col]
		}
		if want := solver.ColumnName(col); strings.TrimLeft(name, " ") != want {
			t.Fatalf("column %s is headed %q", want, name)
		}
	}
}

func TestGridSize(t *testing.T) {
	for _, rows := range []int{1, 9, 10, 99, 100} {
		for _, cols := range []int{1, 14, 15, 16, 26, 27, 702, 703} {
			b := filled(t, rows, cols)
			if got, want := GridSize(b), len(Grid(b, cells("a1"))); got != want {
				t.Errorf("%d×%d: GridSize is %d, the grid has %d bytes", rows, cols, got, want)
			}
		}
	}
}

func TestCoverGrid(t *testing.T) {
	b := board(t, "*x*#*", "**x**", "*#*#*")
	row, col := segment(b, "a1", solver.Across), segment(b, "c1", solver.Down)
	stray := solver.Segment{Start: solver.Pos{Row: 2, Col: 4}, Length: 3}
	want := "  a b c d e\n1 - x + # *\n2 * * x * *\n3 * # | # -"
	if got := CoverGrid(b, []solver.Segment{row, col, row, col, stray}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
