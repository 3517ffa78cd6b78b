package bot

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	// retention is how long buttons, and the link from a message to its reply, last.
	retention = 30 * 24 * time.Hour
	// A paste is answered even when the database is not: it waits this long for it,
	// and after a failed write the next pastes do not try for a while.
	optionalWait = 2500 * time.Millisecond
	optionalRest = 5 * time.Second
)

// Options are what a Bot is made from. Only Database is required.
type Options struct {
	Database string // a SQLite file's path, or a postgres:// URL
	Log      *slog.Logger
	Now      func() time.Time
	Random   rand.Source
}

// Bot answers requests and runs practice sessions. It is safe for concurrent use,
// and all that it knows is in its database.
type Bot struct {
	store *store.Store
	log   *slog.Logger
	now   func() time.Time
	wake  chan struct{} // tells Run that something may be due

	restUntil atomic.Int64 // Unix nanoseconds

	mu      sync.Mutex
	random  *rand.Rand
	posters map[string]Poster
	expired time.Time // when old rows were last deleted
}

// Open opens the database, creating or upgrading it as needed.
func Open(ctx context.Context, o Options) (*Bot, error) {
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Random == nil {
		o.Random = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	s, err := store.Open(ctx, o.Database)
	if err != nil {
		return nil, err
	}
	return &Bot{store: s, log: o.Log, now: o.Now, wake: make(chan struct{}, 1),
		random: rand.New(o.Random), posters: map[string]Poster{}}, nil
}

// Close closes the database.
func (b *Bot) Close() error { return b.store.Close() }

// Ping checks that the database answers and takes writes.
func (b *Bot) Ping(ctx context.Context) error { return b.store.Ping(ctx) }

// Attach names the Poster of a platform, and so has this process run its timed
// posts. A nil Poster leaves them to other processes again.
func (b *Bot) Attach(platform string, p Poster) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if p == nil {
		delete(b.posters, platform)
	} else {
		b.posters[platform] = p
	}
}

func (b *Bot) poster(platform string) Poster {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.posters[platform]
}

// seed is too large to guess, as a round's board must be.
func (b *Bot) seed() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.random.Int64()
}

// tryRead runs a read that an answer can do without, and tells whether it worked.
func (b *Bot) tryRead(ctx context.Context, what string, use func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(ctx, optionalWait)
	defer cancel()
	err := use(ctx)
	if err != nil && !errors.Is(err, context.Canceled) {
		b.log.Error("the database failed; going on without it", "doing", what, "error", err)
	}
	return err == nil
}

// tryWrite is tryRead for a write. Reads never rest, since a locked or full
// database still tells which boards a round withholds.
func (b *Bot) tryWrite(ctx context.Context, what string, use func(context.Context) error) bool {
	if b.now().UnixNano() < b.restUntil.Load() {
		return false
	}
	ok := b.tryRead(ctx, what, use)
	if !ok && ctx.Err() == nil {
		b.restUntil.Store(b.now().Add(optionalRest).UnixNano())
	}
	return ok
}
