package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	// retention is how long buttons, and the link from a message to its reply, last.
	retention = 30 * 24 * time.Hour
	// A paste is answered within 3 s even when the database is not. It waits for one
	// write and one read at most, since after a failure none is tried for a while.
	optionalWrite = 1500 * time.Millisecond
	optionalRead  = time.Second
	optionalRest  = 5 * time.Second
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

	readsResume, writesResume atomic.Int64 // Unix nanoseconds

	// What stands in while the database or the platform does not answer.
	secrets  practice.Secrets
	quiet    sync.Map // store.Auto by Place, for the channels where it is not on
	nameless nameless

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
		random: rand.New(o.Random), posters: map[string]Poster{}, nameless: nameless{people: map[member]nameQuery{}}}, nil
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
	return b.try(ctx, &b.readsResume, optionalRead, what, use)
}

// tryWrite is tryRead for a write. They rest apart, since a locked or full database
// can still be read.
func (b *Bot) tryWrite(ctx context.Context, what string, use func(context.Context) error) bool {
	return b.try(ctx, &b.writesResume, optionalWrite, what, use)
}

func (b *Bot) try(ctx context.Context, resume *atomic.Int64, wait time.Duration, what string, use func(context.Context) error) bool {
	if b.now().UnixNano() < resume.Load() {
		return false
	}
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	err := use(limited)
	if err != nil && ctx.Err() == nil {
		b.log.Error("the database failed; going on without it", "doing", what, "error", err)
		resume.Store(b.now().Add(optionalRest).UnixNano())
	}
	return err == nil
}
