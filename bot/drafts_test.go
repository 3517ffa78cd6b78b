package bot_test

import (
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestADraftTakesADuelsRoundOnlyIfNobodyHandsOneIn(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.begin("alice", "bob", "graph hard")
	a.want(a.run("alice", typed(a.inDuel("alice"))), "Legal")
	a.wait(time.Second)
	a.want(a.run("bob", typed(a.inDuel("bob"))+" done"), "Right")
	a.nextRound()
	for _, person := range []string{"bob", "alice"} { // of two right drafts, the earlier
		a.want(a.run(person, typed(a.inDuel(person))), "Legal")
		a.wait(time.Second)
	}
	a.wait(5 * time.Minute)
	a.wait(session.Pause)
	a.wantScores("bob", 1)
	a.wantScores("alice", 0)
}

func TestDoneWithAnEmptiedListHandsNothingIn(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.run("alice", "practice start hard 1 problem=graph")
	a.wait(0)
	done, _ := findButton(a.run("alice", typed(a.inSession()[1:])), "Done")
	press := a.request("alice", chat.ViaButton, done.Action)
	press.Options = map[string]string{"cells": chat.NoPicks}
	a.wantNot(a.send(press), "points.", "Legal", "better one")
	a.want(a.run("alice", typed(a.inSession())+" done"), "Right", "100")
}

func TestACollectedDraftIsRated(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.run("alice", "practice start hard 1 problem=graph")
	a.wait(0)
	a.want(a.run("alice", typed(a.inSession())), "Legal")
	a.want(a.run("bob", typed(a.inSession()[1:])), "Legal")
	a.wait(5*time.Minute + session.Grace)
	a.wantScores("alice", 1)
	a.wantScores("bob", 0)
}
