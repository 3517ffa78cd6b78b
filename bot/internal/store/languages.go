package store

import (
	"context"
	"database/sql"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Languages holds the classes' language settings in memory, since every reply
// needs one and none may wait for it.
type Languages struct {
	Store *Store

	changing sync.Mutex // keeps a slow Load from undoing a Set
	mu       sync.Mutex
	fixed    map[chat.Place]string // with no Channel, a workspace's from before classes
}

// Of gives the language that a place's class has fixed, or "". A thread's parent may be left out.
func (l *Languages) Of(place chat.Place, parent string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if parent == "" {
		parent = place.Channel
	}
	for _, channel := range []string{parent, ""} {
		if language, ok := l.fixed[chat.Place{Platform: place.Platform, Workspace: place.Workspace, Channel: channel}]; ok {
			return language
		}
	}
	return ""
}

// Load learns what any process has set.
func (l *Languages) Load(ctx context.Context) error {
	l.changing.Lock()
	defer l.changing.Unlock()
	var place chat.Place
	var language string
	fixed := map[chat.Place]string{}
	if err := each(ctx, l.Store.db, []any{&place.Platform, &place.Workspace, &place.Channel, &language}, func() error {
		fixed[place] = language
		return nil
	}, `SELECT platform, workspace, channel, language FROM class_languages
		UNION ALL SELECT t.platform, t.workspace, t.channel, l.language FROM class_languages l
		JOIN places t ON t.platform = l.platform AND t.workspace = l.workspace AND t.parent = l.channel WHERE l.channel <> ''`); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fixed = fixed
	return nil
}

// Set fixes a class's language, or with "" frees it.
func (l *Languages) Set(ctx context.Context, class Class, language string) error {
	if err := l.Store.write(ctx, func(tx *sql.Tx) error { return setLanguage(ctx, tx, class, language) }); err != nil {
		return err
	}
	return l.Load(ctx)
}

func setLanguage(ctx context.Context, tx *sql.Tx, class Class, language string) error {
	for _, channel := range class.Channels {
		if _, err := tx.ExecContext(ctx, `INSERT INTO class_languages (platform, workspace, channel, language) VALUES ($1, $2, $3, $4)
			ON CONFLICT (platform, workspace, channel) DO UPDATE SET language = $4`, class.Workspace.Platform, class.Workspace.ID, channel, language); err != nil {
			return err
		}
	}
	return nil
}
