package session

import (
	"context"
	"time"
)

// Mode is the way in which a session runs. A channel has one session of each mode at a time, but for homework and duels.
type Mode string

// The modes. Each has its rules in a file of its name.
const (
	RoundsMode   Mode = "rounds"
	DailyMode    Mode = "daily"
	HomeworkMode Mode = "homework"
)

var rulesOf = map[Mode]rules{RoundsMode: roundsRules{}, DailyMode: dailyRules{}, HomeworkMode: homeworkRules{}, SignupMode: signupRules{}, DuelMode: duelRules{}}

// rules are what a mode decides.
type rules interface {
	// advance makes the change that has fallen due, and moves or clears s.Due.
	advance(ctx context.Context, s *Session, now time.Time, seed func() int64) error
	// deadline is when r closes if its message is delivered now.
	deadline(s *Session, r *Round, now time.Time) time.Time
	// secretUntil is the latest time at which r, which has begun, may still be open.
	secretUntil(s *Session, r *Round, now time.Time) time.Time
	// solved follows a person's first right answer to r.
	solved(s *Session, r *Round, arrived, now time.Time)
	// stop ends a session that is running.
	stop(s *Session, why Ending, asked, now time.Time)
}
