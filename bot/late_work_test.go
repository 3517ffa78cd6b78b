package bot_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

const solutionShown = "Task 1\nHere"

func TestLateWork(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := taught(t, database)
		g.run("alice", "class add <@bob> <@carol> <@dave> <@eve> <@fay>")
		g.run("alice", "homework set 1h title=One"+setBoard)
		g.want(g.run("bob", "homework extend <@bob>"), "is for leaders")
		g.want(g.run("alice", "homework extend 2h <@carol>"), "now closes 1 Mar 15:00", "solutions wait")
		g.want(g.run("alice", "homework excuse <@dave>"), "is excused from One")
		g.want(g.press("alice", g.run("alice", "homework excuse <@eve>"), "Undo"), "no longer excused")
		g.want(g.run("bob", "answer b1 a2 c2"), "40 points")
		g.pass(time.Hour)
		g.want(g.last(), "One is closed. Its solutions follow")
		g.restart()

		g.want(g.run("bob", "answer "+setAnswer), "Right!", "saved: 40 points", "recorded as late")
		g.want(g.run("fay", "answer "+setAnswer), "Right!", "recorded as late")
		g.want(g.run("eve", "hint task=1"), "no more hints")
		g.want(g.run("bob", "homework show"), "solved late, 40 points")
		g.want(g.run("carol", "homework show"), "closes 1 Mar 15:00", "your own deadline")
		g.want(g.run("carol", "hint"), "Hint 1 of 3", "Closes 1 Mar 15:00")
		g.want(g.run("carol", "answer "+setAnswer), "80 points")
		g.want(g.run("carol", "solve"+setBoard), "open practice round")
		g.wait(0)
		g.wantPosts(solutionShown, 0)
		g.wantNot(g.last(), "fay") // the channel is not told who was late
		g.pass(2 * time.Hour)
		g.wantPosts(solutionShown, 1)
		g.wantPosts("solutions follow", 0)
		g.want(g.run("carol", "solve"+setBoard), "4 bombs")
		g.wantGrades("person,name,One,total,missing,late", "bob,bob,40,40,0,1", "carol,carol,80,80,0,0", "dave,dave,EX,0,0,0", "eve,eve,0,0,1,0", "fay,fay,0,0,0,1")

		// More time makes late work count.
		g.want(g.run("alice", "homework extend"), "cannot be extended")
		g.want(g.run("alice", "homework extend <@fay> tomorrow"), "closes 2 Mar 23:59", "has seen its solutions")
		g.want(g.run("fay", "homework show"), "solved, 100 points")
		g.want(g.run("alice", "homework reopen 1h"), "open again")
		g.want(g.run("alice", "homework reopen"), "No homework suits")
		g.want(g.run("eve", "answer "+setAnswer), "100 points")
		g.wait(0)
		g.want(g.last(), "One (1 task) is open again")
		g.pass(time.Hour)
		g.wantPosts(solutionShown, 1)
		g.want(g.posted("One is closed")[0].Reply, "eve: 100")
		g.wantGrades("person,name,One,total,missing,late", "bob,bob,100,100,0,0", "carol,carol,80,80,0,0", "dave,dave,EX,0,0,0", "eve,eve,100,100,0,0", "fay,fay,100,100,0,0")
	})
}

func TestSolutionsWaitForOtherClasses(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := taught(t, database)
		g.admins["dave"] = true
		for _, class := range [][3]string{{"A", "alice", "1h"}, {"B", "dave", "2h"}, {"C", "alice", "1h opens=4h"}} {
			g.place.Channel = class[0]
			g.want(g.run(class[1], "homework set "+class[2]+setBoard), "is set")
		}
		g.place.Channel = "B"
		g.want(g.press("dave", g.run("dave", "answer task=1"), "Explain"), "[Proof]")
		g.pass(4 * time.Hour)
		g.wantPosts("is closed. Its solutions follow", 2)
		g.place.Channel = "C"
		g.run("alice", "homework extend 1h <@bob>")
		g.pass(time.Hour)
		g.wantPosts(solutionShown, 0)
		g.want(g.run("carol", "explain"+setBoard), "open practice round")
		g.pass(time.Hour + time.Minute)
		g.wantPosts(solutionShown, 3)
	})
}

func TestExcusingSuspendsAnExtension(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1h"+setBoard)
	g.run("alice", "homework extend 30d <@bob>")
	g.press("alice", g.run("alice", "homework close"), "Yes")
	g.wait(time.Minute)
	g.wantPosts(solutionShown, 0)
	g.run("alice", "homework excuse <@bob>")
	g.pass(time.Second)
	g.wantPosts(solutionShown, 1)
}

func TestHomeworkBelongsToItsClass(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	for _, g.place.Channel = range []string{"help", "study"} {
		g.run("alice", "class name Algorithms")
	}
	g.run("alice", "homework set 1d"+setBoard)
	g.run("dave", "class join")
	g.place.Channel = "help"
	g.want(g.run("bob", "answer "+setAnswer), "100 points")
	g.place.Channel = "thread"
	inThread := g.request("carol", chat.ViaCommand, "answer "+setAnswer)
	inThread.Parent = "help"
	g.want(g.send(inThread), "100 points")

	// On Discord a direct message is in no server.
	g.place = chat.Place{Platform: "test", Workspace: "dm", Channel: "dm", Direct: true}
	view := g.press("dave", g.run("dave", "homework show"), "Task 1")
	g.want(view, "Algorithms: Homework 1: Task 1")
	g.want(g.press("dave", view, "b1"), "Legal: 1 bomb")
	g.want(g.press("eve", view, "b1"), "I don't know that")
}

