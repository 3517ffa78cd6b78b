package bot_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestAnOpenCheckIsNotSolvedForItsStudent(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	check := g.press("bob", g.run("bob", "learn 2"), "Skip to the check")
	board := "```\n" + strings.ReplaceAll(check.Parts[0].Grid, "B", "*") + "\n```"
	for _, command := range []string{"solve ", "explain "} {
		g.want(g.run("bob", command+board), "keep quiet")
	}
	g.want(g.run("bob", "practice start "+board), "would give it away")
	g.want(g.run("carol", "solve "+board), "bombs")
	g.press("bob", check, "Back to the lesson")
	g.want(g.run("bob", "solve "+board), "bombs")
}

// solveZip gives what a right program prints for a test set in the format graph.
func (g *group) solveZip(t *testing.T, sent chat.Reply) (answers string) {
	files, err := zip.NewReader(bytes.NewReader(sent.Files[0].Data), int64(len(sent.Files[0].Data)))
	g.must(err)
	inputs, err := fs.Glob(files, "*.in")
	g.must(err)
	format, _ := problems.FindFormat("graph")
	for _, name := range inputs {
		text, err := fs.ReadFile(files, name)
		g.must(err)
		for in, err := range format.Input.Read(t.Context(), bytes.NewReader(text), problem.ReadOptions{Limits: problem.Chat}) {
			g.must(err)
			best, err := in.Solve(t.Context())
			g.must(err)
			answers += fmt.Sprintf("[bombgrid test %s]\n%d\n[bombgrid exit 0]\n", strings.TrimSuffix(name, ".in"), best.Value())
		}
	}
	return answers
}

func TestLessonFiveIsPassedByAProgramOnTheStudentsOwnTests(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		public := "[bombgrid pack 7][bombgrid format graph]" + g.solveZip(t, g.run("bob", "tests graph 7"))
		if judged := show(g.run("bob", "judge", file("answers.txt", public))); !strings.Contains(judged, "badge") || strings.Contains(judged, "lesson") {
			t.Error("answers that can be copied earn only a badge:", judged)
		}
		which := g.press("bob", g.press("bob", g.run("bob", "learn 5"), "Skip to the check"), "Pass by a program")
		sent := g.press("bob", which, "Bipartite Matching")
		if bytes.Contains(sent.Files[0].Data, []byte("01.out")) {
			t.Error("the answers came too")
		}
		if listed := show(g.run("bob", "solve format=graph", file("tests.zip", string(sent.Files[0].Data)))); !strings.Contains(listed, "withheld") {
			t.Error("the bot did the program's work:", listed)
		}
		answers := "[bombgrid homework hlesson5][bombgrid format graph]" + g.solveZip(t, sent)
		g.want(g.run("carol", "judge", file("answers.txt", answers)), "no open test set")
		if judged := show(g.run("bob", "judge", file("answers.txt", strings.Replace(answers, "01]\n", "01]\n9", 1)))); strings.Contains(judged, "lesson 5") {
			t.Error(judged)
		}
		g.want(g.run("bob", "judge", file("answers.txt", answers)), "That passes lesson 5")
		g.want(g.run("bob", "judge", file("answers.txt", answers)), "no open test set")
		g.want(g.press("bob", g.run("bob", "learn 5"), "All lessons"), "5. Write the program (passed)")
	})
}
