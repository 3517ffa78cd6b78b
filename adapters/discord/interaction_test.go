package discord

import (
	"context"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func (r *rig) command() dispatch.Interaction {
	r.Command(fake.From{}, "help", nil)
	return r.request().interaction
}

func (r *rig) press(m fake.Message, label string) taken {
	r.t.Helper()
	r.Press(fake.From{}, m, label)
	return r.request()
}

// deliver returns the type of the deferral, and the message that shows the reply.
func (r *rig) deliver(i dispatch.Interaction, how chat.Delivery, reply chat.Reply) (int, fake.Message) {
	r.t.Helper()
	must(r.t, i.Defer(r.t.Context(), how))
	deferral := r.last().Callback
	must(r.t, i.Deliver(r.t.Context(), reply))
	return deferral, r.last().Message
}

func TestDeliveries(t *testing.T) {
	r := connected(t, fake.Options{})
	private := say("only for you")
	private.Private = true
	for _, c := range []struct {
		how       chat.Delivery
		reply     chat.Reply
		ephemeral bool
	}{{chat.Public, say("all"), false}, {chat.Private, say("you"), true}, {chat.View, say("view"), true}, {chat.Public, private, false}} {
		deferral, m := r.deliver(r.command(), c.how, c.reply)
		same(t, "deferral, text and privacy", []any{deferral, m.Content, m.Ephemeral()}, []any{5, c.reply.Parts[0].Text[0].Text, c.ephemeral})
	}
}

func TestViews(t *testing.T) {
	r := connected(t, fake.Options{})
	_, public := r.deliver(r.command(), chat.Public, illustrated("answer"))

	pressed := r.press(public, "answer")
	same(t, "request", r.see(pressed), seen{Via: chat.ViaButton, Text: "do answer"})
	deferral, view := r.deliver(pressed.interaction, chat.View, illustrated("one"))
	same(t, "opens anew", []any{deferral, view.Ephemeral(), view.ID != public.ID}, []any{5, true, true})

	deferral, next := r.deliver(r.press(view, "one").interaction, chat.View, illustrated("two"))
	same(t, "changes in place", []any{deferral, next.ID, fileNames(next), next.Files[0].Alt}, []any{6, view.ID, []string{"two.png"}, "shows two"})

	mistake := say("expired")
	mistake.Failed = true
	_, beside := r.deliver(r.press(next, "two").interaction, chat.View, mistake)
	same(t, "a mistake goes beside", []any{beside.Content, beside.Ephemeral(), beside.ID != view.ID}, []any{"expired", true, true})

	_, shown := r.deliver(r.press(next, "two").interaction, chat.Public, say("to all"))
	same(t, "shown to the channel", []bool{shown.Ephemeral(), shown.ID == view.ID}, []bool{false, false})

	mistake.Picks = cells(2, 2)
	_, redrawn := r.deliver(r.press(next, "two").interaction, chat.View, mistake)
	same(t, "a mistake with the board's controls", redrawn.ID, view.ID)

	_, bare := r.deliver(r.press(redrawn, "a1").interaction, chat.View, say("done"))
	same(t, "files left", len(bare.Files), 0)
	same(t, "a layout stays one", bare.Components, []fake.Component{{Type: 10, Content: "done"}})
}

func TestForms(t *testing.T) {
	r := connected(t, fake.Options{})
	action := strings.Repeat("a", 90)
	open := chat.Reply{Form: &chat.Form{Title: "Solve", Action: action, Fields: []chat.Field{
		{Name: "board", Label: "Board", Kind: chat.ParagraphField, Required: true, Hint: "*x#"},
		{Name: "file", Label: "File", Kind: chat.FileField},
		{Name: "format", Label: "Format", Value: "game"},
	}}}
	must(t, r.command().Answer(t.Context(), open))
	first := r.last().Form
	must(t, r.command().Answer(t.Context(), open))
	form := r.last().Form
	same(t, "a fresh id", form.CustomID != first.CustomID, true)
	same(t, "inputs", form.Components, []fake.Component{
		{Type: 18, Label: "Board", Component: &fake.Component{Type: 4, CustomID: "board", Style: 2, Required: new(true), Placeholder: "*x#"}},
		{Type: 18, Label: "File", Component: &fake.Component{Type: 19, CustomID: "file", Required: new(false)}},
		{Type: 18, Label: "Format", Component: &fake.Component{Type: 4, CustomID: "format", Style: 1, Required: new(false), Value: "game"}},
	})

	r.Submit(form, map[string]string{"board": "*x\n#*"}, fake.File{Name: "b.txt", Data: []byte("*")})
	submitted := r.request()
	same(t, "request", r.see(submitted), seen{
		Via: chat.ViaForm, Text: action,
		Options: map[string]string{"board": "*x\n#*", "format": "game"}, Files: map[string]string{"b.txt": "*"},
	})
	must(t, submitted.interaction.Answer(t.Context(), open))
	w := r.last()
	same(t, "a form in answer to a form is a private message", []any{w.Callback, w.Message.Ephemeral()}, []any{4, true})
}

func TestControlsOfTheFirstRelease(t *testing.T) {
	r := connected(t, fake.Options{})
	send := func(kind int, data fake.Object) seen {
		r.Dispatch("INTERACTION_CREATE", fake.Object{"id": "1", "token": "t", "type": kind, "user": fake.Object{"id": "2"}, "data": data})
		return r.see(r.request())
	}
	same(t, "a menu of picks", send(3, fake.Object{"custom_id": "☰1", "values": []string{"answer round=1.1 add=c5"}}),
		seen{Via: chat.ViaButton, Text: "answer round=1.1 add=c5"})
	rows := []fake.Component{{Type: 1, Components: []fake.Component{{Type: 4, CustomID: "cells", Value: "a1"}}}}
	same(t, "a form of rows", send(5, fake.Object{"custom_id": "answer round=1.1", "components": rows}),
		seen{Via: chat.ViaForm, Text: "answer round=1.1", Options: map[string]string{"cells": "a1"}})
}

func TestIgnore(t *testing.T) {
	r := connected(t, fake.Options{})
	must(t, r.command().Ignore(t.Context()))
	same(t, "the deferral is private", r.Next().Message.Ephemeral(), true)
	same(t, "then", r.Next().Route, "DELETE /webhooks/{app}/{token}/messages/@original")

	_, m := r.deliver(r.command(), chat.Public, illustrated("go"))
	must(t, r.press(m, "go").interaction.Ignore(t.Context()))
	same(t, "a button's response", r.last().Callback, 6)
}

func TestInteractionFaults(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Fail(fake.Fault{Route: "/callback", Status: 502, Applied: true})
	must(t, r.command().Answer(t.Context(), say("once")))
	same(t, "a response that got through is not made twice", r.statuses(), []int{502, 400})

	r.Fail(fake.Fault{Route: "/callback", Status: 500})
	r.Fail(fake.Fault{Route: "PATCH", Status: 503, Applied: true})
	_, view := r.deliver(r.command(), chat.View, illustrated("view"))
	same(t, "files after a repeated edit", fileNames(view), []string{"view.png"})

	i := r.press(view, "view").interaction
	must(t, i.Defer(t.Context(), chat.View))
	mistake := illustrated("mistake")
	mistake.Failed = true
	r.Fail(fake.Fault{Route: "POST /webhooks", Status: 500, Applied: true})
	fails(t, i.Deliver(t.Context(), mistake), "500")
	same(t, "a follow-up has no nonce, so only an apology follows it", r.statuses(), []int{204, 500, 200})

	r.Fail(fake.Fault{Route: "PATCH", Status: 401, Code: 50027})
	fails(t, i.Deliver(t.Context(), say("too late")), "50027")
	same(t, "an expired interaction is not a revoked token", r.adapter.api.accepted.Err() == nil, true)

	r.Delete(view)
	must(t, i.Deliver(t.Context(), say("dismissed")))
}

func TestAFailedReplyLeavesNoThinking(t *testing.T) {
	r := connected(t, fake.Options{})
	fail := func(ctx context.Context, times int) fake.Write {
		i := r.command()
		must(t, i.Defer(t.Context(), chat.Public))
		for range times {
			r.Fail(fake.Fault{Route: "PATCH", Status: 400, Code: 200000})
		}
		fails(t, i.Deliver(ctx, say("answer")))
		return r.last()
	}
	holds(t, fail(t.Context(), 1).Message.Content, "could not show")
	holds(t, fail(t.Context(), 2).Route, "DELETE")
	late, cancel := context.WithCancel(t.Context())
	cancel()
	holds(t, fail(late, 0).Message.Content, "could not show")
}

func TestSharedStepsChangeThePublicMessage(t *testing.T) {
	r := connected(t, fake.Options{})
	_, view := r.deliver(r.command(), chat.View, illustrated("view"))
	_, first := r.deliver(r.press(view, "view").interaction, chat.Shared, illustrated("one"))
	same(t, "from a private view", []bool{first.Ephemeral(), first.ID == view.ID}, []bool{false, false})

	deferral, next := r.deliver(r.press(first, "one").interaction, chat.Shared, illustrated("two"))
	same(t, "in place", []any{deferral, next.ID, next.Ephemeral(), fileNames(next)}, []any{6, first.ID, false, []string{"two.png"}})

	mistake := say("expired")
	mistake.Failed = true
	_, beside := r.deliver(r.press(next, "two").interaction, chat.Shared, mistake)
	same(t, "a mistake", []any{beside.Content, beside.Ephemeral(), beside.ID != first.ID}, []any{"expired", true, true})
}

func TestAnAnimationReachesPeople(t *testing.T) {
	r := connected(t, fake.Options{})
	reply := say("the search")
	reply.Files = []chat.Attachment{{Name: "search.gif", Data: []byte("GIF89a")}}
	for _, how := range []chat.Delivery{chat.Public, chat.Private, chat.View} {
		_, m := r.deliver(r.command(), how, reply)
		same(t, "files", fileNames(m), []string{"search.gif"})
	}
	// In a layout only a gallery plays it.
	same(t, "gallery", len(new(Adapter).render(reply, layoutRoom()).Components[1].Items), 1)
}

func TestAUserOptionIsAMention(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Command(fake.From{}, "progress", fake.Object{"person": fake.From{}})
	got := r.request()
	same(t, "person", got.Options["person"], "<@"+got.Person+">")
}
