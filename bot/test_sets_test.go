package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestJudgeInChatWithAFormat(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.want(g.run("bob", "tests P2764 7"), "Test set 7 for paths", "file bombgrid-paths-7.zip")
	g.want(g.run("bob", "tests format=guards seed=7"), "file bombgrid-guards-7.zip")
	suite, err := problems.Suite("paths")
	g.must(err)
	set, err := suite.Generate(t.Context(), 7)
	g.must(err)
	answers := func(wrong int) (text string) {
		for i, test := range set {
			output := test.Answer
			if i == wrong {
				output = "1\n1"
			}
			text += fmt.Sprintf("[bombgrid test %02d]\n%s[bombgrid exit 0]\n", i+1, output)
		}
		return text
	}
	const heading = "[bombgrid pack 7][bombgrid format paths]"
	all := fmt.Sprintf("%d of %[1]d tests pass", len(set))
	g.want(g.run("bob", "judge", file("answers.txt", heading+answers(-1))), all)
	g.want(g.run("bob", "judge seed=7 format=paths", file("answers.txt", answers(-1))), all)
	g.want(g.run("bob", "judge", file("answers.txt", heading+answers(1))), "On 02.in your program goes wrong: vertex 2 is on no path", "This is the input", "This output is right")
	g.want(g.run("bob", "judge", file("answers.txt", heading+answers(slices.IndexFunc(set, func(c *judge.TestCase) bool { return len(c.Input) > 1000 })))), "too long to show")
	// An earlier release sent fewer tests.
	earlier, _, _ := strings.Cut(answers(-1), "[bombgrid test 21]")
	g.want(g.run("bob", "judge", file("answers.txt", heading+"[bombgrid size 20]"+earlier)), "20 of 20 tests pass", "tests paths 7")
	g.want(g.run("bob", "tests UVa 12668 7"), "file bombgrid-uva12668-7.zip")
	g.want(g.run("bob", "judge", file("answers.txt", "[bombgrid pack 7][bombgrid format uva12668][bombgrid test 01]1[bombgrid exit 0]")), "1 of ")
	g.want(g.run("bob", "judge format=dance", file("answers.txt", heading+answers(-1))), "not for a test set in the format dance")
	g.want(g.run("bob", "judge seed=7 format=paths 1 2 3"), "Numbers alone")
}
