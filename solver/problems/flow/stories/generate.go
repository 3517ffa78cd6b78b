package stories

import (
	"math"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// levels gives a story's random instances. The shortcuts, of which the first matters most, are right on an easy
// one and, where the size allows it, wrong on the others. When nobody names a size, easy's grows with the level.
func levels[I problem.Instance](easy problem.Size, draw func(seeded.Stream, problem.Size) I, shortcuts ...judge.Mistake[I]) func(problem.Bounds, problem.Level, problem.Size, int64) (I, error) {
	const salt, tries = 23, 200
	return func(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (in I, _ error) {
		if _, err := problem.ParseLevel(level.String()); err != nil {
			return in, err
		}
		if step := int(level - problem.Easy); size == (problem.Size{}) {
			if b.Square { // its one side counts vertices
				step *= 3
			}
			size = problem.Size{Rows: easy.Rows + step, Cols: easy.Cols + step}
		} else if err := size.Check(); err != nil {
			return in, err
		}
		random := seeded.New(seed, salt, int(level), size.Rows, size.Cols)
		for try, fewest := 0, math.MaxInt; try < tries && fewest > 0; try++ {
			drawn, flaws := draw(random, size), 0
			best := judge.Best(drawn)
			for i, shortcut := range shortcuts {
				if (shortcut.Solvers[0](drawn, nil) == best) != (level == problem.Easy) {
					flaws += len(shortcuts) - i
				}
			}
			if flaws < fewest {
				in, fewest = drawn, flaws
			}
		}
		return in, nil
	}
}
