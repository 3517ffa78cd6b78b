package cli

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

// varying is what differs from one run to the next.
var varying = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(round|begin)=[a-zA-Z0-9]+`), "$1=SESSION"},
	{regexp.MustCompile(`·[A-Z0-9]+"`), `·STAMP"`},
	{regexp.MustCompile(`("block_id":"\w+)~[^"]+`), "$1~STAMP"},
	{regexp.MustCompile(`<t:\d+`), "<t:TIME"},
	{regexp.MustCompile(`date\^\d+`), "date^TIME"},
	{regexp.MustCompile(`"timestamp":\d+`), `"timestamp":0`},
	{regexp.MustCompile(`\d+ \w{3} \d\d:\d\d:\d\d UTC`), "TIME"},
	{regexp.MustCompile(`\b\d{18,19}\b|\bF\d+\b`), "ID"},
}

// payloads is a transcript with a line of JSON for each piece of a message.
type payloads struct {
	t    *testing.T
	text strings.Builder
}

func (p *payloads) add(heading string, pieces ...any) {
	fmt.Fprintln(&p.text, "==", heading)
	encoder := json.NewEncoder(&p.text)
	encoder.SetEscapeHTML(false)
	for _, piece := range pieces {
		must(p.t, encoder.Encode(piece))
	}
}

func (p *payloads) wantPinned(name string) {
	text := p.text.String()
	for _, v := range varying {
		text = v.pattern.ReplaceAllString(text, v.with)
	}
	wantPinned(p.t, name, text)
}

func TestPinnedDiscordPayloads(t *testing.T) {
	t.Parallel()
	discord, got := fakediscord.Start(t, fakediscord.Options{}), payloads{t: t}
	startServer(t, discord.Env())
	discord.WaitReady(1)
	var me fakediscord.From
	note := func(heading string, w fakediscord.Write) fakediscord.Message {
		m := w.Message
		pieces := []any{fakediscord.Object{"content": m.Content, "flags": m.Flags, "reply": m.ReplyTo != ""}}
		for _, f := range m.Files {
			pieces = append(pieces, fakediscord.Object{"file": f.Name, "alt": f.Alt})
		}
		for _, c := range m.Components {
			pieces = append(pieces, c)
		}
		got.add(heading, pieces...)
		return m
	}
	answer := func(heading, interaction string) fakediscord.Message {
		return note(heading, discord.Answer(interaction))
	}
	post := func(heading, words string) fakediscord.Message {
		for {
			if w := discord.Next(); w.Interaction == "" && strings.Contains(w.Message.Text(), words) {
				return note(heading, w)
			}
		}
	}

	for _, command := range discord.Commands() {
		options := command.Options
		command.Options = nil
		got.add("registration", command)
		for _, option := range options {
			got.add("registration of "+option.Name, option)
		}
	}
	discord.Say(me, example)
	page := answer("explain", discord.Press(me, post("paste", "4 bombs"), "Explain"))
	answer("steps", discord.Press(me, page, "Steps"))
	answer("check", discord.Command(me, "check", fakediscord.Object{"board": "*x*## **x** *#x#*", "cells": "a1 b2 e3"}))
	answer("random", discord.Command(me, "random", fakediscord.Object{"seed": 7}))
	answer("help", discord.Command(me, "help", nil))
	answer("mistake", discord.Command(me, "random", fakediscord.Object{"size": "99x99"}))
	got.add("solve form", discord.Answer(discord.Command(me, "solve", nil)).Form)

	own := fakediscord.File{Name: "own.txt", Data: []byte(rows)}
	answer("start", discord.Command(me, "practice start", fakediscord.Object{"file": own, "time": "1h"}))
	view := answer("view", discord.Press(me, post("round", "Round 1"), "Answer"))
	answer("tap", discord.Tap(me, view, "c1"))
	answer("verdict", discord.Command(me, "answer", fakediscord.Object{"cells": "c1 b2 a3 e3"}))
	discord.Answer(discord.Command(me, "practice next", nil))
	post("result", "is closed")
	got.wantPinned("discord.txt")
}

func TestPinnedSlackPayloads(t *testing.T) {
	t.Parallel()
	slack, got := fakeslack.Start(t, fakeslack.Options{}), payloads{t: t}
	startServer(t, slack.Env())
	slack.WaitConnected(1)
	const me = fakeslack.Alice
	note := func(heading string, s fakeslack.Surface) fakeslack.Surface {
		pieces := []any{fakeslack.Object{"private": s.OnlyFor != "", "thread": s.Thread != "", "title": s.Title, "text": s.Raw["text"], "submit": s.Raw["submit"]}}
		blocks, _ := s.Raw["blocks"].([]any)
		for _, block := range blocks {
			// On a slow machine a message's picture comes in a message of its own.
			if block.(fakeslack.Object)["type"] != "image" {
				pieces = append(pieces, block)
			}
		}
		got.add(heading, pieces...)
		return s
	}
	next := func(heading, words string) fakeslack.Surface {
		call, ok := slack.Take(func(c fakeslack.Call) bool { return strings.Contains(c.Title+c.Text, words) })
		if !ok {
			t.Fatalf("%s: nothing said %q", heading, words)
		}
		return note(heading, call.Surface)
	}
	command := func(heading, typed, words string) {
		slack.Command(me, fakeslack.Channel, typed)
		next(heading, words)
	}

	slack.Say(fakeslack.Post{Text: example})
	slack.Press(me, next("paste", "4 bombs"), "Explain")
	slack.Press(me, next("explain", "segment"), "Steps")
	next("steps", "Step 1")
	command("check", "check "+example+" cells=a1 b2 e3", "1 short")
	command("random", "random seed=7", "6x6-")
	command("help", "help", "things to try")
	command("mistake", "random size=99x99", "50")
	slack.Command(me, fakeslack.Channel, "solve")
	note("solve form", slack.Next("views.open").Surface)

	slack.Command(me, fakeslack.Channel, "practice start file time=1h")
	slack.Submit(me, slack.Next("views.open").Surface, map[string]string{"boards": rows}, nil)
	slack.Press(me, next("round", "Round 1 of 1"), "Answer")
	form := note("view", slack.Next("views.open").Surface)
	note("verdict", slack.Pick(me, form, "c1", "b2", "a3", "e3"))
	command("result", "practice next", "is closed")
	got.wantPinned("slack.txt")
}

func TestPinnedSlackManifest(t *testing.T) {
	t.Parallel()
	wantPinned(t, "manifest.txt", printed(t, "", "manifest"))
}
