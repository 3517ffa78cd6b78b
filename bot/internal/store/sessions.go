package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// ErrRunning means that the channel has a session in that mode already.
var ErrRunning = errors.New("a session is running in this channel")

// modeColumn is a session's mode, which is told by its other columns.
const modeColumn = `CASE WHEN duel <> '' THEN 'duel' WHEN signup <> '' THEN 'signup' WHEN homework THEN 'homework' WHEN daily THEN 'daily' ELSE 'rounds' END`

// Create stores a new session with all its rounds, or returns ErrRunning.
func (s *Store) Create(ctx context.Context, stored *session.Session) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		made, err := changed(ctx, tx, `INSERT INTO sessions (id, platform, workspace, channel, direct, starter, manual, total, created, daily, phase, unranked, homework, locale, needs_players,
			daily_minute, daily_zone, daily_days, daily_level, ending, round, idle, due, leased_until, wake, signup, duel, opponent)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, 0, '', 0, 0, '', 0, 0, 0, 0, 0, $16, $17, $18) ON CONFLICT DO NOTHING`,
			stored.ID, stored.Platform, stored.Workspace, stored.Channel, stored.Direct, stored.Starter,
			stored.Manual, stored.Total, millis(stored.Created), stored.Mode == session.DailyMode, stored.Phase, stored.Unranked, stored.Mode == session.HomeworkMode, stored.Locale, stored.NeedsPlayers, signupColumn(stored), duelColumn(stored), stored.Opponent)
		if err != nil {
			return err
		}
		if !made {
			return ErrRunning
		}
		return saveSession(ctx, tx, &session.Session{}, stored)
	})
}

// Session reads a session, with its current round and that round's neighbours.
func (s *Store) Session(ctx context.Context, id string) (*session.Session, error) {
	return loadSession(ctx, s.db, id)
}

// Update runs change on a session that nobody else can change meanwhile, and stores
// the result, all in one transaction. It returns the session as stored.
func (s *Store) Update(ctx context.Context, id string, change func(*session.Session, Entries) error) (stored *session.Session, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		// This takes the row's lock in words that both databases know.
		if _, err := tx.ExecContext(ctx, `UPDATE sessions SET idle = idle WHERE id = $1`, id); err != nil {
			return err
		}
		if stored, err = loadSession(ctx, tx, id); err != nil {
			return err
		}
		before := &session.Session{Homework: stored.Homework, Rounds: slices.Clone(stored.Rounds), Outbox: session.Outbox{Posts: slices.Clone(stored.Posts)}}
		if err := change(stored, Entries{tx, stored}); err != nil {
			return err
		}
		return saveSession(ctx, tx, before, stored)
	})
	return stored, err
}

// Latest reads the channel's running session in that mode, or else the last that ended.
func (s *Store) Latest(ctx context.Context, v chat.Place, mode session.Mode) (*session.Session, error) {
	id, err := one(ctx, s.db, itself[string], `SELECT id FROM sessions
		WHERE platform = $1 AND workspace = $2 AND channel = $3 AND `+modeColumn+` = $4
		ORDER BY phase = 'ended', created DESC LIMIT 1`, v.Platform, v.Workspace, v.Channel, string(mode))
	if err != nil {
		return nil, err
	}
	return s.Session(ctx, id)
}

// Due lists the sessions that need attention, the most overdue first. With no ID,
// w stands for all of its platform's workspaces.
func (s *Store) Due(ctx context.Context, w chat.Workspace, now time.Time, limit int) ([]string, error) {
	return all(ctx, s.db, itself[string], `SELECT id FROM sessions
		WHERE platform = $1 AND (workspace = $2 OR $2 = '') AND wake > 0 AND wake <= $3 ORDER BY wake LIMIT $4`,
		w.Platform, w.ID, millis(now), limit)
}

type sessionRow struct {
	session.Session
	zone string
}

