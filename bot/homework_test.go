package bot_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

const day = 24 * time.Hour

func TestAWeekOfHomework(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		g.want(g.run("bob", "homework set 7d"), "is for leaders")
		g.want(g.run("alice", "homework set 4 tasks"), "Say when")
		g.want(g.run("alice", "homework set 7d 4 tasks"), "closes 8 Mar 12:00:00")
		notice := g.last()
		g.want(notice, "4 tasks", "Leaders can see")

		// It runs beside a session and a daily puzzle, which keep a plain answer for themselves.
		g.want(g.run("bob", "answer a1"), "Say which task")
		g.run("alice", "practice start 1 1m")
		g.want(g.answer("bob", g.rightAnswer(g.last())), "Right!")
		g.wait(2 * time.Minute)

		list := g.press("bob", notice, "Open my tasks")
		third, first := g.press("bob", list, "Task 3"), g.press("bob", list, "Task 1")
		g.want(third, "(private)", "Task 3\n", "Rules:")
		g.want(g.run("bob", "answer task=3 "+strings.Join(g.rightAnswer(third), " ")), "Task 3", "100 points")
		g.want(g.run("bob", "hint task=1"), "Hint 1 of 3")
		g.want(g.run("carol", "answer task=1 "+strings.Join(g.rightAnswer(first)[1:], " ")), "40 points")
		g.want(g.run("bob", "answer task=9 a1"), "no task 9")
		g.restart()
		g.want(g.run("bob", "homework show"), "Task 1: to do", "Task 3: solved, 100 points")

		// Only whoever set a task can have it explained, and not to the channel.
		for _, task := range []chat.Reply{first, third} {
			g.want(g.run("bob", "explain\n"+task.Parts[0].Grid), "open practice round")
			g.want(g.run("alice", "solve\n"+task.Parts[0].Grid), "open practice round")
		}
		view := g.press("alice", g.run("alice", "answer task=1"), "Explain")
		g.want(view, "(private)", "[Proof]")
		g.want(g.press("alice", view, "Show to channel"), "(private)", "open practice round")

		g.wait(6*day - 3*time.Minute)
		g.want(g.last(), "The session is over")
		g.wait(time.Minute)
		g.want(g.last(), "Reminder", "closes 8 Mar 12:00:00")
		g.want(g.run("alice", "homework extend 2d"), "closes 10 Mar 12:00:00")
		g.wait(3*day - time.Second)
		g.want(g.posted("Homework 1: 4 tasks")[0].Reply, "closes 10 Mar")

		// An answer counts by its arrival, though two processes close the homework meanwhile.
		late := g.request("dave", chat.ViaCommand, "answer task=1 "+strings.Join(g.rightAnswer(first), " "))
		late.Arrived = g.clock()
		g.skip(time.Second + session.Grace/2)
		g.want(g.run("alice", "homework extend"), "cannot be extended")
		g.skip(session.Grace)
		other := g.open()
		var closers sync.WaitGroup
		for _, b := range []*bot.Bot{g.bot, other} {
			closers.Go(func() {
				if err := b.Tick(context.Background()); err != nil {
					t.Error(err)
				}
			})
		}
		closers.Wait()
		g.must(other.Close())
		g.want(g.send(late), "100 points")
		g.want(g.press("carol", list, "Task 1"), "recorded as late")
		g.wait(time.Minute)
		g.want(g.last(), "Homework 1 is closed", "dave: 100 points", "Task 1: 1 of 2 missed it. People who were off by one: 1", "[Explain 1]")
		if reminders, solutions := g.posted("Reminder"), g.posted("Task 1\nHere"); len(reminders) != 1 || len(solutions) != 1 || len(g.posted("Task 4\nHere")) != 1 {
			t.Errorf("%d reminders, and %d posts of the first solution", len(reminders), len(solutions))
		}
		g.want(g.run("bob", "leaderboard"), "bob: 200 points")
		g.want(g.run("bob", "solve\n"+first.Parts[0].Grid), "bombs on this")
	})
}

func TestDeadlinesAsPeopleTypeThem(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t)) // it is noon on Monday 1 March 2027
	g.admins["alice"] = true
	for words, want := range map[string]string{
		"10s": "1 Mar 12:00:10", "due=2 weeks": "15 Mar 12:00", "1d12h lesson=3": "3 Mar 00:00", "fri 18:00": "5 Mar 18:00", "mon 9am": "8 Mar 09:00",
		"Friday 6 pm New York": "5 Mar 23:00", "next fri 18:00": "12 Mar 18:00", "tomorrow 24:00": "3 Mar 00:00", "11:00": "2 Mar 11:00",
		"due=2027-03-29 18:00 zone=Berlin knights easy": "29 Mar 16:00", "04-01 18:00": "1 Apr 18:00",
		"fri 18:00 UTC-5": "5 Mar 23:00", "2027/3/5 18:00 gmt+05:30": "5 Mar 12:30", "2027-3-5 18:00 UTC+0": "5 Mar 18:00", "1d zone=UTC+15": "don't know that time zone",
		"due=9s": "from 10 seconds", "61d": "to 60 days", "2027-02-01 18:00": "would close 1 Feb 18:00", "due=fri": "5 Mar 23:59", "due:tomorrow Berlin": "2 Mar 22:59", "mon": "1 Mar 23:59", "2027-03-05 easy": "5 Mar 23:59", "tomorrow 8": "could be an hour", "title=Rooks 7d": "in quotes", "7d lesson=1000": "no lesson 1000", "7d lesson=2 hard": "either a lesson",
	} {
		g.place.Channel = words
		g.want(g.run("alice", "homework set "+words), want)
	}
}

