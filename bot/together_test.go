package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// busyArena has one of everything open, and quentin has begun or joined each.
func busyArena(t *testing.T, database string) arena {
	a := newArena(t, database)
	a.admins["tina"] = true
	a.run("tina", "settings leaders=<@quentin>")
	for _, words := range []string{"class name Algo", "homework set due=2d title=One\n```\n**\n**\n```", "homework set due=3d title=Two\n```\n***\n***\n***\n```",
		"signup start options=Mon, Tue due=1d", "signup choose Mon", "daily set at=18:00 zone=UTC", "practice start 1 easy 1h", "learn 2", "match\nAnn: tea\nBo: tea, milk"} {
		if reply := a.run("quentin", words); reply.Failed {
			t.Fatal(words, show(reply))
		}
	}
	a.run("tina", "settings leaders=none")
	a.run("tina", "homework extend 1d <@quentin> title=One")
	a.begin("quentin", "bob", "easy 1")
	return a
}

func TestATypedAnswerGoesToTheDuelThenTheSessionThenHomework(t *testing.T) {
	a := busyArena(t, testdb.SQLite(t))
	a.want(a.run("quentin", typed(a.inDuel("quentin"))), "You take the round")
	a.want(a.run("quentin", typed(a.inSession())), "not counted") // it may be a second answer to the duel
	a.nextRound()
	a.want(a.run("quentin", typed(a.inSession())), "100 points")
	a.run("tina", "practice stop")
	a.wait(time.Minute)
	a.want(a.press("quentin", a.run("quentin", "answer a1 b2"), "One"), "100 points")
}

func TestEveryCommandWorksAfterForget(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		a := busyArena(t, database)
		a.run("quentin", typed(a.inDuel("quentin")))
		a.run("quentin", "answer title=One a1 b2")
		a.press("quentin", a.run("quentin", "forget"), "Yes")
		posted := len(a.posts)
		shown := ""
		for _, c := range bot.Commands() {
			shown += show(a.run("tina", c.Name))
		}
		for range 4 {
			a.wait(time.Hour)
		}
		for _, p := range a.posts[posted:] {
			shown += show(p.Reply)
		}
		if i := strings.Index(shown, "quentin"); i >= 0 {
			t.Errorf("the name is still shown: %s", shown[max(i-300, 0):i+len("quentin")])
		}
		for _, c := range bot.Commands() {
			a.run("quentin", c.Name) // which reports any fault of the bot's
		}
	})
}

func TestAVisitorIsToldWhichCommandsWork(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	visit := func(words string) string {
		req := g.request("alice", chat.ViaCommand, words)
		req.Visiting = true
		return show(g.send(req))
	}
	for _, words := range []string{"duel <@bob>", "signup choose Mon", "class join", "stats"} {
		if text := visit(words); !strings.Contains(text, "match and learn work anywhere") {
			t.Errorf("%s gives %s", words, text)
		}
	}
	if text := visit("match\nAnn: tea\nBo: tea, milk"); !strings.Contains(text, "2 of 2 placed") {
		t.Error(text)
	}
}

func TestHelpInChineseListsAWholeGroup(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.want(g.run("alice", "帮助 班级"), "class join", "class name")
	g.want(g.run("alice", "帮助 报名"), "signup start", "signup close")
	g.want(g.run("alice", "帮助 作业"), "homework set", "homework show")
}
