package play

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Task is what one round asks. It never changes.
type Task interface {
	Record() Record
	// Puzzles have the answer that people start from as their attempt.
	Puzzles() []*Puzzle
	// Pose shows the task, and asks its question.
	Pose() problem.Figure
	Rules() message.Message
	// PartCredit words what Judge grades Near, and what it grades Weak.
	PartCredit() (near, weak message.Message)
	// Tries is how many answers one person may give, or 0 for any number. With a limit
	// there is nothing to tap on, since each tap would be a try.
	Tries() int
	// Read understands an answer as typed, or as Draft.String gives it.
	Read(text string) (Draft, error)
	// Judge goes by the rules, so every optimal answer is right.
	Judge(Draft) Verdict
	// Draw shows an answer with its verdict.
	Draw(Draft, Verdict) problem.Figure
	Editor(Draft) Editor
	// Hint follows so many that were taken, of which the last few are ahead of the answer.
	Hint(ctx context.Context, d Draft, taken, ahead int) (message.Message, error)
	Solution(context.Context) (problem.Figure, error)
}

// Record is how a task is stored, beside its puzzles' ids.
type Record struct{ Kind, Values, Given string }

// Verdict is the judgement of one answer.
type Verdict struct {
	Grade   problem.Grade
	Text    message.Message
	Illegal bool // it breaks a rule, and is not merely unfinished
	Misread bool // see problem.Fault
}

// Editor is how a person can change their answer.
type Editor struct {
	// Picks are what there is to tap, in groups such as rows.
	Picks [][]string
	// Layout places the picks, if they lie on a board. Any other word in it is a blocked cell.
	Layout [][]string
	// These are for typing it.
	Label, Hint message.Message
	Value       string
	OneLine     bool
	Example     string
}

// Draft is a person's answer as words: what they picked, in order and each in its one spelling.
type Draft []string

// String gives the answer as a person would type it. It is stored so.
func (d Draft) String() string { return strings.Join(d, " ") }

// Choose gives the draft with, of all that was offered, just what was chosen.
func (d Draft) Choose(chosen, offered Draft) Draft {
	d = slices.DeleteFunc(slices.Clone(d), func(pick string) bool { return slices.Contains(offered, pick) && !slices.Contains(chosen, pick) })
	for _, pick := range chosen {
		if !slices.Contains(d, pick) {
			d = append(d, pick)
		}
	}
	return d
}
