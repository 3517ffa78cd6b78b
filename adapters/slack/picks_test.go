package slack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// picking is a round's view with the given cells chosen.
func picking(chosen ...string) chat.Reply {
	reply := pictured("Place 2 bombs", "png")
	reply.Parts[0].Grid, reply.Choose, reply.Typed = "**\n*#", "answer do=choose", chat.Text{{Text: "Type it."}}
	reply.Buttons = [][]chat.Button{{{Label: "Start over", Action: "answer do=clear"}, {Label: "Hint", Action: "hint had=0"}}}
	for _, cell := range []string{"a1", "b1", "a2"} {
		reply.Picks = append(reply.Picks, []chat.Button{{Label: cell, Action: "answer add=" + cell, On: slices.Contains(chosen, cell)}})
	}
	return reply
}

// answering plays the dispatcher for one submission of picks, and gives the cells that it held.
func (r *rig) answering(verdict chat.Reply) <-chan string {
	cells := make(chan string, 1)
	go func() {
		got := <-r.arrivals
		err := r.deferring(chat.View, verdict)(got)
		if chosen, ok := got.Options["cells"]; err != nil || !ok || got.Via != chat.ViaForm || got.Text != "answer do=choose" {
			cells <- fmt.Sprint(got.Request, err)
		} else {
			cells <- chosen
		}
	}()
	return cells
}

func TestPickingTakesOneCall(t *testing.T) {
	r := listening(t)
	v := r.openView(fake.Channel, picking("a1"))
	all, chosen := v.Choices()
	equal(t, "the form", fmt.Sprint(v.Text, all, chosen, v.Labels()), "Place 2 bombs\n```\n**\n*#\n```\n[a1 b1 a2] [a1] [Start over Hint]")

	sent := r.answering(picking("a1"))
	r.Submit(alice, v, nil, nil)
	equal(t, "the cells if none was touched", <-sent, "a1")

	sent = r.answering(picking())
	v = r.Pick(alice, v)
	equal(t, "the cells if all were taken off", <-sent, "")

	sent = r.answering(failed("Round 1 is over"))
	equal(t, "the error", r.Pick(alice, v, "a2").Text+<-sent, "Round 1 is overa2")

	sent = r.answering(pictured("Right!", "png"))
	equal(t, "the verdict", r.Pick(alice, v, "b1", "a2").Text+<-sent, "Right!\nb1 a2")
	r.adapter.Drain(r.ctx)
	for method, want := range map[string]int{openView: 1, updateView: 0, startUpload: 0} {
		r.wantCount(method, want)
	}
}

func TestOnlyStartingOverDropsWhatIsChosenAndNotSent(t *testing.T) {
	r := listening(t)
	v := r.openView(fake.Channel, picking())
	inputID := func(v fake.Surface) any {
		for _, block := range v.Raw["blocks"].([]any) {
			if b := block.(fake.Object); b["type"] == "input" {
				return b["block_id"]
			}
		}
		return nil
	}
	for _, c := range []struct {
		press string
		reply chat.Reply
		kept  bool
	}{{"Hint", picking(), true}, {"Hint", failed("No hint is left"), true}, {"Start over", picking(), false}} {
		r.Press(alice, v, c.press)
		r.deliver(chat.View, c.reply)
		next := r.settled(v)
		equal(t, "whether "+c.press+" keeps the input", inputID(next) == inputID(v), c.kept)
		equal(t, "what the form submits", next.Raw["callback_id"], "answer do=choose")
		v = next
	}
}

func TestThoseTurnedAwayLearnHowToType(t *testing.T) {
	r := strict(t)
	round := r.post(withButtons(note("round"), "Answer"))
	for n := range 120 {
		person := fmt.Sprint("U", n)
		r.Press(person, round, "Answer")
		r.deliver(chat.View, picking())
		got := r.Next(openView, respond)
		if got.OnlyFor != person || got.IsModal() != (n < 100) || strings.Contains(got.Text, "Type it.") == (n < 100) {
			t.Fatalf("person %d got %s: %q", n, got.Method, got.Text)
		}
	}
	form := boardForm
	form.Typed = chat.Text{{Text: "Type it."}}
	r.Command(alice, fake.Channel, "answer do=type")
	r.must(r.arrival().Answer(r.ctx, form))
	wantText(t, r.Next(respond).Text, "Type it.")
}

func TestA429NeverHoldsAModalBack(t *testing.T) {
	r := listening(t)
	v := r.openView(fake.Channel, picking())
	r.Fail(updateView, fake.Fault{Status: 429, RetryAfter: 3600})
	r.Fail(openView, fake.Fault{Status: 429, RetryAfter: 3600})
	for range 2 {
		r.Press(alice, v, "Hint")
		r.deliver(chat.View, picking())
		r.Command(bob, fake.Channel, "answer")
		r.deliver(chat.View, picking())
		wantText(t, r.Next(respond).Text, "Type it.", "Place 2 bombs", "**\n*#")
		wantText(t, r.Next(respond).Text, "Type it.")
	}
	r.wantCount(updateView, 1)
	r.wantCount(openView, 2)
}

func TestDoneTakesWhatIsChosenAndNotSent(t *testing.T) {
	r := listening(t)
	reply := picking("a1")
	reply.Buttons[0] = append(reply.Buttons[0], chat.Button{Label: "Done", Action: "answer do=done", HandsIn: true})
	v := r.openView(fake.Channel, reply)
	r.PickAndPress(alice, v, "Done", "b1", "a2")
	got := r.arrival()
	equal(t, "the request", got.Text+": "+got.Options["cells"], "answer do=done: b1 a2")
	r.Press(alice, v, "Done")
	equal(t, "the cells if none was touched", r.arrival().Options["cells"], "")
	r.PickAndPress(alice, v, "Done")
	equal(t, "the cells if the list was emptied", r.arrival().Options["cells"], chat.NoPicks)
}
