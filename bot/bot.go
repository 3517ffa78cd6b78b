// Package bot turns a Request into a Reply. It holds every rule of the chat
// product and knows no platform: adapters translate at both ends.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/match"
	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/welcome"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Options are what a Bot is made from. Only Database is required.
type Options struct {
	Database string // a SQLite file's path, or a postgres:// URL
	Log      *slog.Logger
	Now      func() time.Time
	Random   rand.Source
	Language string // "en" or "zh", where nothing else says
}

// Bot answers requests and runs practice sessions. It is safe for concurrent use,
// and all that it knows is in its database.
type Bot struct {
	store    *store.Store
	optional *store.Optional
	now      func() time.Time
	table    *command.Table
	classes  *class.Classes
	practice *practice.Practice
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
	b := wire(s, o)
	if err := b.practice.Languages.Load(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return b, nil
}

func wire(s *store.Store, o Options) *Bot {
	var mu sync.Mutex
	// A seed is too large to guess, as a round's board must be.
	seed := func() int64 {
		mu.Lock()
		defer mu.Unlock()
		return rand.New(o.Random).Int64()
	}
	optional := &store.Optional{Log: o.Log, Now: o.Now}
	languages := &store.Languages{Store: s}
	classes := &class.Classes{Store: s, Optional: optional, Languages: languages, Log: o.Log, Now: o.Now}
	group := &records.Records{Store: s, Classes: classes, Optional: optional, Languages: languages, Now: o.Now}
	table := &command.Table{HoldsBoard: puzzles.HoldsBoard, NamedLeader: classes.NamedLeader, LeadsAClass: classes.LeadsAClass, NotePlace: classes.NotePlace, NoteAdmin: classes.NoteAdmin,
		Fixed: languages.Of, Fallback: o.Language, Log: o.Log}
	matching := &match.Match{Store: s, Log: o.Log, Now: o.Now, Seed: seed}
	solving := &puzzles.Puzzles{Store: s, Optional: optional, Log: o.Log, Now: o.Now, Seed: seed, Auto: group.Auto, Match: matching.Offer}
	rounds := practice.New(practice.Needs{Store: s, Classes: classes, Optional: optional, Puzzles: solving, Languages: languages, Localizer: table.Public, Log: o.Log, Now: o.Now, Seed: seed})
	lessons := &course.Course{Store: s, Puzzles: solving, Optional: optional, Learning: classes.Learning, Log: o.Log, Now: o.Now, Seed: seed, Withheld: rounds.Withheld}
	solving.Rounds, solving.Passes = roundsAndChecks{rounds, lessons}, lessons.PassByProgram
	group.Present, matching.Allocate, rounds.InChecks = solving.Present, solving.Allocate, lessons.InChecks
	door := &welcome.Welcome{Store: s, Practice: rounds, Table: table, Log: o.Log, Now: o.Now}
	table.Commands = slices.Concat(solving.Commands(), matching.Commands(), lessons.Commands(), rounds.Commands(), classes.Commands(), group.Commands(), door.Commands())
	return &Bot{store: s, optional: optional, now: o.Now, table: table, classes: classes, practice: rounds}
}

// Close closes the database.
func (b *Bot) Close() error { return b.store.Close() }

// Ping checks that the database answers and takes writes.
func (b *Bot) Ping(ctx context.Context) error { return b.store.Ping(ctx) }

// CopyData copies a database into an empty one, all or nothing, and gives the number of
// rows. Each is named as Options.Database is. It changes nothing at the source.
func CopyData(ctx context.Context, from, to string) (rows int64, err error) {
	return store.Copy(ctx, from, to)
}

// Attach names the Poster of a platform, and so has this process run its timed
// posts. A nil Poster leaves them to other processes again.
func (b *Bot) Attach(platform string, p chat.Poster) {
	b.classes.Attach(platform, p)
	b.practice.Attach(platform, p)
}

// Run closes rounds, sends what is due and deletes what has expired, until ctx ends.
func (b *Bot) Run(ctx context.Context) {
	var placing sync.WaitGroup
	defer placing.Wait()
	placing.Go(func() { b.PlaceThreads(ctx) })
	b.practice.Run(ctx)
}

// PlaceThreads is the part of Run that puts threads from before there were classes into their channels'.
func (b *Bot) PlaceThreads(ctx context.Context) { b.classes.PlaceThreads(ctx) }

// Tick does once what Run does, and waits for the posts. It suits a caller that
// controls the clock or wants posts in step with its own output.
func (b *Bot) Tick(ctx context.Context) error { return b.practice.Tick(ctx) }

// Say gives one of the bot's messages, by its id, in the language that is nearest to
// a locale such as "en-GB". It is for an adapter's own few sentences.
func Say(locale, id string, args ...any) chat.Text {
	return i18n.In(locale).Words(message.New(id, args...))
}
