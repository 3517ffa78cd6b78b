package graded

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// drawn is a search whose instances are their own difficulties.
func drawn(mostMoves int) Search[Difficulty] {
	return Search[Difficulty]{
		Grade: func(d Difficulty) Difficulty { return d },
		Draw: func(random seeded.Stream, _ problem.Level, _ problem.Size) Difficulty {
			return Difficulty{Choices: 10 + random.Below(80), BeatsGreedy: random.Below(2) == 0, Moves: 1 + random.Below(mostMoves), PlainProof: random.Below(2) == 0}
		},
	}
}

func TestEachLevelGetsItsMoves(t *testing.T) {
	for level, moves := range map[problem.Level]int{problem.Easy: 2, problem.Medium: 3, problem.Hard: 4} {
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
