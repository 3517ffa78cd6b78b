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
	// Tries is how many answers one person may give, or 0 for any number.
	Tries() int
	// HidesOptimum tells that the task does not state the best value. An answer
	// is then judged only when its author says that they are done.
	HidesOptimum() bool
	// Read understands an answer as typed, or as Draft.String gives it.
	Read(text string) (Draft, error)
	// Judge goes by the rules, so every optimal answer is right.
	Judge(Draft) Verdict
	// Preview is what may be said of an answer that is not handed in. Unless the optimum is hidden, it is Judge.
	Preview(Draft) Verdict
	// Draw shows an answer with its verdict.
	Draw(Draft, Verdict) problem.Figure
	Editor(Draft) Editor
	// Hint follows so many that were taken, of which the last few are ahead of the answer.
	Hint(ctx context.Context, d Draft, taken, ahead int) (message.Message, error)
	Solution(context.Context) (problem.Figure, error)
}

// Record is how a task is stored, beside its puzzles' ids. Values starts with hiddenMark if the task does not state it.
type Record struct{ Kind, Values, Given string }

const hiddenMark = "?"

// Verdict is the judgement of one answer.
type Verdict struct {
	Grade   problem.Grade
	Text    message.Message
	Illegal bool // it breaks a rule, and is not merely unfinished
	Misread bool // see problem.Fault
	Void    bool // it is empty, illegal or unfinished, which uses no try where the optimum is hidden
}

// Editor is how a person can change their answer.
type Editor struct {
	// Picks are what there is to tap, in groups such as rows. It is nil if each tap would be a try.
	Picks [][]string
	// Labels are shown in place of those picks that are words of a language.
	Labels map[string]message.Message
	// NeedsDone tells that an answer counts only once it is handed in.
	NeedsDone bool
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
