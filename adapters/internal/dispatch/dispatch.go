// Package dispatch is the way from a chat adapter to the bot and back. It
// acknowledges in time, drops repeats, limits floods and bounds the work, once
// for every platform.
package dispatch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	// planWait leaves time to acknowledge within the platforms' 3 s.
	planWait = 1200 * time.Millisecond
	// requestWait is inside the 15 minutes for which Discord takes a reply.
	requestWait = 10 * time.Minute
	// An older edit is being reported again because of something else, such as a pin.
	staleEdit    = 24 * time.Hour
	recentEvents = 8192

	busy, flood = "dispatch.busy", "dispatch.flood" // ids of messages
)

// Outcome is how a request ended.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	Quiet    Outcome = "quiet"   // a repeat, or nothing to say after all
	Refused  Outcome = "refused" // the person's mistake
	Flooded  Outcome = "flooded"
	Busy     Outcome = "busy"
	Failed   Outcome = "failed" // the bot's or the platform's fault
)

// Options are all optional.
type Options struct {
	Log *slog.Logger
	Now func() time.Time
	// Observe is told of each request that was not plainly none of the bot's business.
	Observe func(platform string, outcome Outcome, took time.Duration)
}

// Dispatcher is safe for concurrent use.
type Dispatcher struct {
	Options
	bot *bot.Bot
	*queue
	// recent keeps a repeat from being acknowledged twice or counted as a flood,
	// and stands in when the database is down.
	recent *lru.Cache[event, struct{}]
	people *pace.Limiter
	taps   *pace.Limiter
}

// New makes a Dispatcher.
func New(b *bot.Bot, o Options) *Dispatcher {
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Observe == nil {
		o.Observe = func(string, Outcome, time.Duration) {}
	}
	recent, _ := lru.New[event, struct{}](recentEvents) // fails only for a size below 1
	return &Dispatcher{Options: o, bot: b, queue: newQueue(), recent: recent, people: pace.New(time.Second, 10),
		// Placing a dozen bombs by tapping is no flood.
		taps: pace.New(time.Second/4, 30)}
}

// Message takes a message, or an edit of one if edited is not zero. It never blocks.
func (d *Dispatcher) Message(req chat.Request, edited time.Time, c Conversation) {
	req.Arrived = d.Now()
	if !edited.IsZero() && req.Arrived.Sub(edited) > staleEdit {
		return
	}
	plan := d.bot.Plan(context.Background(), req)
	// An edit that leaves nothing to say may have a reply to take back.
	if plan.Silent() && edited.IsZero() || d.isRepeat(req, edited) {
		return
	}
	d.start(req, requestKey(req), func(ctx context.Context, t *ticket) (Outcome, error) {
		if outcome, why := d.admit(req, plan, t); outcome != "" {
			// An overheard file may be no board at all, and nobody waits for an unasked answer.
			if req.Via == chat.ViaMessage && (outcome == Busy || len(req.Files) > 0) {
				return outcome, nil
			}
			notice := decline(ctx, plan, why)
			if notice.Empty() {
				return outcome, nil
			}
			_, err := c.Send(ctx, notice)
			return outcome, err
		}
		return d.answerMessage(ctx, t, plan, edited, c)
	})
}

// Deleted takes back the reply to a message that is gone, as if it had been edited
// down to nothing. It never blocks.
func (d *Dispatcher) Deleted(place chat.Place, id string, c Conversation) {
	// No edit can follow a deletion, however far the platform's clock is from ours.
	d.Message(chat.Request{ID: id, Via: chat.ViaMessage, Place: place}, d.Now().Add(staleEdit), c)
}

func (d *Dispatcher) answerMessage(ctx context.Context, t *ticket, plan bot.Plan, edited time.Time, c Conversation) (Outcome, error) {
	done := d.work(ctx, t, plan, edited)
	id, err := done.earlier, error(nil)
	switch {
	case !done.fresh:
		return Quiet, done.fault
	case done.reply.Empty() && id != "":
		if err = c.Remove(ctx, id); err == nil {
			id = ""
		}
	case done.reply.Empty():
	case id != "":
		id, err = c.Replace(ctx, id, done.reply)
	default:
		id, err = c.Send(ctx, done.reply)
	}
	if id != done.earlier && (id != "" || err == nil) {
		d.bot.Replied(ctx, plan, id)
	}
	return outcomeOf(done.reply), errors.Join(done.fault, err)
}

