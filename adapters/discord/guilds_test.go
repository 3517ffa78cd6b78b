package discord

import (
	"strconv"
	"strings"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const club, lobby = "300", "301"

func TestOneGreetingForEachJoining(t *testing.T) {
	l := newLive(t)
	same(t, "greetings on connecting", len(l.settled()), 0)

	l.Join(fake.Membership{Guild: club, SystemChannel: lobby})
	hello := l.only().Message
	same(t, "greeting", []any{hello.From.Channel, hello.ReplyTo, hello.HasPicture(), isChinese(hello.Content)}, []any{lobby, "", true, false})
	for _, label := range []string{"Learn", "Try a board", "Help"} {
		l.Answer(l.Press(fake.From{}, hello, label))
	}
	l.settled()

	l.Outage(club)
	l.Drop()
	l.waitConnected(2)
	l.Invalidate(false)
	l.waitConnected(3)
	l.Outage(club)
	same(t, "greetings after outages and reconnects", len(l.settled()), 0)

	l.Kick(club)
	l.Join(fake.Membership{Guild: club, SystemChannel: lobby, Locale: "zh-CN", Joined: time.Now().Add(time.Second)})
	same(t, "a second joining, in Chinese", isChinese(l.only().Message.Content), true)
}

func TestAMessagesAuthorIsAnAdminByTheGuildsRoles(t *testing.T) {
	r := connected(t, fake.Options{})
	check := func(who string, from fake.From, want bool) {
		t.Helper()
		r.Say(from, "hi")
		profile, err := r.request().Profile(t.Context())
		must(t, err)
		same(t, who, profile.Admin, want)
	}
	grant := func(role, permissions string) {
		r.Dispatch("GUILD_ROLE_UPDATE", fake.Object{"guild_id": fake.Guild, "role": fake.Object{"id": role, "permissions": permissions}})
	}
	check("a member", fake.From{}, false)
	check("the owner", fake.From{User: fake.Owner}, true)
	check("the owner in a direct message", fake.From{User: fake.Owner, Direct: true}, false)
	check("a role with Manage Server", fake.From{Admin: true}, true)
	grant(fake.AdminRole, "3072")
	check("a role that has lost it", fake.From{Admin: true}, false)
	r.Dispatch("GUILD_UPDATE", fake.Object{"id": fake.Guild, "owner_id": "1"})
	check("the former owner", fake.From{User: fake.Owner}, false)
	check("the new owner", fake.From{User: "1"}, true)
	grant(fake.Guild, "8")
	check("a member, once everyone is an administrator", fake.From{}, true)
}

// The dispatcher would hide a repeat, so this one looks at what the adapter hands on.
func TestOnlyAFreshJoiningIsHandedOn(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Outage(fake.Guild)
	r.Join(fake.Membership{Guild: "1"})
	r.Join(fake.Membership{Guild: "2", SystemChannel: lobby, Joined: time.Now().Add(-time.Hour)})
	r.Join(fake.Membership{Guild: club, SystemChannel: lobby})
	r.Outage(club)
	r.Say(fake.From{}, "last")
	got := r.request()
	same(t, "request", []any{got.Via, got.Text, got.Place}, []any{chat.ViaMention, "hi", placeOf(club, lobby)})
	same(t, "the next", r.request().Text, "last")

	for _, code := range []int{50001, 50013} {
		r.adapter.api.denials.forget(lobby)
		r.Fail(fake.Fault{Route: "POST /channels", Status: 403, Code: code})
		_, err := got.conversation.Send(t.Context(), say("hello"))
		must(t, err)
		same(t, "tries in a closed channel", r.statuses(), []int{403})
	}
}

func TestLocales(t *testing.T) {
	r := connected(t, fake.Options{})
	for locale, want := range map[string]string{"en-US": "", "zh-CN": "zh-CN", "en-GB": "en-GB"} {
		r.SetLocale(fake.Guild, locale)
		r.Say(fake.From{}, "<@&"+fake.BotRole+"> hi")
		got := r.request()
		same(t, "a message", []any{got.Locale, got.GroupLocale, got.Via}, []any{"", want, chat.ViaMention})
		r.Command(fake.From{Locale: "zh-TW"}, "help", nil)
		got = r.acknowledged()
		same(t, "a command", []string{got.Locale, got.GroupLocale}, []string{"zh-TW", want})
	}
}

func TestTheAdapterSpeaksTheReplysLanguage(t *testing.T) {
	reply := chat.Reply{Locale: "zh", Files: []chat.Attachment{{Name: "huge", Data: make([]byte, maxUploadBytes+1)}}}
	same(t, "a file left out", isChinese(*new(Adapter).render(reply, fullRoom()).Content), true)

	r := connected(t, fake.Options{})
	for replyLocale, chinese := range map[string]bool{"": true, "en": false} {
		id := r.Command(fake.From{Locale: "zh-CN"}, "help", nil)
		i := r.request().interaction
		must(t, i.Defer(t.Context(), chat.Private))
		r.Fail(fake.Fault{Route: "PATCH /webhooks", Status: 400, Code: 50035})
		reply := say("lost")
		reply.Locale = replyLocale
		fails(t, i.Deliver(t.Context(), reply), "50035")
		same(t, "the apology", isChinese(r.Answer(id).Message.Content), chinese)
	}
}

func TestWhoIsVisiting(t *testing.T) {
	r := connected(t, fake.Options{})
	for from, want := range map[fake.From][]bool{
		{}:                               {false, false},
		{Direct: true}:                   {false, true},
		{Direct: true, OwnInstall: true}: {false, true},
		{Visiting: true}:                 {true, false},
		{Visiting: true, Direct: true}:   {true, false},
	} {
		r.Command(from, "help", nil)
		got := r.acknowledged()
		same(t, "visiting and direct", []bool{got.Visiting, got.Place.Direct}, want)
	}
}

// The stand-in fails the test for any call on the channel.
func TestAStudentsOwnInstall(t *testing.T) {
	l := newLive(t)
	for _, me := range []fake.From{{User: "11", Visiting: true}, {User: "12", Visiting: true, Direct: true}} {
		answer := func(id string) fake.Message { return l.Answer(id).Message }
		solved := answer(l.Submit(l.Answer(l.Command(me, "solve", nil)).Form, map[string]string{"board": fourBombs}))
		holds(t, solved.Text(), "4 bombs")
		same(t, "a picture", solved.HasPicture(), true)
		page := answer(l.Press(me, solved, "Explain"))
		same(t, "a next page", answer(l.Press(me, page, "Steps")).Text() != page.Text(), true)
		holds(t, answer(l.Menu(me, l.Say(me, twoBombs))).Text(), "2 bombs")
		holds(t, answer(l.Command(me, "practice start", nil)).Text(), "needs me")

		me.User += "0" // someone else, who is not near the limit on requests
		for words, options := range map[string]fake.Object{
			"check": {"board": fourBombs, "cells": "a1"}, "explain": {"board": fourBombs}, "random": nil, "learn": nil,
		} {
			m := answer(l.Command(me, words, options))
			if strings.Contains(m.Text(), "needs me") || !m.HasPicture() && len(m.Components) == 0 {
				t.Errorf("%s: %q", words, m.Text())
			}
		}
	}
}

func TestNoButtonOfAVisitNeedsTheBotThere(t *testing.T) {
	l := newLive(t)
	people := 100 // each press is somebody else's, to stay under the limit on requests
	visitor := func() fake.From { people++; return fake.From{User: strconv.Itoa(people), Visiting: true} }
	board := fake.Object{"board": fourBombs}
	options := map[string]fake.Object{"solve": board, "explain": board, "random": {"seed": 7}}
	var open []fake.Message
	for _, words := range []string{"learn", "solve", "explain", "random"} {
		open = append(open, l.Answer(l.Command(visitor(), words, options[words])).Message)
	}
	pressed := map[string]bool{}
	for ; len(open) > 0; open = open[1:] {
		for _, row := range open[0].Components {
			for _, button := range row.Components {
				if button.Label == "" || button.Disabled || pressed[button.Label] {
					continue
				}
				pressed[button.Label] = true
				m := l.Answer(l.Press(visitor(), open[0], button.Label)).Message
				if strings.Contains(m.Text(), "needs me") {
					t.Errorf("%s (%s): %q", button.Label, button.CustomID, m.Text())
				}
				open = append(open, m)
				for i := range open {
					if open[i].ID == m.ID { // a view that has become a layout stays one
						open[i].Flags = m.Flags
					}
				}
			}
		}
	}
	same(t, "Explain was among the buttons", pressed["Explain"], true)
}

func TestWhoIsAMember(t *testing.T) {
	r := connected(t, fake.Options{})
	for place, want := range map[[2]string]bool{{fake.Guild, fake.Owner}: true, {fake.Guild, fake.Stranger}: false, {club, fake.Owner}: false} {
		member, err := r.adapter.IsMember(t.Context(), place[0], place[1])
		must(t, err)
		same(t, place[1]+" in "+place[0], member, want)
	}
	r.Fail(fake.Fault{Route: "/members", Status: 404})
	if _, err := r.adapter.IsMember(t.Context(), fake.Guild, fake.Owner); err == nil {
		t.Error("a 404 with no code is taken for an answer")
	}
}
