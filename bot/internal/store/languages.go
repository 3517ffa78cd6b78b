package store

import (
	"context"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Languages holds the workspaces' language settings in memory, since every reply
// needs one and none may wait for it.
type Languages struct {
	Store *Store

	changing sync.Mutex // keeps a slow Load from undoing a Set
	mu       sync.Mutex
	fixed    map[chat.Workspace]string
}

// Of gives the language that a workspace has fixed, or "".
func (l *Languages) Of(w chat.Workspace) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.fixed[w]
}

// Load learns what any process has set.
func (l *Languages) Load(ctx context.Context) error {
	l.changing.Lock()
	defer l.changing.Unlock()
	type row struct {
		chat.Workspace
		language string
	}
	rows, err := all(ctx, l.Store.db, func(r *row) []any { return []any{&r.Platform, &r.ID, &r.language} }, `SELECT platform, workspace, language FROM languages`)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fixed = map[chat.Workspace]string{}
	for _, r := range rows {
		l.fixed[r.Workspace] = r.language
	}
	return nil
}

// Set fixes a workspace's language, or with "" frees it.
func (l *Languages) Set(ctx context.Context, w chat.Workspace, language string) error {
	if err := l.Store.exec(ctx, `INSERT INTO languages (platform, workspace, language) VALUES ($1, $2, $3)
		ON CONFLICT (platform, workspace) DO UPDATE SET language = $3`, w.Platform, w.ID, language); err != nil {
		return err
	}
	return l.Load(ctx)
}
