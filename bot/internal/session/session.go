// Package session holds the rules of each mode of session, and of scoring. It knows no
// SQL, no platform and no problem, and is told the time.
package session

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Grace lies between a deadline and the close, so that answers which arrived in
// time are nearly always stored before the result is written.
const Grace = time.Second

// Phase is where a session stands. Its values are stored.
type Phase string

// A session goes Waiting, Posting, Open for each round, and then Ended.
const (
	Waiting Phase = "waiting" // for the pause to end, for Next, for the day's time, or for a homework to open
	Posting Phase = "posting" // the round's message is on its way, and its clock has not started
	Open    Phase = "open"
	Ended   Phase = "ended"
)

// Ending is why a session ended. Its values are stored.
type Ending string

// The endings.
const (
	Finished    Ending = "finished"
	Stopped     Ending = "stopped"
	Deserted    Ending = "deserted"
	Unreachable Ending = "unreachable"
)

// Round is one task and its times.
type Round struct {
	Number int
	play.Task
	Program  *Program      // set in place of the Task
	Level    problem.Level // zero for a leader's own puzzles
	Time     time.Duration // how long it stays open; unused for a daily puzzle
	Begun    time.Time     // zero until its message is due
	Deadline time.Time     // zero until its message is delivered
	Closed   bool
	Answered bool
	// Difficulty is the estimate for a round that the bot made, in rating points, or else 0.
	Difficulty int
}

// Puzzles are the Task's. A Program has none.
func (r *Round) Puzzles() []*play.Puzzle {
	if r.Program != nil {
		return nil
	}
	return r.Task.Puzzles()
}

// Takes tells whether an answer that arrived at the given time counts. That stays
// true after the close, so no delay on our side can cost an answer.
func (r *Round) Takes(arrived time.Time) bool {
	return !r.Begun.IsZero() && !arrived.Before(r.Begun) && (r.Deadline.IsZero() || arrived.Before(r.Deadline))
}

// Session is the rounds that one channel plays under the rules of one mode. Every
// method is safe to repeat.
type Session struct {
	ID   string
	Mode Mode
	chat.Place
	Starter string
	Locale  string // for its posts, unless the workspace has fixed a language
	// Unranked keeps it off the leaderboard: its puzzles are the starter's own, and they are no leader.
	Unranked bool
	// NeedsPlayers keeps it off the leaderboard unless three people play: no leader started it.
	NeedsPlayers bool
	Total        int // the number of rounds; unused for a daily puzzle
	Created      time.Time

	Manual   bool     // in RoundsMode: each round waits for Next
	Schedule Schedule // in DailyMode; a homework has only its Zone
	Homework Homework // in HomeworkMode
	Signup   Signup   // in SignupMode
	Opponent string   // in DuelMode
	Duel     Duel     // likewise

	Phase   Phase
	Ending  Ending
	Current int       // the latest round that has begun
	Due     time.Time // when Advance next has something to do; zero for never
	Idle    int       // rounds in a row without an answer

	// Rounds holds at least the current round and its neighbours, and all of a homework's.
	Rounds []Round
	Outbox
}

// Round gives the round with that number, or nil if it is not at hand.
func (s *Session) Round(number int) *Round {
	for i := range s.Rounds {
		if s.Rounds[i].Number == number {
			return &s.Rounds[i]
		}
	}
	return nil
}

// RoundAt gives the round that was open at the given time, or nil.
func (s *Session) RoundAt(arrived time.Time) *Round {
	for _, number := range [...]int{s.Current, s.Current - 1} {
		if r := s.Round(number); r != nil && r.Takes(arrived) {
			return r
		}
	}
	return nil
}

// Playing tells whether the current round is on. That includes Posting, since people
// may act on a message a moment before we learn that it was delivered.
func (s *Session) Playing() bool { return s.Phase == Posting || s.Phase == Open }

// overdue tells whether the open round is past its deadline. Its puzzle is then no
// secret any more, so it must not be given more time.
func (s *Session) overdue(now time.Time) bool {
	return s.Phase == Open && !now.Before(s.Round(s.Current).Deadline)
}

// Wake is when the session next needs attention, or zero.
func (s *Session) Wake() time.Time {
	return earliest(earliest(s.Due, s.Homework.SolutionsDue), s.nextPostAt())
}

// Advance makes every change that has fallen due.
func (s *Session) Advance(ctx context.Context, now time.Time, seed func() int64) error {
	for !s.Due.IsZero() && !now.Before(s.Due) {
		if err := rulesOf[s.Mode].advance(ctx, s, now, seed); err != nil {
			return err
		}
	}
	return nil
}

// Deadline is the round's deadline, or what it will be if its message is delivered now.
func (s *Session) Deadline(r *Round, now time.Time) time.Time {
	if !r.Deadline.IsZero() {
		return r.Deadline
	}
	return rulesOf[s.Mode].deadline(s, r, now)
}

// Stop ends the session. An open round closes and scores.
func (s *Session) Stop(why Ending, asked, now time.Time) {
	if s.Phase != Ended {
		rulesOf[s.Mode].stop(s, why, asked, now)
	}
}

// Scored notes a change to someone's entry in round r, and tells the channel what
// it should see of that.
func (s *Session) Scored(r *Round, before, after Entry, arrived, now time.Time) {
	if (after.Tries > 0 || !after.Drafted.IsZero()) && !r.Answered {
		r.Answered = true
		if r.Closed {
			s.Idle = 0
		}
	}
	solved := after.Grade == problem.Right && before.Grade != problem.Right
	switch {
	case r.Closed && after.Points() != before.Points():
		s.refresh(ResultPost, r.Number, now)
		s.refresh(RecapPost, s.Current, now)
	case r.Closed: // what is in play is another round
	case solved || r.Task != nil && r.HidesOptimum() && after.Tries > before.Tries: // either way, they have nothing left to do
		rulesOf[s.Mode].solved(s, r, arrived, now)
	}
}

// recount updates the number of solvers in a round's message. The delay gathers a rush
// of answers into one edit.
func (s *Session) recount(r *Round, now time.Time) {
	s.refresh(RoundPost, r.Number, now.Add(2*time.Second))
}

func (s *Session) begin(now time.Time) {
	s.Current++
	s.Phase, s.Due = Posting, time.Time{}
	s.Round(s.Current).Begun = now
	s.post(RoundPost, s.Current, now)
}

func (s *Session) setDeadline(deadline time.Time) {
	s.Round(s.Current).Deadline = deadline
	s.Due = deadline.Add(Grace)
}

func (s *Session) close(asked, now time.Time) {
	r := s.Round(s.Current)
	r.Deadline, r.Closed = earliest(r.Deadline, asked), true
	if s.Idle++; r.Answered {
		s.Idle = 0
	}
	s.post(ResultPost, r.Number, now)
	s.refresh(RoundPost, r.Number, now)
}

// interrupt closes the round in play, or withdraws it if nobody has seen it.
func (s *Session) interrupt(asked, now time.Time) {
	switch r := s.Round(s.Current); {
	case s.Phase == Open, s.Phase == Posting && r.Answered:
		s.close(asked, now)
	case s.Phase == Posting:
		r.Begun = time.Time{}
		s.withdraw(RoundPost, s.Current)
	}
}

func (s *Session) end(why Ending) { s.Phase, s.Ending, s.Due = Ended, why, time.Time{} }

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
