package session

import (
	"maps"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/solver/message"
)

// solutionsPoll is how often solutions that wait for another class are looked at.
const solutionsPoll = time.Minute

// Extension is what a leader has granted one person.
type Extension struct {
	Closes  time.Time // zero for the class's deadline
	Excused bool
}

// DeadlineOf is the person's own deadline, which is never before the class's. No extension runs while they are excused.
func (h Homework) DeadlineOf(person string) time.Time {
	if h.Extensions[person].Excused {
		return h.Closes
	}
	return latest(h.Closes, h.Extensions[person].Closes)
}

// LastDeadline is when the last extension ends.
func (h Homework) LastDeadline() time.Time {
	last := h.Closes
	for person := range h.Extensions {
		last = latest(last, h.DeadlineOf(person))
	}
	return last
}

// Reachable refuses a new deadline that is too near or too far.
func (h Homework) Reachable(closes, now time.Time) error {
	if left := closes.Sub(latest(h.Opens, now)); left < MinTime || left > MaxHomework {
		return message.New("homework.due_out_of_reach", closes)
	}
	return nil
}

// ExtendHomework moves the class's deadline on, unless it has passed.
func (s *Session) ExtendHomework(closes, now time.Time) error {
	switch h := s.Homework; {
	case s.Phase == Ended || !now.Before(h.Closes):
		return message.New("homework.over")
	case !closes.After(h.Closes):
		return message.New("homework.not_later", h.Closes)
	}
	if err := s.Homework.Reachable(closes, now); err != nil {
		return err
	}
	s.moveDeadline(closes, now)
	return nil
}

// ExtendFor gives one person a deadline of their own, even after the class's has passed.
func (s *Session) ExtendFor(person string, closes, now time.Time) error {
	if !closes.After(s.Homework.Closes) {
		return message.New("homework.not_later", s.Homework.Closes)
	}
	if err := s.Homework.Reachable(closes, now); err != nil {
		return err
	}
	s.grant(person, Extension{Closes: closes}, now)
	return nil
}

// Excuse frees a person from the homework, or takes that back.
func (s *Session) Excuse(person string, excused bool, now time.Time) {
	if e := s.Homework.Extensions[person]; e.Excused != excused {
		s.grant(person, Extension{Closes: e.Closes, Excused: excused}, now)
	}
}

func (s *Session) grant(person string, e Extension, now time.Time) {
	h := &s.Homework
	granted := map[string]Extension{}
	maps.Copy(granted, h.Extensions) // the store compares it with the old one
	granted[person], h.Extensions = e, granted
	if s.refresh(RecapPost, s.Current, now); s.Phase != Ended {
		return
	}
	if s.awaitExtensions(now); !s.SolutionsPosted() {
		s.withdrawUnsent(ResultPost)
		h.SolutionsDue = now
	}
}

// Reopen opens a closed homework to the whole class again.
func (s *Session) Reopen(closes, now time.Time) error {
	if s.Phase != Ended {
		return message.New("homework.not_closed")
	}
	if err := s.Homework.Reachable(closes, now); err != nil {
		return err
	}
	s.Phase, s.Ending, s.Homework.SolutionsDue = Open, "", time.Time{}
	for i := range s.Rounds {
		s.Rounds[i].Closed = false
	}
	s.withdrawUnsent(ResultPost, RecapPost)
	s.oweAnother(ReopenedPost, now)
	s.moveDeadline(closes, now)
	return nil
}

// SolutionsPosted tells whether the channel has seen any of the solutions.
func (s *Session) SolutionsPosted() bool {
	return slices.ContainsFunc(s.Posts, func(p Post) bool { return p.Kind == ResultPost && p.Message != "" })
}

// NeedsReview tells whether it is time for ReviewSolutions.
func (s *Session) NeedsReview(now time.Time) bool {
	return !s.Homework.SolutionsDue.IsZero() && !now.Before(s.Homework.SolutionsDue)
}

// ReviewSolutions posts a closed homework's recap. It posts the solutions too, unless
// an extension still runs or other homework has one of the tasks.
func (s *Session) ReviewSolutions(shared bool, now time.Time) {
	if !s.NeedsReview(now) {
		return
	}
	switch h := &s.Homework; {
	case !s.HasTasks() || s.Ending == Unreachable:
		h.SolutionsDue = time.Time{}
	case h.LastDeadline().After(latest(h.Closes, now.Add(-Grace))):
		h.SolutionsDue = h.LastDeadline().Add(Grace)
	case shared:
		h.SolutionsDue = now.Add(solutionsPoll)
	default:
		h.SolutionsDue = time.Time{}
		for first := 1; first <= s.Total; first += SolutionsInPost {
			if s.find(ResultPost, first) == nil {
				s.owe(ResultPost, first, now)
			}
		}
		s.refresh(RecapPost, s.Current, now)
	}
	// A recap that the channel would not take is not tried at every review.
	if h := s.Homework; s.find(RecapPost, s.Current) == nil && s.Ending != Unreachable && (h.SolutionsDue.IsZero() || now.Sub(h.Closes) < time.Hour) {
		s.owe(RecapPost, s.Current, now)
	}
}

// DeadlineOf is a person's deadline for r. It is zero until the round's message is delivered.
func (s *Session) DeadlineOf(r *Round, person string) time.Time {
	return latest(r.Deadline, s.Homework.DeadlineOf(person))
}

// Late tells whether a person's answer to r comes after their deadline, and ok whether it is
// judged at all. Only homework takes late answers.
func (s *Session) Late(r *Round, person string, arrived time.Time) (late, ok bool) {
	if s.Mode != HomeworkMode {
		return false, r.Takes(arrived)
	}
	return !arrived.Before(s.Homework.DeadlineOf(person)), s.Phase != Waiting
}

// latest takes the zero time for long ago.
func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
