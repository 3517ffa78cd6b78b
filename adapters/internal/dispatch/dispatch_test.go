package dispatch

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const board = "```\n*x*##\n**x**\n*#x#*\n```"

// rig is a platform that writes down what it is asked to do.
type rig struct {
	*Dispatcher
	t     *testing.T
	clock atomic.Int64 // seconds
	ids   int
	sent  chan string
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, sent: make(chan string, 200)}
	b, err := bot.Open(t.Context(), bot.Options{Database: filepath.Join(t.TempDir(), "bot.db"), Now: r.now})
	if err != nil {
		t.Fatal(err)
	}
	r.Dispatcher = New(b, Options{Now: r.now})
	t.Cleanup(func() {
		r.Drain(context.Background())
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	return r
}

func (r *rig) now() time.Time { return time.Unix(1e9+r.clock.Load(), 0) }

func (r *rig) request(person string, via chat.Via, text string, files ...chat.File) chat.Request {
	r.ids++
	return chat.Request{ID: fmt.Sprint(r.ids), Via: via, Person: person, Text: text, Files: files}
}

func (r *rig) note(what string, reply chat.Reply) {
	if !reply.Empty() {
		what += " " + reply.Parts[0].Text.String()
	}
	r.sent <- what
}

func (r *rig) Send(_ context.Context, reply chat.Reply) (string, error) {
	r.note("send", reply)
	return "reply", nil
}

func (r *rig) Replace(_ context.Context, id string, reply chat.Reply) (string, error) {
	r.note("replace "+id, reply)
	return id, nil
}

func (r *rig) Remove(_ context.Context, id string) error { r.sent <- "remove " + id; return nil }

func (r *rig) Answer(_ context.Context, reply chat.Reply) error { r.note("answer", reply); return nil }

func (r *rig) Ignore(context.Context) error { r.sent <- "ignore"; return nil }

func (r *rig) Defer(context.Context, chat.Delivery) error { r.sent <- "defer"; return nil }

func (r *rig) Deliver(_ context.Context, reply chat.Reply) error {
	r.note("deliver", reply)
	return nil
}

// next waits for one call.
func (r *rig) next(prefix string) {
	r.t.Helper()
	select {
	case got := <-r.sent:
		if !strings.HasPrefix(got, prefix) {
			r.t.Fatalf("got %q, want %q", got, prefix)
		}
	case <-time.After(time.Minute):
		r.t.Fatalf("nothing came; want %q", prefix)
	}
}

// settled waits for all work, and wants these calls and no more.
func (r *rig) settled(prefixes ...string) {
	r.t.Helper()
	if err := r.Idle(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
	if len(r.sent) != len(prefixes) {
		r.t.Errorf("%d calls, want %q", len(r.sent), prefixes)
	}
	for _, prefix := range prefixes[:min(len(prefixes), len(r.sent))] {
		r.next(prefix)
	}
}

// stalled gives a file whose download waits to be let go.
func stalled(size int64) (file chat.File, release func()) {
	gate := make(chan struct{})
	return chat.File{Name: "b.txt", Size: size, Open: func(ctx context.Context) (io.ReadCloser, error) {
		select {
		case <-gate:
			return io.NopCloser(strings.NewReader("1 1\n*")), nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}}, sync.OnceFunc(func() { close(gate) })
}

func TestRepeatsAndEdits(t *testing.T) {
	r := newRig(t)
	req := r.request("alice", chat.ViaMessage, board)
	edit := func(text string) {
		r.clock.Add(1)
		req.Text = text
		r.Message(req, r.now(), r)
	}
	r.Message(req, time.Time{}, r)
	r.Message(req, time.Time{}, r)
	edit("```\n*#*\nx*x\n```") // it must wait for the reply that it changes
	edit("see: ```\n*#*\nx*x\n```")
	edit("never mind")
	edit(board)
	r.settled("send 4 bombs", "replace reply 3 bombs", "remove reply", "send 4 bombs")

	r.Message(r.request("alice", chat.ViaMessage, board), r.now().Add(-25*time.Hour), r)
	r.Message(r.request("alice", chat.ViaMessage, "talk"), r.now(), r)
	r.settled()
}

func TestAFloodGetsOneNotice(t *testing.T) {
	r := newRig(t)
	say := func(person string, want ...string) {
		t.Helper()
		r.Message(r.request(person, chat.ViaMessage, board), time.Time{}, r)
		r.settled(want...)
	}
	for range 10 {
		r.Message(r.request("alice", chat.ViaMessage, "talk costs nothing"), time.Time{}, r)
		say("alice", "send 4 bombs")
	}
	say("alice", "send That is too fast")
	say("alice")
	r.Interact(r.request("alice", chat.ViaCommand, "help"), r)
	r.settled("ignore")
	say("bob", "send 4 bombs")
	r.clock.Add(1)
	say("alice", "send 4 bombs")
	say("alice")
}

func TestNoNoticeWherePastesAreNotAnswered(t *testing.T) {
	r := newRig(t)
	off := r.request("teacher", chat.ViaCommand, "settings auto=off")
	off.Profile = func(context.Context) (chat.Profile, error) { return chat.Profile{Admin: true}, nil }
	r.Interact(off, r)
	r.settled("defer", "deliver")
	for range 12 {
		r.Message(r.request("alice", chat.ViaMessage, board), time.Time{}, r)
		r.settled()
	}
	for _, want := range append(slices.Repeat([]string{"send 4 bombs"}, 10), "send That is too fast") {
		r.Message(r.request("bob", chat.ViaMention, board), time.Time{}, r)
		r.settled(want)
	}
}

func TestAFullQueueTellsThoseWhoAsked(t *testing.T) {
	r := newRig(t)
	r.limit = 1
	file, release := stalled(10)
	defer release()
	r.Interact(r.request("alice", chat.ViaCommand, "solve", file), r)
	r.next("defer")
	r.Message(r.request("bob", chat.ViaMessage, board), time.Time{}, r)
	r.Message(r.request("carol", chat.ViaMention, board), time.Time{}, r)
	r.next("send I'm busy")
	r.Interact(r.request("dave", chat.ViaCommand, "solve "+board), r)
	r.next("answer I'm busy")
	release()
	r.settled("deliver 1 bomb")
}

func TestLargeJobsLeaveRoomForSmallOnes(t *testing.T) {
	r := newRig(t)
	file, release := stalled(1 << 20)
	defer release()
	for i := range maxLargePending {
		r.Interact(r.request(fmt.Sprint(i), chat.ViaCommand, "solve", file), r)
		r.next("defer")
	}
	r.Interact(r.request("alice", chat.ViaCommand, "solve", file), r)
	r.next("answer I'm busy")
	r.Message(r.request("bob", chat.ViaMessage, board), time.Time{}, r)
	r.next("send 4 bombs")
	release()
	r.settled(slices.Repeat([]string{"deliver 1 bomb"}, maxLargePending)...)
	if r.largePending != 0 {
		t.Errorf("the idle queue holds %d large jobs", r.largePending)
	}
}

func TestDeletingTakesTheReplyBack(t *testing.T) {
	r := newRig(t)
	req := r.request("alice", chat.ViaMessage, board)
	r.Message(req, r.now().Add(time.Minute), r) // edited, by a clock that is ahead of ours
	r.settled("send 4 bombs")
	r.Deleted(req.Place, "talk", r)
	r.Deleted(req.Place, req.ID, r)
	r.Deleted(req.Place, req.ID, r)
	r.settled("remove reply")
}

func TestWorkThatWaitsForTheDatabaseHoldsUpNoPaste(t *testing.T) {
	r := newRig(t)
	file, release := stalled(10)
	defer release()
	for i := range 2 * smallSlots {
		req := r.request(fmt.Sprint(i), chat.ViaCommand, "settings")
		req.Profile = func(context.Context) (chat.Profile, error) {
			_, err := file.Open(t.Context())
			return chat.Profile{}, err
		}
		r.Interact(req, r)
		r.next("defer")
	}
	r.Message(r.request("bob", chat.ViaMessage, board), time.Time{}, r)
	r.next("send 4 bombs")
}

// slowView is drawn only once it is let go.
type slowView struct {
	*rig
	drawn chan struct{}
}

func (v slowView) Deliver(ctx context.Context, reply chat.Reply) error {
	<-v.drawn
	return v.rig.Deliver(ctx, reply)
}

func TestPressIsWorkedOnWhileTheOneBeforeIsDrawn(t *testing.T) {
	r := newRig(t)
	slow := slowView{r, make(chan struct{})}
	r.Interact(r.request("alice", chat.ViaButton, "stats"), slow)
	r.next("defer")
	second := r.request("alice", chat.ViaButton, "settings")
	second.Profile = func(context.Context) (chat.Profile, error) {
		r.sent <- "worked"
		return chat.Profile{Admin: true}, nil
	}
	r.Interact(second, r)
	r.next("defer")
	r.next("worked")
	close(slow.drawn)
	r.settled("deliver You have no results", "deliver auto is on")
}

type panicking struct{ Conversation }

func (panicking) Send(context.Context, chat.Reply) (string, error) { panic("in the adapter") }

func TestPanicsAreContained(t *testing.T) {
	r := newRig(t)
	var failures atomic.Int32
	r.Observe = func(_ string, outcome Outcome, _ time.Duration) {
		if outcome == Failed {
			failures.Add(1)
		}
	}
	bad := chat.File{Name: "b.txt", Size: 1, Open: func(context.Context) (io.ReadCloser, error) { panic("in the work") }}
	r.Interact(r.request("alice", chat.ViaCommand, "solve", bad), r)
	r.Message(r.request("alice", chat.ViaMessage, board), time.Time{}, panicking{})
	if r.settled("defer", "deliver Sorry"); failures.Load() != 2 {
		t.Errorf("%d failures counted, want 2", failures.Load())
	}
}

func TestDrainFinishesWhatWasTaken(t *testing.T) {
	r := newRig(t)
	file, release := stalled(10)
	r.Message(r.request("alice", chat.ViaMention, "", file), time.Time{}, r)
	r.close()
	r.Message(r.request("bob", chat.ViaMention, board), time.Time{}, r)
	go release()
	r.Drain(t.Context())
	r.settled("send 1 bomb")
}

func TestDrainGivesUpInTheEnd(t *testing.T) {
	r := newRig(t)
	file, _ := stalled(10)
	r.Message(r.request("alice", chat.ViaMessage, "", file), time.Time{}, r)
	over, cancel := context.WithCancel(t.Context())
	cancel()
	r.Drain(over)
	r.settled()
}
