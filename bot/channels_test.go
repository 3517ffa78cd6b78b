package bot_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// twoClasses sets homework in channels A and B, and gives each one's second task as its
// setter sees it. Alice and Carol are in both, Bob in B, and Eve, who is an admin, in neither.
func twoClasses(t *testing.T, database string) (g *group, a, b chat.Reply) {
	g = newGroup(t, database)
	g.admins["alice"], g.admins["eve"] = true, true
	both := []chat.Channel{{ID: "A", Name: "class-a"}, {ID: "B", Name: "class-b"}}
	g.channels = func(person string) ([]chat.Channel, error) {
		return map[string][]chat.Channel{"alice": both, "carol": both, "bob": both[1:]}[person], nil
	}
	g.place.Channel = "A"
	g.run("alice", "homework set 1d 3 tasks")
	a = g.run("alice", "answer task=2")
	g.place.Channel = "B"
	g.run("alice", "homework set 2d 2 tasks")
	b = g.run("alice", "answer task=2")
	g.place.Channel, g.place.Direct = "direct", true
	return g, a, b
}

func inStudy(string) ([]chat.Channel, error) {
	return []chat.Channel{{ID: "study", Name: "study"}}, nil
}

func (g *group) home(person string) chat.Reply {
	return g.send(g.request(person, chat.ViaButton, "home"))
}

func (g *group) wantNot(reply chat.Reply, words ...string) {
	g.t.Helper()
	for _, unwanted := range words {
		if got := show(reply); strings.Contains(got, unwanted) {
			g.t.Fatalf("want no %q in:\n%s", unwanted, got)
		}
	}
}

func TestHomeworkIsForItsChannel(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g, a, b := twoClasses(t, database)
		g.want(g.home("bob"), "#class-b: Homework 1 is open, and closes 3 Mar")
		g.wantNot(g.home("bob"), "class-a", "2 Mar")
		g.want(g.press("bob", g.home("bob"), "#class-b"), "#class-b: Homework 1 closes", "[Task 2]")
		g.want(g.run("bob", "answer task=2 "+strings.Join(g.rightAnswer(b), " ")), "#class-b: Homework 1: Task 2", "100 points")
		g.want(g.run("bob", "hint task=3"), "no task 3")

		g.want(g.home("eve"), "No homework is open")
		for _, text := range []string{"homework show", "answer task=2", "answer task=2 a1", "hint task=2"} {
			g.want(g.run("eve", text), "No homework is open")
		}
		g.want(g.run("eve", "answer a1"), "No round is open")
		g.wantNot(g.send(g.request("eve", chat.ViaMention, strings.Replace(a.Parts[0].Grid, "*", "B", 1))), "Task 2", "points")
		g.wantNot(g.run("eve", "progress"), "tasks")
		for _, button := range append(buttonsOf(a), buttonsOf(g.posts[0].Reply)...) {
			if !strings.HasPrefix(button.Label, "Explain") { // that is the spoiler lock's
				g.want(g.send(g.request("eve", chat.ViaButton, button.Action)), "a channel that you are not in")
			}
		}

		g.place.Channel, g.place.Direct = "lounge", false
		g.want(g.run("bob", "homework show"), "no open homework")
		g.wait(day + time.Second)
		g.wantNot(g.posted("Homework 1 is closed")[0].Reply, "points")
		g.want(g.press("eve", a, "All tasks"), "a channel that you are not in")

		g.place = chat.Place{Platform: "test", Workspace: "elsewhere", Channel: "direct", Direct: true}
		g.want(g.run("bob", "homework show"), "No homework is open")
	})
}

func TestSeveralHomeworksGetAQuestion(t *testing.T) {
	g, _, b := twoClasses(t, testdb.SQLite(t))
	g.want(g.home("carol"), "[#class-a: Homework 1][#class-b: Homework 1]")
	g.want(g.press("carol", g.run("carol", "homework show"), "#class-a"), "#class-a: Homework 1 closes", "[Task 3]")
	g.want(g.press("carol", g.run("carol", "hint task=1"), "#class-a"), "#class-a: Homework 1: Task 1", "Hint 1 of 3")
	g.want(g.run("carol", "answer task=3"), "#class-a: Homework 1: Task 3")

	question := g.run("carol", "answer task=2 "+strings.Join(g.rightAnswer(b), " "))
	g.want(question, "Which homework")
	g.restart()
	g.want(g.press("carol", question, "#class-b"), "#class-b: Homework 1: Task 2", "100 points")
	g.want(g.press("carol", g.home("carol"), "#class-a"), "Task 2: to do")
	g.skip(time.Hour)
	g.want(g.press("carol", question, "#class-a"), "send it again")

	g.want(g.press("alice", g.run("alice", "progress"), "#class-a"), "#class-a: Progress", "Homework 1 has 3 tasks")
	g.want(g.press("alice", g.run("alice", "progress <@carol>"), "#class-b"), "Progress of carol", "Tasks solved: 2")
	g.wantNot(g.run("eve", "progress"), "tasks")
}

func TestNoHomeworkWhileChannelsAreUnknown(t *testing.T) {
	g, a, _ := twoClasses(t, testdb.SQLite(t))
	g.channels = func(string) ([]chat.Channel, error) { return nil, errors.New("the platform is down") }
	for _, reply := range []chat.Reply{g.home("carol"), g.run("carol", "homework show"), g.run("carol", "answer task=1 a1"),
		g.run("carol", "hint task=1"), g.press("carol", a, "All tasks"), g.run("alice", "progress")} {
		g.want(reply, "could not check just now which channels")
	}
	g.want(g.home("carol"), "Your next lesson")
	g.place.Channel, g.place.Direct = "A", false
	g.want(g.press("carol", a, "All tasks"), "[Task 3]")
	g.want(g.run("carol", "hint task=1"), "Hint 1 of 3")

	// A platform that never tells vouches for no other channel.
	g.place.Channel, g.channels = "lounge", nil
	g.wantNot(g.run("alice", "progress"), "tasks")
}

func TestHomeFitsManyClasses(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	var all []chat.Channel
	for i := range 17 {
		g.place.Channel = fmt.Sprint(i)
		all = append(all, chat.Channel{ID: g.place.Channel, Name: strings.Repeat("n", 80)})
		g.run("alice", "homework set 30d lesson=1")
	}
	g.place.Channel, g.place.Direct = "direct", true
	g.channels = func(string) ([]chat.Channel, error) { return all, nil }
	g.want(g.home("alice"), "For the other 7")
}