// messenger can write to people, but not to all of them, nor always.
type messenger struct {
	*group
	tried []string
}

func (m *messenger) Message(_ context.Context, person, _ string, reply chat.Reply) error {
	m.checkContract(reply)
	m.want(reply, "you have not finished")
	m.skip(3 * time.Second)
	switch m.tried = append(m.tried, person); {
	case person == "eve":
		return chat.ErrUnreachable
	case person == "fay":
		return context.DeadlineExceeded
	case person == "gus" && slices.Index(m.tried, person) == len(m.tried)-1:
		return fmt.Errorf("posting: %w", chat.RateLimitError{Wait: time.Minute})
	}
	return nil
}

func TestTheReminderGoesToThoseWhoHaveNotFinished(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	m := &messenger{group: g}
	g.run("alice", "class add <@bob> <@carol> <@dave> <@eve> <@fay> <@gus> <@hal>")
	g.run("alice", "homework set 2h"+setBoard)
	g.run("bob", "answer "+setAnswer)
	g.run("carol", "answer b1")
	g.run("alice", "homework excuse <@dave>")
	g.skip(time.Hour)
	for range 10 {
		g.restart()
		g.bot.Attach("test", m)
		g.wait(time.Minute)
	}
	if got := strings.Join(m.tried, " "); got != "carol eve fay gus gus hal" {
		t.Error(got)
	}
	g.wantPosts("Reminder", 1)
	g.want(g.run("carol", "answer "+setAnswer), "100 points")
}

func TestHomeworkOutlastsAClosedChannel(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 4h opens=1h"+setBoard)
	closed := func(string) error { return chat.ErrUnreachable }
	g.refuse = closed
	g.pass(time.Hour)
	g.refuse = nil
	g.pass(time.Hour)
	g.wantPosts("It closes", 1)
	g.refuse = closed
	g.pass(2 * time.Hour) // the reminder is lost
	g.want(g.run("bob", "answer "+setAnswer), "100 points")
}

func TestForgetTakesExtensionsToo(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1h")
	g.run("alice", "homework extend <@bob>")
	g.want(g.run("bob", "homework show"), "your own deadline")
	g.press("bob", g.run("bob", "forget"), "Yes")
	g.wantNot(g.run("bob", "homework show"), "your own deadline")
}

func TestUndoingAnExcusalKeepsTheExtension(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1h title=One"+setBoard)
	g.run("alice", "homework extend 2d <@bob>")
	g.press("alice", g.run("alice", "homework excuse <@bob>"), "Undo")
	g.pass(2 * time.Hour)
	g.wantPosts(solutionShown, 0)
	g.run("bob", "answer "+setAnswer)
	g.wantGrades("person,name,One,total,missing,late", "bob,bob,100,100,0,0")
}

func TestPardonedWorkWinsNoTie(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1h"+setBoard)
	g.wait(time.Minute)
	g.run("carol", "answer "+setAnswer)
	g.pass(59 * time.Minute)
	g.run("bob", "answer "+setAnswer)
	g.run("alice", "homework extend <@bob>")
	g.want(g.run("bob", "leaderboard"), "1. carol: 100", "2. bob: 100")
}

// inbox notes the direct messages that the bot sends.
type inbox struct {
	*group
	got map[string]chat.Reply
}

func (i inbox) Message(_ context.Context, person, _ string, reply chat.Reply) error {
	i.got[person] = reply
	return nil
}

func TestAStudentIsToldOfTheirExtension(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("bob", "class join")
	g.run("alice", "homework set 1h title=One"+setBoard)
	g.want(g.run("alice", "homework extend 1h <@bob>"), "Please tell them")
	sent := inbox{g, map[string]chat.Reply{}}
	g.bot.Attach("test", sent)
	g.want(g.run("alice", "homework extend 1h <@bob>"), "I have told them")
	g.want(sent.got["bob"], "One now closes 1 Mar 15:00")
	g.want(g.run("alice", "homework extend 1h <@stranger>"), "Please tell them")
	g.wantNot(sent.got["stranger"], "One")
}

func TestAnOldButtonShowsNoScheduledHomeworkToAFormerLeader(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1d title=Now")
	g.run("alice", "homework set 1d opens=1d title=Exam")
	list := g.run("alice", "homework show")
	g.admins["alice"] = false
	g.wantNot(g.press("alice", list, "Exam"), "Exam")
}

func TestATestSetStaysUnsolvedDuringAnExtension(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", "homework set 1h kind=program")
	g.run("alice", "homework extend 1h <@bob>")
	_, inputs := g.runOn(g.press("bob", g.run("bob", "homework show"), "Get the input"), "")
	g.pass(time.Hour)
	g.want(g.run("bob", "solve\n```\n"+inputs[11]+"```"), "open practice round")
}

func TestHomeworkThatWasSetByMistakeCanBeDeleted(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := taught(t, database)
		g.run("bob", "class join")
		g.run("alice", "homework set 1d title=Wrong"+setBoard)
		g.run("alice", "answer "+setAnswer)
		g.want(g.press("alice", g.run("alice", "homework close"), "Delete"), "is deleted")
		g.want(g.run("bob", "solve"+setBoard), "4 bombs")

		// The question is older than the opening, and than the first answer.
		g.run("alice", "homework set 1d opens=1h title=Right"+setBoard)
		question := g.run("alice", "homework close")
		g.pass(time.Hour)
		g.run("bob", "answer "+setAnswer)
		g.want(g.press("alice", question, "Yes"), "not deleted")
		g.wantNot(g.run("alice", "homework close"), "Delete")
		g.wantGrades("person,name,Right,total,missing,late", "bob,bob,100,100,0,0")
	})
}
