package discord

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func (r *rig) post(key string, reply chat.Reply) string {
	r.t.Helper()
	id, err := r.adapter.Post(r.t.Context(), here, key, reply)
	must(r.t, err)
	return id
}

func TestAReplyFollowsItsMessage(t *testing.T) {
	r, ctx := connected(t, fake.Options{}), t.Context()
	source := r.Say(fake.From{}, "board")
	id, err := r.request().conversation.Send(ctx, illustrated("one"))
	must(t, err)
	same(t, "replies to", r.last().Message.ReplyTo, source.ID)

	r.Announce("MESSAGE_CREATE", source)
	repeated, err := r.request().conversation.Send(ctx, illustrated("one"))
	must(t, err)
	same(t, "the reply to a repeated event", repeated, id)

	source = r.Edit(source, "other board")
	c := r.request().conversation
	replaced, err := c.Replace(ctx, id, illustrated("two"))
	must(t, err)
	m := r.last().Message
	same(t, "replaced", []any{replaced, m.Content, fileNames(m)}, []any{id, "two", []string{"two.png"}})
	must(t, c.Remove(ctx, id))
	must(t, c.Remove(ctx, id))
	same(t, "removals", r.statuses(), []int{204, 404})

	r.Edit(source, "third board")
	r.Delete(source)
	fresh, err := r.request().conversation.Replace(ctx, id, say("three"))
	must(t, err)
	same(t, "sent afresh", []any{fresh != id, r.last().Message.Content}, []any{true, "three"})
}

func TestPostAndUpdate(t *testing.T) {
	r := newRig(t, fake.Options{})
	id := r.post("round 1", illustrated("open"))
	same(t, "the same key", r.post("round 1", illustrated("open")), id)
	elsewhere, err := r.adapter.Post(t.Context(), chat.Place{Channel: "7"}, "round 1", say("open"))
	must(t, err)
	same(t, "the same key in another channel is a new post", elsewhere != id, true)

	closed := illustrated("open")
	closed.Parts[0].Text, closed.Buttons = chat.Text{{Text: "closed"}}, nil
	must(t, r.adapter.Update(t.Context(), here, id, closed))
	w := r.last()
	same(t, "update", []any{w.Message.Content, fileNames(w.Message), w.Uploads, len(w.Message.Components)}, []any{"closed", []string{"open.png"}, 0, 0})

	r.Delete(w.Message)
	must(t, r.adapter.Update(t.Context(), here, id, closed))
}

func TestAnUpdateDoesNotLoseTheGrid(t *testing.T) {
	r := newRig(t, fake.Options{})
	round := say("Nobody yet")
	round.Parts[0].Grid = strings.Repeat("#", maxContent-20)
	id := r.post("key", round)
	round.Parts[0].Text = chat.Text{{Text: "Twelve people have solved it"}}
	must(t, r.adapter.Update(t.Context(), here, id, round))
	same(t, "files", fileNames(r.last().Message), []string{"grid.txt"})
}

func TestRefusals(t *testing.T) {
	limited := chat.RateLimitError{Wait: time.Millisecond}
	for name, c := range map[string]struct {
		fault fake.Fault
		calls int
		kind  error
	}{
		"deleted channel":      {fake.Fault{Status: 404, Code: 10003}, 1, chat.ErrUnreachable},
		"hidden channel":       {fake.Fault{Status: 403, Code: 50001}, 1, chat.ErrUnreachable},
		"blocked by a person":  {fake.Fault{Status: 403, Code: 50007}, 1, chat.ErrUnreachable},
		"no shared server":     {fake.Fault{Status: 403, Code: 50278}, 1, chat.ErrUnreachable},
		"a forum":              {fake.Fault{Status: 400, Code: 40058}, 1, chat.ErrUnreachable},
		"may not send":         {fake.Fault{Status: 403, Code: 50013}, 2, chat.ErrUnreachable},
		"an archived thread":   {fake.Fault{Status: 400, Code: 50083}, 1, chat.ErrRefused},
		"moderation":           {fake.Fault{Status: 400, Code: 200000}, 2, chat.ErrRefused},
		"an unknown code":      {fake.Fault{Status: 400, Code: 999999}, 2, chat.ErrRefused},
		"a firewall's refusal": {fake.Fault{Status: 403, Page: true}, 2, chat.ErrRefused},
		"an outage":            {fake.Fault{Status: 503}, 2 * maxFaults, nil},
		"a redirect":           {fake.Fault{Status: 307, Location: stranger(t)}, 2, nil},
		"429 without end":      {fake.Fault{Status: 429, RetryAfter: time.Millisecond}, maxTries, limited},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fake.Options{})
			c.fault.Times = 100
			r.Fail(c.fault)
			_, err := r.adapter.Post(t.Context(), here, "key", illustrated("round"))
			fails(t, err, fmt.Sprint(c.fault.Status))
			for _, kind := range []error{chat.ErrUnreachable, chat.ErrRefused, limited} {
				same(t, kind.Error(), errors.Is(err, kind), errors.Is(c.kind, kind))
			}
			same(t, "calls", len(r.Unread()), c.calls)
		})
	}
}

