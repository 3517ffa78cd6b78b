package session

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// dailyRules add a round at each scheduled time, which stays open until the next.
type dailyRules struct{}

// StartDaily makes the session of a daily puzzle.
func StartDaily(id string, place chat.Place, schedule Schedule, now time.Time) *Session {
	s := &Session{ID: id, Mode: DailyMode, Place: place, Schedule: schedule, Created: now, Phase: Waiting, Due: schedule.Next(now)}
	s.post(IntroPost, 0, now)
	return s
}

func (dailyRules) advance(ctx context.Context, s *Session, now time.Time, seed func() int64) error {
	if s.Phase == Open {
		s.close(now, now)
	}
	rounds, err := Setup{Problems: []*problem.Problem{s.Schedule.Problem.Problem()}, Rounds: 1, Level: s.Schedule.Level}.Deal(ctx, seed)
	if err != nil {
		return err
	}
	rounds[0].Number = s.Current + 1
	s.Rounds = append(s.Rounds, rounds[0])
	s.begin(now)
	return nil
}

// A puzzle that downtime made late stands in for one that is nearly due.
func (dailyRules) deadline(s *Session, _ *Round, now time.Time) time.Time {
	return s.Schedule.Next(now.Add(time.Hour))
}

func (dailyRules) secretUntil(s *Session, r *Round, now time.Time) time.Time {
	return s.Deadline(r, now)
}

func (dailyRules) solved(s *Session, r *Round, _, now time.Time) { s.recount(r, now) }

func (dailyRules) stop(s *Session, why Ending, asked, now time.Time) {
	s.interrupt(asked, now)
	s.end(why)
}

// Reschedule changes a daily puzzle's schedule. Streaks go on, and a day that has had
// its puzzle gets no second one.
func (s *Session) Reschedule(schedule Schedule, now time.Time) {
	old := s.Schedule
	s.Schedule = schedule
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

// NextDaily is when the next daily puzzle comes.
func (s *Session) NextDaily(now time.Time) time.Time {
	if s.Playing() {
		return s.Deadline(s.Round(s.Current), now)
	}
	return s.Due
}
