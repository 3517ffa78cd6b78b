package bot_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// withClass is a group with homework of so many tasks, which so many people are part of the way through.
// Every seventh has only played an earlier round.
func withClass(t *testing.T, database string, people, tasks int) *group {
	g := newGroup(t, database)
	g.admins["alice"] = true
	var rows []string
	insert := func(table, format string, args ...any) {
		rows = append(rows, "INSERT INTO "+table+" VALUES ("+fmt.Sprintf(format, args...)+")")
	}
	const sessions = `sessions (id, platform, workspace, channel, direct, starter, manual, total, created, daily,
		daily_minute, daily_zone, daily_days, daily_level, phase, ending, round, idle, due, leased_until, wake, homework, closes)`
	const session = `'%s', 'test', 'school', 'study', FALSE, 'alice', FALSE, %d, 1, FALSE, 0, '', 0, 0, '%s', '', 1, 0, 0, 0, 0, %t, %d`
	const lessons = `lessons (platform, person, lesson, step, seed, draft, finished, seen)`
	const rounds = `rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered)`
	const round = `'%s', %d, 'place', 1, '7x7-b2c4p83c2g4n7nc3cb', '9', '', 0, 1, %d, %t, TRUE`
	const entry = `'%s', %d, 'p%02d', '', %d, 0, 0, 1, 0, 0, %t, 0, '', FALSE, 0`
	due := g.now.Add(24 * time.Hour).UnixMilli()
	const entries = "entries (session, round, person, draft, grade, points, took, tries, hints, ahead, soft, streak, advice, late, late_grade)"
	insert(sessions, session, "meeting", 1, "ended", false, 0)
	insert(rounds, round, "meeting", 1, 2, true)
	insert(sessions, session, "work", tasks, "open", true, due)
	for task := 1; task <= tasks; task++ {
		insert(rounds, round, "work", task, due, false)
	}
	for p := 1; p <= people; p++ {
		insert("people", `'test', 'school', 'p%02d', '%02d %s'`, p, p, []string{"Ann", "王小明", "Zoë with a very long name indeed"}[p%3])
		insert(entries, entry, "meeting", 1, p, 1, p == 2)
		insert("members (platform, workspace, channel, person, state, since, told)", `'test', 'school', 'study', 'p%02d', 'worked', 0, TRUE`, p)
		if p%7 == 5 {
			continue
		}
		for lesson := 1; lesson <= p%4; lesson++ {
			insert(lessons, `'test', 'p%02d', %d, 1, 0, '', 1000, 1000`, p, lesson)
			insert("completions", `'test', 'p%02d', %d, FALSE, 1000`, p, lesson)
			insert("completions", `'test', 'p%02d', %d, TRUE, 1000`, p, lesson)
		}
		insert(lessons, `'test', 'p%02d', %d, 2, 0, '', 0, 1000`, p, p%4+1)
		insert("slips", `'test', 'p%02d', 1, %d, %d`, p, p%3+1, p)
		for task := 1; task <= min(tasks, p); task++ {
			insert(entries, entry, "work", task, p, 3-min((p+task)%3, 1)*(task%2), false)
		}
		if p%10 == 1 {
			insert("marks", `'test', 'school', 'p%02d', 'graph', 1000`, p)
		}
	}
	testdb.Exec(t, database, "BEGIN;"+strings.Join(rows, ";")+";COMMIT")
	return g
}

// lessonCells fills up a row of the table with the lessons that are not started, in groups of five.
func lessonCells(first string) string {
	cells := first + strings.Repeat(".", len(course.IDs())-len(first))
	return strings.TrimSpace(regexp.MustCompile(`.{5}`).ReplaceAllString(cells, "$0 "))
}

func TestProgressOfASmallClass(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := withClass(t, database, 5, 3)
		g.want(g.run("p01", "progress"), "is for leaders")
		reply := g.run("alice", "progress")
		g.want(reply, "(private)", "Progress of 5 people", "1 has opened no lesson: 05 Zoë", "1 has not started it: 05 Zoë", "picture progress.png", "\n  12345 67890 12", ` | 123 | B Name
1 `+lessonCells("+2")+` | x.. | 1 01 王小明
2 `+lessonCells("++2")+` | ##. | . 02 Zoë with a v…
3 `+lessonCells("+++2")+` | x## | . 03 Ann
4 `+lessonCells("2")+` | x#x | . 04 王小明
5 `+lessonCells("")+` | ... | . 05 Zoë with a v…
`, "Lesson 1, step 2: 5 wrong tries, by 2 of them.\nLesson 1, step 1: 3 wrong", "Task 1: missed by 3 of the 4", "1 person took a soft stone")
		if _, offered := findButton(reply, "Explain task"); offered || !reply.Illustrated {
			t.Errorf("an open task is offered, or the reply is not illustrated:\n%s", show(reply))
		}
		g.want(g.press("alice", reply, "Explain soft"), "A soft stone x cuts nothing")

		g.want(g.run("alice", "progress person=<@p01>"), "Progress of 01 王小明", "finished. 1 wrong try.", "at step 2 of",
			"Tasks tried but not solved: 1.", "Tasks not tried: 2, 3.", "test sets passed: graph")
		g.want(g.run("alice", "progress <@stranger>"), "is not on this class's roster")
		g.want(g.run("alice", "progress person=ann"), "pick one person")

		testdb.Exec(t, database, `UPDATE rounds SET closed = TRUE; UPDATE sessions SET phase = 'ended'`)
		if shown := g.press("alice", g.run("alice", "progress"), "Explain task 1"); shown.Private || shown.Failed {
			t.Errorf("a closed task is not explained to the channel:\n%s", show(shown))
		}
		g.place.Workspace = "college"
		g.want(g.run("alice", "progress"), "Nobody is on this class")
	})
}