func TestTheReasonsOfARefusalAreTold(t *testing.T) {
	r := newRig(t, fake.Options{})
	leaf := func(code, text string) fake.Object {
		return fake.Object{"_errors": []fake.Object{{"code": code, "message": text}}}
	}
	tree := leaf("EMPTY", "Say something")
	tree["components"] = fake.Object{"0": fake.Object{"label": leaf("TOO_LONG", "At most 80")}}
	r.Fail(fake.Fault{Status: 400, Code: 50035, Errors: tree})
	_, err := r.adapter.Post(t.Context(), here, "key", say("text"))
	fails(t, err, "(code 50035): the body: Say something (EMPTY); components.0.label: At most 80 (TOO_LONG)")
}

func TestA403IsRemembered(t *testing.T) {
	r := connected(t, fake.Options{})
	for name, mend := range map[string]func(){
		"a command":         func() { must(t, r.command().Ignore(t.Context())) },
		"a changed channel": func() { r.Dispatch("CHANNEL_UPDATE", fake.Object{"id": fake.Channel}); r.conversation() },
	} {
		r.Fail(fake.Fault{Route: "POST /channels", Status: 403, Code: 50001})
		for range 3 {
			_, err := r.adapter.Post(t.Context(), here, name, say("text"))
			same(t, "unreachable", errors.Is(err, chat.ErrUnreachable), true)
		}
		_, err := r.adapter.Post(t.Context(), chat.Place{Channel: "7"}, name, say("elsewhere"))
		must(t, err)
		same(t, "calls", r.statuses(), []int{403, 200})
		mend()
		r.post(name, say("text"))
		r.Unread()
	}

	r.Fail(fake.Fault{Route: "POST /channels", Status: 403, Code: 240000})
	_, err := r.adapter.Post(t.Context(), here, "link", say("text"))
	fails(t, err, "240000")
	r.Fail(fake.Fault{OnlyUploads: true, Status: 403, Code: 50013})
	r.post("one", illustrated("one"))
	r.post("two", illustrated("two"))
	same(t, "one message's refusal is not kept, and one of files spares the text", r.statuses(), []int{403, 403, 200, 200})
}

func TestA403IsForgottenInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDenials()
		d.note(messageCall("POST", "1", ""), refusal{status: 403})
		time.Sleep(denialLasts - time.Second)
		fails(t, d.recall(messageCall("POST", "1", "")), "403")
		time.Sleep(time.Second)
		must(t, d.recall(messageCall("POST", "1", "")))
	})
}

func TestAFailedUploadNeverCostsTheText(t *testing.T) {
	cases := map[string]func(*testing.T){}
	for name, fault := range map[string]fake.Fault{
		"Attach Files permission": {Status: 403, Code: 50013},
		"upload failed":           {Status: 413, Code: 40005},
		"the upload failed":       {Status: 500},
		"failed":                  {Hang: true},
	} {
		cases[name] = func(t *testing.T) {
			r := newRig(t, fake.Options{})
			fault.OnlyUploads, fault.Times = true, 100
			r.Fail(fault)
			reply := illustrated("count")
			reply.Parts[0].Grid = strings.Repeat("*x#\n", 600)
			ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
			defer cancel()
			id, err := r.adapter.Post(ctx, here, "key", reply)
			must(t, err)
			holds(t, r.last().Message.Content, "count\n", "could not attach grid.txt, count.png", name)
			must(t, r.adapter.Update(t.Context(), here, id, reply))
			holds(t, r.last().Message.Content, "could not attach grid.txt, count.png")
		}
	}
	together(t, cases)
}

