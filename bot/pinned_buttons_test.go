package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// The actions in this file are spelled as commit f65d1ea posted them. Those messages are
// still in people's channels, so never change one.

func TestReleasedButtonsStillWork(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format1.open(t, database)
		for _, press := range []struct{ channel, person, action, want string }{
			{"boards", "bob", "explain kept=sa91748013582503fba68", "Segments."},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=segments", "Segments."},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=graph", "picture graph.png"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=proof", "picture proof.png"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=cells", "picture cells.png"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=steps", "Step 1 of 4"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=steps step=3", "Step 3 of 4"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=steps step=2 by=next", "Step 2 of 4"},
			{"boards", "bob", "explain kept=sa91748013582503fba68 page=steps step=1 by=back", "Step 1 of 4"},
			{"boards", "bob", "explain kept=sf27caee40ab935251eb6 page=steps", "Starting from your 1 bomb"},
			{"boards", "bob", "show kept=sa91748013582503fba68 page=segments step=0", "Segments."},
			{"boards", "bob", "show kept=sa91748013582503fba68 page=steps step=2", "Step 2 of 4"},
			{"boards", "bob", "reveal kept=s5cb841d6b22cc428ac25", "8 bombs on this 6×6 board"},
			{"boards", "bob", "solve kept=s1b6fcf3dbc81b805d472", "2 bombs on this 2×2 board"},
			{"boards", "bob", "solve kept=s1a2f43fba16ec7264646", "2 planks to cover the mud in this 2×3 field"},
			{"boards", "bob", "solve kept=s57db5a7bddf8bebc25b0", "Read with . as empty, x as soft stone."},
			{"boards", "bob", "check kept=sf2c3cc000ca669369f62", "legal, but 1 short"},

			{"study", "bob", "answer round=vjsonq5ihxkb3n.1", "1 B x * # #\n2 * B x * *\n3 * # x # B"},
			{"study", "bob", "answer round=vjsonq5ihxkb3n.1 drop=a1", "Legal: 2 bombs"},
			{"study", "bob", "answer round=vjsonq5ihxkb3n.1 add=c1", "1 * x B # #\n2 * B x * *\n3 * # x # B"},
			{"study", "bob", "answer round=vjsonq5ihxkb3n.1 do=type", "field cells"},
			{"study", "bob", "answer round=vjsonq5ihxkb3n.1 do=clear", "1 * x * # #\n2 * * x * *\n3 * # x # *"},
			{"study", "bob", "hint round=vjsonq5ihxkb3n.1 had=2", "Hint 3 of 3"},
			{"study", "dave", "hint round=vjsonq5ihxkb3n.1", "Hint 1 of 3"},
			{"study", "alice", "practice extend round=vjsonq5ihxkb3n.1", "17:12:04"},
			{"study", "alice", "practice next round=vjsonq5ihxkb3n.1", "Round 1 is closed."},
			{"code", "bob", "answer round=6rz4h4dbj35nzt.1 do=type", "field cells"},
			{"cover", "dave", "answer round=embtnsg3hdshov.1 add=a1h", "1 segment, and the goal is 6."},
			{"manual", "alice", "practice next begin=gw4vuqbsfod4u6.1", "Round 1 begins."},
			{"study", "carol", "reset confirm=3", "Term 3 has started."},
			{"study", "Zoë O'Neil", "forget confirm=yes", "is erased."},
		} {
			g.place.Channel = press.channel
			reply := g.send(g.request(press.person, chat.ViaButton, press.action))
			if reply.Failed {
				t.Fatalf("%s failed:\n%s", press.action, show(reply))
			}
			g.want(reply, press.want)
		}
		g.wait(0)
		g.wantOnePost("Round 1 of 2 is closed", "carol")
		g.wantOnePost("Round 1 of 2 (easy)")
		g.want(g.run("carol", "reset"), "Start term 4?")
		if left := show(g.run("bob", "leaderboard all")); strings.Contains(left, "Zoë") {
			t.Errorf("someone who was forgotten is in:\n%s", left)
		}
	})
}

func TestReleasedFormsStillWork(t *testing.T) {
	g := format1.open(t, testdb.SQLite(t))
	submit := func(action string, fields map[string]string) chat.Reply {
		req := g.request("bob", chat.ViaForm, action)
		req.Options = fields
		return g.send(req)
	}
	const board = "***\n*#*\n**x\n"
	g.want(submit("solve", map[string]string{"board": "2 3\n*.*\n*.*", "format": "muddy"}), "2 planks")
	g.want(submit("check", map[string]string{"board": board, "cells": "b1", "format": ""}), "legal, but 3 short")
	g.want(submit("explain", map[string]string{"board": board, "format": ""}), "Segments.")
	g.want(submit("judge", map[string]string{"answers": "1 0 2 2 3 4 4 5 7 9 15 59 133 256 50 50 426 661 980 1250", "seed": "7"}), "20 of 20 tests pass in test set 7.")
	g.want(submit("answer round=vjsonq5ihxkb3n.1", map[string]string{"cells": "c1 b2 a3 e3"}), "Right!")

	g.place.Channel = "new"
	g.want(submit("practice start file hard place manual rounds=3 time=2m", map[string]string{"boards": strings.Repeat("3 3\n"+board, 4)}), "3 rounds")
	g.wait(0)
	g.wantOnePost("3 rounds is ready")
	g.press("bob", g.last(), "Next")
	g.wait(time.Second)
	g.wantOnePost("Round 1 of 3", "How many bombs fit", "Closes 3 Mar 17:04:0")
}
