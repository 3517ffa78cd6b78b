package slack

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestPeoplesTextStaysText(t *testing.T) {
	r := newRig(t, fake.Options{})
	const name = "<!channel> <@UBOB> @here *a* _b_ & ```"
	m := r.post(chat.Reply{Parts: []chat.Part{{Grid: "* x <", Text: chat.Text{
		{Style: chat.Bold, Text: "4 bombs"}, {}, {Text: " by " + name + " until "},
		{Style: chat.Moment, Text: "12:00 UTC", At: time.Unix(43200, 0)},
	}}}})
	equal(t, "what is shown", m.Text, "4 bombs by "+name+" until 12:00 UTC\n```\n* x <\n```\n")
	wantText(t, m.Raw["text"].(string), "4 bombs by &lt;!channel&gt;", "<!date^43200^")
	blocks, err := json.Marshal(m.Raw["blocks"])
	r.must(err)
	wantText(t, string(blocks), `{"style":{"bold":true},"text":"4 bombs"`, `"timestamp":43200`)
}

// largest is a reply at every limit that the bot promises to keep.
func largest() chat.Reply {
	reply := chat.Reply{Title: strings.Repeat("t", 24)}
	for n := range 4 {
		reply.Parts = append(reply.Parts, chat.Part{
			Text: chat.Text{{Text: strings.Repeat("&", 425)}}, Grid: strings.Repeat("*", 900*(n+1)),
			Picture: &chat.Picture{Name: fmt.Sprint(n, ".png"), Alt: strings.Repeat("a", 1000), PNG: []byte{byte(n)}},
		})
	}
	all := make([]chat.Button, 105)
	for n := range all {
		all[n] = chat.Button{Label: fmt.Sprintf("%040d", n), Action: fmt.Sprintf("%090d", n), On: true}
	}
	reply.Picks, reply.Buttons = slices.Collect(slices.Chunk(all[:100], 25)), [][]chat.Button{all[100:]}
	return reply
}

func TestTheLargestRepliesAreWithinTheLimits(t *testing.T) {
	r := listening(t)
	reply := largest()
	all, _ := r.openView(fake.Channel, reply).Choices()
	equal(t, "the number of options", len(all), 100)
	reply.Picks = nil
	equal(t, "the number of pictures", len(r.post(reply).Files), 4)
}

func TestRepliesFindTheirThread(t *testing.T) {
	r := listening(t)
	private := withButtons(chat.Reply{Private: true, Parts: note("psst").Parts}, "Reveal")
	say := func(p fake.Post, reply chat.Reply, method string) (said, answer fake.Surface) {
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
		equal(t, "the action", r.deliver(chat.Public, withButtons(note("shown"), "Reveal")).Text, "do Reveal")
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
	equal(t, "the reply", now.Text+string(r.Next(postMessage).Files["board.png"]), "small\nnew")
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

	_, err := conversation{r.adapter, origin{Channel: fake.Channel}}.Send(r.ctx, withGrid("third", longGrid()))
	r.must(err)
	wantText(t, r.Next(postMessage).Text, "third")
	wantText(t, r.Next(postMessage).Text, "could not upload grid.txt", "doctor")
}

func TestAPostWaitsForItsFile(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail("upload", fake.Fault{Status: 500, Times: maxFailures})
	if _, err := r.adapter.Post(r.ctx, study, "key", withGrid("round", longGrid())); err == nil || errors.Is(err, chat.ErrUnreachable) {
		t.Errorf("got %v, want an error after which the bot tries again", err)
	}
	equal(t, "the number of posts", r.Count(postMessage), 0)

	r.Fail(postMessage, fake.Fault{Status: 500, Times: 2})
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

func TestARefusedThreadOrPictureDoesNotCostTheAnswer(t *testing.T) {
	reply := pictured("4 bombs", "png", "Explain")
	reply.Files = []chat.Attachment{{Name: "a.txt", Data: []byte("a")}}
	for name, c := range map[string]struct {
		channel string
		fault   fake.Fault
		want    string // whether it is in the thread and has its picture, and its buttons
	}{
		"no threads":            {channel: fake.Unthreaded, want: "false true [Explain]"},
		"no files":              {channel: fake.Connected, want: "true false [Explain]"},
		"a locked thread":       {fake.Channel, fake.Fault{Error: "restricted_action_thread_locked"}, "false true [Explain]"},
		"no reply to that":      {fake.Channel, fake.Fault{Error: "cannot_reply_to_message"}, "false true [Explain]"},
		"a new error":           {fake.Channel, fake.Fault{Error: "not_invented_yet"}, "true false [Explain]"},
		"a new error twice":     {fake.Channel, fake.Fault{Error: "not_invented_yet", Times: 2}, "true false []"},
		"every way in a thread": {fake.Channel, fake.Fault{Error: "not_invented_yet", Times: 3}, "false true [Explain]"},
	} {
		t.Run(name, func(t *testing.T) {
			r := listening(t)
			r.Say(fake.Post{Text: "a", Channel: c.channel})
			r.Fail(postMessage, c.fault)
			_, err := r.arrival().Send(r.ctx, reply)
			r.must(err)
			m := r.Next(postMessage)
			wantText(t, m.Text, "4 bombs")
			equal(t, "the answer", fmt.Sprint(m.Thread != "", m.HasPicture(), m.Labels()), c.want)
			if c.channel != fake.Connected {
				share, _ := r.Take(func(c fake.Call) bool { return c.Files["a.txt"] != nil })
				equal(t, "the file's thread", share.Thread, m.Thread)
			}
		})
	}
}

func TestARefusedPrivateReplyGoesAsText(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Text: "a", Thread: r.post(note("round")).ID})
	r.Fail(postEphemeral, fake.Fault{Error: "cannot_reply_to_message"})
	_, err := r.arrival().Send(r.ctx, failed("row 2 is short"))
	r.must(err)
	m := r.Next(postEphemeral)
	wantText(t, m.Text, "row 2 is short")
	equal(t, "who sees it, and in which thread", m.OnlyFor+m.Thread, alice)
}

