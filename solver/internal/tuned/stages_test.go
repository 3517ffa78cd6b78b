package tuned

import (
	"math/rand/v2"
	"slices"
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

func TestEachWayThroughTheStagesLeavesNoAugmentingPath(t *testing.T) {
	type stage func(*bipartite.Graph, *Lines) error
	w := work.Unwatched()
	scarcest := func(g *bipartite.Graph, _ *Lines) error { return matchScarcest(w, g, make([]int32, len(g.RightMate))) }
	push := func(g *bipartite.Graph, _ *Lines) error { return new(pusher).finish(w, g) }
	renumber := func(g *bipartite.Graph, lines *Lines) error { return new(pusher).renumber(w, g, lines) }
	nearby := func(g *bipartite.Graph, _ *Lines) error {
		for { // each run that gives up leaves a matching for the next
			if finished, err := augmentNearby(w, g, new(bipartite.Search)); finished || err != nil {
				return err
			}
		}
	}
	for name, way := range map[string]struct {
		fewestEdges int
		stages      []stage
	}{
		"push":                     {0, []stage{push}},
		"scarcest, nearby":         {0, []stage{scarcest, nearby}},
		"scarcest, renumber, push": {1, []stage{scarcest, renumber, push}},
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
	err := matchScarcest(work.Unwatched(), g, make([]int32, len(lists)))
	if free := bipartite.AppendFree(nil, g.LeftMate); err != nil || len(free) > 0 {
		t.Errorf("rows %v have no mate: %v", free, err)
	}
}
