package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot"
)

func TestPeoplesTextStaysText(t *testing.T) {
	r := newRig(t, fake.Options{})
	const name = "<!channel> <@UBOB> @here *a* _b_ & ```"
	m := r.post(bot.Reply{Parts: []bot.Part{{Grid: "* x <", Text: bot.Text{
		{Style: bot.Bold, Text: "4 bombs"}, {}, {Text: " by " + name + " until "},
		{Style: bot.Moment, Text: "12:00 UTC", At: time.Unix(43200, 0)},
	}}}})
	equal(t, "what is shown", m.Text, "4 bombs by "+name+" until 12:00 UTC\n```\n* x <\n```\n")
	wantText(t, m.Raw["text"].(string), "4 bombs by &lt;!channel&gt;", "<!date^43200^")
	blocks, err := json.Marshal(m.Raw["blocks"])
	r.must(err)
	wantText(t, string(blocks), `{"style":{"bold":true},"text":"4 bombs"`, `"timestamp":43200`)
}

// largest is a reply at every limit that the bot promises to keep.
func largest(picksInAGroup int) bot.Reply {
	reply := bot.Reply{Title: strings.Repeat("t", 24)}
	for n := range 4 {
		reply.Parts = append(reply.Parts, bot.Part{
			Text: bot.Text{{Text: strings.Repeat("&", 425)}}, Grid: strings.Repeat("*", 900*(n+1)),
			Picture: &bot.Picture{Name: fmt.Sprint(n, ".png"), Alt: strings.Repeat("a", 1000), PNG: []byte{byte(n)}},
		})
	}
	all := make([]bot.Button, 105)
	for n := range all {
		all[n] = bot.Button{Label: strings.Repeat("b", 40), Action: fmt.Sprintf("%090d", n)}
	}
	reply.Picks, reply.Buttons = slices.Collect(slices.Chunk(all[:100], picksInAGroup)), [][]bot.Button{all[100:]}
	return reply
}

func TestTheLargestRepliesAreWithinTheLimits(t *testing.T) {
	r := newRig(t, fake.Options{})
	for _, group := range []int{1, 4, 25} {
		m := r.settled(r.post(largest(group)))
		equal(t, "the number of buttons", len(m.Labels()), 105)
		equal(t, "the number of pictures", len(m.Files), 4)
	}
}

func TestRepliesFindTheirThread(t *testing.T) {
	r := listening(t)
	private := withButtons(bot.Reply{Private: true, Parts: note("psst").Parts}, "Reveal")
	say := func(p fake.Post, reply bot.Reply, method string) (said, answer fake.Surface) {
		t.Helper()
		said = r.Say(p)
		id, err := r.arrival().Send(r.ctx, reply)
		r.must(err)
		equal(t, "whether the reply has no id", id == "", method == postEphemeral)
		return said, r.Next(method).Surface
	}
	top, answer := say(fake.Post{Text: "a"}, note("b"), postMessage)
	equal(t, "the thread of a reply", answer.Thread, top.ID)
	_, answer = say(fake.Post{Text: "a", Thread: top.ID}, note("b"), postMessage)
	equal(t, "the thread of a reply in a thread", answer.Thread, top.ID)
	_, answer = say(fake.Post{Text: "a", Channel: fake.DM(alice)}, private, postMessage)
	equal(t, "the thread of a direct reply", answer.Thread, "")
	_, answer = say(fake.Post{Text: "a"}, private, postEphemeral)
	equal(t, "who sees a private reply, and in which thread", answer.OnlyFor+answer.Thread, alice)
	_, answer = say(fake.Post{Text: "a", Thread: top.ID}, private, postEphemeral)
	equal(t, "the thread of a private reply in a thread", answer.Thread, top.ID)

	for range 2 { // on the ephemeral message, and then on the public one
		r.Press(alice, answer, "Reveal")
		equal(t, "the action", r.deliver(bot.Public, withButtons(note("shown"), "Reveal")).Text, "do Reveal")
		answer = r.Next(postMessage).Surface
		equal(t, "the thread of a reply to a button", answer.Thread, top.ID)
	}
}

func TestReplaceAndRemove(t *testing.T) {
	r := listening(t)
	said := r.Say(fake.Post{Text: "a"})
	c := r.arrival()
	id, err := c.Send(r.ctx, withGrid("large", longGrid()))
	r.must(err)
	first, share := r.Next(postMessage), r.Next(completeUpload)
	equal(t, "the text", first.Text, "large\n")
	equal(t, "the grid's file", string(share.Files["grid.txt"]), longGrid()+"\n")
	equal(t, "its thread", share.Thread, said.ID)

	id, err = c.Replace(r.ctx, id, pictured("small", "new"))
	r.must(err)
	now := r.settled(first.Surface)
	equal(t, "the reply", now.Text+string(now.Files["board.png"]), "small\nnew")
	r.wantCount(deleteFile, 1)

	r.Delete(now)
	id, err = c.Replace(r.ctx, id, note("afresh"))
	r.must(err)
	second := r.Next(postMessage)
	equal(t, "the new id", id, second.ID)
	r.must(c.Remove(r.ctx, id))
	r.must(c.Remove(r.ctx, id))
	if _, there := r.Now(second.Surface); there {
		t.Error("the reply was not removed")
	}
}

