// Package graded searches random instances for one of a given level, on which greedy falls short.
//
// Where the size allows it, mending greedy's answer takes a chain of two moves at Easy, three at Medium and
// at least three above that. From Hard up, an instance must first of all have the problem.Effort of its level, which this package also measures.
package graded

import (
	"math"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Search is how a problem's instances are drawn and graded.
type Search[I any] struct {
	// Salt keeps one problem's seeds apart from another's. Any number will do, and it never changes.
	Salt int
	// Sizes are those of the levels, from Easy, when nobody names one. They suit a phone.
	Sizes [problem.Expert]problem.Size
	Draw  func(random seeded.Stream, level problem.Level, size problem.Size) I
	Grade func(I) Difficulty
	// Effort is needed from Hard up.
	Effort func(I) problem.Effort
	// Vary, if set, makes a small change. The search then climbs towards an effort that few draws have.
	Vary func(seeded.Stream, I) I
}

// Difficulty is what the obvious greedy makes of an instance, and how far that is from the best.
type Difficulty struct {
	Choices     int // how many things there are to pick from
	BeatsGreedy bool
	Moves       int  // in the longest chain that it takes to mend greedy's answer
	PlainProof  bool // the proof takes no thought, as when one side of a graph is a smallest cover
}

// flaws counts the ways in which an instance misses a level.
func (d Difficulty) flaws(level problem.Level) int {
	want := int(min(level, problem.Medium)) + 1
	flaws := 2 * max(want-d.Moves, 0)
	if level < problem.Hard {
		flaws += max(d.Moves-want, 0)
	}
	if d.PlainProof {
		flaws++
	}
	return flaws
}

// Missed weighs a shortfall of effort against a search's lesser flaws, which are fewer together.
const Missed = 100

// Flaws is what a search adds to its own for an effort that does not suit Hard or Expert.
func Flaws(e problem.Effort, level problem.Level) int {
	if level == problem.Hard && e.Shortfall(problem.Expert) == 0 {
		return 2
	}
	return Missed * e.Shortfall(level)
}

// budget counts the choices that a search may look at, with large instances dearer.
// It counts work, never time, so that a search ends alike on every machine.
const budget = 200_000

// Find gives the draw with the fewest flaws. The zero Size leaves that to the level.
func (s Search[I]) Find(level problem.Level, size problem.Size, seed int64) (I, error) {
	return s.Within(problem.Bounds{}, level, size, seed)
}

// Within is Find for a judge, which may have only squares.
func (s Search[I]) Within(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (best I, _ error) {
	if _, err := problem.ParseLevel(level.String()); err != nil {
		return best, err
	}
	mostChoices, left, overtime := math.MaxInt, budget, 0
	if level >= problem.Hard { // the effort is what counts, and lesser flaws get less time
		left, overtime = budget/10, budget
	}
	if size == (problem.Size{}) {
		size, mostChoices = s.Sizes[level-1], 15+10*int(level)
		overtime *= 10 // a level's own size can reach its effort
		if b.Square {
			size.Cols = size.Rows
		}
	} else if err := size.Check(); err != nil {
		return best, err
	}
	random := seeded.New(seed, s.Salt, int(level), size.Rows, size.Cols)
	// Past the budget, any draw that beats greedy will do, and at every size a fair share does.
	const noneYet = math.MaxInt
	for fewest := noneYet; fewest > 0 && (left > 0 || fewest == noneYet || fewest >= Missed && left > -overtime); {
		var in I
		climbing := s.Vary != nil && fewest >= Missed && fewest != noneYet
		if climbing {
			in = s.Vary(random, best)
		} else {
			in = s.Draw(random, level, size)
		}
		d := s.Grade(in)
		left -= d.Choices * (1 + d.Choices/64)
		flaws := d.flaws(level)
		if !d.BeatsGreedy || d.Choices > mostChoices || flaws > fewest {
			continue
		}
		if level >= problem.Hard {
			flaws += Flaws(s.Effort(in), level)
		}
		if flaws < fewest || climbing && flaws == fewest {
			best, fewest = in, flaws
		}
	}
	return best, nil
}

// Climb gives the instance with the fewest flaws that so many tries find, for flaws that few draws are free of.
// It keeps each small change that does no harm, and starts afresh now and then. Lesser flaws get a tenth of the tries.
func Climb[I any](tries int, draw func() I, vary func(I) I, flaws func(I) int) (best I) {
	const afresh = 300
	var at I
	for try, here, fewest := 0, 0, math.MaxInt; fewest > 0 && try < tries && (try < tries/10 || fewest >= Missed); try++ {
		var next I
		if try%afresh == 0 {
			next, here = draw(), math.MaxInt
		} else {
			next = vary(at)
		}
		if count := flaws(next); count <= here {
			at, here = next, count
		}
		if here < fewest {
			best, fewest = at, here
		}
	}
	return best
}

// Must is for work on a generated instance, which is well formed, with no context that can end.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
