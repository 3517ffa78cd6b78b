package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

var otherProblems = []string{"graph", "dominoes", "knights", "paths", "assignment"}

func fenced(lines string) string { return "\n```\n" + strings.ReplaceAll(lines, "/", "\n") + "\n```" }

func TestEveryProblemHasEveryCommand(t *testing.T) {
	for _, name := range otherProblems {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGroup(t, testdb.SQLite(t))
			for _, size := range []string{"easy", "medium", "hard", "50x50"} {
				posed := g.run("bob", "random seed=3 "+name+" "+size)
				g.want(g.press("bob", posed, "Reveal"), "The best for", "[Explain]")
				view := g.press("bob", posed, "Explain")
				for _, tab := range view.Buttons[0] {
					if page := g.press("bob", view, tab.Label); size == "easy" && (page.Parts[0].Picture == nil || page.Parts[0].Grid == "") {
						t.Errorf("%s has no picture or no grid:\n%s", tab.Label, show(page))
					}
				}
			}
			id := regexp.MustCompile(name + `-\S+`).FindString(show(g.run("bob", "random hard seed=3 "+name)))
			g.want(g.run("bob", strings.Repeat(id+" ", 3)), "[Explain 1]") // and three fit in one message

			g.admins["alice"] = true
			g.run("alice", "practice start "+id)
			g.want(g.run("bob", "explain "+id), "open practice round")
			view := g.press("bob", g.last(), "Answer")
			pick := view.Picks[0][0].Label
			g.want(g.press("bob", view, "Hint"), "Hint 1 of 3")
			g.run("alice", "practice stop")
			g.wait(time.Second)
			if reply := g.run("bob", "check "+id+" "+pick); reply.Failed || !regexp.MustCompile("does better|has none yet|have none yet").MatchString(show(reply)) {
				t.Error(show(reply))
			}
		})
	}
}

// A right answer is read off the solution that another group gets for the same puzzle.
func TestARoundAndADailyBoardOfEachProblem(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		for _, name := range otherProblems {
			g.place.Channel = name
			g.run("alice", "daily set 13:00 easy "+name)
			g.restart()
			g.wait(time.Hour)
			round := g.last()
			g.want(round, "Daily puzzle 1", "Rules: ", "picture")
			// Nobody can take more than three hints, but each of many people can take one.
			var answer []string
			for i := 0; !strings.Contains(show(g.answer(fmt.Sprint("helper", i), answer)), "Right!"); i++ {
				hint := regexp.MustCompile(`Hint 1 of 3: Add (\S+)\.`).FindStringSubmatch(show(g.run(fmt.Sprint("helper", i), "hint")))
				if hint == nil || slices.Contains(answer, hint[1]) {
					t.Fatalf("%s: no new hint after %v", name, answer)
				}
				answer = append(answer, hint[1])
			}
			g.want(g.tapIn("bob", round, answer), "Right!", "100 points")
			g.want(g.send(g.request("carol", chat.ViaMention, strings.Join(answer, " "))), "Right!")
			g.press("alice", g.run("alice", "daily off"), "Yes")
			g.wait(23 * time.Hour)
			g.want(g.last(), "is closed", "One way to", "bob")
		}
		g.want(g.run("alice", "practice start assignment cover"), "no rounds of the kind cover")
	})
}

func TestTheProblemIsNeverGuessed(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	numbers := fenced("4 4 2/1 1/2 1")
	tell := func(text string) chat.Reply { return g.send(g.request("bob", chat.ViaMention, text)) }
	if reply := g.send(g.request("bob", chat.ViaMessage, numbers)); !reply.Empty() {
		t.Errorf("unasked, the bot said:\n%s", show(reply))
	}
	question := tell(numbers)
	g.want(question, "Which do you mean?", "P3386", "which gives 1", "which gives 7", "which gives 10")
	g.want(g.send(g.request("bob", chat.ViaButton, question.Buttons[0][0].Action)), "1 pair")
	g.want(tell("poj 2446"), "7 dominoes", "cover every free cell")
	g.want(tell("P2764"), "nothing of yours")
	g.want(g.send(g.request("carol", chat.ViaMention, "P3386")), "nothing of yours")
	g.want(tell(numbers), "Which do you mean?")
	for _, words := range []string{"P3386", "solve graph", "solve format=Luogu P3386", "solve format=\"spoj matching\""} {
		g.want(tell(words+numbers), "1 pair")
	}
	g.want(tell("solve"+fenced("3/010/000/100")), "Which do you mean?", "[N-Rook]")
	g.want(tell("solve format=graph"+fenced("2 2 2/1 1/3 1")), "must be from 1 to 2")
	g.want(tell("solve format=P9999"+numbers), "no problem with the judge's number")
	if got := bot.Complete("solve", "format", "poj 24"); len(got) != 1 || got[0].Value != "chessboard" || len(bot.Complete("solve", "format", "")) != 25 {
		t.Errorf("completed to %v", got)
	}
}

func TestCheckSpeaksInTheProblemsOwnTerms(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	graph, names, dag := "graph"+fenced("2 2 3/1 1/1 2/2 1"), "pairs"+fenced("Ann: tea, iced-coffee/@everyone: tea"), fenced("5 4/1 3/2 3/3 4/3 5")
	for _, c := range [][3]string{
		{graph, "1-1", "take 2-1, 1-2 in place of 1-1"}, {graph, "2\n1 2\n2 1", "legal and optimal"},
		{graph, "1-1 2-1", "both use the right vertex 1"}, {graph, "2-2", "not an edge"}, {graph, "1", "left over"},
		{names, "Ann - iced-coffee, @everyone: tea", "legal and optimal"}, {names, "L1-R1", "in place of Ann-tea"}, {names, "Ann - milk", "not an edge"},
		{"dominoes" + fenced("1 4/...."), "b1c1", "in place of b1-c1"}, {"dominoes" + fenced("2 2/../.#"), "a1-b1 a1-a2", "overlap on a1"},
		{"dominoes" + fenced("2 2/../.#"), "a2-b2", "b2 is blocked"}, {"dominoes" + fenced("1 4/...."), "a1-d1", "not side by side"},
		{"knights" + fenced("3 0"), "a1 b3", "a1 and b3 attack each other"}, {"knights" + fenced("3 0"), "a1 c1 a3 c3", "add b2"},
		{"paths" + dag, "1-3-4", "3 paths. That is legal and optimal"}, {"paths" + dag, "1-3-4 2-3", "both enter 3"}, {"paths" + dag, "1-4", "No arrow"},
		{"treasure" + dag, "1-3-4 2-3-5", "2 paths. That is legal and optimal"},
		{"tasks" + fenced("2/1 5/2 9"), "1 2", "take b1, a2 in place of a1, b2"}, {"houses" + fenced("2/1 5/2 9"), "a1 b2", "legal and optimal"},
		{"tasks" + fenced("2/1 5/2 9"), "a1", "1 has none yet"}, {"tasks" + fenced("2/1 5/2 9"), "1 1", "same column"},
	} {
		g.want(g.run("bob", "check "+c[0]+"\n"+c[1]), c[2])
	}
	g.want(g.press("bob", g.run("bob", "explain graph"+fenced("3 2 4/1 1/2 1/3 1/3 2")), "Proof"), "a set of 2 (1, 2) has only 1 to choose from (1)")
	g.want(g.run("bob", "solve matrixgame"+fenced("2/2/0 0/0 1/2/0 1/1 0")), "No.", "Yes.")
	g.want(g.run("bob", "solve asteroids"+fenced("3 4/1 1/1 3/2 2/3 2")), "2 rows and columns to destroy")
}
