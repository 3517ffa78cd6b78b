package solver

import (
	"slices"
	"sync"
	"testing"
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

func loaded(t *testing.T, b *Board) *grid {
	t.Helper()
	g := new(grid)
	must(t, g.load(unwatched(), b))
	return g
}

// solutionOf takes a plane of the grid for a solution, whether or not it is one.
func solutionOf(t *testing.T, b *Board, g *grid, plane bitmap) *Solution {
	t.Helper()
	cells := newBitmap(b.size())
	must(t, g.store(unwatched(), plane, cells))
	return &Solution{b, cells, cells.count()}
}

func plainFirstFit(b *Board) []Pos {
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

func TestFirstFitFinishesExactlyWhenItFillsOneSide(t *testing.T) {
	boards, _ := stageBoards()
	for _, b := range boards {
		g, want := loaded(t, b), plainFirstFit(b)
		fills := len(want) == min(len(b.Segments(Across)), len(b.Segments(Down)))
		if finished := g.firstFit(); finished != fills {
			t.Fatalf("finished is %v on\n%s", finished, show(b))
		}
		if fills {
			s := solutionOf(t, b, g, g.bombs)
			if prove(t, s); !g.turned && !slices.Equal(s.Bombs(), want) {
				t.Fatalf("got %v, want %v on\n%s", s.Bombs(), want, show(b))
			}
		}
	}
}

// checkForced checks what both stages of forced moves promise.
func checkForced(t *testing.T, b *Board, g *grid, want int) {
	t.Helper()
	bombs, cells := solutionOf(t, b, g, g.bombs).Bombs(), b.Cells()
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
	if !slices.Equal(solutionOf(t, b, g, g.usable).bombs, rest.empty) {
		t.Fatalf("the usable cells are not those that %v leave on\n%s", bombs, show(b))
	}
	if got := len(bombs) + referenceCount(rest); got != want {
		t.Fatalf("%v lead to %d bombs, want %d on\n%s", bombs, got, want, show(b))
	}
}

func TestForcedMovesKeepTheOptimum(t *testing.T) {
	boards, most := stageBoards()
	for name, stage := range map[string]func(*grid, *watch) error{"sweeps": (*grid).sweepForced, "chains": (*grid).followChains} {
		t.Run(name, func(t *testing.T) {
			for _, b := range boards {
				g := loaded(t, b)
				must(t, stage(g, unwatched()))
				checkForced(t, b, g, most[b])
			}
		})
	}
}

func TestForcedMovesFinishATriangle(t *testing.T) {
	for name, b := range views(triangle(0)(130, 130)) {
		g := loaded(t, b)
		if must(t, g.sweepForced(unwatched())); g.bombs.count() != 130 {
			t.Errorf("%s: %d bombs", name, g.bombs.count())
		}
	}
}

func TestChainsFinishASnake(t *testing.T) {
	for name, b := range views(snake(130, 130)) {
		g := loaded(t, b)
		if must(t, g.followChains(unwatched())); g.usable.count() != 0 {
			t.Errorf("%s: %d cells left", name, g.usable.count())
		}
	}
}

func TestGraphStages(t *testing.T) {
	scarcest := func(g *graph) error { return matchScarcest(unwatched(), g, make([]int32, g.cols())) }
	push := func(g *graph) error { return new(pusher).finish(unwatched(), g) }
	renumber := func(g *graph) error { return new(pusher).renumber(unwatched(), g) }
	nearby := func(g *graph) error {
		for { // each run that gives up leaves a matching for the next
			if finished, err := augmentNearby(unwatched(), g, new(search)); finished || err != nil {
				return err
			}
		}
	}
	boards, most := stageBoards()
	for name, stages := range map[string][]func(*graph) error{
		"push":                     {push},
		"scarcest, nearby":         {scarcest, nearby},
		"scarcest, renumber, push": {scarcest, renumber, push},
	} {
		t.Run(name, func(t *testing.T) {
			for _, b := range boards {
				bombs := newBitmap(b.size())
				g, err := newGraph(unwatched(), b, bombs)
				must(t, err)
				if g.rows() == 0 {
					continue // Solve stops before it builds an empty graph
				}
				for _, stage := range stages {
					must(t, stage(g))
				}
				for p := range g.bombs() {
					bombs.add(b.index(p))
				}
				if want := most[b]; bombs.count() != want {
					t.Fatalf("got %d, want %d on\n%s", bombs.count(), want, show(b))
				}
				prove(t, &Solution{b, bombs, bombs.count()})
			}
		})
	}
}

func TestScarcestAloneSolvesATriangle(t *testing.T) {
	b := triangle(0)(70, 70)
	g, err := newGraph(unwatched(), b, newBitmap(b.size()))
	must(t, err)
	must(t, matchScarcest(unwatched(), g, make([]int32, g.cols())))
	if free := appendFree(nil, g.rowMate); len(free) > 0 {
		t.Errorf("rows %v have no bomb", free)
	}
}

func TestSmallBoardsNeverHoldALargeBoardsScratch(t *testing.T) {
	large, giveBack := borrowScratch(mix(0, 0)(500, 500))
	giveBack()
	if small, _ := borrowScratch(mix(0, 0)(50, 50)); small == large {
		t.Error("they share a pool, so the large scratch would never be released")
	}
}
