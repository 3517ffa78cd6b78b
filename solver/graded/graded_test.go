package graded

import (
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// drawn is a search whose instances are their own difficulties.
func drawn(mostMoves int) Search[Difficulty] {
	return Search[Difficulty]{
		Grade:  func(d Difficulty) Difficulty { return d },
		Effort: func(d Difficulty) problem.Effort { return problem.Effort{}.With(2*d.Moves - 1) },
		Draw: func(random seeded.Stream, _ problem.Level, _ problem.Size) Difficulty {
			return Difficulty{Choices: 10 + random.Below(80), BeatsGreedy: random.Below(2) == 0, Moves: 1 + random.Below(mostMoves), PlainProof: random.Below(2) == 0}
		},
	}
}

func TestEachLevelGetsItsMoves(t *testing.T) {
	for level, moves := range map[problem.Level]int{problem.Easy: 2, problem.Medium: 3, problem.Hard: 3} {
		for seed := range int64(20) {
			d := Must(drawn(6).Find(level, problem.Size{}, seed))
			if !d.BeatsGreedy || d.PlainProof || d.Moves < moves || level < problem.Hard && d.Moves > moves || d.Choices > 15+10*int(level) {
				t.Errorf("%v, seed %d: %+v", level, seed, d)
			}
		}
	}
}

func TestALevelOutOfReachGetsTheNearest(t *testing.T) {
	if d := Must(drawn(2).Find(problem.Hard, problem.Size{Rows: 4, Cols: 4}, 1)); !d.BeatsGreedy || d.PlainProof || d.Moves != 2 {
		t.Errorf("%+v", d)
	}
}

func TestEffortCountsWhatForcedMovesAndGreedyLeave(t *testing.T) {
	edges := func(ends ...int32) (list []matching.Edge) {
		for pair := range slices.Chunk(ends, 2) {
			list = append(list, matching.Edge{Left: pair[0], Right: pair[1]})
		}
		return list
	}
	for name, c := range map[string]struct {
		edges []matching.Edge
		want  problem.Effort
	}{
		"a path, on which greedy alone fails": {edges(0, 0, 0, 1, 1, 0), problem.Effort{Choices: 3, Forced: true}},
		"a square":                            {edges(0, 0, 0, 1, 1, 0, 1, 1), problem.Effort{Choices: 4}},
		"a hexagon, from opposite edges":      {edges(0, 0, 2, 1, 0, 2, 1, 0, 1, 1, 2, 2), problem.Effort{Choices: 6, Paths: 1, Longest: 3}},
	} {
		if got := OfMatching(3, 3, c.edges); got != c.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