func TestAnOffsetOutlastsARestart(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "daily set 18:00 UTC-3:30")
	g.restart()
	g.want(g.run("alice", "practice status"), "18:00 UTC-3:30 time")
	g.want(g.run("alice", "homework set fri 18:00"), "5 Mar 21:30", "I used UTC-3:30")
}

func TestShortHomeworkOfOnesOwnFile(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	form := g.run("alice", "homework set 4h format=graph").Form
	submit := g.request("alice", chat.ViaForm, form.Action, file("g.txt", "2 2 3\n1 1\n1 2\n2 1\n"))
	submit.Options = map[string]string{"due": form.Fields[3].Value, "format": form.Fields[2].Value}
	g.want(g.send(submit), "closes 1 Mar 16:00")
	g.want(g.run("bob", "answer 1-2 2-1"), "Right!")
	g.wait(2 * time.Hour)
	g.want(g.last(), "Reminder")
	g.press("alice", g.run("alice", "homework close"), "Yes")
	g.wait(0)
	g.want(g.last(), "bob: 100 points")
}

func TestTwentyTasksFit(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.want(g.run("alice", "homework set 1h 20 hard dominoes"), "is set")
	g.want(g.run("bob", "homework show"), "[Task 20]")
	g.wait(time.Hour + session.Grace) // the reminder's time passes unseen
	if g.want(g.press("bob", g.run("bob", "homework show"), "Task 20"), "[Explain]"); len(g.posts) != 9 {
		t.Errorf("%d posts, want the notice, seven of solutions and the recap", len(g.posts))
	}
}

func TestARandomPuzzleCanBeAnswered(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	posed := g.run("bob", "random easy seed=1")
	right := g.rightAnswer(posed)
	g.want(g.tapIn("carol", posed, right[1:]), "(private)", fmt.Sprint("Legal: ", len(right)-1))
	g.want(g.tapIn("bob", posed, right), "Right!", "[Explain]")
	form := g.press("carol", g.press("carol", posed, "Answer"), "Type instead").Form
	submit := g.request("carol", chat.ViaForm, form.Action)
	submit.Options = map[string]string{"cells": strings.Join(right, " ")}
	g.want(g.send(submit), "Right!")
}

func TestPractisingAlone(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.place.Direct = true
	g.run("bob", "practice start 1 size=5x8")
	g.want(g.last(), "Your round (", "a b c d e f g h\n")
	g.run("bob", "practice stop")
	g.wait(time.Second)
	if told := g.posted("1 of 1"); len(told) > 0 {
		t.Error(show(told[0].Reply))
	}
	g.want(g.run("bob", "daily set 18:00 UTC"), "The next one comes")
	g.place.Direct = false
	g.want(g.run("bob", "daily set 18:00 UTC"), "is for leaders")
}

func TestASolvedTaskIsAResultAtOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		g.run("alice", "homework set 7d")
		g.run("bob", "answer task=1 "+strings.Join(g.rightAnswer(g.run("bob", "answer task=1")), " "))
		g.run("bob", "answer task=2 "+strings.Join(g.rightAnswer(g.run("bob", "answer task=2"))[1:], " "))
		home := g.request("bob", chat.ViaButton, "home")
		g.want(g.send(home), "100 points in all. Rounds and tasks solved: 1 of 1")
		if stats := g.run("bob", "stats"); len(stats.Buttons) > 0 {
			t.Errorf("an open task is offered for another try:\n%s", show(stats))
		}
		g.want(g.run("bob", "leaderboard"), "no points yet")
		g.wait(7*day + session.Grace)
		g.want(g.send(home), "140 points in all. Rounds and tasks solved: 1 of 2")
	})
}

func TestAnOverdueHomeworkStaysOpen(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		g.run("alice", "homework set 1h 2 tasks")
		task := g.run("bob", "answer task=1")

		// A request may come before the scheduler's first look.
		g.skip(time.Hour + 31*time.Second)
		g.restart()
		g.want(g.run("bob", "solve\n"+task.Parts[0].Grid), "open practice round")
		g.want(g.run("bob", "answer task=1 "+strings.Join(g.rightAnswer(task), " ")), "100 points")
		g.wait(0)
		g.want(g.last(), "stays open one more day", "closes 2 Mar 13:00:31")
		g.want(g.posts[0].Reply, "closes 2 Mar 13:00:31")

		g.skip(3 * day)
		g.restart()
		g.wait(0)
		g.want(g.last(), "stays open one more day", "closes 5 Mar 13:00:31")
		g.want(g.run("bob", "solve\n"+task.Parts[0].Grid), "open practice round")
		if len(g.posts) != 3 || g.posts[1].key == g.posts[2].key {
			t.Fatalf("want the homework and two notices, got %v", g.attempts)
		}

		g.wait(day + 30*time.Second)
		g.want(g.last(), "Homework 1 is closed", "bob: 100 points")
		g.want(g.run("bob", "solve\n"+task.Parts[0].Grid), "bombs on this")
	})
}