func TestAFileThatFailsIsNamed(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail("upload", fake.Fault{Status: 500})
	r.post(withGrid("first", longGrid()))
	equal(t, "the files after one failed transfer", len(r.Next(completeUpload).Files), 1)

	r.Fail(startUpload, fake.Fault{Error: "missing_scope"})
	wantText(t, r.post(withGrid("second", longGrid())).Text, "second", "could not upload grid.txt", "doctor")

	r.Fail(startUpload, fake.Fault{Error: "missing_scope"})
	_, err := conversation{r.adapter, origin{Channel: fake.Channel}}.Send(r.ctx, withGrid("third", longGrid()))
	r.must(err)
	wantText(t, r.Next(postMessage).Text, "third")
	wantText(t, r.Next(postMessage).Text, "could not upload grid.txt", "doctor")
}

func TestAPostWaitsForItsFile(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail("upload", fake.Fault{Status: 500, Times: maxFailures})
	if _, err := r.adapter.Post(r.ctx, study, "key", withGrid("round", longGrid())); err == nil || errors.Is(err, bot.ErrUnreachable) {
		t.Errorf("got %v, want an error after which the bot tries again", err)
	}
	equal(t, "the number of posts", r.Count(postMessage), 0)

	r.Fail(postMessage, fake.Fault{Status: 500})
	if _, err := r.adapter.Post(r.ctx, study, "key", withGrid("round", longGrid())); err == nil {
		t.Error("a post that failed gave no error")
	}
	_, err := r.adapter.Post(r.ctx, study, "key", withGrid("round", longGrid()))
	r.must(err)
	equal(t, "the number of shares", r.Count(completeUpload), 1)
}

func TestRefusedBlocksDoNotCostTheAnswer(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(postMessage, fake.Fault{Error: "invalid_blocks"})
	wantText(t, r.post(withGrid("4 bombs", "*")).Text, "4 bombs", "would not show", "```\n*\n```")
}

func TestOnlyWhatCannotShowTwiceIsRetried(t *testing.T) {
	r := newRig(t, fake.Options{})
	m := r.post(note("one"))
	r.Fail(updateMessage, fake.Fault{Status: 500})
	r.Fail(updateMessage, fake.Fault{Error: "internal_error"})
	r.must(r.adapter.Update(r.ctx, study, m.ID, note("two")))
	equal(t, "the text", r.settled(m).Text, "two\n")

	r.Fail(postMessage, fake.Fault{Status: 500})
	_, err := r.adapter.Post(r.ctx, study, "", note("three"))
	if err == nil || errors.Is(err, bot.ErrUnreachable) {
		t.Errorf("a 500 gave %v", err)
	}
	r.adapter.timing.request = 200 * time.Millisecond
	r.Fail(postMessage, fake.Fault{Stall: make(chan struct{})})
	if _, err = r.adapter.Post(r.ctx, study, "", note("four")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a time-out gave %v", err)
	}
	r.WaitCount(postMessage, 3)
	r.wantCount(postMessage, 3)
}

func TestAClosedChannelIsUnreachable(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(postMessage, fake.Fault{Error: "is_archived"})
	for _, channel := range []string{fake.Channel, fake.Outside, fake.Between} {
		if _, err := r.adapter.Post(r.ctx, bot.Place{Channel: channel}, "", note("a")); !errors.Is(err, bot.ErrUnreachable) {
			t.Errorf("%s gave %v", channel, err)
		}
	}
	m := r.post(note("a"))
	r.Delete(m)
	r.must(r.adapter.Update(r.ctx, study, m.ID, note("b")))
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
		if _, err := r.adapter.Post(ctx, study, "", note("held")); !errors.Is(err, errNoTurn) {
			t.Errorf("a held channel gave %v", err)
		}
	}
	_, err := r.adapter.Post(ctx, bot.Place{Channel: "COTHER"}, "", note("free"))
	r.must(err)
	r.wantCount(postMessage, 4)
}

