// Package practice holds the rules of sessions, scoring and daily boards. It
// knows no SQL and no platform, and is told the time.
package practice

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

// Kind is what a round asks for. Its values are stored.
type Kind string

// The kinds. Mixed is a session's only: its rounds take the first three in turn.
const (
	Place   Kind = "place"
	Improve Kind = "improve"
	Cover   Kind = "cover"
	Code    Kind = "code"
	Mixed   Kind = "mixed"
)

// Bounds on a session.
const (
	DefaultRounds = 5
	MaxRounds     = 20
	MinTime       = 10 * time.Second
	MaxTime       = 24 * time.Hour
	MaxSide       = 50
	codeBoards    = 3
)

// Refusal is an error in words for the person who caused it. Symbols and commands
// stand between backticks.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Task is the puzzle of one round.
type Task struct {
	Kind   Kind
	Level  generate.Level  // zero for a leader's own board
	Boards []*solver.Board // one, but for Code
	Counts []int           // the answer for each board
	Given  []solver.Pos    // for Improve, the placement to beat
}

// Board is the board of a task that has only one.
func (t Task) Board() *solver.Board { return t.Boards[0] }

// Target is the number of bombs or segments that is right.
func (t Task) Target() int {
	if t.Kind == Improve {
		return len(t.Given) + 1
	}
	return t.Counts[0]
}

// Setup is what the person who starts a session chooses. Zero means the default.
type Setup struct {
	Rounds int
	Level  generate.Level
	Time   time.Duration
	Kind   Kind
	Manual bool
	Own    []*solver.Board // the leader's boards, in place of generated ones
}

// Deal makes all the rounds of a session, so that a bad board shows before it starts.
func (s Setup) Deal(ctx context.Context, seed func() int64) ([]Round, error) {
	each := 1
	if s.Kind == Code {
		each = codeBoards
	}
	own := slices.Collect(slices.Chunk(s.Own, each))
	count, err := s.roundCount(len(own))
	if err != nil {
		return nil, err
	}
	rounds := make([]Round, count)
	for i := range rounds {
		task, level := Task{Kind: s.kindOf(i)}, s.levelOf(i, count)
		if len(own) > 0 {
			task.Boards = own[i]
		} else if err := task.generate(level, each, seed); err != nil {
			return nil, err
		}
		if err := task.solve(ctx, i*each+1); err != nil {
			return nil, err
		}
		rounds[i] = Round{Number: i + 1, Task: task, Time: s.timeOf(task.Kind, level)}
	}
	return rounds, nil
}

func (s Setup) roundCount(own int) (int, error) {
	switch {
	case own == 0 && s.Rounds == 0:
		return DefaultRounds, nil
	case own > 0 && s.Rounds > own:
		return 0, refuse("The file has boards for %d of the %d rounds. Add boards, or leave `rounds` out.", own, s.Rounds)
	case s.Rounds > 0:
		return s.Rounds, nil
	case own > MaxRounds:
		return 0, refuse("The file has boards for %d rounds, and a session has at most %d. Add `rounds=%[2]d` to play the first ones.", own, MaxRounds)
	}
	return own, nil
}

func (s Setup) kindOf(round int) Kind {
	switch s.Kind {
	case "":
		return Place
	case Mixed:
		return [...]Kind{Place, Improve, Cover}[round%3]
	}
	return s.Kind
}

func (s Setup) levelOf(round, rounds int) generate.Level {
	switch {
	case s.Level != 0:
		return s.Level
	case len(s.Own) > 0:
		return generate.Medium
	case round > 0 && round == rounds-1:
		return generate.Hard
	}
	return generate.Easy + generate.Level(3*round/rounds)
}

func (s Setup) timeOf(kind Kind, level generate.Level) time.Duration {
	switch {
	case s.Time != 0:
		return s.Time
	case kind == Code:
		return 30 * time.Minute
	case level == generate.Easy:
		return 2 * time.Minute
	case level == generate.Medium:
		return 3 * time.Minute
	}
	return 5 * time.Minute
}

func (t *Task) generate(level generate.Level, boards int, seed func() int64) error {
	side, draw := level.Side(), generate.Board
	switch t.Kind {
	case Code:
		side = MaxSide
	case Cover:
		draw = generate.CoverBoard
	}
	t.Level = level
	for range boards {
		board, err := draw(level, side, side, seed())
		if err != nil {
			return fmt.Errorf("making a %v board: %w", level, err)
		}
		t.Boards = append(t.Boards, board)
	}
	return nil
}

// solve fills in the answers, and refuses a board that does not suit the kind.
// The task's first board is number first in the leader's file.
func (t *Task) solve(ctx context.Context, first int) error {
	for i, board := range t.Boards {
		if board.Rows() > MaxSide || board.Cols() > MaxSide {
			return refuse("Board %d is %d×%d, and a round's board is at most %d×%[4]d. Take it out of the file.", first+i, board.Rows(), board.Cols(), MaxSide)
		}
		solution, err := solver.Solve(ctx, board)
		if err != nil {
			return err
		}
		t.Counts = append(t.Counts, solution.Count())
	}
	board := t.Board()
	switch {
	case t.Kind != Code && t.Counts[0] == 0:
		return refuse("Board %d has no empty cell, so there is nothing to play. Take it out of the file.", first)
	case t.Kind == Cover && t.Counts[0] == min(len(board.Segments(solver.Across)), len(board.Segments(solver.Down))):
		return refuse("Board %d does not suit `cover`: all its rows or all its columns are a smallest cover already. Take it out, or use `kind=place`.", first)
	case t.Kind == Improve:
		var err error
		if t.Given, err = generate.Stuck(ctx, board); err != nil {
			return err
		}
		if t.Given == nil {
			return refuse("Board %d does not suit `improve`: I found no placement on it that gets stuck short of the best. Take it out, or use `kind=place`.", first)
		}
	}
	return nil
}
