package bot_test

import (
	"context"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// directory is a platform like Discord. One person can read none of its channels, and nobody the "staff" one.
type directory struct {
	*group
	outside string
}

func (d directory) Channel(_ context.Context, id string) (chat.Channel, error) {
	if id == "thread" {
		return chat.Channel{ID: id, Parent: "study"}, nil
	}
	return chat.Channel{ID: id, Private: id == "private"}, nil
}

func (d directory) CanRead(_ context.Context, place chat.Place, person string) (bool, error) {
	return person != d.outside && place.Channel != "staff", nil
}

func (d directory) IsAdmin(_ context.Context, _, person string) (bool, error) {
	return d.admins[person], nil
}

// fromAlone sends a request from a direct message, where nobody is an admin.
func (g *group) fromAlone(person string, via chat.Via, text string) chat.Reply {
	req := g.alone(person).request(person, via, text)
	req.Profile = nil
	return g.send(req)
}

func (g *group) pressAlone(person string, on chat.Reply, label string) chat.Reply {
	g.t.Helper()
	g.want(on, "["+label)
	button, _ := findButton(on, label)
	return g.fromAlone(person, chat.ViaButton, button.Action)
}

func TestSomeoneTakenOutOfAChannelLosesItsHomework(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	g.run("bob", "class join")
	g.run("alice", "homework set 1d title=Secret")
	inChannel := g.run("bob", "homework show")
	view := g.alone("bob").run("bob", "homework show")
	g.want(view, "Secret")
	g.bot.Attach("test", directory{group: g, outside: "bob"})
	g.wantNot(g.run("bob", "homework show"), "Secret")
	g.wantNot(g.press("bob", view, "Task 1"), "Secret")

	// A button that was sent to them directly still names the channel.
	button, _ := findButton(inChannel, "Task 1")
	for _, action := range []string{button.Action, "homework show page=0", "leaderboard"} {
		req := g.in("study").request("bob", chat.ViaButton, action)
		req.Away, req.Members = true, func(context.Context, string) ([]string, error) { return []string{"alice"}, nil }
		g.want(g.send(req), "a channel that you are not in")
	}
}

func TestLeadersActOnTheirClassFromADirectMessage(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.bot.Attach("test", directory{group: g})
		g.in("staff").run("alice", "class add <@carol>")
		g.in("study").run("alice", "class add <@bob>")
		g.place.Workspace = "college" // where she is only a student
		g.admins["alice"] = false
		g.run("alice", "class join")
		g.run("dave", "class join")
		g.admins["alice"] = true
		run := func(text string) chat.Reply { return g.fromAlone("alice", chat.ViaCommand, text) }

		question := run(`homework set fri 18:00 zone=Berlin title="Rooks" note="Good luck"` + setBoard)
		g.wantPosts("Rooks", 0)
		g.wantNot(question, "staff", "Only me")
		g.want(g.pressAlone("alice", question, "#study"), "#study: Rooks is set, and closes 5 Mar 17:00")
		g.want(g.pressAlone("alice", question, "#study"), "out of date")
		g.wantOnePost("Rooks", "Good luck")
		g.want(g.in("study").run("bob", "answer "+setAnswer), "100 points")

		g.want(run("homework extend 1d"), "6 Mar 17:00")
		g.want(run("export"), "bob,bob,100,100,0,0")
		g.wantNot(run("progress"), "carol", "dave")
		g.want(g.fromAlone("alice", chat.ViaButton, "progress class=staff"), "no longer in that class")
		g.want(g.fromAlone("bob", chat.ViaCommand, "export"), "is for leaders")
		g.want(run("settings leaders=none"), "is for leaders")
		g.admins["alice"] = false
		g.want(run("export"), "is for leaders")
	})
}

func TestHomeworkFromADirectMessageMayBeARehearsal(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	g.run("bob", "class join")
	g.channels = inStudy
	g.in("direct").place.Direct = true
	g.want(g.press("alice", g.run("alice", "homework set 1d kind=program title=Try"), "Only me"), "Try is set")
	g.want(g.press("alice", g.run("alice", "homework set 1d opens=1h lesson=2 title=Real"), "#study"), "#study: Real is set. It opens 1 Mar 13:00")
	g.pass(time.Hour)
	g.want(g.in("study").run("bob", "homework show"), "Real closes 2 Mar 13:00", "Lesson 2")
	g.wantNot(g.run("bob", "homework show"), "All homework")
}

func TestAPrivateChannelJoinsAnotherOnlyAfterAQuestion(t *testing.T) {
	for _, listsChannels := range []bool{false, true} {
		g := newSchool(t, testdb.SQLite(t))
		if listsChannels {
			g.channels = func(string) ([]chat.Channel, error) {
				return []chat.Channel{{ID: "private", Private: true}, {ID: "a"}, {ID: "b"}}, nil
			}
		} else {
			g.bot.Attach("test", directory{group: g})
		}
		g.in("private").playRound("bob")
		g.run("alice", "class name Matching")
		question := g.in("a").run("alice", "class name matching")
		g.wantNot(g.run("carol", "leaderboard"), "bob")
		g.want(g.press("carol", question, "Yes"), "is for leaders")
		g.want(g.press("alice", question, "Yes"), "one of the 2 channels")
		g.want(g.run("carol", "leaderboard"), "bob")
		g.run("alice", "class name Open")
		g.want(g.in("b").run("alice", "class name Open"), "one of the 2 channels")
	}
}

func TestAnOldThreadsResultsJoinItsChannel(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.in("thread").playRound("bob") // as before classes, nothing notes whose thread it is
		g.in("private").playRound("carol")
		g.wantNot(g.in("study").run("bob", "leaderboard"), "bob")
		g.bot.Attach("test", directory{group: g})
		g.bot.PlaceThreads(t.Context())
		g.want(g.run("bob", "leaderboard"), "1. bob")
		g.wantRoster("bob")
	})
}

func TestALessonInADirectMessageEnrolsNoVisitor(t *testing.T) {
	g, _, _ := twoClasses(t, testdb.SQLite(t))
	direct := g.place
	for _, channel := range []string{"A", "B"} {
		g.in(channel).run("alice", "homework set 1d lesson=2")
	}
	g.in("A").run("carol", "class join")
	g.place = direct
	g.run("carol", "learn lesson=2") // she can read B too
	g.run("bob", "learn lesson=2")
	g.in("B").wantRoster("bob")
}
