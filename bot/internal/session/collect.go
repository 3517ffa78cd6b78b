package session

import (
	"time"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Collect hands in a draft that was made in time, once its author's time is up, and tells whether it changed the entry.
// Whoever may still answer, with more time or late, has not used their try by that.
func (s *Session) Collect(r *Round, e *Entry, now time.Time) (changed bool, _ error) {
	deadline := s.DeadlineOf(r, e.Person)
	if e.Drafted.IsZero() || s.Mode == HomeworkMode && (now.Before(deadline) || e.Drafted.After(deadline)) {
		return false, nil
	}
	draft, err := r.Read(e.Draft)
	if err != nil {
		return false, err
	}
	made, verdict := e.Drafted, r.Judge(draft)
	e.Drafted = time.Time{}
	if _, taken := s.Duel.Takers[r.Number]; verdict.Void || taken {
		return true, nil
	}
	r.Enter(e, verdict.Grade, made, false)
	if e.Collected = true; s.Mode == DuelMode && verdict.Grade == problem.Right {
		s.Take(r, e.Person, deadline, now) // any answer that was handed in comes before it
	}
	return true, nil
}

// awaitExtensions has a closed homework woken when the next extension ends, for the drafts that are then due.
func (s *Session) awaitExtensions(now time.Time) {
	s.Due = time.Time{}
	for person := range s.Homework.Extensions {
		if end := s.Homework.DeadlineOf(person).Add(Grace); end.After(now) {
			s.Due = earliest(s.Due, end)
		}
	}
}