// Interact takes a command, menu choice, button press or form. It never blocks.
func (d *Dispatcher) Interact(req chat.Request, i Interaction) {
	req.Arrived = d.Now()
	if d.isRepeat(req, time.Time{}) {
		return
	}
	// One person's presses change one view, so they must not overtake each other.
	lane := requestKey(req)
	if req.Via == chat.ViaButton || req.Via == chat.ViaForm {
		lane = fmt.Sprint(req.Place.Platform, "/", req.Place.Channel, "/@", req.Person)
	}
	d.start(req, lane, func(ctx context.Context, t *ticket) (Outcome, error) {
		planning, cancel := context.WithTimeout(ctx, planWait)
		plan := d.bot.Plan(planning, req)
		cancel()
		if outcome, why := d.admit(req, plan, t); outcome != "" {
			notice := decline(ctx, plan, why)
			if notice.Empty() {
				return outcome, i.Ignore(ctx)
			}
			notice.Private = true
			return outcome, i.Answer(ctx, notice)
		}
		if !plan.Reply.Empty() {
			return outcomeOf(plan.Reply), i.Answer(ctx, plan.Reply)
		}
		if err := i.Defer(ctx, plan.Delivery); err != nil {
			return Failed, err
		}
		done := d.work(ctx, t, plan, time.Time{})
		t.work.Leave()                               // so that the next tap is stored while this one is drawn
		if done.reply.Empty() && done.fault != nil { // it never got its turn, and "thinking…" must not stay
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), planWait)
			defer cancel()
			done.reply = plan.Decline(ctx, busy)
		}
		if done.reply.Empty() {
			return Quiet, done.fault
		}
		// A form's verdict goes in its acknowledgement, which cannot wait.
		if req.Via != chat.ViaForm {
			_ = t.show.Wait(ctx) // with no time left, Deliver reports that
		}
		return outcomeOf(done.reply), errors.Join(done.fault, i.Deliver(ctx, done.reply))
	})
}

// start runs handle on a goroutine of its own, if the queue has a ticket left.
func (d *Dispatcher) start(req chat.Request, lane string, handle func(context.Context, *ticket) (Outcome, error)) {
	t := d.take(lane)
	if t == nil {
		d.Observe(req.Place.Platform, Busy, 0)
		return
	}
	go func() {
		defer t.done()
		ctx, cancel := context.WithTimeout(d.ctx, requestWait)
		defer cancel()
		outcome, err := Failed, error(nil)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
			if err != nil {
				outcome = Failed
				d.Log.Error("a request failed", "platform", req.Place.Platform, "request", req.ID, "error", err)
			}
			d.Observe(req.Place.Platform, outcome, d.Now().Sub(req.Arrived))
		}()
		outcome, err = handle(ctx, t)
	}()
}

// admit gives no outcome if the request may go on. Otherwise why may name a notice to send.
func (d *Dispatcher) admit(req chat.Request, plan bot.Plan, t *ticket) (_ Outcome, why string) {
	limiter := d.people
	if req.Via == chat.ViaButton && plan.Delivery == chat.View && !plan.Large {
		limiter = d.taps
	}
	if !plan.Silent() {
		if ok, first := limiter.Allow(req.Place.Platform+"/"+req.Person, req.Arrived); first {
			return Flooded, flood
		} else if !ok {
			return Flooded, ""
		}
	}
	if !t.admit(plan) {
		return Busy, busy
	}
	return "", ""
}

// decline gives an empty notice where the bot is to keep quiet, which the database may have to tell.
func decline(ctx context.Context, plan bot.Plan, why string) chat.Reply {
	if why == "" {
		return chat.Reply{}
	}
	ctx, cancel := context.WithTimeout(ctx, planWait)
	defer cancel()
	return plan.Decline(ctx, why)
}

// result is what came of a plan.
type result struct {
	fresh   bool   // false if it was answered before
	earlier string // the reply to an earlier version of the message
	reply   chat.Reply
	fault   error
}

func (d *Dispatcher) work(ctx context.Context, t *ticket, plan bot.Plan, edited time.Time) (r result) {
	if err := t.wait(ctx); err != nil {
		return result{fault: err}
	}
	defer t.slots.Release(1)
	if r.earlier, r.fresh = d.bot.Claim(ctx, plan, edited); r.fresh {
		r.reply, r.fault = plan.Run(ctx)
	}
	return r
}

func outcomeOf(reply chat.Reply) Outcome {
	switch {
	case reply.Empty():
		return Quiet
	case reply.Failed:
		return Refused
	}
	return Answered
}

func requestKey(req chat.Request) string {
	return req.Place.Platform + "/" + req.Place.Channel + "/" + req.ID
}

type event struct {
	request string
	edited  int64
}

func (d *Dispatcher) isRepeat(req chat.Request, edited time.Time) bool {
	seen, _ := d.recent.ContainsOrAdd(event{requestKey(req), edited.UnixMicro()}, struct{}{})
	return seen
}

// Drain stops taking work and waits for what is pending, which it cancels when ctx ends.
func (d *Dispatcher) Drain(ctx context.Context) {
	d.close()
	if d.Idle(ctx) != nil {
		d.Log.Warn("stopping with requests unanswered", "requests", d.Pending())
	}
	d.cancel()
}