func TestClosingHomeworkAsksFirst(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "homework set 7d")
	question := g.run("alice", "homework close")
	g.want(question, "due 8 Mar", "solutions will be posted")
	g.want(g.press("bob", question, "Yes"), "is for leaders")
	g.wait(time.Minute)
	g.want(g.run("bob", "homework show"), "[Task 1]")
	g.want(g.press("alice", question, "Yes"), "Homework 1 is closed")

	g.run("alice", "homework set 7d lesson=1")
	g.want(g.press("alice", question, "Yes"), "closed already")
	g.want(g.run("alice", "homework close"), "Close Homework 2 now?")
}

func TestOwnBoardsInTheMessage(t *testing.T) {
	const board = "**x*\n*#**"
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	for text, want := range map[string]string{
		"homework set 1d\n```\n" + board + "\n```":                           "Homework 1: 1 task",
		"homework set ```" + board + "``` due: 1 day ```text\n***\n*#*\n```": "Homework 1: 2 tasks",
		"homework set 1d\n2 4\n" + board:                                     "Homework 1: 1 task",
		"布置作业 1天```\n" + board + "```":                                       "1 道题",
		"practice start 1m\n```\n" + board:                                   "1 * * x *\n2 * # * *",
		"practice start format=graph\n```\n2 2 3\n1 1\n1 2\n2 1\n```":        "a pair is an edge",
	} {
		g.place.Workspace = text
		req := g.request("alice", chat.ViaMention, text)
		req.NoPrivateReply = true
		if reply := g.send(req); reply.Failed {
			t.Fatalf("%q: %s", text, show(reply))
		}
		if g.want(g.last(), want); want == "Homework 1: 1 task" {
			g.want(g.run("bob", "answer task=1"), "1 * * x *\n2 * # * *")
		}
	}
	g.want(g.run("alice", "daily set 18:00\n```\n"+board+"\n```"), "takes no board")
	g.want(g.run("alice", "homework set 1d lesson=2\n```\n"+board+"\n```"), "either a lesson")
}

func TestARoundGivesItsOwnScoring(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	const place = "40 if one off, 10 for 60% of the best. "
	for options, rounds := range map[string][]string{
		"2":            {place, ""},
		"1 knights":    {place},
		"1 paths":      {"40 if one off, 10 for 60% of the arcs that a best answer has. "},
		"1 assignment": {"40 if one exchange would make it a best one, 10 if the smaller"},
		"1 code":       {"40 if one count is wrong, 10 if one is right. "},
		"3 mixed":      {place, "40 for as many bombs as were given", "40 for a cover with one segment too many, 10 for a larger one, or one that misses at most 2 cells. "},
	} {
		g.place.Channel = options
		g.run("alice", "practice start manual "+options)
		for _, want := range rounds {
			g.run("alice", "practice next")
			g.wait(0)
			if _, got, _ := strings.Cut(show(g.last()), "Points: 100 if right in time, "); !strings.HasPrefix(got, want) || want == "" && got != "" {
				t.Errorf("%s: want %q in:\n%s", options, want, show(g.last()))
			}
			g.answer("bob", []string{"a1"})
			g.run("alice", "practice next")
			g.wait(0)
		}
	}
}

func TestALessonsRecapLeavesOutLastTermsClass(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := withClass(t, database, 4, 1)
		g.press("alice", g.run("alice", "homework close"), "Yes")
		recap := func() string {
			g.run("alice", "homework set 1h lesson=1")
			g.wait(time.Hour + session.Grace)
			return show(g.last())
		}
		g.wait(time.Minute)
		if got := recap(); !strings.Contains(got, "3 people completed") || !strings.Contains(got, "Step 2 is where") {
			t.Error(got)
		}
		g.press("alice", g.run("alice", "reset"), "Yes")
		if got := recap(); !strings.Contains(got, "0 people completed") || strings.Contains(got, "went wrong") {
			t.Error(got)
		}
	})
}

func TestAModesCommandsLeaveOtherSessionsAlone(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "homework set 1d rounds=2")
	_, homework, _ := strings.Cut(g.last().Buttons[0][0].Action, "id=")
	g.run("alice", "practice start 1")
	_, round, _ := strings.Cut(g.last().Buttons[0][0].Action, "round=")
	rounds := strings.TrimSuffix(round, ".1")
	for _, action := range []string{"practice next round=" + homework + ".2", "practice extend round=" + homework + ".2",
		"daily off confirm=" + homework, "homework close confirm=" + rounds, "homework show id=" + rounds} {
		g.want(g.send(g.request("alice", chat.ViaButton, action)), "I don't know that")
	}
	g.want(g.run("bob", "practice status"), "Round 1 of 1 is open", "Homework 1 is open")
}
