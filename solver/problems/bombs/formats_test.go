package bombs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

func drawFor(random *rand.Rand, _ *problem.Format, rows, cols, pairs int) problem.Instance {
	return &Matrix{Rows: rows, Cols: cols, Marked: problemtest.Pairs(random, rows, cols, pairs)}
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formatsOf(matrixTopic), func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 6)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Matrix)
		return in, int64(32 - problemtest.MostAtPeace(1<<32-1, problemtest.EdgeSets(in.Marked))) // the lines that are not spared
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formatsOf(matrixTopic), drawFor)
}

func formatsOf(topic string) []*problem.Format {
	return slices.DeleteFunc(slices.Clone(formats), func(f *problem.Format) bool { return f.Topic != topic })
}

func TestBoardFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formatsOf(""), func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		s, kinds := f.Input.(boardInput).symbols, []board.Cell{board.Empty, board.Empty}
		if s.soft != 0 {
			kinds = append(kinds, board.Soft)
		}
		if s.hard != 0 {
			kinds = append(kinds, board.Hard)
		}
		rows, cols := problemtest.Sides(random, f, 4)
		cells := make([]byte, rows*cols)
		for i := range cells {
			cells[i] = byte(kinds[random.IntN(len(kinds))])
		}
		b, err := board.NewBoard(rows, cols, cells)
		if err != nil {
			t.Fatal(err)
		}
		return &Instance{Board: b}, int64(problemtest.MostAtPeace(hits(cells, cols)))
	})
}

// hits gives the empty cells, and each two of them with no hard stone between them in a line.
func hits(cells []byte, cols int) (empty uint, pairs []uint) {
	for i, cell := range cells {
		if board.Cell(cell) != board.Empty {
			continue
		}
		empty |= 1 << i
		for j := i + 1; j%cols > 0 && board.Cell(cells[j]) != board.Hard; j++ {
			pairs = append(pairs, 1<<i|1<<j)
		}
		for j := i + cols; j < len(cells) && board.Cell(cells[j]) != board.Hard; j += cols {
			pairs = append(pairs, 1<<i|1<<j)
		}
	}
	return empty, pairs
}

func TestAMatrixIsABoardWithNoHardStone(t *testing.T) {
	m := &Matrix{Rows: 2, Cols: 3, Marked: []matching.Edge{{Left: 0, Right: 2}, {Left: 1, Right: 2}, {Left: 0, Right: 2}}, Story: StoryOf("samiam")}
	if cells := string(boardFor(m).Cells()); cells != "xx*xx*" {
		t.Error(cells)
	}
	again, err := restore(m.Save(problem.Input{Instance: m}))
	if err != nil || again.ID() != m.ID() || again.Instance.(*Instance).Story.Title != "SAM I AM" {
		t.Errorf("it is restored as %+v, %v", again, err)
	}
}
