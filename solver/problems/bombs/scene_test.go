package bombs

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func fromRows(t testing.TB, rows ...string) *board.Board {
	t.Helper()
	b, err := board.FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func emptyBoard(t testing.TB, rows, cols int) *board.Board {
	return fromRows(t, slices.Repeat([]string{strings.Repeat("*", cols)}, rows)...)
}

// cellsNamed reads names such as "a1 c2", in the columns a to z.
func cellsNamed(names string) []board.Pos {
	var list []board.Pos
	for name := range strings.FieldsSeq(names) {
		row, _ := strconv.Atoi(name[1:])
		list = append(list, board.Pos{Row: row - 1, Col: int(name[0] - 'a')})
	}
	return list
}

func cellNamed(name string) board.Pos { return cellsNamed(name)[0] }

func segmentThrough(b *board.Board, name string, dir board.Dir) board.Segment {
	s, _ := b.SegmentAt(cellNamed(name), dir)
	return s
}

func TestGrid(t *testing.T) {
	tests := []struct {
		name  string
		b     *board.Board
		bombs []board.Pos
		want  string
	}{
		{"spaced", fromRows(t, "*x*##", "**x**", "*#x#*"), cellsNamed("c1 b2 a3 e3"),
			"  a b c d e\n1 * x B # #\n2 * B x * *\n3 B # x # B"},
		{"stones and strays", fromRows(t, "x#*"), append(cellsNamed("a1 b1 d1 a2"), board.Pos{Row: -1, Col: 2}),
			"  a b c\n1 x # *"},
		{"numbers to the right", emptyBoard(t, 10, 1), cellsNamed("a10"),
			"   a\n 1 *\n 2 *\n 3 *\n 4 *\n 5 *\n 6 *\n 7 *\n 8 *\n 9 *\n10 B"},
		{"widest spaced", emptyBoard(t, 1, 15), nil,
			"  a b c d e f g h i j k l m n o\n1 * * * * * * * * * * * * * * *"},
		{"unspaced", emptyBoard(t, 1, 16), cellsNamed("p1"),
			"  abcdefghijklmnop\n1 ***************B"},
		{"stacked", emptyBoard(t, 1, 28), nil,
			"                            aa\n  abcdefghijklmnopqrstuvwxyzab\n1 ****************************"},
	}
	for _, tt := range tests {
		if got := plainGrid(tt.b, tt.bombs); got != tt.want {
			t.Errorf("%s: got\n%s\nwant\n%s", tt.name, got, tt.want)
		}
	}
}

func TestGridRulerSpellsEveryColumn(t *testing.T) {
	const cols = 18280 // just past zzz
	lines := strings.Split(plainGrid(emptyBoard(t, 1, cols), nil), "\n")
	for col := range cols {
		name := ""
		for _, line := range lines[:len(lines)-1] {
			name += line[2+col : 3+col]
		}
		if want := grid.ColumnName(col); strings.TrimLeft(name, " ") != want {
			t.Fatalf("column %s is headed %q", want, name)
		}
	}
}

func TestGridSize(t *testing.T) {
	for _, rows := range []int{1, 9, 10, 99, 100} {
		for _, cols := range []int{1, 14, 15, 16, 26, 27, 702, 703} {
			b := emptyBoard(t, rows, cols)
			if got, want := (Marks{Board: b}).Scene().Text.Size()-1, len(plainGrid(b, cellsNamed("a1"))); got != want {
				t.Errorf("%d×%d: the size is %d, the grid has %d bytes", rows, cols, got, want)
			}
		}
	}
}

func TestCoverGrid(t *testing.T) {
	b := fromRows(t, "*x*#*", "**x**", "*#*#*")
	row, col := segmentThrough(b, "a1", board.Across), segmentThrough(b, "c1", board.Down)
	stray := board.Segment{Start: board.Pos{Row: 2, Col: 4}, Length: 3}
	want := "  a b c d e\n1 - x + # *\n2 * * x * *\n3 * # | # -"
	if got := (Marks{Board: b, Cover: []board.Segment{row, col, row, col, stray}}).Scene().Text.Plain(nil); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnswerSceneShowsTheCoverOrElseTheBombs(t *testing.T) {
	b := fromRows(t, "*x", "*#")
	const blast = scene.BlastAcross | scene.BlastDown
	for want, c := range map[string]struct {
		scene scene.Scene
		looks []scene.Look
	}{
		"  a b\n1 B x\n2 * #": {answerScene(b, slices.Values(cellsNamed("a1")), nil),
			[]scene.Look{scene.Bomb | blast, scene.Stone | scene.BlastAcross, scene.BlastDown, scene.Wall}},
		"  a b\n1 | x\n2 | #": {answerScene(b, slices.Values(cellsNamed("a1")), slices.Values(b.Segments(board.Down))),
			[]scene.Look{scene.BarDown, scene.Stone, scene.BarDown, scene.Wall}},
	} {
		if text, looks := c.scene.Text.Plain(nil), c.scene.Panels[0].(*scene.Grid).Looks(); text != want || !slices.Equal(looks, c.looks) {
			t.Errorf("got %v and\n%s\nwant %v and\n%s", looks, text, c.looks, want)
		}
	}
}

func TestGraphJoinsTheSegmentsOfEachCell(t *testing.T) {
	b := fromRows(t, "*x*", "*#*", "#**")
	focus, moves := segmentThrough(b, "a2", board.Across), []board.Move{{Add: cellNamed("a2"), Out: cellNamed("a1"), Pushes: true}, {Add: cellNamed("c1")}}
	g := Marks{Board: b, Bombs: cellsNamed("a1 b3"), Moves: moves, Marks: cellsNamed("a2 c2"), Focus: &focus,
		Cover: []board.Segment{segmentThrough(b, "c1", board.Down)}, WithGraph: true}.Scene().Beside
	want := &scene.Graph{Layout: scene.TwoRows,
		Vertices: []scene.Vertex{
			{Label: "a1h", Marks: scene.Paired}, {Label: "a2h", Marks: scene.Ringed}, {Label: "c2h"}, {Label: "b3h", Marks: scene.Paired},
			{Label: "a1v", Side: scene.Right, Marks: scene.Paired}, {Label: "b3v", Side: scene.Right, Marks: scene.Paired},
			{Label: "c1v", Side: scene.Right, Marks: scene.Covered},
		},
		Edges: []scene.Edge{
			{From: 0, To: 4, Label: "a1", Marks: scene.Dropped}, {From: 0, To: 6, Label: "2: c1", Marks: scene.Added},
			{From: 1, To: 4, Label: "1: a2", Marks: scene.Added}, {From: 2, To: 6, Label: "c2", Marks: scene.Tried},
			{From: 3, To: 5, Label: "b3", Marks: scene.Paired}, {From: 3, To: 6},
		}}
	if !slices.Equal(g.Vertices, want.Vertices) || !slices.Equal(g.Edges, want.Edges) {
		t.Errorf("got  %+v\nwant %+v", g, want)
	}
}

func TestLegendNamesOnlyWhatIsDrawn(t *testing.T) {
	b := fromRows(t, "**", "*#")
	steps, err := StepsAnimation(Marks{Board: b}, Story{})
	if err != nil {
		t.Fatal(err)
	}
	for want, legend := range map[string]message.Message{
		"":                                  Marks{Board: emptyBoard(t, 9, 9), WithGraph: true}.Scene().Legend,
		"hard bomb blast":                   Marks{Board: b, Bombs: cellsNamed("a1"), Blasts: true}.Scene().Legend,
		"hard bomb edge matched":            Marks{Board: b, Bombs: cellsNamed("a1"), WithGraph: true}.Scene().Legend,
		"hard row column":                   SegmentsScene(b).Legend,
		"hard bomb turn tried added pushed": steps.Legend,
		"uncovered strips":                  Marks{Board: emptyBoard(t, 1, 40), Marks: cellsNamed("a1")}.Scene().Legend,
	} {
		var ids []string
		for _, line := range legend.Args {
			for _, entry := range line.(message.Message).Args {
				if m, ok := entry.(message.Message); ok {
					ids = append(ids, strings.TrimPrefix(m.ID, "bombs.legend."))
				}
			}
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
