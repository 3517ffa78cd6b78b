package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func (g *group) wantGradebook(export chat.Reply, lines ...string) {
	g.t.Helper()
	last := export.Files[len(export.Files)-1]
	if want := "\ufeff" + strings.Join(lines, "\n") + "\n"; last.Name != "bombgrid-grades.csv" || string(last.Data) != want {
		g.t.Fatalf("%s is\n%s\nwant\n%s", last.Name, last.Data, want)
	}
}

func TestTheGradebookOfATerm(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		set := func(options map[string]string, board string) {
			req := g.request("alice", chat.ViaCommand, "homework set", file("own.txt", board))
			req.Options = options
			g.want(g.send(req), options["title"])
			g.wait(time.Second)
		}
		g.run("alice", "class add <@absent> <@excused> <@extended> <@late>")
		named := g.request("王", chat.ViaCommand, "class join")
		named.Name = `=王, "Zoë"`
		g.send(named)
		set(map[string]string{"due": "1d", "title": "=SUM(A1), 一"}, twoByTwo)
		g.run("alice", "homework excuse <@excused>")
		g.run("alice", "homework extend time=1d person=<@extended>")
		named.Text = solvesIt
		g.send(named)
		g.wait(day)
		g.want(g.run("late", "answer task=1 a1 b2"), "late")
		g.want(g.run("alice", "progress"), "1 has homework missing this term: absent.")
		g.run("extended", "answer task=1 a1 b2")
		set(map[string]string{"due": "7d", "title": "total"}, "1 3\n*#*\n")
		set(map[string]string{"opens": "20d", "due": "30d", "title": "Not yet"}, "1 5\n*#*#*\n")
		g.run("late", "answer task=1 a1 c1 title=total")

		term1 := []string{`person,name,"'=SUM(A1), 一",total (2),total,missing,late`,
			`王,"'=王, ""Zoë""",100,0,100,0,0`,
			"absent,absent,0,0,0,1,0",
			"excused,excused,EX,0,0,0,0",
			"extended,extended,100,0,100,0,0",
			"late,late,0,100,100,0,1"}
		export := g.run("alice", "export")
		g.wantGradebook(export, term1...)
		g.want(export, `late,late,false,0,0,`, `,study,"'=SUM(A1), 一",bombs,true`)
		g.want(g.run("alice", "progress <@late>"), "Points: 100. Missing: 0. Late: 1.\n   0 =SUM(A1), 一 (late)\n 100 total (open)")
		g.want(g.press("alice", g.run("alice", "progress"), "=SUM"), "一 has 1 task. It is closed. 2 have completed it.", "1 has not started it: absent")

		// Homework that is open stays in its term, which a newcomer is not part of.
		g.press("alice", g.run("alice", "reset"), "Yes")
		g.wait(time.Second)
		g.run("alice", "class add <@new>")
		g.run("absent", "answer task=1 a1 c1 title=total")
		g.wait(7*day - 2*time.Second)
		g.want(g.run("late", "leaderboard"), "Term 2: no points")
		export = g.run("alice", "export")
		g.want(export, "person,name,total,missing,late\n", "\nnew,new,0,0,0\n")
		g.wantNot(export, "\n2,")
		g.wantGradebook(g.press("alice", export, "Gradebook of term 1"), term1[0], `王,"'=王, ""Zoë""",100,0,100,1,0`,
			"absent,absent,0,100,100,1,0", "excused,excused,EX,0,0,1,0", "extended,extended,100,0,100,1,0", term1[5])
	})
}

