package tuned

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// withLists gives a graph with an empty matching, in which each vertex's line is its number.
func withLists(lists [][]int32, cols int) (*bipartite.Graph, *Lines) {
	g := &bipartite.Graph{LeftMate: work.Filled(nil, len(lists), none), RightMate: work.Filled(nil, cols, none)}
	lines := new(Lines)
	g.Edges.Start = []int32{0}
	for row, list := range lists {
		g.Edges.To = append(g.Edges.To, list...)
		g.Edges.Start, lines.RowLine = append(g.Edges.Start, int32(len(g.Edges.To))), append(lines.RowLine, int32(row))
	}
	for col := range int32(cols) {
		lines.ColLine = append(lines.ColLine, col)
	}
	return g, lines
}

func scarcestAlone(g *bipartite.Graph) error {
	w, edgesLeft := work.Unwatched(), make([]int32, len(g.RightMate))
	return errors.Join(countByColumn(w, g, edgesLeft), matchScarcest(w, g, edgesLeft))
}

func TestEachWayThroughTheStagesLeavesNoAugmentingPath(t *testing.T) {
	type stage func(*bipartite.Graph, *Lines) error
	w := work.Unwatched()
	scarcest := func(g *bipartite.Graph, _ *Lines) error { return scarcestAlone(g) }
	fit := func(g *bipartite.Graph, _ *Lines) error {
		_, err := greedy(w, g)
		return err
	}
	sweeps := func(g *bipartite.Graph, _ *Lines) error {
		_, err := sweepForced(w, g, make([]int32, len(g.LeftMate)))
		return err
	}
	rest := func(g *bipartite.Graph, _ *Lines) error {
		left, err := sweepForced(w, g, make([]int32, len(g.LeftMate)))
		return errors.Join(err, left.match(w, g))
	}
	chains := func(g *bipartite.Graph, _ *Lines) error {
		return new(peeler).peel(w, g, bipartite.AppendFree(nil, g.LeftMate))
	}
	sparse := func(g *bipartite.Graph, _ *Lines) error {
		return (&Matcher{edgesLeft: make([]int32, len(g.RightMate))}).matchSparse(w, g)
	}
	push := func(g *bipartite.Graph, _ *Lines) error { return new(Matcher).Enlarge(w, g) }
	renumber := func(g *bipartite.Graph, lines *Lines) error { return new(pusher).renumber(w, g, lines) }
	nearby := func(g *bipartite.Graph, _ *Lines) error {
		for { // each run that gives up leaves a matching for the next
			var s bipartite.Search
			s.Reset(g)
			if finished, err := augmentNearby(w, g, &s, localAllowance); finished || err != nil {
				return err
			}
		}
	}
	for name, way := range map[string]struct {
		fewestEdges int
		stages      []stage
	}{
		"push":                        {0, []stage{push}},
		"greedy, nearby":              {0, []stage{fit, nearby}},
		"sweeps, chains, push":        {0, []stage{sweeps, chains, push}},
		"sweeps, remainder":           {0, []stage{rest}},
		"chains, push":                {0, []stage{chains, push}},
		"every rule":                  {0, []stage{sparse}},
		"every rule, on longer lists": {3, []stage{sparse}},
		"scarcest, nearby":            {0, []stage{scarcest, nearby}},
		"scarcest, renumber, push":    {1, []stage{scarcest, renumber, push}},
	} {
		rng := rand.New(rand.NewPCG(1, 0))
		for i := range 1000 {
			lists, cols := make([][]int32, 1+rng.IntN(1+i/2)), 1+rng.IntN(1+i/2)
			for row := range lists {
				for range way.fewestEdges + rng.IntN(6) {
					lists[row] = append(lists[row], rng.Int32N(int32(cols)))
				}
			}
			g, lines := withLists(lists, cols)
			for _, stage := range way.stages {
				if err := stage(g, lines); err != nil {
					t.Fatal(err)
				}
			}
			plain, _ := withLists(lists, cols)
			for row, col := range g.LeftMate {
				if col == none {
					continue
				}
				left, right := lines.RowLine[row], lines.ColLine[col]
				if !slices.Contains(lists[left], right) || plain.RightMate[right] != none {
					t.Fatalf("%s: %d and %d are no legal pair on %v", name, left, right, lists)
				}
				plain.Pair(left, right)
			}
			var s bipartite.Search
			s.Reset(plain)
			s.Queue = bipartite.AppendFree(s.Queue, plain.LeftMate)
			if end, _ := s.Run(w, plain, len(plain.Edges.To)); end != none {
				t.Fatalf("%s: a path to %d is left on %v", name, end, lists)
			}
		}
	}
}

func TestScarcestAloneSolvesATriangle(t *testing.T) {
	lists := make([][]int32, 70)
	for row := range lists {
		for col := range int32(len(lists) - row) {
			lists[row] = append(lists[row], col)
		}
	}
	g, _ := withLists(lists, len(lists))
	err := scarcestAlone(g)
	if free := bipartite.AppendFree(nil, g.LeftMate); err != nil || len(free) > 0 {
		t.Errorf("rows %v have no mate: %v", free, err)
	}
}

