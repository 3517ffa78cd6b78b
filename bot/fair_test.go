package bot_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestNearCopyIsWithheld(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.run("alice", "practice start 1 hard")
		rows := strings.Fields(g.roundBoard().String())
		g.restart()
		g.want(g.run("bob", "solve\n"+strings.Join(rows, "\n")+"\n#######"), "open practice round")
		g.want(g.run("bob", "solve\n"+strings.Replace(strings.Join(rows, "\n"), "*", "x", 1)), "open practice round")
		g.want(g.run("bob", "solve\n"+g.run("bob", "random hard seed=1").Parts[0].Grid), "bombs on this 7×7")
	})
}

func TestLockAndSettingsHoldWithoutTheDatabase(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "settings off")
	g.run("alice", "practice start 1 1m")
	solve := "solve\n" + g.last().Parts[0].Grid
	g.must(g.bot.Close())
	g.want(g.run("bob", solve), "open practice round")
	if reply := g.send(g.request("bob", chat.ViaMessage, example)); !reply.Empty() {
		t.Errorf("with auto=off the bot said:\n%s", show(reply))
	}
	g.skip(time.Minute)
	g.want(g.run("bob", solve), "bombs on this")
}

func TestOwnBoardsCountOnlyUnderALeader(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		for _, starter := range []string{"bob", "alice"} {
			g.run(starter, "practice start", file("own.txt", "1 1\n*\n"))
			if told := strings.Contains(show(g.last()), "stay off the leaderboard"); told != (starter == "bob") {
				t.Errorf("started by %s:\n%s", starter, show(g.last()))
			}
			g.want(g.run("bob", "answer a1"), "100 points")
			g.run(starter, "practice stop")
			g.wait(time.Second)
			g.want(g.last(), "1. bob: 100 points")
		}
		g.want(g.run("bob", "leaderboard"), "1. bob: 100 points, 1 solved")
		g.want(g.run("alice", "export"), "100,0,0.0,false,false,", "100,0,0.0,true,false,")
	})
}

func TestForgetRefundsNothing(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		forget := func() { g.want(g.press("bob", g.run("bob", "forget"), "Yes"), "is erased") }
		stored := func(query string) (n int) {
			g.must(testdb.Open(t, database).QueryRow("SELECT COUNT(*) FROM " + query).Scan(&n))
			return n
		}
		g.run("alice", "practice start 1 code")
		right := g.rightAnswer(g.last())
		g.run("bob", "hint")
		g.want(g.run("bob", "answer 1 1 1"), "Tries left: 2")
		forget()
		if stored("entries")+stored("people")+stored("forgotten WHERE hash LIKE '%bob%'") != 0 {
			t.Error("the person is still stored")
		}
		g.want(g.run("bob", "hint"), "Hint 2 of 3")
		forget()
		g.want(g.run("bob", "answer 2 2 2"), "Tries left: 1")
		g.want(g.answer("bob", right), "60 points")
		g.want(g.answer("carol", right), "100 points")
		g.run("alice", "practice stop")
		if stored("forgotten") != 0 {
			t.Error("a hash outlives its round")
		}
	})
}

func TestNoMoreTimeOnceTheBoardIsOut(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "practice start 1 1m")
	round := g.last()
	g.wait(time.Minute + session.Grace/2)
	g.want(g.run("bob", "solve\n"+round.Parts[0].Grid), "bombs on this")
	g.want(g.press("alice", round, "+1 min"), "nothing to extend")
	g.want(g.answer("bob", g.rightAnswer(round)), "Round 1 is over")

	g.run("alice", "daily set 13:00 UTC")
	g.wait(time.Hour)
	round = g.last()
	g.skip(time.Date(2027, 3, 2, 13, 0, 0, 0, time.UTC).Sub(g.clock()))
	g.run("alice", "daily set 15:00")
	g.want(g.press("bob", round, "Hint"), "Round 1 is over")
}

func TestNamesAndLeadersWhenThePlatformIsBusy(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		busy := errors.New("429")
		send := func(id, name, text string) chat.Reply {
			req := g.request(id, chat.ViaCommand, text)
			req.Name, req.Profile = name, func(context.Context) (chat.Profile, error) {
				if busy != nil {
					return chat.Profile{}, busy
				}
				return chat.Profile{Name: "Late " + id}, nil
			}
			return g.send(req)
		}
		g.run("alice", "practice start 1 1m")
		answer := "answer " + strings.Join(g.rightAnswer(g.last()), " ")
		g.want(send("U1", "Ann", answer), "Right!")
		g.want(send("U2", "", answer), "Right!")
		g.want(send("U3", "", "export"), "could not check")
		g.want(send("U3", "", "practice next"), "could not check")
		g.wait(time.Second)
		busy = nil
		g.wait(time.Minute)
		g.want(g.posted("is closed")[0].Reply, "Solved by 2 of 2: Ann, Late U2.")
	})
}

func TestThreadFollowsItsChannel(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		inThread := func(person string, via chat.Via, text string) chat.Reply {
			req := g.request(person, via, text)
			req.Place.Channel, req.Parent = "thread", g.place.Channel
			return g.send(req)
		}
		g.run("alice", "settings reveal")
		g.want(inThread("bob", chat.ViaMessage, example), "[Reveal]")
		inThread("alice", chat.ViaCommand, "settings on")
		g.want(inThread("bob", chat.ViaMessage, example), "4 bombs")
		g.want(g.send(g.request("bob", chat.ViaMessage, example)), "[Reveal]")
	})
}

func TestChoosingManyPicksAtOnce(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start", file("own.txt", example))
	view := g.press("bob", g.last(), "Answer")
	if got := show(chat.Reply{Buttons: view.Grid}); got != "[a1][x][c1][#][#][a2][b2][x][d2][e2][a3][#][x][#][e3]\n" || len(view.Grid) != 3 {
		t.Errorf("the grid is %s", got)
	}
	choose := func(cells, among string) chat.Reply {
		req := g.request("bob", chat.ViaForm, view.Choose)
		req.Options = map[string]string{"cells": cells, "among": among}
		return g.send(req)
	}
	g.want(choose("a1 b2", ""), "2 bombs of the 4")
	g.want(choose("", "a1 c1"), "1 bomb of the 4")
	g.want(choose("a3 e3", "a3 e3"), "3 bombs of the 4")
	g.want(choose("c1", "a1 c1"), "Right!")
}
