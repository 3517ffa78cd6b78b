package slack

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// strict is a rig with Slack's rate limits, in which no turn comes back during the test.
func strict(t *testing.T) *rig {
	r := newRig(t, fake.Options{RateLimits: true, Second: time.Hour})
	r.adapter.limits = newLimits(time.Hour)
	r.connect(r)
	return r
}

func TestA429HoldsOneChannelOnly(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(postMessage, fake.Fault{Status: 429, RetryAfter: 1})
	began := time.Now()
	r.post(note("patient"))
	if waited := time.Since(began); waited < time.Second {
		t.Errorf("it waited only %v", waited)
	}

	r.Fail(postMessage, fake.Fault{Status: 429, RetryAfter: 3600})
	ctx, cancel := context.WithTimeout(r.ctx, time.Minute)
	defer cancel()
	for range 2 {
		if _, err := r.adapter.Post(ctx, study, "", note("held")); !pace.Limited(err) {
			t.Errorf("a held channel gave %v", err)
		}
	}
	_, err := r.adapter.Post(ctx, chat.Place{Channel: "COTHER"}, "", note("free"))
	r.must(err)
	r.wantCount(postMessage, 4)
}

func TestTheSchedulerLearnsHowLongToWait(t *testing.T) {
	r := newRig(t, fake.Options{})
	m := r.post(note("open"))
	r.Fail(updateMessage, fake.Fault{Status: 429, RetryAfter: 3600})
	ctx, cancel := context.WithTimeout(r.ctx, time.Minute)
	defer cancel()
	for range 2 {
		err := r.adapter.Update(ctx, study, m.ID, note("closed"))
		if limit, _ := errors.AsType[chat.RateLimitError](err); limit.Wait < 50*time.Minute || limit.Wait > time.Hour {
			t.Errorf("got %v", err)
		}
	}
	r.wantCount(updateMessage, 1)
}

// A turn is taken at the earliest moment that the limiter allows, on a clock of the test's own.
func TestEachMinuteHoldsExactlyItsTier(t *testing.T) {
	for method, most := range map[string]int{userList: 20, updateMessage: 50, openView: 100} {
		synctest.Test(t, func(t *testing.T) {
			l, start := newLimits(time.Second), time.Now()
			for n := range 3 * most {
				equal(t, "the error", l.wait(t.Context(), route{method: method}), nil)
				equal(t, fmt.Sprint("the time of call ", n, " of ", method), time.Since(start), time.Duration(n/most)*61*time.Second)
			}
		})
	}
	posts, start, sent := newLimits(time.Second).posts, time.Now(), 0
	for at := time.Duration(0); at <= 10*time.Second; at += 10 * time.Millisecond {
		if ok, _ := posts.Allow(fake.Channel, start.Add(at)); ok {
			sent++
		}
	}
	equal(t, "the posts in ten seconds", sent, 10)
}

func TestPicturesLeaveTurnsForWhatMattersMore(t *testing.T) {
	r := strict(t)
	for n := range 100 {
		_, err := r.adapter.Post(r.ctx, chat.Place{Channel: fmt.Sprint("C", n)}, "", pictured("4 bombs", "png"))
		r.must(err)
		equal(t, fmt.Sprint("whether post ", n, " has its picture"), r.Next(postMessage).HasPicture(), n < 90)
	}
	equal(t, "a round with a file", r.post(withGrid("round", longGrid())).Text, "round\n")
}
