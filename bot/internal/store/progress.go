package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Student is someone whose progress leaders may see. With no name known, they go by their id.
type Student struct{ Person, Name string }

// named gives each row of a table t its person's name, in the workspace $1, $2.
const (
	personColumns = `t.person, COALESCE(p.name, t.person)`
	named         = ` t LEFT JOIN people p ON p.platform = $1 AND p.workspace = $2 AND p.person = t.person `
	inWorkspace   = `WHERE t.platform = $1 AND t.workspace = $2 `
	// A round in a direct message is the player's own business.
	playedInChannels = ` FROM entries e JOIN sessions s ON s.id = e.session JOIN rounds r ON r.session = e.session AND r.round = e.round
		WHERE s.platform = $1 AND s.workspace = $2 AND NOT s.direct AND (r.deadline > $3 OR NOT r.closed)`
)

// Students lists whoever has played in a channel, been in a lesson or earned a badge after the given time.
func (s *Store) Students(ctx context.Context, w chat.Workspace, after time.Time) ([]Student, error) {
	return all(ctx, s.db, func(s *Student) []any { return []any{&s.Person, &s.Name} },
		`SELECT `+personColumns+` FROM (SELECT e.person`+playedInChannels+`
			UNION SELECT person FROM lessons WHERE platform = $1 AND workspace = $2 AND seen > $3
			UNION SELECT person FROM marks WHERE platform = $1 AND workspace = $2 AND earned > $3)`+named+`ORDER BY t.person`,
		w.Platform, w.ID, millis(after))
}

// TookSoftForWall lists whoever has done so in a channel's round after the given time.
func (s *Store) TookSoftForWall(ctx context.Context, w chat.Workspace, after time.Time) (people []string, err error) {
	return all(ctx, s.db, itself[string], `SELECT DISTINCT e.person`+playedInChannels+` AND e.soft`, w.Platform, w.ID, millis(after))
}

// Badge is a test set that someone's program passed.
type Badge struct {
	Student
	Format string
	Earned time.Time
}

// AddBadge keeps the time at which a badge was first earned.
func (s *Store) AddBadge(ctx context.Context, w chat.Workspace, person, format string, now time.Time) error {
	return s.exec(ctx, `INSERT INTO marks (platform, workspace, person, format, earned) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		w.Platform, w.ID, person, format, millis(now))
}

// Badges lists a person's badges or, for "", everyone's.
func (s *Store) Badges(ctx context.Context, w chat.Workspace, person string) ([]Badge, error) {
	return all(ctx, s.db, func(m *Badge) []any { return []any{&m.Person, &m.Name, &m.Format, asTime(&m.Earned)} },
		`SELECT `+personColumns+`, t.format, t.earned FROM marks`+named+inWorkspace+`AND (t.person = $3 OR $3 = '')
		ORDER BY t.person, t.earned, t.format`, w.Platform, w.ID, person)
}