func TestALessonOfAnEarlierTermIsNotThisTermsHomework(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	complete := func(person string) {
		g.skip(time.Minute)
		testdb.Exec(t, g.database, fmt.Sprintf(`INSERT INTO completions VALUES ('test', '%s', 1, TRUE, %d)`, person, g.now.UnixMilli()))
		g.skip(time.Minute)
	}
	complete("bob")
	complete("carol")
	g.press("alice", g.run("alice", "reset"), "Yes")
	g.run("alice", "class add <@bob> <@carol> <@untold>")
	g.run("alice", "homework set 1d lesson=1 title=Rooks")
	g.run("bob", "learn lesson=1")
	g.run("carol", "learn lesson=1")
	complete("carol")
	complete("untold")
	g.wait(day - 4*time.Minute + time.Second)
	complete("carol") // doing it again does not make it late
	g.wantGradebook(g.run("alice", "export"), "person,name,Rooks,total,missing,late", "bob,bob,0,0,1,0", "carol,carol,100,100,0,0", "untold,untold,0,0,1,0")
}

// withTerm is a class that has had so many homeworks of so many tasks, and has been through the
// course. Every tenth person has done no homework. Ids, names and titles are as long as they come.
func withTerm(tb testing.TB, database string, people, homeworks, tasks int) *group {
	g := newSchool(tb, database)
	g.place.Channel = "1200000000000000000"
	upTo := func(n int) string {
		return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, n)
	}
	for _, statement := range []string{
		upTo(people) + `INSERT INTO people SELECT 'test', 'school', '' || (1100000000000000000 + i), (1000 + i) || ' Zoë with a very long name' FROM n`,
		`INSERT INTO members SELECT platform, workspace, '1200000000000000000', person, 'joined', 1, person NOT LIKE '%77', 0 FROM people`,
		upTo(homeworks) + fmt.Sprintf(`INSERT INTO sessions (id, platform, workspace, channel, direct, starter, manual, total, created, daily,
			daily_minute, daily_zone, daily_days, daily_level, phase, ending, round, idle, due, leased_until, wake, homework, opens, closes, title)
			SELECT 's' || (1000000000000 + i), 'test', 'school', '1200000000000000000', FALSE, 'alice', FALSE, %d, i, FALSE,
			0, '', 0, 0, 'ended', '', %[1]d, 0, 0, 0, 0, TRUE, i, 1000 + i, 'Week ' || i || ': augmenting paths, and the theorem of König' FROM n`, tasks),
		upTo(tasks) + `INSERT INTO rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered)
			SELECT id, i, 'place', 2, '7x7-b2c4p83c2g4n7nc3cb', '9', '', 0, opens, closes, TRUE, TRUE FROM sessions CROSS JOIN n`,
		fmt.Sprintf(`INSERT INTO entries (session, round, person, draft, grade, points, took, tries, hints, ahead, soft, streak, advice, late)
			SELECT session, round, person, 'a1 c2 e3 b4 d5', CASE WHEN person LIKE '%%3' THEN 1 ELSE %d END, 100, 1000, 1, 0, 0, person LIKE '%%3', 0, '', person LIKE '%%1'
			FROM rounds CROSS JOIN people WHERE person NOT LIKE '%%0'`, problem.Right),
		upTo(len(course.IDs())) + `INSERT INTO lessons (platform, person, lesson, step, seed, draft, finished, seen)
			SELECT platform, person, i, 2, 0, '', i % 2, 1000 FROM people CROSS JOIN n WHERE person NOT LIKE '%0'`,
		`INSERT INTO slips SELECT platform, person, lesson, step, 10 FROM lessons`,
		`INSERT INTO marks SELECT platform, workspace, person, 'graph', 1 FROM people`,
		`ANALYZE sessions`, `ANALYZE rounds`, `ANALYZE entries`, `ANALYZE people`, `ANALYZE members`, `ANALYZE lessons`, `ANALYZE slips`,
	} {
		testdb.Exec(tb, database, statement)
	}
	return g
}

