package bot_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// suggested gives the whole command that a piece of code in a message stands for, or "".
func suggested(code string) string {
	code, slash := strings.CutPrefix(code, "/bombgrid ")
	key, value, _ := strings.Cut(code, "=")
	for _, c := range bot.Commands() {
		if slash || strings.HasPrefix(code+" ", c.Name+" ") {
			return code
		}
	}
	for _, c := range bot.Commands() {
		if value != "" && value != "value" && slices.ContainsFunc(c.Options, func(o chat.Option) bool { return o.Name == key }) {
			return c.Name + " " + code
		}
	}
	return ""
}

func TestEverySuggestedCommandParses(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	files, err := filepath.Glob("i18n/messages/*.toml")
	g.must(err)
	id, checked := regexp.MustCompile(`\d+x\d+-\w+`).FindString(show(g.run("bob", "random seed=1"))), 0
	for _, name := range files {
		data, err := os.ReadFile(name)
		g.must(err)
		for _, match := range regexp.MustCompile("`([^`\n]*)`").FindAllStringSubmatch(string(data), -1) {
			words := suggested(match[1])
			if words == "" || words[0] == '{' {
				continue
			}
			checked++
			words = regexp.MustCompile(`\{\d\}`).ReplaceAllString(strings.NewReplacer("ID", id, "…", "a1", "format={1}", "format=graph", "format={2}", "format=graph").Replace(words), "2")
			if plan := g.bot.Plan(t.Context(), g.request("bob", chat.ViaCommand, words)); plan.Reply.Failed {
				t.Errorf("%s suggests %q: %s", name, words, show(plan.Reply))
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d suggestions were found", checked)
	}
}

func TestEveryCommandAndOptionIsDescribed(t *testing.T) {
	for _, c := range bot.Commands() {
		for _, o := range append(c.Options, chat.Option{Name: "itself", Summary: c.Summary}) {
			if !strings.Contains(o.Summary, " ") || len(o.Summary) > 100 {
				t.Errorf("%s, %s: %q", c.Name, o.Name, o.Summary)
			}
		}
	}
}

func TestWordsGoToTheOptionThatTakesThem(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.want(g.run("alice", "daily set 18:00 São Paulo"), "at 18:00 America/Sao_Paulo time")
	g.want(g.run("alice", "daily set Isle of Man sat 7 am easy"), "easy, at 07:00 Europe/Isle_of_Man time, on Sat")
	g.want(g.run("alice", "daily set 18:00 every monday"), "on Mon")
	g.want(g.run("alice", "tests seed="), "Test set")
	g.want(g.run("alice", "help topic=random"), "size: ")
	g.want(g.run("alice", "tests seed 7"), "Test set 7")
	g.want(g.run("alice", "random seed 7 size 4 x 5"), "4×5 board? (seed 7)")
	g.want(g.run("alice", "practice start 5x5-4rvn5q8f2j 1 min"), "Started a session of 1 round.")
	g.want(g.last(), "Closes 1 Mar 12:01:00")
	if got := notation.ID(g.roundBoard()); got != "5x5-4rvn5q8f2j" {
		t.Errorf("the round's board is %s", got)
	}
	g.want(g.run("alice", "practice start 5x5-nope"), "don't know what 5x5-nope means")
	g.want(g.run("alice", "practice start 5s"), `time can't be "5s"`)
	g.want(g.run("alice", "daily set 18:00 Atlantis"), "don't know that time zone")
}

func TestStatsOffersBoardsThatCheckTakes(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "practice start code", file("own.txt", "1 1\n*\n1 2\n**\n2 2\n**\n**\n"))
	g.run("bob", "hint")
	g.run("alice", "practice stop")
	g.wait(time.Second)
	g.run("alice", "practice start 1 cover")
	cover := g.rightAnswer(g.last())
	g.answer("bob", cover[:1])
	g.run("alice", "practice stop")

	var ids []string
	for _, span := range g.run("bob", "stats").Parts[0].Text {
		if _, err := notation.ParseID(span.Text); err == nil && span.Style == chat.Code {
			ids = append(ids, span.Text)
		}
	}
	if len(ids) != 4 {
		t.Fatalf("want the cover's board and the three of the round with only a hint; got %q", ids)
	}
	g.want(g.run("bob", "check "+ids[0]+" cells="+strings.Join(cover, " ")), "Right!", "[Proof]")
	g.want(g.run("bob", "check "+ids[0]+" cells="+cover[0]), "Not covered yet")
	g.want(g.run("alice", "export"), "code,own boards,bob,bob,false,0,1,")
}

func TestEveryUnclearFileWaitsForTheChoice(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	unclear := file("a.txt", "3 3\n*#*\n#o*\n**#\n")
	g.want(g.run("bob", "solve", unclear), "more than one way")
	question := g.run("bob", "solve", unclear, file("b.txt", "1 7\n*x#****\n"), unclear)
	if strings.Contains(show(question), "a.txt") || question.Buttons == nil {
		t.Fatal(show(question))
	}
	answer := g.send(g.request("bob", chat.ViaButton, question.Buttons[0][0].Action))
	if len(answer.Parts) != 3 || !strings.Contains(answer.Parts[1].Text.String(), "1×7") {
		t.Error(show(answer))
	}
}

func TestEditingTheProseAroundAFileOrAMistakeAsksNothingNew(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for _, req := range []chat.Request{
		g.request("bob", chat.ViaMessage, "my board", file("a.txt", "1 1\n*\n")),
		g.request("bob", chat.ViaMention, "check cells=z9 "+example),
	} {
		for edit, more := range []string{"", "\nthanks"} {
			req.ID, req.Text = req.Text[:2], req.Text+more
			if _, fresh := g.bot.Claim(t.Context(), g.bot.Plan(t.Context(), req), g.clock().Add(time.Duration(edit)*time.Second)); fresh != (edit == 0) {
				t.Errorf("%q: fresh is %v", req.Text, fresh)
			}
		}
	}
}
