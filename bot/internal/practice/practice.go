// Package practice runs rounds, daily puzzles, homework, sign-ups and duels: their commands, their posts,
// and the scheduler that sends those. The rules are in package session.
package practice

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/play"
)

// Needs is what Practice is made from.
type Needs struct {
	Store     *store.Store
	Classes   *class.Classes
	Optional  *store.Optional
	Puzzles   *puzzles.Puzzles
	Languages *store.Languages
	// InChecks tells for each puzzle whether it is in a lesson's check that the caller has open.
	InChecks func(context.Context, *command.Call, []*play.Puzzle) []bool
	// Localizer gives the language of a session's posts.
	Localizer func(place chat.Place, locale string) command.Localizer
	Log       *slog.Logger
	Now       func() time.Time
	Seed      func() int64
}

// Practice is safe for concurrent use.
type Practice struct {
	Needs
	wake    chan struct{} // tells Run that something may be due
	secrets session.Secrets
	modes   map[session.Mode]mode

	mu       sync.Mutex
	posters  map[string]chat.Poster
	nameless map[member]nameQuery
	expired  time.Time // when old rows were last deleted
}

// New makes a Practice.
func New(n Needs) *Practice {
	p := &Practice{Needs: n, wake: make(chan struct{}, 1), posters: map[string]chat.Poster{}, nameless: map[member]nameQuery{}}
	p.modes = map[session.Mode]mode{session.RoundsMode: roundsMode{p: p}, session.DailyMode: dailyMode{p: p}, session.HomeworkMode: homeworkMode{p: p},
		session.SignupMode: signupMode{p: p}, session.DuelMode: duelMode{p: p}}
	return p
}
