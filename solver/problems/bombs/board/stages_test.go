package board

import (
	"slices"
	"sync"
	"testing"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// stageBoards gives the boards on which each stage is tested, with the reference's count for each.
var stageBoards = sync.OnceValues(func() (boards []*Board, most map[*Board]int) {
	boards = slices.AppendSeq(slices.Collect(wordEdgeBoards()), randomBoards(300, 50))
	for _, width := range []int{63, 64, 65, 127, 128, 129} {
		for _, b := range views(snake(20, width)) {
			boards = append(boards, b)
		}
	}
	most = map[*Board]int{}
	for _, b := range boards {
		most[b] = referenceCount(b)
	}
	return boards, most
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loaded(t *testing.T, b *Board) *bitboard.Grid {
	t.Helper()
	g := new(bitboard.Grid)
	must(t, g.Load(work.Unwatched(), b.bits()))
	return g
}

// solutionOf takes a plane of the grid for a solution, whether or not it is one.
func solutionOf(t *testing.T, b *Board, g *bitboard.Grid, plane bitboard.Bitmap) *Solution {
	t.Helper()
	cells := bitboard.NewBitmap(b.size())
	must(t, g.Store(work.Unwatched(), plane, cells))
	return &Solution{b, cells, cells.Count()}
}

func plainGreedy(b *Board) []Pos {
	var bombs []Pos
	taken := map[Segment]bool{}
	for _, p := range emptyCells(b) {
		across, down := b.segmentThrough(p, Across), b.segmentThrough(p, Down)
		if !taken[across] && !taken[down] {
			bombs, taken[across], taken[down] = append(bombs, p), true, true
		}
	}
	return bombs
}

func TestGreedyFinishesExactlyWhenItFillsOneSide(t *testing.T) {
	boards, _ := stageBoards()
	for _, b := range boards {
		g, want := loaded(t, b), plainGreedy(b)
		fills := len(want) == min(len(b.Segments(Across)), len(b.Segments(Down)))
		if finished := g.Greedy(); finished != fills {
			t.Fatalf("finished is %v on\n%s", finished, show(b))
		}
		if fills {
			s := solutionOf(t, b, g, g.Bombs)
			if prove(t, s); (b.cols >= bitboard.Narrow || b.rows <= 64) && !slices.Equal(s.Bombs(), want) {
				t.Fatalf("got %v, want %v on\n%s", s.Bombs(), want, show(b))
			}
		}
	}
}

func TestGreedyFinishesATallTriangleEitherWayUp(t *testing.T) {
	for extra := range 2 {
		for name, b := range views(triangle(extra)(bitboard.Tall, bitboard.Tall)) {
			g := loaded(t, b)
			if !g.Greedy() {
				t.Fatalf("%s is not finished", name)
			}
			prove(t, solutionOf(t, b, g, g.Bombs))
		}
	}
}

func TestGreedyFromTheBottomFinishesExactlyWhenItFillsOneSide(t *testing.T) {
	rng, seen := seeded(1), map[[2]bool]bool{}
	for range 300 {
		b := draw(bitboard.Tall, bitboard.Narrow+rng.IntN(60), func(int, int) Cell {
			if rng.IntN(2000) == 0 {
				return Hard
			}
			return emptyIf(rng.IntN(80) == 0, Soft)
		})
		side := min(len(b.Segments(Across)), len(b.Segments(Down)))
		down, up := len(plainGreedy(b)) == side, len(plainGreedy(flipped(b))) == side
		seen[[2]bool{down, up}] = true
		g := loaded(t, b)
		if finished := g.Greedy(); finished != (down || up) {
			t.Fatalf("finished is %v on\n%s", finished, show(b))
		} else if finished {
			prove(t, solutionOf(t, b, g, g.Bombs))
		}
	}
	if len(seen) < 4 {
		t.Errorf("the boards fit only these ways: %v", seen)
	}
}

// checkForced checks what both stages of forced moves promise.
func checkForced(t *testing.T, b *Board, g *bitboard.Grid, want int) {
	t.Helper()
	bombs, cells := solutionOf(t, b, g, g.Bombs).Bombs(), b.Cells()
	if fault := Check(b, bombs); fault != nil {
		t.Fatalf("%v on\n%s", fault, show(b))
	}
	for _, p := range bombs {
		for _, s := range []Segment{b.segmentThrough(p, Across), b.segmentThrough(p, Down)} {
			for i := range s.Length {
				cells[b.index(s.Cell(i))] = byte(Soft)
			}
		}
	}
	rest, err := NewBoard(b.rows, b.cols, cells)
	must(t, err)
	if !slices.Equal(solutionOf(t, b, g, g.Usable).bombs, rest.empty) {
		t.Fatalf("the usable cells are not those that %v leave on\n%s", bombs, show(b))
	}
	if got := len(bombs) + referenceCount(rest); got != want {
		t.Fatalf("%v lead to %d bombs, want %d on\n%s", bombs, got, want, show(b))
	}
}

func TestForcedMovesKeepTheOptimum(t *testing.T) {
	boards, most := stageBoards()
	for name, stage := range map[string]func(*bitboard.Grid, *work.Watch) error{"sweeps": (*bitboard.Grid).SweepForced, "chains": (*bitboard.Grid).FollowChains} {
		t.Run(name, func(t *testing.T) {
			for _, b := range boards {
				g := loaded(t, b)
				must(t, stage(g, work.Unwatched()))
				checkForced(t, b, g, most[b])
			}
		})
	}
}

func TestForcedMovesFinishATriangle(t *testing.T) {
	for name, b := range views(triangle(0)(130, 130)) {
		g := loaded(t, b)
		if must(t, g.SweepForced(work.Unwatched())); g.Bombs.Count() != 130 {
			t.Errorf("%s: %d bombs", name, g.Bombs.Count())
		}
	}
}

func TestChainsFinishASnake(t *testing.T) {
	for name, b := range views(snake(130, 130)) {
		g := loaded(t, b)
		if must(t, g.FollowChains(work.Unwatched())); g.Usable.Count() != 0 {
			t.Errorf("%s: %d cells left", name, g.Usable.Count())
		}
	}
}

func TestSmallBoardsNeverHoldALargeBoardsScratch(t *testing.T) {
	large := borrowScratch(mix(0, 0)(500, 500))
	large.giveBack()
	if small := borrowScratch(mix(0, 0)(50, 50)); small == large {
		t.Error("they share a pool, so the large scratch would never be released")
	}
}

// shuffledRows gives a board with its rows in a random order, and about one cell in so many made a hard stone.
func shuffledRows(b *Board, cellsPerStone int) *Board {
	rng := seeded(1)
	rows := rng.Perm(b.rows)
	return draw(b.rows, b.cols, func(r, c int) Cell {
		if rng.IntN(cellsPerStone) == 0 {
			return Hard
		}
		return b.At(Pos{Row: rows[r], Col: c})
	})
}

func TestLongSegmentsAreMatchedOnTheBits(t *testing.T) {
	// The top rows are too many for their columns, so neither side can be filled.
	crowded := draw(600, 640, func(r, c int) Cell { return emptyIf(r >= 450 || c < 350, Soft) })
	for name, board := range map[string]*Board{
		"shuffled triangle": shuffledRows(triangle(1)(520, 520), 1<<30),
		"with stones":       shuffledRows(triangle(1)(700, 700), 5000),
		"crowded":           shuffledRows(crowded, 5000),
		"few stones":        mix(0.05, 0)(500, 450),
		"and soft ones":     mix(0.03, 20)(448, 500),
		"walls":             draw(600, 577, func(r, c int) Cell { return emptyIf((c != 64 || r > 99) && (r != 450 || c < 500), Hard) }),
	} {
		for view, b := range map[string]*Board{"as drawn": board, "turned": flipped(transposed(board))} {
			bombs := bitboard.NewBitmap(b.size())
			finished, err := b.bits().MatchLong(work.Unwatched(), bombs)
			if must(t, err); !finished {
				t.Fatalf("%s, %s: not finished", name, view)
			}
			prove(t, &Solution{b, bombs, bombs.Count()})
			if want := referenceCount(b); bombs.Count() != want {
				t.Errorf("%s, %s: %d bombs, want %d", name, view, bombs.Count(), want)
			}
		}
	}
}

func TestCountAgreesWithTheReference(t *testing.T) {
	boards := slices.AppendSeq(slices.Collect(everyBoard(3)), randomBoards(1000, bitboard.SmallSide+2))
	for _, f := range slices.Concat(families, traps) {
		for _, side := range []int{50, bitboard.SmallSide, bitboard.SmallSide + 1} {
			for _, b := range views(f.board(side, side)) {
				boards = append(boards, b)
			}
		}
	}
	for _, b := range boards {
		if got, err := Count(t.Context(), b); err != nil || got != referenceCount(b) {
			t.Fatalf("got %d, %v, want %d on\n%s", got, err, referenceCount(b), show(b))
		}
	}
}