func TestForcedMovesAloneSolveAShuffledTriangle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	rows, cols, lists := rng.Perm(500), rng.Perm(500), make([][]int32, 500)
	for i, row := range rows {
		lists[row] = []int32{int32(cols[rng.IntN(i+1)]), int32(cols[i])}
		lists[row] = slices.Compact(lists[row])
	}
	g, _ := withLists(lists, len(cols))
	if err := new(peeler).peel(work.Unwatched(), g, bipartite.AppendFree(nil, g.LeftMate)); err != nil || g.Count() != len(rows) {
		t.Errorf("%d pairs: %v", g.Count(), err)
	}
}

// ending is a context that ends after so many looks.
type ending struct {
	context.Context
	looks int
}

func (e *ending) Err() error {
	if e.looks--; e.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestLargeGraphsStopWhenCancelledAndGetAsManyPairsAsPushingAloneFinds(t *testing.T) {
	const side = smallGraph + 1
	rng, w, m := rand.New(rand.NewPCG(1, 0)), work.Unwatched(), new(Matcher)
	var order []int32
	for _, col := range rng.Perm(side) {
		order = append(order, int32(col))
	}
	for name, neighbours := range map[string]func(row int32) []int32{
		"greedy is right":          func(row int32) []int32 { return []int32{row, rng.Int32N(side)} },
		"it misses one short path": func(row int32) []int32 { return []int32{max(row, 1), min(row, 1) * row} },
		"it misses one long path":  func(row int32) []int32 { return []int32{min(row+1, side-1), row, row, row, row} },
		"chains and cycles":        func(int32) []int32 { return []int32{rng.Int32N(side), rng.Int32N(side)} },
		"one long cycle":           func(row int32) []int32 { return []int32{order[row], order[(row+1)%side]} },
		"a triangle with a leaf on one side": func(row int32) []int32 {
			return []int32{order[min(row, side-2)], order[max(row-1, 0)], order[rng.Int32N(max(row, 1))]}[:min(row+1, 3)]
		},
		"a cycle with edges back": func(row int32) []int32 {
			return []int32{order[row], order[(row+1)%side], order[rng.Int32N(row+1)]}
		},
		"sparse": func(int32) []int32 {
			return []int32{rng.Int32N(side), rng.Int32N(side), rng.Int32N(side)}[rng.IntN(3):]
		},
		"many leaves that lead nowhere": func(row int32) []int32 {
			const common = side - 2*manyLeaves
			return []int32{rng.Int32N(common), rng.Int32N(common), rng.Int32N(common), rng.Int32N(common), max(row, rng.Int32N(common))}
		},
		"random": func(int32) []int32 { return []int32{rng.Int32N(side), rng.Int32N(side), rng.Int32N(side)} },
		"too few forced moves to sweep": func(int32) []int32 {
			return []int32{rng.Int32N(side), rng.Int32N(side), rng.Int32N(side), rng.Int32N(side), rng.Int32N(side)}
		},
	} {
		lists := make([][]int32, side)
		for row := range lists {
			lists[row] = neighbours(int32(row))
		}
		if strings.Contains(name, "cycle") || strings.Contains(name, "triangle") { // or greedy would be right
			rng.Shuffle(side, reflect.Swapper(lists))
		}
		for looks, stopped := 0, true; stopped; looks += 1 + looks/4 {
			ctx := &ending{t.Context(), looks}
			g, _ := withLists(lists, side)
			err := m.Match(work.NewWatch(ctx), g, nil)
			if stopped = ctx.looks < 0; ctx.looks < -1 || errors.Is(err, context.Canceled) != stopped || looks == 0 && !stopped {
				t.Fatalf("%s: cancelled after %d looks, it has %d left and gives %v", name, looks, ctx.looks, err)
			}
		}
		got, _ := withLists(lists, side)
		want, _ := withLists(lists, side)
		if err := errors.Join(m.Match(w, got, nil), new(Matcher).Enlarge(w, want)); err != nil || got.Count() != want.Count() {
			t.Errorf("%s: %d pairs, want %d: %v", name, got.Count(), want.Count(), err)
		}
		for row, col := range got.LeftMate {
			if col != none && (got.RightMate[col] != int32(row) || !slices.Contains(lists[row], col)) {
				t.Fatalf("%s: %d and %d are no legal pair", name, row, col)
			}
		}
	}
}

func TestSweepsAloneSolveASparseGraph(t *testing.T) {
	rng, lists := rand.New(rand.NewPCG(1, 0)), make([][]int32, 300)
	for range len(lists) {
		row := rng.IntN(len(lists))
		if col := rng.Int32N(int32(len(lists))); !slices.Contains(lists[row], col) {
			lists[row] = append(lists[row], col)
		}
	}
	got, _ := withLists(lists, len(lists))
	want, _ := withLists(lists, len(lists))
	left, err := sweepForced(work.Unwatched(), got, make([]int32, len(lists)))
	if err := errors.Join(err, new(Matcher).Enlarge(work.Unwatched(), want)); err != nil || len(left.rows) > 0 || got.Count() != want.Count() {
		t.Errorf("%d pairs, want %d; %d rows are left: %v", got.Count(), want.Count(), len(left.rows), err)
	}
}
