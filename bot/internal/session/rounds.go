package session

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// Pause lies between a round's close and the next round, at the automatic pace.
	Pause = 10 * time.Second
	// patience is how long a manual session waits for Next before it frees its channel.
	patience = 24 * time.Hour
	// idleRounds is how many rounds in a row without an answer end a session.
	idleRounds = 2
)

// roundsRules play a fixed number of timed rounds, one after another.
type roundsRules struct{}

// StartRounds makes a session of the given rounds.
func StartRounds(id string, place chat.Place, starter string, manual bool, rounds []Round, now time.Time) *Session {
	s := &Session{ID: id, Mode: RoundsMode, Place: place, Starter: starter, Manual: manual, Total: len(rounds), Created: now, Rounds: rounds}
	if manual {
		s.Phase, s.Due = Waiting, now.Add(patience)
		s.post(IntroPost, 0, now)
	} else {
		s.begin(now)
	}
	return s
}

func (roundsRules) advance(_ context.Context, s *Session, now time.Time, _ func() int64) error {
	switch {
	case s.Phase == Open:
		s.moveOn(now, now)
	case s.Manual:
		s.endWithRecap(Deserted, now)
	default:
		s.begin(now)
	}
	return nil
}

func (roundsRules) deadline(_ *Session, r *Round, now time.Time) time.Time { return now.Add(r.Time) }

func (roundsRules) secretUntil(s *Session, r *Round, now time.Time) time.Time {
	return s.Deadline(r, now)
}

// In a direct message there is nobody to wait for, so the next round begins at once.
func (roundsRules) solved(s *Session, r *Round, arrived, now time.Time) {
	if !s.Direct || !s.Playing() {
		s.recount(r, now)
		return
	}
	s.moveOn(arrived, now)
	if s.Phase == Waiting {
		s.begin(now)
	}
}

func (roundsRules) stop(s *Session, why Ending, asked, now time.Time) {
	s.interrupt(asked, now)
	s.endWithRecap(why, now)
}

// Next closes the open round as of the time asked, or begins the one that waits.
func (s *Session) Next(asked, now time.Time) error {
	switch s.Phase {
	case Open, Posting:
		s.moveOn(asked, now)
	case Waiting:
		s.begin(now)
	default:
		return message.New("session.over")
	}
	return nil
}

// Extend gives the open round more time.
func (s *Session) Extend(by time.Duration, now time.Time) error {
	if !s.Playing() || s.overdue(now) {
		return message.New("session.nothing_to_extend")
	}
	r := s.Round(s.Current)
	deadline := s.Deadline(r, now).Add(by)
	if deadline.Sub(now) > MaxTime {
		return message.New("session.too_long")
	}
	if r.Time += by; s.Phase == Open {
		s.setDeadline(deadline)
	}
	s.refresh(RoundPost, s.Current, now)
	return nil
}

// moveOn closes the open round, and then waits for the next one or ends the session.
func (s *Session) moveOn(asked, now time.Time) {
	s.close(asked, now)
	switch {
	case s.Current == s.Total:
		s.endWithRecap(Finished, now)
	case s.Idle >= idleRounds:
		s.endWithRecap(Deserted, now)
	case s.Manual:
		s.Phase, s.Due = Waiting, now.Add(patience)
	default:
		s.Phase, s.Due = Waiting, now.Add(Pause)
	}
}

func (s *Session) endWithRecap(why Ending, now time.Time) {
	s.end(why)
	s.post(RecapPost, s.Current, now)
}
