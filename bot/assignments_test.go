package bot_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// setBoard takes four bombs, as setAnswer shows.
const (
	setBoard  = "\n```\n***\n*#*\n**x\n```"
	setAnswer = "b1 a2 c2 b3"
)

func taught(t testing.TB, database string) *group {
	g := newGroup(t, database)
	g.admins["alice"] = true
	return g
}

// pass lets time go by, with the bot awake at each whole hour.
func (g *group) pass(d time.Duration) {
	for ; d > 0; d -= time.Hour {
		g.wait(min(d, time.Hour))
		g.wait(2 * time.Second)
		g.skip(-2 * time.Second)
	}
	g.wait(2 * time.Second)
}

func (g *group) wantPosts(words string, want int) {
	g.t.Helper()
	if got := len(g.posted(words)); got != want {
		g.t.Fatalf("%d posts have %q, want %d; the last is:\n%s", got, words, want, show(g.last()))
	}
}

func (g *group) gradebook() string {
	g.t.Helper()
	for _, f := range g.run("alice", "export").Files {
		if f.Name == "bombgrid-grades.csv" {
			return strings.ReplaceAll(strings.TrimPrefix(string(f.Data), "\ufeff"), "\r", "")
		}
	}
	g.t.Fatal("no gradebook")
	return ""
}

func (g *group) wantGrades(rows ...string) {
	g.t.Helper()
	if got, want := g.gradebook(), strings.Join(rows, "\n")+"\n"; got != want {
		g.t.Fatalf("the gradebook is:\n%swant:\n%s", got, want)
	}
}

func TestThePlanForATermWorksAsWritten(t *testing.T) {
	page, err := os.ReadFile("../docs/leaders.md")
	g := taught(t, testdb.SQLite(t))
	g.must(err)
	_, plan, _ := strings.Cut(string(page), "## A plan for a term")
	plan, _, _ = strings.Cut(plan, "\n## ")
	typed := func(words string) {
		if reply := g.run("alice", words); reply.Failed || reply.Form != nil {
			t.Fatalf("%s:\n%s", words, show(reply))
		}
	}
	for _, line := range regexp.MustCompile(`(?m)^/bombgrid (.*)$`).FindAllStringSubmatch(plan, -1) {
		typed(line[1])
	}
	g.run("bob", "class join")
	set, meetings := strings.Count(plan, "/bombgrid homework set"), regexp.MustCompile("`(practice start[^`]*)`").FindAllStringSubmatch(plan, -1)
	for week, meeting := range meetings {
		if opened := len(g.posted("It close")); opened != 3*week+2 {
			t.Fatalf("%d have opened by week %d", opened, week+1)
		}
		g.want(g.run("bob", "homework show"), "is open")
		typed(meeting[1])
		typed("practice stop")
		g.wait(6 * day)
		g.wait(day + 2*time.Second)
	}
	g.wait(7 * day)
	typed("progress")
	if g.wantPosts("It closed", set); len(meetings) != 12 || !strings.HasSuffix(g.gradebook(), fmt.Sprintf(",0,%d,0\n", set)) {
		t.Errorf("%d meetings, and the gradebook:\n%s", len(meetings), g.gradebook())
	}
}

func TestTitlesNameAssignments(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.run("alice", `homework set 2d title="Week 1: **rooks**, 7d" note=Read chapter 2, and {1} of it`+setBoard)
	g.want(g.last(), "Week 1: **rooks**, 7d: 1 task. It closes 3 Mar", "\nRead chapter 2, and {1} of it\n")
	g.want(g.run("alice", "homework set title=Week 10 due=3d easy"), "Week 10 is set")
	g.want(g.run("alice", "homework set 1d title=WEEK 10"), "Give another title")
	g.want(g.run("alice", "布置作业 周五晚上8点 北京 标题=第三周 简单题 备注：先看第二课"), "第三周 简单题 已布置", "3月5日 12:00")
	g.want(g.last(), "\n先看第二课\n")
	g.want(g.run("alice", "homework set sat 9am lesson=1"), "Homework 4 is set", "6 Mar 01:00", "I used Asia/Shanghai")
	g.want(g.run("alice", "homework set 1d title="+strings.Repeat("x", 61)), "at most 60")

	g.want(g.run("bob", "homework show"), "Which homework", "[Week 1: **rooks**, 7d][Week 10][第三周 简单题][Homework 4]")
	g.want(g.run("bob", "homework show title=week 10"), "Task 5: to do")
	g.want(g.run("bob", "homework show title=Week 11"), "no homework with the title")
	g.want(g.run("bob", `hint title="Week 10" task=2`), "Week 10: Task 2", "Hint 1 of 3")
	question := g.run("bob", "answer task=1 "+setAnswer)
	g.wantNot(question, "Homework 4")
	g.want(g.press("bob", question, "Week 1:"), "Right!")

	// The command that a view suggests works as it stands.
	_, typed, _ := strings.Cut(g.press("carol", g.press("carol", g.posts[0].Reply, "Open"), "Task 1").Typed.String(), "/bombgrid ")
	g.want(g.run("carol", strings.TrimSuffix(typed, ".")), "Week 1: **rooks**, 7d: Task 1")
	g.want(g.press("alice", g.run("alice", "homework extend fri 18:00 New York"), "Week 10"), "Week 10 now closes 5 Mar 23:00")
	g.want(g.press("alice", g.press("alice", g.run("alice", "homework close"), "Week 10"), "Yes"), "Week 10 is closed")
}

