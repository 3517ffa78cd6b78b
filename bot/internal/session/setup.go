package session

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Mixed stands for a kind in a Setup: the rounds take the kinds that mix in turn.
const Mixed = "mixed"

// Bounds on a session.
const (
	DefaultRounds = 5
	MaxRounds     = 20
	MinTime       = 10 * time.Second
	MaxTime       = 24 * time.Hour
)

// Setup is what the person who starts a session chooses. Zero means the default.
type Setup struct {
	Problems []*problem.Problem // taken in turn; by default the first that has the Kind
	Rounds   int
	Level    problem.Level
	Time     time.Duration
	Kind     string
	Size     problem.Size
	Own      []*play.Puzzle // the leader's, in place of generated ones
}

// Deal makes all the rounds of a session, so that a bad puzzle shows before it starts.
func (s Setup) Deal(ctx context.Context, seed func() int64) ([]Round, error) {
	own, err := s.ownTasks()
	if err != nil {
		return nil, err
	}
	count, err := s.roundCount(len(own))
	if err != nil {
		return nil, err
	}
	rounds, posed, first, told := make([]Round, count), s.posed(), 1, themes{}
	for i := range rounds {
		of, level := posed[i%len(posed)], s.levelOf(i, count)
		var puzzles []*play.Puzzle
		if len(own) > 0 {
			puzzles, of = own[i], problemOf(own[i][0])
		}
		kind, err := s.kindOf(of, i)
		if err != nil {
			return nil, err
		}
		if rounds[i], err = s.round(ctx, kind, level, puzzles, first, told, seed); err != nil {
			return nil, err
		}
		rounds[i].Number, first = i+1, first+len(rounds[i].Puzzles())
	}
	return rounds, nil
}

// round poses a leader's puzzles, of which the first has that number, or with none makes its own.
func (s Setup) round(ctx context.Context, kind play.Kind, level problem.Level, puzzles []*play.Puzzle, first int, told themes, seed func() int64) (_ Round, err error) {
	r := Round{Time: cmp.Or(s.Time, kind.Time, [...]time.Duration{problem.Easy: 2, problem.Medium: 3, problem.Hard: 5, problem.Expert: 8}[level]*time.Minute)}
	for len(s.Own) == 0 && len(puzzles) < kind.Puzzles {
		made, err := told.fresh(func() (problem.Instance, error) { return kind.Generate(level, s.Size, seed()) })
		if err != nil {
			return r, err
		}
		puzzles, r.Level = append(puzzles, play.Bare(made)), level
	}
	if r.Task, err = kind.At(level).Set(ctx, puzzles, first); err != nil || r.Level == 0 {
		return r, err
	}
	difficulty, err := kind.At(level).Difficulty(ctx, puzzles[0].Instance)
	r.Difficulty = int(difficulty)
	return r, err
}

// themes are those that a session has had.
type themes map[string]bool

// fresh draws an instance of a new theme, unless they seem to have run out.
func (t themes) fresh(draw func() (problem.Instance, error)) (problem.Instance, error) {
	const draws = 60
	for left := draws; ; left-- {
		in, err := draw()
		themed, ok := in.(problem.Themed)
		if !ok {
			return in, err
		} else if !t[themed.Theme()] || left == 0 {
			t[themed.Theme()] = true
			return in, err
		}
	}
}

func problemOf(p *play.Puzzle) *problem.Problem { return problems.Of(p.ID()).Problem() }

// posed gives the problems that generated rounds take in turn.
func (s Setup) posed() []*problem.Problem {
	if len(s.Problems) > 0 {
		return s.Problems
	}
	if having := ProblemsWith(s.Kind); len(having) > 0 {
		return having[:1]
	}
	return problems.All[:1]
}

// ProblemsWith lists those that have rounds of a kind or, for "" and Mixed, of the usual kind.
func ProblemsWith(kind string) []*problem.Problem {
	if kind == "" || kind == Mixed {
		kind = problems.Kinds()[0]
	}
	return slices.DeleteFunc(slices.Clone(problems.All), func(p *problem.Problem) bool {
		_, has := play.KindNamed(p, kind)
		return !has
	})
}

// kindOf is the kind of the round with that index, if it poses that problem.
func (s Setup) kindOf(p *problem.Problem, round int) (play.Kind, error) {
	kinds := play.Kinds(p)
	name := cmp.Or(s.Kind, kinds[0].Name)
	kinds = slices.DeleteFunc(kinds, func(k play.Kind) bool { return k.Name != name && (name != Mixed || !k.Mixes) })
	if len(kinds) == 0 {
		return play.Kind{}, message.New("start.no_such_kind", name)
	}
	return kinds[round%len(kinds)], nil
}

// ownTasks groups the leader's puzzles by round. Those of one round are of one problem.
func (s Setup) ownTasks() (tasks [][]*play.Puzzle, _ error) {
	for left := s.Own; len(left) > 0; {
		of := problemOf(left[0])
		kind, err := s.kindOf(of, len(tasks))
		if err != nil {
			return nil, err
		}
		n := 1
		for n < min(kind.Puzzles, len(left)) && problemOf(left[n]) == of {
			n++
		}
		tasks, left = append(tasks, left[:n]), left[n:]
	}
	return tasks, nil
}

func (s Setup) roundCount(own int) (int, error) {
	switch {
	case own == 0 && s.Rounds == 0:
		return DefaultRounds, nil
	case own > 0 && s.Rounds > own:
		return 0, message.New("start.too_few_boards", own, s.Rounds)
	case s.Rounds > 0:
		return s.Rounds, nil
	case own > MaxRounds:
		return 0, message.New("start.too_many_boards", own, MaxRounds)
	}
	return own, nil
}

func (s Setup) levelOf(round, rounds int) problem.Level {
	switch {
	case s.Level != 0:
		return s.Level
	case len(s.Own) > 0:
		return problem.Medium
	case round > 0 && round == rounds-1:
		return problem.Hard
	}
	return problem.Easy + problem.Level(3*round/rounds)
}
