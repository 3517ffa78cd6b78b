package store

import (
	"context"
	"database/sql"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Auto is what the bot does with a board that nobody asked it about. Its values are stored.
type Auto string

// The settings of Auto.
const (
	AutoOn     Auto = "on"
	AutoOff    Auto = "off"
	AutoReveal Auto = "reveal"
)

// Auto reads a channel's setting or, if it has none, its parent's.
func (s *Store) Auto(ctx context.Context, w chat.Workspace, channel, parent string) (Auto, error) {
	return one(ctx, s.db, itself[Auto], `SELECT COALESCE((SELECT auto FROM channels WHERE platform = $1 AND workspace = $2 AND channel IN ($3, $4)
		ORDER BY channel <> $3 LIMIT 1), $5)`, w.Platform, w.ID, channel, parent, AutoOn)
}

// SetAuto changes a channel's setting.
func (s *Store) SetAuto(ctx context.Context, w chat.Workspace, channel string, auto Auto) error {
	return s.exec(ctx, `INSERT INTO channels (platform, workspace, channel, auto)
			VALUES ($1, $2, $3, $4) ON CONFLICT (platform, workspace, channel) DO UPDATE SET auto = $4`,
		w.Platform, w.ID, channel, auto)
}

// Leader is someone whom an admin has named. Until they play, their name is their id.
type Leader struct{ Person, Name string }

// Leaders lists a workspace's named leaders.
func (s *Store) Leaders(ctx context.Context, w chat.Workspace) ([]Leader, error) {
	return all(ctx, s.db, func(l *Leader) []any { return []any{&l.Person, &l.Name} },
		`SELECT `+personColumns+` FROM leaders`+named+inWorkspace+`ORDER BY t.person`, w.Platform, w.ID)
}

// SetLeaders replaces a workspace's named leaders.
func (s *Store) SetLeaders(ctx context.Context, w chat.Workspace, people []string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM leaders WHERE platform = $1 AND workspace = $2`, w.Platform, w.ID); err != nil {
			return err
		}
		for _, person := range people {
			if _, err := tx.ExecContext(ctx, `INSERT INTO leaders (platform, workspace, person)
			VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, w.Platform, w.ID, person); err != nil {
				return err
			}
		}
		return nil
	})
}