func TestAFormKeepsTheOptions(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	form := g.run("alice", `homework set file fri 18:00 Berlin opens=wed 9am improve title="Covers" note="Bring a pen"`).Form
	submit := g.request("alice", chat.ViaForm, form.Action, file("b.txt", "**\n*x\n"))
	submit.Options = map[string]string{}
	for _, f := range form.Fields {
		submit.Options[f.Name] = f.Value
	}
	g.want(g.send(submit), "Covers is set. It opens 3 Mar 08:00:00 UTC and closes 5 Mar 17:00")
	g.want(g.run("alice", "homework show"), "Bring a pen", "(bombs, improve)")
}

func TestNothingShowsBeforeTheOpening(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := taught(t, database)
		g.want(g.run("alice", "homework set 61d opens=100d"), "to 60 days")
		g.want(g.run("alice", "homework set 2027-03-05 opens=2027-03-08"), "to 60 days")
		g.want(g.run("alice", "homework set 1d opens=2026-03-08"), "within the coming year")
		g.want(g.run("alice", "homework set 60d opens=100d title=Secret"+setBoard), "opens 9 Jun 12:00:00 UTC and closes 8 Aug")
		g.run("alice", "homework set fri opens=mon title=Mistake")
		g.want(g.press("alice", g.run("alice", "homework close title=Mistake"), "Yes, delete"), "Mistake is deleted")
		g.want(g.run("alice", "homework show"), "Only leaders", "1 * * *")

		g.run("bob", "class join")
		g.wait(100*day - time.Second)
		for _, words := range []string{"homework show", "answer task=1", "answer " + setAnswer, "hint task=1", "practice status", "stats", "answer title=Secret"} {
			g.wantNot(g.run("bob", words), "Secret ", "* * *", "9 Jun")
		}
		g.want(g.run("bob", "solve"+setBoard), "open practice round")
		g.want(g.run("bob", "practice start"+setBoard), "would give it away")
		if g.wantGrades("person,name,total,missing,late", "bob,bob,0,0,0"); len(g.posts) > 0 {
			t.Fatal(show(g.last()))
		}
		g.skip(time.Second) // a request may come before the scheduler
		g.want(g.run("bob", "answer "+setAnswer), "100 points")
		g.wait(0)
		g.wantPosts("Secret: 1 task", 1)
	})
}

func TestAPreviewPostsNothing(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.want(g.run("alice", "homework set preview=yes", file("two.txt", "3 3\n***\n*#*\n**x\n1 2\n**\n1 1\n*\n")), "(private)", "3 tasks", "1 * * *\n2 * # *", "file tasks.txt", "Task 3 (bombs, place)")
	g.want(g.run("alice", "homework set 1d preview=yes 20 problem=mixed title="+strings.Repeat("t", 60)+" note="+strings.Repeat("n", 500)), "20 tasks", "closes 2 Mar")
	open := g.request("alice", chat.ViaMention, "homework set preview=yes"+setBoard)
	open.NoPrivateReply = true
	g.wantNot(g.send(open), "* * *")
	if g.want(g.run("bob", "solve"+setBoard), "4 bombs"); len(g.posts) > 0 {
		t.Error(show(g.last()))
	}
}

func TestHomeworkOfAnyProblemsAndKind(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.want(g.run("alice", "homework set 3 problem=graph,knights easy preview=yes"), "1 (graph,", "2 (knights,", "3 (graph,")
	const pairs = "Ann - tea\nAnn - milk\nBo - tea\n"
	g.want(g.run("alice", "homework set preview=yes", file("a.txt", pairs), file("b.txt", "**\n*x\n")), "1 (graph,", "2 (bombs,")
	ids := ""
	for _, p := range problems.All[1:3] {
		made, err := p.Random(problem.Easy, problem.Size{}, 1)
		g.must(err)
		ids += made.ID() + "\n"
	}
	g.want(g.run("alice", "homework set preview=yes", file("ids.txt", ids+"3x5-5v54k3\n")), "1 (graph,", "2 (dominoes,", "3 (bombs,")
	for _, kind := range append(problems.Kinds(), "mixed") {
		g.place.Channel = kind
		g.want(g.run("alice", "homework set 1h 3 medium problem=mixed kind="+kind), "is set")
		for _, task := range []string{"Task 1", "Task 2", "Task 3"} {
			g.want(g.press("bob", g.press("bob", g.last(), "Open"), task), task)
		}
	}
	g.pass(time.Hour)
	g.wantPosts("Homework 1 is closed", len(problems.Kinds())+1)

	g.run("alice", "homework set 1h 1 code")
	input := g.press("bob", g.run("bob", "answer task=1"), "Get the input")
	g.want(g.run("bob", "answer task=1 "+strings.Join(g.rightAnswer(input), " ")), "100 points")
}

