package bot

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Plan is what the bot will do about a request. It comes quickly, so that an adapter
// knows how to acknowledge before the work starts.
type Plan struct {
	Delivery chat.Delivery
	// Reply, unless empty, is the whole answer: a form, the help, or a mistake.
	Reply chat.Reply
	// Large marks work that should queue apart from small work.
	Large bool
	// NeedsDatabase marks work that waits for as long as the database is away. It
	// should queue apart too, since a board is answered even then.
	NeedsDatabase bool

	inner   *command.Plan
	key     store.Request
	lasting bool // it is a message, which may be edited
}

// Plan reads a request. It downloads nothing and changes nothing; only opening or
// submitting a round's form makes it read the database, for as long as ctx allows.
func (b *Bot) Plan(ctx context.Context, req chat.Request) Plan {
	if req.Arrived.IsZero() {
		req.Arrived = b.now()
	}
	p := b.table.Plan(ctx, req)
	return Plan{Delivery: p.Delivery(), Reply: p.Reply, Large: p.Large, NeedsDatabase: p.NeedsDatabase(), inner: p,
		key: store.Request{Platform: req.Place.Platform, Channel: req.Place.Channel, ID: req.ID}, lasting: req.Via == chat.ViaMessage || req.Via == chat.ViaMention}
}

// Silent tells whether the request is none of the bot's business.
func (p Plan) Silent() bool { return p.Reply.Empty() && (p.inner == nil || p.inner.Silent()) }

// Run does the work, once, and gives the reply, which may be empty. An error is the bot's
// own fault and is for the log: the reply then holds the apology.
func (p Plan) Run(ctx context.Context) (chat.Reply, error) {
	if p.inner == nil || p.inner.Do == nil {
		return p.Reply, nil
	}
	return p.inner.Run(ctx)
}

// Decline gives the message with that id as the reason why the plan will not be run.
// It is empty where the bot is to keep quiet.
func (p Plan) Decline(ctx context.Context, id string) chat.Reply {
	return p.inner.Decline(ctx, message.New(id))
}

// Claim tells whether this process should answer the plan's request: not if it was
// taken before, here or elsewhere, nor for an edit that asks nothing new. For an edit
// it gives the earlier reply's id, if there is one. With the database down it says yes.
func (b *Bot) Claim(ctx context.Context, p Plan, edited time.Time) (earlier string, fresh bool) {
	version, expires := int64(0), b.now().Add(time.Hour)
	if !edited.IsZero() {
		version = edited.UnixMicro()
	}
	if p.lasting {
		expires = b.now().Add(store.Retention)
	}
	// Most edits are of ordinary talk, of which nothing is stored.
	known := false
	if p.Silent() && (!b.optional.Read(ctx, "looking up an edited message", func(ctx context.Context) (err error) {
		known, err = b.store.Known(ctx, p.key)
		return err
	}) || !known) {
		return "", false
	}
	ok := b.optional.Write(ctx, "claiming a request", func(ctx context.Context) (err error) {
		earlier, fresh, err = b.store.Claim(ctx, p.key, version, p.inner.Digest(), expires)
		return err
	})
	return earlier, fresh || !ok
}

// Replied notes which reply belongs to a claimed message, for when that is edited.
func (b *Bot) Replied(ctx context.Context, p Plan, reply string) {
	b.optional.Write(ctx, "noting a reply", func(ctx context.Context) error { return b.store.SetReply(ctx, p.key, reply) })
}