func TestALargeClassFitsOneDiscordMessage(t *testing.T) {
	g := withTerm(t, testdb.SQLite(t), 300, 40, 3)
	// The latest homework has the most tasks that one can.
	testdb.Exec(t, g.database, `INSERT INTO rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered)
		SELECT id, i, kind, level, boards, counts, given, 0, 1, deadline, TRUE, TRUE FROM (SELECT id FROM sessions ORDER BY opens DESC LIMIT 1),
		(SELECT opens AS i FROM sessions WHERE opens BETWEEN 4 AND 20), (SELECT * FROM rounds LIMIT 1)`)
	g.run("alice", "class name "+strings.Repeat("n", 32))
	student := g.run("alice", "progress <@1100000000000000001>")
	rest := g.press("alice", student, "Homeworks 21 to 40")
	g.want(rest, "Late: 40", "300 Week 40")
	for _, reply := range []chat.Reply{g.run("alice", "progress"), student, rest, g.run("alice", "class show")} {
		// Discord's marks, mentions and times take some room too.
		length := 0
		for _, part := range reply.Parts {
			length += utf8.RuneCountInString(part.Text.String() + part.Grid)
		}
		if length > 1880 {
			t.Errorf("%d characters:\n%s", length, show(reply))
		}
	}
}

func BenchmarkLargeClass(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testdb.Postgres} {
		b.Run(name, func(b *testing.B) {
			g := withTerm(b, database(b), 300, 40, 5)
			for _, c := range [][2]string{{"progress", "progress"}, {"person", "progress <@1100000000000000001>"}, {"gradebook", "export term=1"}, {"export", "export"}} {
				b.Run(c[0], func(b *testing.B) {
					for b.Loop() {
						if reply := g.send(g.request("alice", chat.ViaButton, c[1])); reply.Failed {
							b.Fatal(show(reply))
						}
					}
				})
			}
		})
	}
}

func TestAnEarlierTermsGradebookStaysAsItWas(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.run("alice", "class add <@absent> <@gone>")
		g.run("alice", "homework set 1h lesson=1 title=Rooks")
		g.run("bob", "learn lesson=1")
		g.run("carol", "class join")
		for _, person := range []string{"bob", "carol"} {
			testdb.Exec(t, database, fmt.Sprintf(`INSERT INTO completions VALUES ('test', '%s', 1, TRUE, %d)`, person, g.now.UnixMilli()))
		}
		g.pass(time.Hour)
		term1 := []string{"person,name,Rooks,total,missing,late", "absent,absent,0,0,1,0", "bob,bob,100,100,0,0", "carol,carol,100,100,0,0", "gone,gone,0,0,1,0"}
		g.wantGrades(term1...)

		g.press("alice", g.run("alice", "reset"), "Yes")
		g.wait(time.Minute)
		g.run("bob", "learn lesson=2")
		g.run("carol", "class leave")
		g.run("absent", "class join")
		g.run("alice", "class remove <@gone>")
		g.wantRoster("absent", "bob")
		g.wantGradebook(g.press("alice", g.run("alice", "export"), "Gradebook of term 1"), term1...)

		g.wait(time.Minute)
		g.press("alice", g.run("alice", "reset"), "New term, empty roster")
		g.wantRoster()
		g.wantNot(g.run("alice", "export"), "lesson,bob")
		g.run("gone", "class join")
		g.wantRoster("gone")
		term2 := g.press("alice", g.run("alice", "export"), "Gradebook of term 2")
		g.wantGradebook(term2, "person,name,total,missing,late", "absent,absent,0,0,0", "bob,bob,0,0,0")
		g.wantGradebook(g.press("alice", term2, "Gradebook of term 1"), term1...)
	})
}

func TestStudentAndLeaderSeeTheSameGradeForALesson(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	testdb.Exec(t, g.database, fmt.Sprintf(`INSERT INTO completions VALUES ('test', 'bob', 1, TRUE, %d), ('test', 'carol', 1, TRUE, %[1]d)`, g.now.UnixMilli()))
	g.run("alice", "class add <@bob> <@carol>")
	g.run("alice", "homework set 1h lesson=1 title=Rooks")
	g.want(g.run("alice", "export"), "count as 0 until they next use learn or class join: 2")
	g.want(g.run("bob", "homework show"), "You are in the class", "100 points")
	g.pass(time.Hour)
	g.want(g.last(), "1 person completed")
	g.wantGrades("person,name,Rooks,total,missing,late", "bob,bob,100,100,0,0", "carol,carol,0,0,1,0")
}
