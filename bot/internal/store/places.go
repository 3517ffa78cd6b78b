package store

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// NotePlace stores a thread's parent or a channel's title, unless that is known already.
func (s *Store) NotePlace(ctx context.Context, place chat.Place, parent, title string) (isNew bool, _ error) {
	args := []any{place.Platform, place.Workspace, place.Channel, parent, title}
	if known, err := one(ctx, s.db, itself[int], `SELECT COUNT(*) FROM places
		WHERE platform = $1 AND workspace = $2 AND channel = $3 AND parent = $4 AND title = $5`, args...); err != nil || known > 0 {
		return false, err
	}
	return true, s.exec(ctx, `INSERT INTO places (platform, workspace, channel, parent, title, class, name, named_by) VALUES ($1, $2, $3, $4, $5,
			COALESCE((SELECT class FROM places WHERE platform = $1 AND workspace = $2 AND channel = $4), NULLIF($4, ''), $3), '', '')
		ON CONFLICT (platform, workspace, channel) DO UPDATE SET title = $5,
			parent = COALESCE(NULLIF($4, ''), places.parent), class = CASE WHEN $4 = '' THEN places.class ELSE excluded.class END`, args...)
}

// UnknownPlaces lists a platform's channels that have sessions, and may be threads.
func (s *Store) UnknownPlaces(ctx context.Context, platform string) ([]chat.Place, error) {
	return all(ctx, s.db, func(p *chat.Place) []any { return []any{&p.Platform, &p.Workspace, &p.Channel} },
		`SELECT platform, workspace, channel FROM sessions WHERE platform = $1 AND NOT direct
		EXCEPT SELECT platform, workspace, channel FROM places`, platform)
}
