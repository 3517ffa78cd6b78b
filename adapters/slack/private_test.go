package slack

import (
	"fmt"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func illustrated(reply chat.Reply) chat.Reply {
	reply.Private, reply.Illustrated = true, true
	return reply
}

// step gives the next message, which must be a direct one with the picture.
func (r *rig) step(png string) fake.Surface {
	r.t.Helper()
	m := r.Next(postMessage).Surface
	equal(r.t, "the channel and the picture", m.Channel+" "+string(m.Files["board.png"]), fake.DM(alice)+" "+png)
	return m
}

func (r *rig) firstStep(reply chat.Reply) fake.Surface {
	r.t.Helper()
	r.Command(alice, fake.Channel, "learn")
	r.deliver(chat.View, illustrated(reply))
	return r.step(string(reply.Parts[0].Picture.PNG))
}

func TestIllustratedRepliesGoToDirectMessages(t *testing.T) {
	r := listening(t)
	reply := pictured("Step 1", "one", "Next", "Explain to all")
	reply.Menu = &chat.Menu{Label: "Lessons", Options: []chat.Button{{Label: "Rooks", Action: "learn lesson=1"}}}
	first := r.firstStep(reply)
	wantText(t, r.Next(respond).Text, "direct messages")

	r.adapter.timing.slowView = 0
	r.Press(alice, first, "Rooks")
	got := r.deliver(chat.View, illustrated(pictured("Step 2", "two")))
	equal(t, "the press", fmt.Sprint(got.Text, got.Place), fmt.Sprint("learn lesson=1", study))
	if r.step("two").ID == first.ID {
		t.Error("the step is no message of its own")
	}

	r.Press(alice, first, "Next")
	r.deliver(chat.Public, failed("That task is open"))
	equal(t, "where a mistake goes", r.Next(postMessage).Channel, fake.DM(alice))

	r.Press(alice, first, "Explain to all")
	r.deliver(chat.Public, pictured("For all", "png"))
	equal(t, "where a public reply goes", r.Next(postMessage).Channel, fake.Channel)
	wantText(t, r.Next(postMessage).Text, "Posted in the channel")
	for method, want := range map[string]int{openView: 0, updateMessage: 0, respond: 1, postEphemeral: 0} {
		r.wantCount(method, want)
	}
}

func TestAnIllustratedReplyInDirectMessagesNeedsNoPointer(t *testing.T) {
	r := listening(t)
	r.Command(alice, fake.DM(alice), "learn")
	r.deliver(chat.View, illustrated(pictured("Step 1", "one")))
	r.step("one")
	r.wantCount(respond, 0)
	r.wantCount(openView, 0)
}

func TestAnIllustratedReplyToAMention(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Text: "learn"})
	_, err := r.arrival().Send(r.ctx, illustrated(picking()))
	r.must(err)
	all, _ := r.step("png").Choices()
	equal(t, "the picks", len(all), 3)
	wantText(t, r.Next(postEphemeral).Text, "direct messages")
}

func TestPickingInADirectMessage(t *testing.T) {
	r := listening(t)
	m := r.firstStep(picking("a1"))
	sent := func() string {
		got := r.arrival()
		equal(t, "the request", fmt.Sprint(got.Via, got.Text), fmt.Sprint(chat.ViaForm, "answer do=choose"))
		return got.Options["cells"]
	}
	r.Tick(alice, m) // which must bring no request
	r.PickAndPress(alice, m, "Submit", "b1", "a2")
	equal(t, "the cells", sent(), "b1 a2")
	r.PickAndPress(alice, m, "Submit")
	equal(t, "the cells if all were taken off", sent(), "")
	r.Press(alice, m, "Submit")
	equal(t, "the cells if none was touched", sent(), "a1")
}

func TestAFormClosesForAnIllustratedReply(t *testing.T) {
	r := listening(t)
	form := r.openForm(fake.Channel)
	done := make(chan error, 1)
	go func() { done <- r.deferring(chat.View, illustrated(pictured("Right!", "png")))(<-r.arrivals) }()
	r.Submit(alice, form, nil, nil)
	r.must(<-done)
	r.step("png")
	if left, open := r.Now(form); open {
		t.Errorf("the modal stays open, with %q", left.Text)
	}
}

func TestASlowIllustratedReplyLeavesNoLoadingModal(t *testing.T) {
	r := listening(t)
	r.adapter.timing.slowView = 0
	r.Command(alice, fake.Channel, "learn")
	got := r.arrival()
	r.must(got.Defer(r.ctx, chat.View))
	loading := r.Next(openView).Surface
	r.must(got.Deliver(r.ctx, illustrated(pictured("Step 1", "one"))))
	r.step("one")
	wantText(t, r.settled(loading).Text, "direct messages")
}

func TestARefusedDirectMessageFallsBackOnTheView(t *testing.T) {
	for method, code := range map[string]string{openDirect: "user_not_visible", postMessage: "messages_tab_disabled"} {
		t.Run(method, func(t *testing.T) {
			r := listening(t)
			r.Fail(method, fake.Fault{Error: code})
			r.Command(alice, fake.Channel, "learn")
			r.deliver(chat.View, illustrated(pictured("Step 1", "one", "Next")))
			// On a slow machine the trigger has run out, and the view is a private message.
			shown := r.Next(openView, respond)
			equal(t, "the view", fmt.Sprint(shown.OnlyFor, shown.Text, shown.Labels()), alice+"Step 1\n[Next]")
		})
	}
}

func TestASharedStepIsANewMessage(t *testing.T) {
	r := listening(t)
	first := r.post(pictured("Step 1", "one", "Next"))
	r.Press(alice, first, "Next")
	r.deliver(chat.Shared, pictured("Step 2", "two"))
	equal(t, "the channel", r.replies(), "Step 1 one | Step 2 two")
}

func TestAnAnimationIsSharedAsAFile(t *testing.T) {
	for how, channel := range map[chat.Delivery]string{chat.Public: fake.Channel, chat.Private: fake.DM(alice), chat.View: fake.DM(alice)} {
		t.Run(fmt.Sprint(how), func(t *testing.T) {
			r := listening(t)
			reply := note("The search")
			reply.Files = []chat.Attachment{{Name: "search.gif", Data: []byte("gif")}}
			r.Command(alice, fake.Channel, "explain")
			r.deliver(how, reply)
			shared := r.Next(completeUpload)
			equal(t, "the file", shared.Channel+string(shared.Files["search.gif"]), channel+"gif")
		})
	}
}

func TestALessonAndThenProgress(t *testing.T) {
	s := serve(t)
	direct := func(person string) fake.Surface {
		t.Helper()
		m := s.Next(postMessage).Surface
		equal(t, "the channel and the picture", fmt.Sprint(m.Channel, m.HasPicture()), fake.DM(person)+"true")
		return m
	}
	s.Command(bob, fake.Channel, "learn")
	step := direct(bob)
	for _, label := range step.Labels()[:2] {
		s.Press(bob, step, label)
		direct(bob)
	}
	s.Command(alice, fake.Channel, "progress person=<@"+bob+">")
	wantText(t, direct(alice).Text, "Lesson 1")
	s.wantCount(openView, 0)
}