func TestRepliesWithoutReadMessageHistory(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Fail(fake.Fault{Route: "POST /channels", Status: 400, Code: codeNeedsHistory})
	_, err := r.conversation().Send(t.Context(), illustrated("answer"))
	must(t, err)
	m := r.last().Message
	same(t, "an ordinary message", []any{m.ReplyTo, fileNames(m)}, []any{"", []string{"answer.png"}})
}

func TestRetriesPostOnce(t *testing.T) {
	cases := map[string]func(*testing.T){}
	for name, fault := range map[string]fake.Fault{"502": {Status: 502, Page: true, Times: 2}, "time-out": {Hang: true}} {
		cases[name] = func(t *testing.T) {
			r := newRig(t, fake.Options{}, func(t *timing) { t.request = time.Second })
			fault.Applied = true
			r.Fail(fault)
			id := r.post("key", illustrated("round"))
			writes := r.Unread()
			same(t, "was retried", len(writes) > 1, true)
			for _, w := range writes {
				same(t, "message", []any{w.Message.ID, fileNames(w.Message)}, []any{id, []string{"round.png"}})
			}
		}
	}
	together(t, cases)
}

// The stand-in fails the test for any call that comes sooner than it was told.
func TestRateLimits(t *testing.T) {
	waits := func(fault fake.Fault) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, fake.Options{})
			fault.Status, fault.RetryAfter = 429, 100*time.Millisecond
			r.Fail(fault)
			r.post("key", illustrated("round"))
			same(t, "calls", r.statuses(), []int{429, 200})
		}
	}
	// held leaves the adapter under a 429 that outlasts the test.
	held := func(t *testing.T, global bool) (*rig, func(channel string) error) {
		r := connected(t, fake.Options{})
		r.Commands()
		post := func(channel string) error {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			_, err := r.adapter.Post(ctx, chat.Place{Channel: channel}, "key", say("text"))
			return err
		}
		r.Fail(fake.Fault{Route: "/channels/1/", Status: 429, RetryAfter: time.Hour, Global: global})
		same(t, "told to wait", errors.Is(post("1"), chat.RateLimitError{Wait: time.Hour}), true)
		return r, post
	}
	flood := func(o fake.Options, adjust func(*timing), posts, channels int) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, o, adjust)
			var all sync.WaitGroup
			for i := range posts {
				all.Go(func() {
					if _, err := r.adapter.Post(t.Context(), chat.Place{Channel: fmt.Sprint(i % channels)}, fmt.Sprint(i), say("text")); err != nil {
						t.Error(err)
					}
				})
			}
			all.Wait()
			same(t, "calls", len(r.Unread()), posts)
		}
	}
	together(t, map[string]func(*testing.T){
		"waits as told":            waits(fake.Fault{}),
		"waits as a proxy tells":   waits(fake.Fault{Page: true}),
		"waits for a global limit": waits(fake.Fault{Global: true}),
		"a rate code under another status": func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.Fail(fake.Fault{Status: 400, Code: 40003})
			r.post("key", say("round"))
			same(t, "calls", r.statuses(), []int{400, 200})
		},
		"other channels go on": func(t *testing.T) {
			_, post := held(t, false)
			limit, _ := errors.AsType[chat.RateLimitError](post("1"))
			same(t, "told again to wait for most of the hour", limit.Wait > 50*time.Minute && limit.Wait < time.Hour, true)
			must(t, post("2"))
		},
		"interactions go on under a global limit": func(t *testing.T) {
			r, post := held(t, true)
			fails(t, post("2"), "rate limit")
			_, m := r.deliver(r.command(), chat.Public, say("answer"))
			same(t, "answer", m.Content, "answer")
		},
		"follows a channel's headers": flood(fake.Options{RateLimits: true, Window: 200 * time.Millisecond}, func(t *timing) { t.overall = usualTiming().overall }, 18, 1),
		"stays under 50 a second":     flood(fake.Options{RateLimits: true, Forget: true}, func(t *timing) { *t = usualTiming() }, 70, 70),
	})
}