func loadSession(ctx context.Context, q querier, id string) (*session.Session, error) {
	row, err := one(ctx, q, func(s *sessionRow) []any {
		return []any{&s.ID, asJSON{value: &s.Signup}, asJSON{value: &s.Duel}, &s.Opponent, &s.Platform, &s.Workspace, &s.Channel, &s.Direct, &s.Starter, &s.Manual, &s.Unranked, &s.Total, asTime(&s.Created),
			&s.Mode, &s.Schedule.Minute, &s.zone, &s.Schedule.Days, &s.Schedule.Level, &s.Schedule.Problem,
			&s.Phase, &s.Ending, &s.Current, &s.Idle, asTime(&s.Due), asTime(&s.LeasedUntil), asTime(&s.Homework.Closes), &s.Homework.Lesson, &s.Locale,
			&s.Homework.Title, &s.Homework.Note, asTime(&s.Homework.Opens), &s.Homework.MustPass, asTime(&s.Homework.SolutionsDue)}
	}, `SELECT id, signup, duel, opponent, platform, workspace, channel, direct, starter, manual, unranked, total, created,
		`+modeColumn+`, daily_minute, daily_zone, daily_days, daily_level, daily_problem, phase, ending, round, idle, due, leased_until, closes, lesson, locale,
		title, note, opens, must_pass, solutions_due
		FROM sessions WHERE id = $1`, id)
	if err != nil {
		return nil, err
	}
	s := &row.Session
	if s.Schedule.Zone, err = session.ParseZone(cmp.Or(row.zone, "UTC")); err != nil {
		return nil, err
	}
	first := s.Current - 1
	if s.Mode == session.HomeworkMode {
		first = 1 // its tasks are all open together
		if s.Homework.Extensions, err = loadExtensions(ctx, q, id); err != nil {
			return nil, err
		}
	}
	if s.Rounds, err = loadRounds(ctx, q, id, first, s.Current+1); err != nil {
		return nil, err
	}
	if s.Mode == session.DuelMode {
		if err := loadDuel(ctx, q, s); err != nil {
			return nil, err
		}
	}
	s.Posts, err = all(ctx, q, func(p *session.Post) []any {
		return []any{&p.Round, &p.Kind, &p.Message, &p.Version, asTime(&p.Due), &p.Tries}
	}, `SELECT round, kind, message, version, due, tries FROM posts WHERE session = $1 ORDER BY round, kind`, id)
	return s, err
}

// saveSession writes the session, and those rounds and posts that differ from before.
func saveSession(ctx context.Context, tx *sql.Tx, before, s *session.Session) error {
	schedule, homework := s.Schedule, s.Homework
	if _, err := tx.ExecContext(ctx, `UPDATE sessions SET daily_minute = $2, daily_zone = $3, daily_days = $4, daily_level = $5,
		phase = $6, ending = $7, round = $8, idle = $9, due = $10, leased_until = $11, wake = $12, daily_problem = $13, closes = $14, lesson = $15,
		title = $16, note = $17, opens = $18, must_pass = $19, solutions_due = $20, signup = $21, duel = $22 WHERE id = $1`,
		s.ID, schedule.Minute, cmp.Or(schedule.Zone, time.UTC).String(), int(schedule.Days), int(schedule.Level),
		s.Phase, s.Ending, s.Current, s.Idle, millis(s.Due), millis(s.LeasedUntil), millis(s.Wake()), string(schedule.Problem),
		millis(homework.Closes), homework.Lesson, homework.Title, homework.Note, millis(homework.Opens), homework.MustPass, millis(homework.SolutionsDue), signupColumn(s), duelColumn(s)); err != nil {
		return err
	}
	if err := settleDuel(ctx, tx, s); err != nil {
		return err
	}
	if err := saveExtensions(ctx, tx, s.ID, before.Homework.Extensions, homework.Extensions); err != nil {
		return err
	}
	for _, r := range s.Rounds {
		if err := saveRound(ctx, tx, s.ID, before.Round(r.Number), r); err != nil {
			return err
		}
	}
	if slices.Equal(before.Posts, s.Posts) {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM posts WHERE session = $1`, s.ID); err != nil {
		return err
	}
	for _, p := range s.Posts {
		if _, err := tx.ExecContext(ctx, `INSERT INTO posts (session, round, kind, message, version, due, tries)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			s.ID, p.Round, int(p.Kind), p.Message, p.Version, millis(p.Due), p.Tries); err != nil {
			return err
		}
	}
	return nil
}
