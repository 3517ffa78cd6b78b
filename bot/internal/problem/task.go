package problem

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Kind is a kind of round.
type Kind struct {
	Name    string        // it is stored
	Puzzles int           // in one round
	Time    time.Duration // zero leaves it to the level
	Mixes   bool          // a mixed session has it
	Make    func(level generate.Level, size Size, seed int64) (Puzzle, error)
	// Set makes a task, or refuses puzzles that do not suit. The first is that number in a leader's file.
	Set func(ctx context.Context, puzzles []Puzzle, first int) (Task, error)
	// Load undoes Task.Record.
	Load func(puzzles []Puzzle, r Record) (Task, error)
}

// Record is how a task is stored, beside its puzzles' ids.
type Record struct{ Kind, Counts, Given string }

// Task is what one round asks. It never changes.
type Task interface {
	Record() Record
	// Puzzles have the answer that people start from as their attempt.
	Puzzles() []Puzzle
	// Pose shows the task, and asks its question.
	Pose() Figure
	Rules() message.Message
	// PartCredit words what Judge grades Near, and what it grades Weak.
	PartCredit() (near, weak message.Message)
	// Tries is how many answers one person may give, or 0 for any number. With a limit
	// there is nothing to tap on, since each tap would be a try.
	Tries() int

	// Read understands an answer as typed, or as Answer.String gives it.
	Read(text string) (Answer, error)
	// Judge goes by the rules, so every optimal answer is right.
	Judge(Answer) Verdict
	// Draw shows an answer with its verdict.
	Draw(Answer, Verdict) Figure
	Input(Answer) Input
	// Hint follows so many that were taken, of which the last few are ahead of the answer.
	Hint(ctx context.Context, a Answer, taken, ahead int) (message.Message, error)
	Solution(context.Context) (Figure, error)
}

// Grade is how good an answer is. Its values are stored.
type Grade int

// The grades, from worst to best.
const (
	Nothing Grade = iota // illegal, empty, or far from the best
	Weak
	Near // one off
	Right
)

// GradeOf grades a legal answer that is so far from the best.
func GradeOf(off int) Grade { return max(Right-Grade(max(off, 0)), Weak) }

// GradeOfShare is GradeOf for a placement, which is worth nothing if it is more than
// one off and has under 60% of the best.
func GradeOfShare(off, have, best int) Grade {
	if off > 1 && 10*have < 6*best {
		return Nothing
	}
	return GradeOf(off)
}

// Verdict is the judgement of one answer.
type Verdict struct {
	Grade Grade
	Text  message.Message
	Soft  bool // it takes a soft stone for a wall
}

// Illegal tells an answer that breaks a rule from one that is only unfinished.
func (v Verdict) Illegal() bool { return v.Text.ID == "verdict.illegal" }

// Input is how a person can change their answer.
type Input struct {
	// Picks are what there is to tap, in groups such as rows.
	Picks [][]string
	// Board lays the picks out, if they lie on one. Any other word in it is a stone.
	Board [][]string

	// These are for typing it.
	Label, Hint message.Message
	Value       string
	OneLine     bool
	Example     string
}

// Answer is the things that a person picked, such as cells, in order and each in its one spelling.
type Answer []string

// String gives the answer as a person would type it. It is stored so.
func (a Answer) String() string { return strings.Join(a, " ") }

// Choose gives the answer with, of all that was offered, just what was chosen.
func (a Answer) Choose(chosen, offered Answer) Answer {
	a = slices.DeleteFunc(slices.Clone(a), func(pick string) bool { return slices.Contains(offered, pick) && !slices.Contains(chosen, pick) })
	for _, pick := range chosen {
		if !slices.Contains(a, pick) {
			a = append(a, pick)
		}
	}
	return a
}

// Move is one step towards a right answer.
type Move struct {
	Text      message.Message
	Add, Drop Answer
}

// HintByMoves gives the next useful move from the person's own answer. Asked again
// with no change, it goes on from the last hint.
func HintByMoves(ctx context.Context, t Task, a Answer, ahead int, next func(context.Context, Answer) (Move, error)) (message.Message, error) {
	for step := 0; ; step++ {
		if t.Judge(a).Grade == Right {
			return message.Message{}, message.New("hint.enough")
		}
		move, err := next(ctx, a)
		switch {
		case err != nil || ahead == 0:
			return move.Text, err
		case step == ahead:
			return message.New("hint.after_last", move.Text), nil
		}
		a = a.Choose(move.Add, move.Drop)
	}
}
