package bot_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestLooselyTypedOptions(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	const daily, session = "at 18:00 Europe/Berlin time, on weekdays", "Round 1 of 3 (hard)\nHow many"
	for i, words := range []string{
		"daily set zone=Berlin 18:00 weekdays", "daily set days=weekdays 6pm Berlin", "daily set at 6pm on weekdays in Berlin",
		"Daily Set 6 p.m. Berlin mon - fri", `daily set at="6 pm" zone="Berlin" days: mon, tue, wed, thu and fri`,
		"practice start 3 hard 4 min", "practice start hard, 4m, 3 rounds", `practice start rounds 3 level:HARD time="4 minutes"`,
		"/bombgrid practice start time = 240s rounds= 3 hard",
	} {
		g.place.Channel = fmt.Sprint(i)
		if reply := g.run("alice", words); reply.Failed {
			t.Errorf("%s: %s", words, show(reply))
		} else if strings.Contains(words, "practice") {
			g.want(g.last(), session, "Closes 1 Mar 12:04:00")
		} else {
			g.want(g.last(), daily)
		}
	}
	g.want(g.run("alice", "practice extend 2 min"), "was extended by 2m")
	g.want(g.run("alice", "settings auto off"), "auto is off")
	g.want(g.run("alice", "practice start hard easy"), `level can't be "hard easy"`)
	g.want(g.run("alice", "help daily set"), "zone: ")
}

func TestAnswersInADirectMessageNeedNoCommand(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.place.Direct = true
	tell := func(text string, files ...chat.File) chat.Reply {
		return g.send(g.request("bob", chat.ViaMention, text, files...))
	}
	for _, answer := range []string{"c1b2a3e3", "(1, 3) (2, 2) (3,1) (3,5)", "`c1 b2 a3 e3`", "C1, B2, A3, E3.", "```\n*xB##\n*Bx**\nB#x#B\n```"} {
		tell("practice start", file("own.txt", example))
		g.want(tell(answer), "Right!")
		g.wait(time.Minute)
	}
	tell("practice start code 1")
	g.want(tell(strings.Join(g.rightAnswer(g.last()), " ")), "Right!")
	g.want(tell("010 110 020"), "N-Rook") // a grid of digits, not a list of counts
}

func TestAMendedAnswerCountsAndItsRefusalIsPrivate(t *testing.T) {
	g, ctx := newGroup(t, testdb.SQLite(t)), context.Background()
	g.run("alice", "practice start", file("own.txt", example))
	for i, step := range [][2]string{{"answer c1 b2 a3 z9", "off the board"}, {"answer c1 b2 a3 e3", "Right!"}} {
		req := g.request("bob", chat.ViaMention, step[0])
		if _, fresh := g.bot.Claim(ctx, g.bot.Plan(ctx, req), g.clock().Add(time.Duration(i)*time.Second)); !fresh {
			t.Fatalf("%q was dropped", step[0])
		}
		g.want(g.send(req), "(private)", step[1])
	}
}

func TestADoubleTapBuysOneHint(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start")
	view := g.press("bob", g.last(), "Answer")
	g.press("bob", view, "Hint")
	g.want(g.press("bob", view, "Hint"), "Hint 1 of 3")
	g.want(g.answer("bob", g.rightAnswer(g.last())), "80 points")
}

func TestStatusTellsWhyTheDailyBoardEnded(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "daily set 13:00")
	g.refuse = func(string) error { return chat.ErrUnreachable }
	g.wait(time.Hour)
	g.want(g.run("bob", "practice status"), "daily puzzle ended because I could not post")
}
