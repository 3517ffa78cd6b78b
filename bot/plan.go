package bot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// largeBytes is the input past which a job may take much time or memory.
const largeBytes = 16 << 10

// Plan is what the bot will do about a request. It comes quickly, so that an adapter
// knows how to acknowledge before the work starts.
type Plan struct {
	Delivery Delivery
	// Reply, unless empty, is the whole answer: a form, the help, or a mistake.
	Reply Reply
	// Large marks work that should queue apart from small work.
	Large bool
	// NeedsDatabase marks work that waits for as long as the database is away. It
	// should queue apart too, since a board is answered even then.
	NeedsDatabase bool

	request Request
	digest  string
	work    work
}

// work is the slow half of a command, which may download, solve and store.
type work func(context.Context) (Reply, error)

// later is the prepare step of a command that has nothing to check early.
func later(do func(*call, context.Context) (Reply, error)) func(*call) (work, error) {
	return func(c *call) (work, error) {
		return func(ctx context.Context) (Reply, error) { return do(c, ctx) }, nil
	}
}

// call is one request on its way through a command.
type call struct {
	*Bot
	Request
	command *command
	named   bool // the person typed the command's name
	options map[string]string
	plan    Plan
	typed   *input // the boards in the text, once read
	// early bounds what prepare may read from the database.
	early context.Context
}

// Silent tells whether the request is none of the bot's business.
func (p Plan) Silent() bool { return p.work == nil && p.Reply.Empty() }

// Plan reads a request. It downloads nothing and changes nothing; only opening or
// submitting a round's form makes it read the database, for as long as ctx allows.
func (b *Bot) Plan(ctx context.Context, req Request) Plan {
	if req.Arrived.IsZero() {
		req.Arrived = b.now()
	}
	c := &call{Bot: b, Request: req, options: map[string]string{}, early: ctx}
	c.plan.request = req
	if err := guard(c.prepare); err != nil {
		reply, fault := c.failure(err)
		if fault != nil {
			c.plan.work = func(context.Context) (Reply, error) { return reply, fault }
		} else {
			c.plan.Reply = reply
		}
	}
	c.plan.digest = c.digest()
	return c.plan
}

// Run does the work, once, and gives the reply, which may be empty. An error is the bot's
// own fault and is for the log: the reply then holds the apology.
func (p Plan) Run(ctx context.Context) (Reply, error) {
	if p.work == nil {
		return p.Reply, nil
	}
	return p.work(ctx)
}

func (c *call) prepare() error {
	if err := c.parse(); err != nil || c.command == nil {
		return err
	}
	if c.NoPrivateReply && (c.command.secret || c.command.leaders) {
		return mistakef("I can't answer a message privately here. Use the slash command `/bombgrid %v`.", c.command.Name)
	}
	c.plan.Delivery = c.command.delivery
	c.plan.NeedsDatabase = !c.command.stateless || c.options["kept"] != ""
	do, err := c.command.prepare(c)
	if err != nil || do == nil {
		return err
	}
	c.plan.work = func(ctx context.Context) (reply Reply, err error) {
		err = guard(func() (err error) {
			if c.command.leaders {
				if err := c.requireLeader(ctx); err != nil {
					return err
				}
			}
			reply, err = do(ctx)
			return err
		})
		if err != nil {
			return c.failure(err)
		}
		reply.Private = c.plan.Delivery != Public && c.whispers()
		return reply, nil
	}
	return nil
}

// whispers tells whether what is not for the whole channel goes privately. Whoever
// asks in a message is answered in the open, unless that could tell a secret.
func (c *call) whispers() bool {
	return !c.isMessage() || !c.NoPrivateReply && c.command != nil && (c.command.secret || c.command.leaders)
}

// answerNow is how prepare gives a reply that needs no work.
func (c *call) answerNow(reply Reply) (work, error) {
	reply.Private = c.whispers()
	c.plan.Reply = reply
	return nil, nil
}

