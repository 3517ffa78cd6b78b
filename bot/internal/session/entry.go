package session

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Scoring. Points are not in proportion to the size of an answer, since greedy alone gets most of that.
const (
	RightPoints = 100
	NearPoints  = 40
	WeakPoints  = 10
	HintCost    = 20
	MaxHints    = 3
)

// Entry is one person's play in one round.
type Entry struct {
	Person string
	Name   string
	Draft  string        // the latest answer, legal or not
	Grade  problem.Grade // of the best answer
	Took   time.Duration
	Tries  int
	Hints  int
	Advice []message.Message // the latest hints, which stay in view while they are followed
	Ahead  int               // hints given since the draft last changed
	Soft   bool              // at some time put two bombs in line across a soft stone
	Streak int               // daily puzzles solved in a row, this one included
	// Late is set if an answer came after the person's deadline, and LateGrade is the best of those. It earns nothing.
	Late      bool
	LateGrade problem.Grade
	// Drafted is when the draft last changed, if it waits to be handed in. Collected tells that a deadline handed in the last one.
	Drafted   time.Time
	Collected bool
}

// NewEntry is where a person starts.
func (r *Round) NewEntry(person string) Entry {
	if r.Program != nil {
		return Entry{Person: person}
	}
	return Entry{Person: person, Draft: r.Puzzles()[0].Draft().String()}
}

// Solved tells whether the best answer is right.
func (e Entry) Solved() bool { return e.Grade == problem.Right }

// Done tells whether some answer was right, in time or not.
func (e Entry) Done() bool { return e.Solved() || e.LateGrade == problem.Right }

// Pardon counts the late answers, for someone who has been given more time, as if they had taken so long.
func (e *Entry) Pardon(took time.Duration) {
	if e.LateGrade > e.Grade {
		e.Took = took
	}
	e.Grade, e.Late, e.LateGrade = max(e.Grade, e.LateGrade), false, problem.Nothing
}

// Points is what the entry scores.
func (e Entry) Points() int {
	if e.Grade == problem.Nothing {
		return 0
	}
	return max([...]int{problem.Weak: WeakPoints, problem.Near: NearPoints, problem.Right: RightPoints}[e.Grade]-HintCost*e.Hints, WeakPoints)
}

// OutOfTries tells whether the person can give no further answer.
func (r *Round) OutOfTries(e Entry) bool {
	return r.Tries() > 0 && e.Tries >= r.Tries() && (!e.Collected || e.Done())
}

// Edit keeps an answer that is not handed in yet.
func (r *Round) Edit(e *Entry, a play.Draft, arrived time.Time) error {
	if r.OutOfTries(*e) {
		return message.New("hidden.handed_in")
	}
	e.Draft, e.Drafted, e.Soft = a.String(), arrived, e.Soft || r.Preview(a).Misread
	return nil
}

// Verdict is what the person may be told of their draft.
func (r *Round) Verdict(e Entry, draft play.Draft) play.Verdict {
	if e.Tries == 0 || !e.Drafted.IsZero() || r.Tries() == 0 && !e.Solved() { // with tries to come, the draft may be one that was not handed in
		return r.Preview(draft)
	}
	return r.Judge(draft)
}

// Submit judges an answer and enters it. The best answer counts, and among equals the first.
func (r *Round) Submit(e *Entry, a play.Draft, arrived time.Time, late bool) error {
	switch {
	case r.Tries() > 0 && (e.Done() || a.String() == e.Draft && (e.Tries > 0 && e.Drafted.IsZero() || len(a) == 0)):
		return nil
	case r.HidesOptimum() && (r.OutOfTries(*e) || r.Preview(a).Void):
		return r.Edit(e, a, arrived)
	case r.OutOfTries(*e):
		return message.New("play.no_tries", r.Tries())
	}
	v := r.Judge(a)
	if draft := a.String(); draft != e.Draft {
		e.Draft, e.Ahead = draft, 0
	}
	e.Soft, e.Drafted, e.Collected = e.Soft || v.Misread, time.Time{}, false
	r.Enter(e, v.Grade, arrived, late)
	return nil
}

// Enter counts a try that has been judged. Someone who solved the round in time is never late.
func (r *Round) Enter(e *Entry, grade problem.Grade, arrived time.Time, late bool) {
	e.Tries++
	switch took := arrived.Sub(r.Begun); {
	case late && !e.Solved():
		e.Late, e.LateGrade = true, max(e.LateGrade, grade)
	case grade > e.Grade || grade == e.Grade && took < e.Took:
		e.Grade, e.Took = grade, took
	}
}

// TakeHint charges for a hint and adds it to the entry's advice.
func (r *Round) TakeHint(ctx context.Context, e *Entry, late bool) error {
	switch {
	case late: // it would cost points that were earned in time
		return message.New("homework.no_late_hint")
	case e.Solved():
		return message.New("hint.solved")
	case e.Hints >= MaxHints:
		return message.New("hint.none_left", MaxHints)
	case r.OutOfTries(*e) && r.HidesOptimum():
		return message.New("hidden.handed_in")
	case r.OutOfTries(*e):
		return message.New("hint.no_tries", r.Tries())
	}
	answer, err := r.Read(e.Draft)
	if err != nil {
		return err
	}
	hint, err := r.Hint(ctx, answer, e.Hints, e.Ahead)
	if err != nil {
		return err
	}
	// Only hints that build on each other stay together.
	if e.Ahead == 0 || r.HidesOptimum() {
		e.Advice = nil
	}
	e.Hints++
	e.Ahead++
	e.Advice = append(e.Advice, message.New("hint.numbered", e.Hints, MaxHints, hint))
	return nil
}
