package problem

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Choice is one part of an answer: a cell, an edge, or an amount on an arc. Each problem
// says what its fields stand for.
type Choice struct {
	A, B   int32
	Amount int64
}

// Answer is what someone chose, in their order. It need not be legal.
type Answer []Choice

// Distinct drops the repeats in place, and keeps the order.
func (a Answer) Distinct() Answer {
	seen := make(map[Choice]bool, len(a))
	return slices.DeleteFunc(a, func(c Choice) bool {
		twice := seen[c]
		seen[c] = true
		return twice
	})
}

// Rules are how the answers to one instance are written, checked and drawn.
type Rules interface {
	Wording() Wording
	// Parse reads an answer as people type it, and refuses anything that could not be chosen.
	Parse(text string) (Answer, error)
	// Name is a choice's one spelling, in ASCII and with no space. It is stored, and Parse reads it back.
	Name(Choice) string
	// Check gives what an answer comes to in the problem's own terms, and the first rule that it breaks.
	Check(Answer) (value int64, fault *Fault)
	Scene(View) scene.Scene
}

// Names spells each choice of an answer.
func Names(r Rules, a Answer) []string {
	names := make([]string, len(a))
	for i, c := range a {
		names[i] = r.Name(c)
	}
	return names
}

// Fault says why an answer does not count.
type Fault struct {
	Text message.Message
	At   Answer // the choices that show it
	// Unfinished tells an answer that only lacks something from one that breaks a rule.
	Unfinished bool
	// Improvable marks an unfinished answer whose next step an Improver shows, as for a legal one.
	Improvable bool
	// Misread marks the problem's classic misreading of the rules, which leaders can see.
	Misread bool
}

// Change turns one answer into another.
type Change struct {
	Add, Drop Answer
	Text      message.Message // if zero, the two lists say it
}

// Apply gives the answer after the change.
func (c Change) Apply(a Answer) Answer {
	return append(slices.DeleteFunc(slices.Clone(a), func(old Choice) bool { return slices.Contains(c.Drop, old) }), c.Add...).Distinct()
}

// View is an answer, and what to point out in its picture. The zero View is the bare instance.
type View struct {
	Answer Answer
	Best   bool   // it is an optimal one
	Fault  *Fault // what is wrong with it
	Change Change // what would improve it
}