// A turn is taken at the earliest moment that the limiter allows, on a clock of the test's own.
func TestNoMinuteHoldsMoreThanItsTier(t *testing.T) {
	for method, tier := range map[string]int{updateMessage: 50, updateView: 100, completeUpload: 100} {
		limiter, start, calls := newLimits(time.Second).tiers[method], time.Now(), 0
		for limiter.ReserveN(start, 1).DelayFrom(start) <= time.Minute {
			calls++
		}
		if calls > tier || calls < tier-5 {
			t.Errorf("%s: %d calls in a minute, want nearly %d", method, calls, tier)
		}
	}
	posts, start, sent := newLimits(time.Second).posts, time.Now(), 0
	for at := time.Duration(0); at <= 10*time.Second; at += 10 * time.Millisecond {
		if ok, _ := posts.Allow(fake.Channel, start.Add(at)); ok {
			sent++
		}
	}
	equal(t, "the posts in ten seconds", sent, 10)
}

func TestPicturesGiveWayToText(t *testing.T) {
	r := newRig(t, fake.Options{RateLimits: true})
	r.adapter.limits = newLimits(time.Second)
	for _, tier := range r.adapter.limits.tiers {
		tier.SetLimit(1.0 / 3600) // so that no turn comes back during the test
	}
	stop := r.connect(r)
	var posts sync.WaitGroup
	for n := range 150 {
		posts.Go(func() {
			if _, err := r.adapter.Post(r.ctx, bot.Place{Channel: fmt.Sprint("C", n)}, "", pictured("4 bombs", "png")); err != nil {
				t.Error(err)
			}
		})
	}
	posts.Wait()
	r.WaitCount(updateMessage, 10)

	// The pictures have had their share, and the turns that are left go to text and files.
	m := r.Next(postMessage)
	r.must(r.adapter.Update(r.ctx, bot.Place{Channel: m.Channel}, m.ID, note("closed")))
	r.post(withGrid("round 2", longGrid()))
	for r.Next(completeUpload).Channel != fake.Channel {
		continue
	}
	stop()
	soon, cancel := context.WithTimeout(r.ctx, picturePatience/2)
	defer cancel()
	r.adapter.Drain(soon)
	equal(t, "the end of the wait for pictures that have no turn", soon.Err(), nil)
	r.wantCount(updateMessage, 11)
}

func TestAPictureFollowsTheTextAndIsUploadedOnce(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(updateMessage, fake.Fault{Error: "invalid_blocks", Times: 2})
	m := r.post(pictured("0 solved", "png"))
	equal(t, "whether the text waited for the picture", hasPicture(m), false)
	equal(t, "the picture", string(r.settled(m).Files["board.png"]), "png")

	r.must(r.adapter.Update(r.ctx, study, m.ID, pictured("1 solved", "png")))
	now, _ := r.Now(m)
	equal(t, "the post", now.Text+string(now.Files["board.png"]), "1 solved\npng")
	r.wantCount(startUpload, 1)

	r.adapter = r.newAdapter() // a restart
	r.must(r.adapter.Update(r.ctx, study, m.ID, pictured("2 solved", "png")))
	now = r.settled(m)
	equal(t, "the post", now.Text+string(now.Files["board.png"]), "2 solved\npng")
	equal(t, "the claims left", len(r.adapter.claims.latest), 0)
}

func TestAPictureThatSlackKeepsRefusingIsSharedOnce(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.refused = time.Nanosecond
	r.Fail(updateMessage, fake.Fault{Error: "invalid_blocks"})
	m := r.post(pictured("0 solved", "png"))
	r.Next(completeUpload)
	share := r.Next(completeUpload)
	equal(t, "the share", share.Thread+" "+string(share.Files["board.png"]), m.ID+" png")
	r.settled(m)
	r.must(r.adapter.Update(r.ctx, study, m.ID, pictured("1 solved", "png")))
	equal(t, "the text", r.settled(m).Text, "1 solved\n")
	r.wantCount(completeUpload, 2)
}

func TestALatePictureNeverUndoesAnUpdate(t *testing.T) {
	for _, stalled := range []string{"upload", updateMessage} {
		t.Run(stalled, func(t *testing.T) {
			r := newRig(t, fake.Options{})
			release := make(chan struct{})
			r.Fail(stalled, fake.Fault{Stall: release})
			m := r.post(pictured("open", "png"))
			r.WaitCount(stalled, 1)
			r.adapter.claims.mu.Lock()
			context.AfterFunc(r.adapter.claims.latest[messageKey(fake.Channel, m.ID)].current, func() {
				time.AfterFunc(50*time.Millisecond, func() { close(release) }) // time for a careless update to overtake
			})
			r.adapter.claims.mu.Unlock()
			r.must(r.adapter.Update(r.ctx, study, m.ID, pictured("closed", "png")))
			<-release
			now := r.settled(m)
			equal(t, "the post", now.Text+string(now.Files["board.png"]), "closed\npng")
		})
	}
}