func TestARefusedEditIsSentAfresh(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Text: "a"})
	c := r.arrival()
	id, err := c.Send(r.ctx, note("4 bombs"))
	r.must(err)
	r.Fail(updateMessage, fake.Fault{Error: "not_invented_yet"})
	_, err = c.Replace(r.ctx, id, note("3 bombs"))
	r.must(err)
	equal(t, "the replies", r.replies(), "3 bombs")
}

func TestARoundOpensWhereFilesNeverArrive(t *testing.T) {
	r := newRig(t, fake.Options{})
	to, round := chat.Place{Channel: fake.Connected}, withGrid("round", longGrid())
	if _, err := r.adapter.Post(r.ctx, to, "key", round); err == nil {
		t.Error("a fault that may pass gave no error")
	}
	_, err := r.adapter.Post(r.ctx, to, "key", round)
	r.must(err)
	wantText(t, r.Next(postMessage).Text, "round", "could not upload grid.txt")

	r.Fail(startUpload, fake.Fault{Error: "restricted_action"})
	wantText(t, r.post(round).Text, "round", "could not upload grid.txt")
}

func TestLongChineseTextIsWhole(t *testing.T) {
	r := newRig(t, fake.Options{})
	long := strings.Repeat("炸", 1700)
	r.Fail(postMessage, fake.Fault{Error: "invalid_blocks"})
	m := r.post(withGrid(long, "*"))
	wantText(t, m.Text, long, "```\n*\n```")
	r.must(r.adapter.Update(r.ctx, study, m.ID, note(long)))
	equal(t, "the text after an update", r.settled(m).Text, long+"\n")
}

func TestAnUpdateIsTriedAgain(t *testing.T) {
	r := newRig(t, fake.Options{})
	m := r.post(note("one"))
	r.Fail(updateMessage, fake.Fault{Status: 500, Applied: true})
	r.Fail(updateMessage, fake.Fault{Error: "internal_error"})
	r.must(r.adapter.Update(r.ctx, study, m.ID, note("two")))
	equal(t, "the text", r.settled(m).Text, "two\n")

	r.Fail(updateMessage, fake.Fault{Error: "edit_window_closed"})
	if err := r.adapter.Update(r.ctx, study, m.ID, note("three")); !errors.Is(err, chat.ErrRefused) {
		t.Errorf("a final refusal gave %v", err)
	}
}

func TestAFinalUploadErrorIsRemembered(t *testing.T) {
	for code, want := range map[string]struct {
		says    string
		uploads int
		picture bool
	}{
		"file_uploads_disabled": {"an admin can change", 1, false},
		"storage_limit_reached": {"storage is full", 1, false},
		onlyImages:              {"an admin can change", 2, true},
		"file_type_not_allowed": {"that kind or size", 3, true},
	} {
		t.Run(code, func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.Fail(startUpload, fake.Fault{Error: code})
			wantText(t, r.post(withGrid("round", longGrid())).Text, want.says)
			r.post(withGrid("round", longGrid()))
			equal(t, "whether a picture shows", r.post(pictured("4 bombs", "png")).HasPicture(), want.picture)
			r.wantCount(startUpload, want.uploads)
		})
	}
}

func TestAnAnimationGoesWhereOnlyImagesMay(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(startUpload, fake.Fault{Error: onlyImages})
	wantText(t, r.post(withGrid("round", longGrid())).Text, "an admin can change")
	animated := note("steps")
	animated.Files = []chat.Attachment{{Name: "steps.gif", Data: []byte("gif")}}
	equal(t, "the text", r.post(animated).Text, "steps\n")
	r.wantCount(completeUpload, 1)
}

func TestALostUploadStartsAfreshOnce(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(completeUpload, fake.Fault{Error: "file_update_failed", Times: 3})
	wantText(t, r.post(withGrid("first", longGrid())).Text, "could not upload")
	equal(t, "the text", r.post(withGrid("second", longGrid())).Text, "second\n")
}

func TestAMigrationPasses(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(authTest, fake.Fault{Error: "team_added_to_org", Times: maxFailures + 1})
	_, known := r.adapter.Workspace()
	equal(t, "whether the workspace is known at first", known, false)
	r.connect(r)
	team, _ := r.adapter.Workspace()
	equal(t, "the workspace", team, fake.Team)

	for method, reply := range map[string]chat.Reply{postMessage: note("round"), startUpload: withGrid("round", longGrid())} {
		r.Fail(method, fake.Fault{Error: "org_login_required", Times: maxFailures + 1})
		if _, err := r.adapter.Post(r.ctx, study, method, reply); !pace.Limited(err) {
			t.Errorf("%s gave %v, which counts as a try", method, err)
		}
		equal(t, "the text", r.post(reply).Text, "round\n")
	}
}

func TestAClosedChannelIsUnreachable(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(postMessage, fake.Fault{Error: "is_archived"})
	for _, channel := range []string{fake.Channel, fake.Outside, fake.Between} {
		if _, err := r.adapter.Post(r.ctx, chat.Place{Channel: channel}, "", note("a")); !errors.Is(err, chat.ErrUnreachable) {
			t.Errorf("%s gave %v", channel, err)
		}
	}
	m := r.post(note("a"))
	r.Delete(m)
	r.must(r.adapter.Update(r.ctx, study, m.ID, note("b")))
}
