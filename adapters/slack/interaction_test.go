package slack

import (
	"strings"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

var boardForm = chat.Reply{Form: &chat.Form{Title: "Solve", Action: "solve", Fields: []chat.Field{
	{Name: "format", Label: "Format"},
	{Name: "board", Label: "Board", Kind: chat.ParagraphField, Hint: "*x#"},
	{Name: "file", Label: "File", Kind: chat.FileField},
}}}

// openView shows the reply in a modal that a command opened.
func (r *rig) openView(channel string, reply chat.Reply) fake.Surface {
	r.t.Helper()
	r.Command(alice, channel, "explain")
	r.deliver(chat.View, reply)
	return r.settled(r.Next(openView).Surface)
}

func (r *rig) openForm(channel string) fake.Surface {
	r.t.Helper()
	r.Command(alice, channel, "solve")
	r.must(r.arrival().Answer(r.ctx, boardForm))
	return r.Next(openView).Surface
}

// submit sends the form with a board in it, and plays the dispatcher with answer.
func (r *rig) submit(form fake.Surface, answer func(arrival) error) (shown map[string]string) {
	r.t.Helper()
	done := make(chan error)
	go func() { done <- answer(<-r.arrivals) }()
	shown = r.Submit(alice, form, map[string]string{"board": "*x\n<*"}, map[string][]byte{"a.txt": []byte("*")})
	r.must(<-done)
	return shown
}

func (r *rig) deferring(how chat.Delivery, reply chat.Reply) func(arrival) error {
	return func(got arrival) error {
		if err := got.Defer(r.ctx, how); err != nil {
			return err
		}
		return got.Deliver(r.ctx, reply)
	}
}

func TestWhereTheBotIsNoMember(t *testing.T) {
	r := listening(t)
	reply := pictured("4 bombs", "png", "Explain")
	reply.Files = []chat.Attachment{{Name: "tests.zip", Data: []byte("zip")}}
	for channel, advice := range map[string]string{fake.Outside: "/invite", fake.Between: "Message me directly"} {
		r.Command(alice, channel, "solve")
		r.deliver(chat.Public, reply)
		r.submit(r.openForm(channel), r.deferring(chat.Public, reply))
		for range 2 {
			m := r.Next(respond)
			wantText(t, m.Text, "4 bombs", advice, "tests.zip in a direct message")
			equal(t, "where and for whom", m.Channel+m.OnlyFor, channel)
			share, _ := r.Take(func(c fake.Call) bool { return c.Files["tests.zip"] != nil })
			equal(t, "where the file went", share.Channel, fake.DM(alice))
		}
	}
}

func TestPrivateReplies(t *testing.T) {
	r := listening(t)
	reply := pictured("verdict", "png")
	reply.Files = []chat.Attachment{{Name: "scores.csv", Data: []byte("csv")}}
	r.Command(alice, fake.Channel, "export")
	r.deliver(chat.Private, reply)
	m := r.Next(respond)
	wantText(t, m.Text, "verdict", "scores.csv in a direct message")
	equal(t, "who sees it", m.OnlyFor, alice)
	equal(t, "where the file went", r.Next(completeUpload).Channel, fake.DM(alice))
	r.adapter.Drain(r.ctx)
	r.wantCount(startUpload, 1) // none for the picture

	r.Fail(respond, fake.Fault{Status: 404})
	r.Command(alice, fake.Channel, "solve")
	r.deliver(chat.Public, failed("row 2 is short"))
	wantText(t, r.Next(postEphemeral).Text, "row 2 is short")
	r.wantCount(postMessage, 0)

	r.Command(alice, fake.DM(alice), "hint")
	r.deliver(chat.Private, pictured("hint", "png"))
	equal(t, "whether a direct reply has its picture", hasPicture(r.settled(r.Next(postMessage).Surface)), true)
}

func TestAnUnconfirmedPostIsNotRepeated(t *testing.T) {
	r := listening(t)
	r.Fail(postMessage, fake.Fault{Status: 500})
	r.Fail(readChannel, fake.Fault{Error: "missing_scope"})
	r.Command(alice, fake.Channel, "solve")
	if r.deferring(chat.Public, note("4 bombs"))(r.arrival()) == nil {
		t.Error("no error")
	}
	wantText(t, r.Next(respond).Text, "did not confirm")
	r.wantCount(postMessage, 1)
}

func TestAViewChangesInPlace(t *testing.T) {
	r := listening(t)
	page := pictured("page 1", "one", "Next")
	page.Title, page.Menu = "Explain", &chat.Menu{Label: "Jump", Options: []chat.Button{{Label: "Step 9", Action: "step 9", On: true}}}
	v := r.openView(fake.Channel, page)
	equal(t, "the view", v.Title+v.Text, "Explainpage 1\n")

	r.Press(alice, v, "Step 9")
	got := r.deliver(chat.View, withButtons(withGrid("page 9", longGrid()), "Back"))
	if got.Text != "step 9" || got.Via != chat.ViaButton || got.Place != study {
		t.Errorf("got %+v", got.Request)
	}
	v = r.settled(v)
	equal(t, "the view", v.Text, "page 9\nThe grid is too long to show here.\n")

	r.Press(alice, v, "Back")
	r.deliver(chat.View, page)
	equal(t, "the view", r.settled(v).Text, "page 1\n")
	r.wantCount(startUpload, 0)
	r.wantCount(openView, 1)

	r.Delete(v)
	r.Press(alice, v, "Back")
	r.deliver(chat.View, page)
	r.wantCount(respond, 0)
}

func TestANoticeKeepsTheView(t *testing.T) {
	r := listening(t)
	v := r.openView(fake.Channel, pictured("page 1", "one", "Hint"))
	check := func(want string) fake.Surface {
		t.Helper()
		now := r.settled(v)
		equal(t, "the view", now.Text+strings.Join(now.Labels(), ","), want)
		return now
	}
	r.Press(alice, v, "Hint")
	r.deliver(chat.View, failed("expired"))
	v = check("expired\npage 1\nHint")

	r.Press(alice, v, "Hint")
	r.must(r.arrival().Answer(r.ctx, note("slow down")))
	v = check("slow down\npage 1\nHint")

	// The second click was made on a page that the first has replaced.
	r.Press(alice, v, "Hint")
	r.Press(alice, v, "Hint")
	r.deliver(chat.View, withButtons(note("page 2"), "Back"))
	r.deliver(chat.Private, note("add c2"))
	check("add c2\npage 2\nBack")
}

func TestShowToChannelFromAView(t *testing.T) {
	r := listening(t)
	said := r.Say(fake.Post{Text: board})
	r.arrival()
	r.SolveBoard(bob, said)
	equal(t, "the text", r.deliver(chat.Public, withButtons(note("4 bombs"), "Explain")).Text, board)
	r.Press(alice, r.Next(postMessage).Surface, "Explain")
	r.deliver(chat.View, withButtons(note("page 1"), "Show"))
	v := r.Next(openView).Surface
	r.Press(alice, v, "Show")
	r.deliver(chat.Public, note("for all"))
	m := r.Next(postMessage)
	equal(t, "the post", m.Channel+m.Thread+m.Text, fake.Channel+said.ID+"for all\n")
	wantText(t, r.settled(v).Text, "Posted", "page 1")
}

func TestAResponseURLIsNotOverused(t *testing.T) {
	r := listening(t)
	v := r.openView(fake.Outside, withButtons(note("page 1"), "Show"))
	for range responseURLUses + 1 {
		r.Press(alice, v, "Show")
		r.deliver(chat.Public, note("for all"))
	}
	r.wantCount(respond, responseURLUses)
	wantText(t, r.settled(v).Text, "Only you can see this", "page 1")
}

func TestASlowReplyFindsAModalWaiting(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.slowView = 0
	r.connect(r)
	r.Command(alice, fake.Channel, "explain")
	got := r.arrival()
	r.must(got.Defer(r.ctx, chat.View))
	v := r.Next(openView).Surface
	wantText(t, v.Text, "Working")
	r.must(got.Deliver(r.ctx, note("page 1")))
	equal(t, "the view", r.settled(v).Text, "page 1\n")
}

func TestAModalThatDoesNotOpen(t *testing.T) {
	r := listening(t)
	r.Fail(openView, fake.Fault{Error: "expired_trigger_id", Times: 2})
	r.Command(alice, fake.Channel, "explain")
	r.deliver(chat.View, withButtons(note("page 1"), "Next"))
	equal(t, "the reply", r.Next(respond).Labels()[0], "Next")

	r.Command(alice, fake.Channel, "solve")
	if r.arrival().Answer(r.ctx, boardForm) == nil {
		t.Error("no error")
	}
	wantText(t, r.Next(respond).Text, "did not open the form")
}

func TestAMistakeStaysInTheForm(t *testing.T) {
	r := listening(t)
	form := r.openForm(fake.Channel)
	shown := r.submit(form, func(got arrival) error {
		if got.Via != chat.ViaForm || got.Text != "solve" || got.Place != study || len(got.Options) != 1 ||
			got.Options["board"] != "*x\n<*" || len(got.Files) != 1 {
			t.Errorf("got %+v", got.Request)
		}
		return got.Answer(r.ctx, failed("'<' at row 2"))
	})
	equal(t, "the error", shown["board"], "'<' at row 2")
	for _, how := range []chat.Delivery{chat.Public, chat.Private, chat.View} {
		equal(t, "the error found later", r.submit(form, r.deferring(how, failed("later")))["board"], "later")
	}

	// A mistake with buttons cannot stand under a field.
	r.submit(form, func(got arrival) error { return got.Answer(r.ctx, withButtons(failed("which?"), "Robots")) })
	equal(t, "the button", r.Next(respond).Labels()[0], "Robots")
	if _, open := r.Now(form); open {
		t.Error("the form is still open")
	}
}

func TestAFormBecomesAView(t *testing.T) {
	r := listening(t)
	form := r.openForm(fake.Channel)
	r.submit(form, r.deferring(chat.View, pictured("page 1", "one", "Type")))
	wantText(t, r.Next("ack").Text, "page 1")
	v := r.settled(form)

	r.Press(alice, v, "Type")
	r.must(r.arrival().Answer(r.ctx, boardForm))
	r.submit(r.settled(v), r.deferring(chat.Private, note("verdict")))
	equal(t, "the view", r.settled(v).Text, "verdict\n")

	form = r.openForm(fake.Channel)
	r.submit(form, r.deferring(chat.View, largest()))
	wantText(t, r.Next("ack").Text+r.Next("ack").Text, "Working")
	all, _ := r.settled(form).Choices()
	equal(t, "the options of a view too large for an ack", len(all), 100)
}

func TestASlowSubmissionIsAcknowledgedAnyway(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.formAck = 500 * time.Millisecond
	r.connect(r)
	var slow arrival
	form := r.openForm(fake.Channel)
	r.submit(form, func(got arrival) error { slow = got; return got.Defer(r.ctx, chat.View) })
	wantText(t, r.settled(form).Text, "Working")
	r.must(slow.Deliver(r.ctx, note("page 1")))
	equal(t, "the view", r.settled(form).Text, "page 1\n")

	r.submit(r.openForm(fake.Channel), func(got arrival) error { slow = got; return nil })
	r.must(slow.Answer(r.ctx, failed("too late for the form")))
	wantText(t, r.Next(respond).Text, "too late for the form")
}
