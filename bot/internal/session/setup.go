package session

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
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
	Problem *problem.Problem // required
	Rounds  int
	Level   problem.Level
	Time    time.Duration
	Kind    string
	Size    problem.Size
	Own     []*play.Puzzle // the leader's, in place of generated ones
}

// Deal makes all the rounds of a session, so that a bad puzzle shows before it starts.
func (s Setup) Deal(ctx context.Context, seed func() int64) ([]Round, error) {
	kinds := play.Kinds(s.Problem)
	name := cmp.Or(s.Kind, kinds[0].Name)
	kinds = slices.DeleteFunc(kinds, func(k play.Kind) bool { return k.Name != name && (name != Mixed || !k.Mixes) })
	if len(kinds) == 0 {
		return nil, message.New("start.no_such_kind", name)
	}
	own := slices.Collect(slices.Chunk(s.Own, kinds[0].Puzzles))
	count, err := s.roundCount(len(own))
	if err != nil {
		return nil, err
	}
	rounds := make([]Round, count)
	for i := range rounds {
		kind, level := kinds[i%len(kinds)], s.levelOf(i, count)
		r := Round{Number: i + 1, Time: cmp.Or(s.Time, kind.Time, [...]time.Duration{problem.Easy: 2, problem.Medium: 3, problem.Hard: 5}[level]*time.Minute)}
		var puzzles []*play.Puzzle
		if len(own) > 0 {
			puzzles = own[i]
		}
		for len(own) == 0 && len(puzzles) < kind.Puzzles {
			made, err := kind.Generate(level, s.Size, seed())
			if err != nil {
				return nil, err
			}
			puzzles, r.Level = append(puzzles, play.Bare(made)), level
		}
		if r.Task, err = kind.At(level).Set(ctx, puzzles, i*kind.Puzzles+1); err != nil {
			return nil, err
		}
		rounds[i] = r
	}
	return rounds, nil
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

// Played is how someone did in a round that the bot made.
type Played struct {
	Level  problem.Level
	Solved bool
	Hints  int
}

// NextLevel follows a person's latest three rounds, the oldest first: up if they solved
// all with no hint, and down if they missed most. With none it leaves the choice open.
func NextLevel(rounds []Played) problem.Level {
	if len(rounds) == 0 {
		return 0
	}
	rounds = rounds[max(len(rounds)-3, 0):]
	level, clean, missed := rounds[len(rounds)-1].Level, 0, 0
	for _, r := range rounds {
		if !r.Solved {
			missed++
		} else if r.Hints == 0 {
			clean++
		}
	}
	if clean == len(rounds) {
		return min(level+1, problem.Hard)
	} else if 2*missed > len(rounds) {
		return max(level-1, problem.Easy)
	}
	return level
}
