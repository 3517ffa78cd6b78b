// Package problem says what a problem of the syllabus gives the rest of the bot:
// how to make, read, solve, draw and explain it, and how to play it in a round.
// Nothing else knows one problem from another.
package problem

import (
	"context"
	"fmt"
	"iter"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Problem is one question of the syllabus, such as the most bombs. Here and below,
// an error that is a message.Message is the person's mistake.
type Problem interface {
	// Open undoes Puzzle.Kept. An id alone will do.
	Open(Kept) (Puzzle, error)
	// Random makes the same puzzle from the same arguments, in every release.
	Random(level generate.Level, size Size, seed int64) (Puzzle, error)
	// Kinds lists its kinds of round, the usual one first.
	Kinds() []Kind
}

// MaxPuzzles is how many one request may hold.
const MaxPuzzles = 1000

// Size is how large a puzzle to make. The zero Size leaves that to the level.
type Size struct{ Rows, Cols int }

func (s Size) String() string { return fmt.Sprint(s.Rows, "x", s.Cols) }

// Unclear means that a text can be read in several ways.
type Unclear struct {
	Question message.Message
	Readings []Reading
}

func (u *Unclear) Error() string { return u.Question.Error() }

// Reading is one way to read an unclear text.
type Reading struct {
	Formats        []string // the names by which people can ask for it
	Label, Meaning message.Message
	Read           func(ctx context.Context, text []byte) iter.Seq2[Puzzle, error]
}

// Puzzle is one instance of a problem, perhaps with someone's attempt at it. It never changes.
type Puzzle interface {
	// ID names it without its attempt, in one word that people can type in its place.
	ID() string
	Kept() Kept
	// Weight is about how many bytes its text takes.
	Weight() int
	// Note says how it was read, where that was not plain.
	Note() message.Message
	// Resembles tells whether the other is a near copy of this one, in the same problem.
	Resembles(other Puzzle) bool
	// Components is empty if it does not reduce to a graph.
	Components() Components

	// With gives it an attempt, as typed.
	With(attempt string) (Puzzle, error)
	Attempt() Answer
	AttemptSize() int

	// Pose shows it unsolved, as a random one of that level and seed.
	Pose(level generate.Level, seed int64) Figure
	Solve(context.Context) (Result, error)
	// Check judges the attempt.
	Check(context.Context) (Result, error)
	// Summary is for a list: the answer as a number, and in a line that may judge the attempt too.
	Summary(ctx context.Context, check bool) (count int, line message.Message, err error)

	// Lesson is the puzzle as Explain takes it: with no note, and no attempt that breaks a rule.
	Lesson() Puzzle
	Pages() []Page
	// Explain writes a page that fits. Steps count from 1, and are brought into range.
	Explain(ctx context.Context, page string, step int) (Explanation, error)
}

// Kept is how a puzzle behind a button is stored.
type Kept struct {
	ID      string          `json:"id"`
	Bombs   []byte          `json:"bombs,omitempty"` // a bit for each cell in reading order, the lowest first
	Attempt string          `json:"attempt,omitempty"`
	Format  string          `json:"format,omitempty"`
	Note    message.Message `json:"said,omitzero"`
	English string          `json:"note,omitempty"` // the note, as format 1 kept it
}

// Result is a puzzle solved or checked.
type Result struct {
	Figure
	Lesson Puzzle // behind its Explain button
	Pages  []Page // that deserve a button of their own
}

// StepsPage names the page that follows the search, where a puzzle has one.
const StepsPage = "steps"

// Page is one page of an explanation.
type Page struct {
	Name  string // buttons carry it
	Title message.Message
	// Unfit says why it would be unreadable for this puzzle, or is zero.
	Unfit message.Message
}

// Explanation is one page, or one step of it.
type Explanation struct {
	Figure
	Step  int
	Steps []message.Message // names each step, on a page that has them
	// Animation draws all the steps as a GIF, and says what it shows. It is nil if there is none.
	Animation func(context.Context) (gif []byte, legend message.Message, err error)
}

// LevelName names a level. Level 0 is that of a leader's own puzzles.
func LevelName(level generate.Level) message.Message {
	if level == 0 {
		return message.New("level.own")
	}
	return message.New("level." + level.String())
}