// runOn plays a right program on a test set, and gives its answers.txt and the inputs.
func (g *group) runOn(set chat.Reply, format string) (answers string, inputs []string) {
	archive, err := zip.NewReader(bytes.NewReader(set.Files[0].Data), int64(len(set.Files[0].Data)))
	g.must(err)
	suite, err := problems.Suite(format)
	g.must(err)
	for _, f := range archive.File {
		data, err := fs.ReadFile(archive, f.Name)
		g.must(err)
		if number, isInput := strings.CutSuffix(f.Name, ".in"); isInput {
			tests, err := suite.Read(context.Background(), bytes.NewReader(data))
			g.must(err)
			answers, inputs = answers+fmt.Sprintf("[bombgrid test %s]\n%s[bombgrid exit 0]\n", number, tests[0].Answer), append(inputs, string(data))
		} else if strings.HasSuffix(f.Name, ".out") || bytes.Contains(data, []byte("bombgrid pack")) {
			g.t.Errorf("%s gives answers or the seed away", f.Name)
		} else if f.Name == "run.sh" {
			answers = regexp.MustCompile(`\[bombgrid homework \w+\]`).FindString(string(data)) + answers
		}
	}
	return answers, inputs
}

func TestAProgramAsHomework(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	g.want(g.run("alice", "homework set 1d program hard"), "takes only the format")
	g.run("alice", "homework set 1h kind=program title=Code")
	get := func(person string) (string, []string) {
		return g.runOn(g.press(person, g.press(person, g.posts[0].Reply, "Open"), "Get the input"), "")
	}
	bobs, inputs := get("bob")
	carols, _ := get("carol")
	g.want(g.run("bob", "solve\n```\n"+inputs[11]+"```"), "open practice round")
	g.want(g.run("bob", "hint"), "asks for a program")

	copied := g.run("carol", "judge", file("answers.txt", bobs))
	g.want(copied, "tests pass", "Closes 1 Mar 13:00")
	g.wantNot(copied, "right answer", "picture", "points")
	g.want(g.run("carol", "judge", file("answers.txt", carols[:strings.Index(carols, "[bombgrid test 21]")]+"[bombgrid size 20]")), "20 of ")
	g.restart()
	g.want(g.run("bob", "answer", file("answers.txt", bobs)), "100 points")
	g.want(g.run("alice", "progress"), "1 has completed")
	g.pass(time.Hour)
	g.want(g.last(), "1 person's program passed")
	g.want(g.run("carol", "judge", file("answers.txt", carols)), "recorded as late")
	g.wantGrades("person,name,Code,total,missing,late", "bob,bob,100,100,0,0", "carol,carol,0,0,0,1")
	for _, words := range []string{"stats", "leaderboard", "homework show", "progress", "progress <@bob>"} {
		g.want(g.run("alice", words), " ")
		g.want(g.run("bob", words), " ")
	}
}

// passLesson5 does that with a program that passes a test set.
func (g *group) passLesson5(person string) {
	answers, _ := g.runOn(g.send(g.request(person, chat.ViaButton, "learn lesson=5 do=tests choice=game")), "")
	g.want(g.run(person, "judge", file("answers.txt", answers)), "lesson 5")
}

func TestALessonEarnsItsPointsWhenPassedThisTerm(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	for _, person := range []string{"bob", "carol", "dave", "eve"} {
		g.run(person, "class join")
	}
	g.passLesson5("bob")
	g.passLesson5("carol")
	g.wait(time.Minute)
	g.press("alice", g.run("alice", "reset"), "Yes")
	g.wait(time.Minute)
	g.passLesson5("dave")
	g.run("alice", "homework set 1h lesson=5 title=Five")
	g.want(g.press("bob", g.run("bob", "homework show"), "Take the check"), "check, question 1")
	g.want(g.run("bob", "homework show"), "to do")
	g.passLesson5("carol")
	g.pass(time.Hour)
	g.want(g.last(), "2 people completed lesson 5")
	g.passLesson5("carol")
	g.passLesson5("eve")
	g.want(g.run("eve", "homework show"), "done late")
	g.wantGrades("person,name,Five,total,missing,late", "bob,bob,0,0,1,0", "carol,carol,100,100,0,0", "dave,dave,100,100,0,0", "eve,eve,0,0,0,1")
	g.run("alice", "homework extend <@eve>")
	g.want(g.run("eve", "homework show"), "done, 100 points")
}

func TestAChineseAppSetsChineseHomework(t *testing.T) {
	g := taught(t, testdb.SQLite(t))
	req := g.request("alice", chat.ViaCommand, "homework set")
	req.Locale, req.Options = "zh-CN", map[string]string{"due": "周五晚上8点 北京", "title": "第一周的作业"}
	g.want(g.send(req), "3月5日 12:00")
	g.want(g.last(), "第一周的作业：5 道题")
	g.want(g.run("alice", "免交作业 <@bob>"), "可以免交")
}