func TestProgressOfALessonAsHomework(t *testing.T) {
	g := withClass(t, testdb.SQLite(t), 5, 0)
	testdb.Exec(t, g.database, `UPDATE sessions SET lesson = 2 WHERE homework`)
	g.want(g.run("alice", "progress"), "is lesson 2", "2 have completed it", "2 have not started it: 04 王小明, 05")
}

func TestProgressOfSixtyComesInPages(t *testing.T) {
	g := withClass(t, testdb.SQLite(t), 60, 20)
	last := g.run("alice", "progress")
	for shown := 0; ; {
		for _, row := range strings.Split(last.Parts[1].Grid, "\n")[1:] {
			if shown++; !strings.HasPrefix(row, fmt.Sprintf("%2d ", shown)) || !strings.Contains(row, fmt.Sprintf(" %02d ", shown)) {
				t.Fatalf("row %d is %q", shown, row)
			}
		}
		if shown == 60 {
			break
		}
		last = g.press("alice", last, fmt.Sprint("People ", shown+1, " to"))
	}
}

func TestANewTermHasANewClass(t *testing.T) {
	g := withClass(t, testdb.SQLite(t), 5, 0)
	g.skip(time.Second)
	g.press("alice", g.run("alice", "reset"), "Yes")
	g.want(g.run("alice", "progress"), "Nobody is on this class")
}

func TestProgressIsExportedAndForgotten(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := withClass(t, database, 2, 1)
		testdb.Exec(t, database, `UPDATE people SET name = '=1' WHERE person = 'p01'`)
		g.want(g.run("alice", "export"), "2 results", "file bombgrid-progress.csv",
			"\nlesson,p01,'=1,1,1,,1970-01-01T00:00:01Z,1970-01-01T00:00:01Z,,,,,\n", "\nslip,p01,'=1,1,2,1,,,,,,,\n",
			"\nmark,p01,'=1,,,,1970-01-01T00:00:01Z,,graph,,,,\n", "\nopen_task,p01,'=1,,,1,,,,work,1,false,\n")

		ask := g.run("p01", "forget")
		g.want(ask, "progress in the lessons", "grades")
		g.press("p01", ask, "Yes")
		testdb.Exec(t, database, `UPDATE rounds SET closed = TRUE`)
		export := g.run("alice", "export")
		if g.want(export, "lesson,p02", ",true,true,1,false,study,,bombs,false\n"); strings.Contains(show(export), "p01") {
			t.Errorf("someone who was forgotten is left:\n%s", show(export))
		}
		g.want(g.run("alice", "progress"), "Progress of 1 person")
	})
}

func TestOnlyAWholeTestSetPassedEarnsABadge(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	suite, err := problems.Suite("")
	g.must(err)
	set, err := suite.Generate(t.Context(), 7)
	g.must(err)
	var answers []string
	for _, test := range set {
		answers = append(answers, strings.TrimSpace(test.Answer))
	}
	judge := func(person string, answers []string) chat.Reply {
		req := g.request(person, chat.ViaCommand, "judge seed=7", file("answers.txt", strings.Join(answers, "\n")))
		req.Name = strings.ToUpper(person)
		return g.send(req)
	}
	judge("carol", append([]string{"9999"}, answers[1:]...))
	judge("carol", answers[:len(answers)-1])
	for range 2 {
		g.want(judge("bob", answers), "earn a badge")
	}
	g.want(g.run("bob", "stats"), "test sets passed: bombs.")
	g.run("bob", "class join")
	g.want(g.run("alice", "progress"), "Progress of 1 person", "| 1 BOB")
}

func TestProgressFollowsRealHomework(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "homework set due=2d", file("own.txt", "3 5\n*x*##\n**x**\n*#x#*\n2 2\n**\n**\n"))
	g.wait(0)
	g.run("bob", "answer task=1 a1 c1")
	g.run("bob", "answer task=2 a1 b2")
	g.run("carol", "learn")
	g.run("bob", "class join")
	g.want(g.run("alice", "progress"), "has 2 tasks. It is due 3 Mar", "1 "+lessonCells("")+" | x# | . bob\n2 "+lessonCells("1")+" | .. | . carol", "when the homework closes")
	g.wait(48*time.Hour + time.Second)
	closed := g.run("alice", "progress")
	g.want(closed, "It is closed", "1 has not started it: carol")
	g.want(g.press("alice", closed, "Explain task 1"), "picture")
}

func TestProgressNamesThoseWhoOnlyLearn(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	unnamed, unruly := g.request("U1", chat.ViaCommand, "learn"), g.request("U2", chat.ViaCommand, "learn")
	unnamed.Profile = func(context.Context) (chat.Profile, error) { return chat.Profile{Name: "Ann"}, nil }
	unruly.Name = "Bo\n1. `Eve`\u202e"
	g.send(unnamed)
	g.send(unruly)
	g.want(g.run("alice", "progress"), "| . Ann\n")
	g.want(g.run("alice", "progress <@U2>"), "Bo 1. Eve")
}
