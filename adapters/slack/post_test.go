package slack

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestAPictureIsInTheFirstPostAndOutlivesUpdates(t *testing.T) {
	r := newRig(t, fake.Options{Processing: 50 * time.Millisecond})
	id, m := r.postWithID(pictured("0 solved", "png"))
	equal(t, "whether the post has its picture", m.HasPicture(), true)

	r.adapter = r.newAdapter() // a restart
	r.must(r.adapter.Update(r.ctx, study, id, pictured("1 solved", "png")))
	equal(t, "the post", r.replies(), "1 solved png")

	r.Fail(updateMessage, fake.Fault{Error: "invalid_blocks"})
	r.must(r.adapter.Update(r.ctx, study, id, pictured("2 solved", "png")))
	equal(t, "a post whose file is gone", r.replies(), "2 solved")

	r.must(r.adapter.Update(r.ctx, study, m.ID, pictured("3 solved", "png")))
	equal(t, "a post whose id is a timestamp alone", r.replies(), "3 solved")
	r.wantCount(startUpload, 1)
}

func TestASlowPictureFollowsInAMessageOfItsOwn(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.picture = time.Millisecond
	release := make(chan struct{})
	r.Fail("upload", fake.Fault{Stall: release})
	id, _ := r.postWithID(pictured("0 solved", "png"))
	r.must(r.adapter.Update(r.ctx, study, id, pictured("1 solved", "png")))
	close(release)
	equal(t, "the posts", r.replies(), "1 solved | The picture. png")
}

func TestAPictureThatSlackKeepsRefusingIsShared(t *testing.T) {
	r := newRig(t, fake.Options{Processing: time.Hour})
	r.adapter.timing.picture, r.adapter.timing.refused = time.Millisecond, time.Millisecond
	_, err := conversation{r.adapter, origin{Channel: fake.Channel}}.Send(r.ctx, pictured("4 bombs", "png"))
	r.must(err)
	equal(t, "the posts", r.replies(), "4 bombs | png")
}

func TestAnEditNeverKeepsTheOldPicture(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Text: "a"})
	c := r.arrival()
	id, err := c.Send(r.ctx, pictured("first", "one"))
	r.must(err)
	equal(t, "the reply", r.replies(), "first one")
	for _, png := range []string{"two", "three"} {
		id, err = c.Replace(r.ctx, id, pictured("edited", png))
		r.must(err)
		equal(t, "the reply", r.replies(), "edited | The picture. "+png)
	}
	r.Fail(updateMessage, fake.Fault{Error: "edit_window_closed"})
	id, err = c.Replace(r.ctx, id, pictured("afresh", "four"))
	r.must(err)
	equal(t, "the reply", r.replies(), "afresh four")
	r.must(c.Remove(r.ctx, id))
	equal(t, "what is left", r.replies(), "")
	r.wantCount(deleteFile, 4)
}

func TestAReplyWhoseResponseIsLostShowsOnce(t *testing.T) {
	for _, fault := range []fake.Fault{{Status: 502, Applied: true}, {Error: "internal_error", Applied: true}, {Status: 502}} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			r := listening(t)
			r.Say(fake.Post{Text: "a"})
			c := r.arrival()
			r.Fail(postMessage, fault)
			id, err := c.Send(r.ctx, pictured("4 bombs", "png"))
			r.must(err)
			equal(t, "the replies", r.replies(), "4 bombs png")
			r.must(c.Remove(r.ctx, id))
			equal(t, "what is left", r.replies(), "")
		})
	}
}

func TestAFileWhoseResponseIsLostIsSharedOnce(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(completeUpload, fake.Fault{Status: 502, Applied: true})
	equal(t, "the text", r.post(withGrid("round", longGrid())).Text, "round\n")
	r.wantCount(completeUpload, 1)
}

func TestAPostThatLandsLateIsFound(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.transfer = 100 * time.Millisecond
	release, since := make(chan struct{}), time.Now()
	r.Fail(postMessage, fake.Fault{Stall: release})
	if _, err := r.adapter.Post(r.ctx, study, "late", note("round")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a time-out gave %v", err)
	}
	close(release)
	m := r.Next(postMessage)
	id, err := r.newAdapter().Find(r.ctx, study, "late", since)
	r.must(err)
	equal(t, "the id", id, m.ID)
	r.wantCount(postMessage, 1)
}

func TestFind(t *testing.T) {
	r := listening(t)
	since, want := time.Now(), map[string]string{"s.1": "", "s.1.3": ""}
	var err error
	want["s.1.1"], err = r.adapter.Post(r.ctx, study, "s.1.1", pictured("round", "png"))
	r.must(err)
	r.Fail(postMessage, fake.Fault{Error: "invalid_blocks"})
	want["s.2.1"], err = r.adapter.Post(r.ctx, study, "s.2.1", note("with metadata and no blocks"))
	r.must(err)
	want["s.3.1"] = r.Say(fake.Post{Text: "with blocks and no metadata", User: fake.BotUser, Extra: fake.Object{
		"blocks": []any{fake.Object{"type": "divider", "block_id": "text1~s.3.1"}},
	}}).ID
	for range 40 { // more than a page
		r.Say(fake.Post{Text: "chatter"})
	}
	for key, id := range want {
		got, err := r.adapter.Find(r.ctx, study, key, since)
		r.must(err)
		equal(t, key, got, id)
	}
	equal(t, "the ids of a post with a picture", len(strings.Fields(want["s.1.1"])), 2)

	r.Fail(readChannel, fake.Fault{Status: 500, Times: maxFailures})
	if id, err := r.adapter.Find(r.ctx, study, "s.1.1", since); err == nil {
		t.Errorf("a history that could not be read gave %q", id)
	}
	if _, err := r.adapter.Find(r.ctx, chat.Place{Channel: fake.Outside}, "s.1.1", since); !errors.Is(err, chat.ErrUnreachable) {
		t.Errorf("a closed channel gave %v", err)
	}
}

func TestAnotherAppsNewElementHidesNoPost(t *testing.T) {
	r := listening(t)
	since := time.Now()
	want, err := r.adapter.Post(r.ctx, study, "s.1.1", pictured("round", "png"))
	r.must(err)
	for _, block := range []fake.Object{
		{"type": "actions", "elements": []any{fake.Object{"type": "hologram"}}},
		{"type": "context", "elements": []any{fake.Object{"type": "hologram"}}},
		{"type": "hologram", "elements": 7},
	} {
		r.Say(fake.Post{Text: "a poll", Extra: fake.Object{"bot_id": "BOTHER", "blocks": []any{block}}})
		got, err := r.adapter.Find(r.ctx, study, "s.1.1", since)
		r.must(err)
		equal(t, "the id", got, want)
	}
}