// ask opens a form. A message cannot, so it gets a button that does.
func (c *call) ask(form Form, missing Text) (work, error) {
	switch {
	case c.Via == ViaForm || c.Via == ViaMenu:
		return nil, mistake{missing}
	case c.isMessage():
		return c.answerNow(Reply{Parts: []Part{{Text: missing}}, Buttons: [][]Button{{{Label: "Open the form", Action: form.Action}}}})
	}
	return c.answerNow(Reply{Form: &form})
}

func guard(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return do()
}

// failure words an error. It passes on only those that are the bot's fault.
func (c *call) failure(err error) (Reply, error) {
	var text Text
	var fault error
	if m, ok := errors.AsType[mistake](err); ok {
		text = m.text
	} else if refusal, ok := errors.AsType[practice.Refusal](err); ok {
		text = sentence(refusal)
	} else {
		text, fault = say("Sorry, something went wrong on my side, and that was not saved or done. Please try again in a moment."), err
	}
	return Reply{Parts: []Part{{Text: text}}, Private: c.whispers(), Failed: true}, fault
}

// digest changes when an edit should be answered anew: not for a change to the prose
// around a code block, and not for a command whose effect must not be repeated.
func (c *call) digest() string {
	if c.plan.Silent() {
		return ""
	}
	sum := sha256.New()
	switch {
	case c.command == nil:
		fmt.Fprint(sum, c.Text)
	case !c.command.rerun && !c.plan.Reply.Failed:
		fmt.Fprint(sum, c.command.Name)
	default:
		fmt.Fprintf(sum, "%q %q %q", c.command.Name, c.boardDigest(), c.optionsBut("board"))
		for _, file := range c.Files {
			fmt.Fprintf(sum, " %q", file.ID)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

func (c *call) optionsBut(skipped string) []string {
	var list []string
	for key, value := range c.options {
		if key != skipped {
			list = append(list, key+"="+value)
		}
	}
	slices.Sort(list)
	return list
}

// boardDigest is the boards that the text holds, or the text if it has a fault.
func (c *call) boardDigest() string {
	if c.typed == nil || len(c.typed.faults) > 0 || c.typed.ambiguous != nil {
		return c.options["board"]
	}
	var boards strings.Builder
	for _, puzzle := range c.typed.puzzles {
		fmt.Fprintln(&boards, notation.ID(puzzle.Board), puzzle.Bombs, puzzle.Note)
	}
	return boards.String()
}

// Claim tells whether this process should answer the plan's request: not if it was
// taken before, here or elsewhere, nor for an edit that asks nothing new. For an edit
// it gives the earlier reply's id, if there is one. With the database down it says yes.
func (b *Bot) Claim(ctx context.Context, p Plan, edited time.Time) (earlier string, fresh bool) {
	key, version := p.request.key(), int64(0)
	if !edited.IsZero() {
		version = edited.UnixMicro()
	}
	// Most edits are of ordinary talk, of which nothing is stored.
	known := false
	if p.Silent() && (!b.tryRead(ctx, "looking up an edited message", func(ctx context.Context) (err error) {
		known, err = b.store.Known(ctx, key)
		return err
	}) || !known) {
		return "", false
	}
	expires := b.now().Add(retention)
	if !p.request.isMessage() {
		expires = b.now().Add(time.Hour)
	}
	ok := b.tryWrite(ctx, "claiming a request", func(ctx context.Context) (err error) {
		earlier, fresh, err = b.store.Claim(ctx, key, version, p.digest, expires)
		return err
	})
	return earlier, fresh || !ok
}

// Replied notes which reply belongs to a claimed message, for when that is edited.
func (b *Bot) Replied(ctx context.Context, p Plan, reply string) {
	b.tryWrite(ctx, "noting a reply", func(ctx context.Context) error { return b.store.SetReply(ctx, p.request.key(), reply) })
}

func (r Request) key() store.Request {
	return store.Request{Platform: r.Place.Platform, Channel: r.Place.Channel, ID: r.ID}
}

func (p Place) workspace() store.Workspace {
	return store.Workspace{Platform: p.Platform, ID: p.Workspace}
}
