// Package session holds the rules of sessions, scoring and daily boards. It knows no
// SQL, no platform and no problem, and is told the time.
package session

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	// Pause lies between a round's close and the next round, at the automatic pace.
	Pause = 10 * time.Second
	// Grace lies between a deadline and the close, so that answers which arrived in
	// time are nearly always stored before the result is written.
	Grace = time.Second
	// patience is how long a manual session waits for Next before it frees its channel.
	patience = 24 * time.Hour
	// idleRounds is how many rounds in a row without an answer end a session.
	idleRounds = 2
)

// Phase is where a session stands. Its values are stored.
type Phase string

// A session goes Waiting, Posting, Open for each round, and then Ended.
const (
	Waiting Phase = "waiting" // for the pause to end, for Next, or for the day's time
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

// Track is what a channel has one of at a time.
type Track uint8

// The tracks.
const (
	MeetingTrack Track = iota
	DailyTrack
	HomeworkTrack
)

// Round is one task and its times.
type Round struct {
	Number int
	play.Task
	Level    problem.Level // zero for a leader's own puzzles
	Time     time.Duration // how long it stays open; unused for a daily board
	Begun    time.Time     // zero until its message is due
	Deadline time.Time     // zero until its message is delivered
	Closed   bool
	Answered bool
}

// Takes tells whether an answer that arrived at the given time counts. That stays
// true after the close, so no delay on our side can cost an answer.
func (r *Round) Takes(arrived time.Time) bool {
	return !r.Begun.IsZero() && !arrived.Before(r.Begun) && (r.Deadline.IsZero() || arrived.Before(r.Deadline))
}

// Session is a run of rounds in one channel. A daily board is a session that
// gains a round at each scheduled time. Every method is safe to repeat.
type Session struct {
	ID string
	chat.Place
	Starter string
	Locale  string // for its posts, unless the workspace has fixed a language
	Manual  bool
	// Unranked keeps it off the leaderboard: its boards are the starter's own, and they are no leader.
	Unranked bool
	Daily    *Schedule
	Homework *Homework
	Total    int // the number of rounds; unused for a daily board
	Created  time.Time

	Phase   Phase
	Ending  Ending
	Current int       // the latest round that has begun
	Due     time.Time // when Advance next has something to do; zero for never
	Idle    int       // rounds in a row without an answer

	// Rounds holds at least the current round and its neighbours, and all of a homework's.
	Rounds []Round
	Outbox
}

// Start makes a session of the given rounds.
func Start(id string, place chat.Place, starter string, manual bool, rounds []Round, now time.Time) *Session {
	s := &Session{ID: id, Place: place, Starter: starter, Manual: manual, Total: len(rounds), Created: now, Rounds: rounds}
	if manual {
		s.Phase, s.Due = Waiting, now.Add(patience)
		s.post(IntroPost, 0, now)
	} else {
		s.begin(now)
	}
	return s
}

// StartDaily makes the session of a daily board.
func StartDaily(id string, place chat.Place, schedule Schedule, now time.Time) *Session {
	s := &Session{ID: id, Place: place, Daily: &schedule, Created: now, Phase: Waiting, Due: schedule.Next(now)}
	s.post(IntroPost, 0, now)
	return s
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

// overdue tells whether the open round is past its deadline. Its board is then no
// secret any more, so it must not be given more time.
func (s *Session) overdue(now time.Time) bool {
	return s.Phase == Open && !now.Before(s.Round(s.Current).Deadline)
}

// Wake is when the session next needs attention, or zero.
func (s *Session) Wake() time.Time { return earliest(s.Due, s.nextPostAt()) }

// Advance makes every change that has fallen due.
func (s *Session) Advance(ctx context.Context, now time.Time, seed func() int64) error {
	for !s.Due.IsZero() && !now.Before(s.Due) {
		switch {
		case s.Homework != nil:
			s.advanceHomework(now)
		case s.Phase == Open:
			s.moveOn(now, now)
		case s.Manual:
			s.end(Deserted, now)
		case s.Daily != nil:
			if err := s.addDaily(ctx, seed); err != nil {
				return err
			}
			s.begin(now)
		default:
			s.begin(now)
		}
	}
	return nil
}

func (s *Session) addDaily(ctx context.Context, seed func() int64) error {
	rounds, err := Setup{Problem: s.Daily.Problem.Problem(), Rounds: 1, Level: s.Daily.Level}.Deal(ctx, seed)
	if err != nil {
		return err
	}
	rounds[0].Number = s.Current + 1
	s.Rounds = append(s.Rounds, rounds[0])
	return nil
}

// Deadline is the round's deadline, or what it will be if its message is delivered now.
func (s *Session) Deadline(r *Round, now time.Time) time.Time {
	switch {
	case !r.Deadline.IsZero():
		return r.Deadline
	case s.Daily != nil:
		// A board that downtime made late stands in for one that is nearly due.
		return s.Daily.Next(now.Add(time.Hour))
	}
	return now.Add(r.Time)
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

// Reschedule changes a daily board's schedule. Streaks go on, and a day that has had
// its board gets no second one.
func (s *Session) Reschedule(schedule Schedule, now time.Time) {
	old := *s.Daily
	s.Daily = &schedule
	switch {
	case s.Phase == Waiting:
		s.Due = schedule.Next(now)
		s.refresh(IntroPost, 0, now)
	case s.Phase == Open && !s.overdue(now) && (old.Minute != schedule.Minute || old.Days != schedule.Days || old.Zone.String() != schedule.Zone.String()):
		today := s.Round(s.Current).Begun.In(schedule.Zone).Format(time.DateOnly)
		next := schedule.Next(now)
		if next.In(schedule.Zone).Format(time.DateOnly) == today {
			next = schedule.Next(next)
		}
		s.setDeadline(next)
		s.refresh(RoundPost, s.Current, now)
	}
}

// NextDaily is when the next daily board comes.
func (s *Session) NextDaily(now time.Time) time.Time {
	if s.Playing() {
		return s.Deadline(s.Round(s.Current), now)
	}
	return s.Due
}

// Stop ends the session. An open round closes and scores.
func (s *Session) Stop(why Ending, asked, now time.Time) {
	if s.Phase == Ended {
		return
	}
	switch r := s.Round(s.Current); {
	case s.Homework != nil:
		s.closeHomework(why, asked, now)
		return
	case s.Phase == Open, s.Phase == Posting && r.Answered:
		s.close(asked, now)
	case s.Phase == Posting:
		r.Begun = time.Time{}
		s.withdraw(RoundPost, s.Current)
	}
	s.end(why, now)
}

// Scored notes a change to someone's entry in round r. It tells the channel what
// it should see of that, and moves a direct message's session on after a right answer.
func (s *Session) Scored(r *Round, before, after Entry, arrived, now time.Time) {
	if after.Tries > 0 && !r.Answered {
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
	case solved && s.Direct && s.Daily == nil && s.Homework == nil && s.Playing():
		s.moveOn(arrived, now)
		if s.Phase == Waiting {
			s.begin(now)
		}
	case solved:
		// The delay gathers a rush of answers into one edit.
		s.refresh(RoundPost, r.Number, now.Add(2*time.Second))
	}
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

func (s *Session) moveOn(asked, now time.Time) {
	s.close(asked, now)
	s.Phase = Waiting
	switch {
	case s.Daily != nil:
		s.Due = now
	case s.Current == s.Total:
		s.end(Finished, now)
	case s.Idle >= idleRounds:
		s.end(Deserted, now)
	case s.Manual:
		s.Due = now.Add(patience)
	default:
		s.Due = now.Add(Pause)
	}
}

func (s *Session) end(why Ending, now time.Time) {
	s.Phase, s.Ending, s.Due = Ended, why, time.Time{}
	if s.Daily == nil {
		s.post(RecapPost, s.Current, now)
	}
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
