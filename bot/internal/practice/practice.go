// Package practice runs sessions and daily boards: their commands, their posts, and
// the scheduler that sends those. The rules are in package session.
package practice

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/boards"
	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// Needs is what Practice is made from.
type Needs struct {
	Store     *store.Store
	Optional  *store.Optional
	Boards    *boards.Boards
	Languages *store.Languages
	// Voice gives the language of a session's posts.
	Voice func(place chat.Place, locale string) command.Voice
	Log   *slog.Logger
	Now   func() time.Time
	Seed  func() int64
}

// Practice is safe for concurrent use.
type Practice struct {
	Needs
	wake    chan struct{} // tells Run that something may be due
	secrets session.Secrets

	mu       sync.Mutex
	posters  map[string]chat.Poster
	nameless map[member]nameQuery
	expired  time.Time // when old rows were last deleted
}

// New makes a Practice.
func New(n Needs) *Practice {
	return &Practice{Needs: n, wake: make(chan struct{}, 1), posters: map[string]chat.Poster{}, nameless: map[member]nameQuery{}}
}

// Withheld implements boards.Rounds.
func (p *Practice) Withheld(ctx context.Context, place chat.Place, puzzles []problem.Puzzle) []bool {
	return p.withheld(ctx, place, puzzles, func(session.Secret) bool { return true })
}

// Setter implements boards.Rounds.
func (p *Practice) Setter(ctx context.Context, c *command.Call, puzzle problem.Puzzle) bool {
	return !p.withheld(ctx, c.Place, []problem.Puzzle{puzzle}, func(s session.Secret) bool { return s.Setter != c.Person })[0]
}

// withheld looks at the rounds in play that count.
func (p *Practice) withheld(ctx context.Context, place chat.Place, puzzles []problem.Puzzle, counts func(session.Secret) bool) []bool {
	scope := chat.WorkspaceOf(place)
	if place.Direct {
		scope.ID = ""
	}
	open := map[roundID]bool{}
	answered := p.Optional.Read(ctx, "looking for spoilers", func(ctx context.Context) error {
		stored, err := p.Store.Secrets(ctx, scope, p.Now())
		p.secrets.Learn(stored, p.Now())
		for _, s := range stored {
			open[roundID{s.Session, s.Round}] = true
		}
		return err
	})
	return p.secrets.Withheld(place, puzzles, p.Now(), func(s session.Secret) bool {
		return counts(s) && (!answered || open[roundID{s.Session, s.Round}])
	})
}
