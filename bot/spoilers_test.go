package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

const (
	withheld = "open practice round"
	ownBoard = "*x*##\n**x**\n*#x#*\n"
	ownGraph = "4 4 7\n1 1\n1 2\n2 1\n3 1\n3 3\n4 3\n4 4\n"
	ownCosts = "3\n4 1 7\n2 9 5\n8 3 6\n"
)

func block(text string) string { return "\n```\n" + text + "```" }

func (g *group) wantSolved(reply chat.Reply) {
	g.t.Helper()
	if _, ok := findButton(reply, "Explain"); !ok {
		g.t.Errorf("not solved:\n%s", show(reply))
	}
}

func TestATaskIsWithheldInAnyDisguise(t *testing.T) {
	for _, c := range []struct{ task, format string }{{ownBoard, "game"}, {ownGraph, "graph"}, {ownCosts, "tasks"}} {
		g := newGroup(t, testdb.SQLite(t))
		g.run("alice", "practice start format="+c.format, file("own.txt", c.task))
		g.wait(0)
		for format, inputs := range map[string]map[string][]string{
			"game": {
				"game":  {ownBoard + "#####\n" + ownBoard},
				"graph": {"4 5 8\n1 1\n1 2\n2 1\n2 3\n2 4\n2 5\n3 1\n4 5\n"},
			},
			"graph": {
				"pairs":     {"a: p, q\nb: p\nc: p, r\nd: r, s\nz: z\n", "p: c, b, a\nq: a\nr: d, c\ns: d\n"},
				"asteroids": {"4 7\n1 1\n1 2\n2 1\n3 1\n3 3\n4 3\n4 4\n"},
				"paths":     {"8 7\n1 5\n1 6\n2 5\n3 5\n3 7\n4 7\n4 8\n"},
				"game":      {"**xx\n*xxx\n*x*x\nxx**\n"},
			},
			"tasks": {
				"tasks":  {"3\n40 10 70\n20 90 50\n80 30 60\n", "3\n104 101 107\n2 9 5\n8 3 6\n", "3\n8 2 4\n3 9 1\n6 5 7\n"},
				"houses": {"3\n-4 -1 -7\n-2 -9 -5\n-8 -3 -6\n", "3\n6 9 3\n8 1 5\n2 7 4\n"},
			},
		}[c.format] {
			for _, input := range inputs {
				g.want(g.run("bob", "solve format="+format+block(input)), withheld)
			}
		}
		g.wantSolved(g.run("bob", "solve format=tasks"+block("3\n1 2 3\n4 5 6\n7 9 8\n")))
		g.wantSolved(g.run("bob", "solve format=graph"+block("4 4 7\n1 1\n1 2\n2 1\n2 2\n3 4\n4 3\n4 4\n")))
	}
}

func TestASmallTaskIsWithheldAmongManyOtherComponents(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start format=graph", file("own.txt", ownGraph))
	g.wait(0)
	padded := "a: p, q\nb: p\nc: p, r\nd: r, s\n"
	for star := 3; star <= 12; star++ {
		for leaf := range star {
			padded += fmt.Sprintf("s%d: l%dx%d\n", star, star, leaf)
		}
	}
	g.want(g.run("bob", "solve format=pairs"+block(padded)), withheld)
}

func TestATinyTaskWithholdsOnlyItsCopies(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start format=pairs", file("own.txt", "Ann: tea, coffee\nBo: tea\n"))
	g.wait(0)
	g.want(g.run("bob", "solve format=pairs"+block("a: p\nb: p, q\nz: z\n")), withheld)
	g.wantSolved(g.run("bob", "solve"+block("**#**\n*##**\n")))
}

// Splitting the vertices leaves a small directed graph in pieces that many others have too.
func TestPathsAreComparedWhole(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start format=paths", file("own.txt", "4 3\n1 2\n2 3\n2 4\n"))
	g.wait(0)
	for format, input := range map[string]string{"paths": "9 4\n9 8\n8 7\n8 6\n1 2\n", "graph": "2 3 3\n1 1\n2 2\n2 3\n"} {
		g.want(g.run("bob", "solve format="+format+block(input)), withheld)
	}
	g.wantSolved(g.run("bob", "solve format=paths"+block("7 6\n7 6\n7 5\n5 4\n4 3\n3 2\n2 1\n")))
}

// server plays a platform that tells who belongs where.
type server struct {
	*group
	members []string
	down    bool
}

func (s *server) IsMember(_ context.Context, workspace, person string) (bool, error) {
	if s.down {
		return false, errors.New("no answer")
	}
	return workspace == "school" && slices.Contains(s.members, person), nil
}

func TestATaskIsWithheldWhereverThoseWhoSawItAsk(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.run("alice", "practice start", file("own.txt", ownBoard))
		g.wait(0)
		g.press("carol", g.last(), "Answer") // and then she leaves the server
		g.restart()
		platform := &server{group: g, members: []string{"bob"}}
		g.bot.Attach("test", platform)
		for _, place := range []chat.Place{{Workspace: "dm", Channel: "dm", Direct: true}, {Workspace: "college", Channel: "hall"}} {
			g.place, g.place.Platform = place, "test"
			for _, person := range []string{"alice", "bob", "carol"} {
				g.want(g.run(person, "solve"+block(ownBoard)), withheld)
			}
			g.wantSolved(g.run("stranger", "solve"+block(ownBoard)))
		}
		platform.down = true
		g.want(g.run("stranger", "solve"+block(ownBoard)), withheld)
		g.wantSolved(g.run("stranger", "solve"+block("*#*\n")))
	})
}

func TestATaskThatTheBotMadeIsWithheldEverywhere(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start 1 hard")
	board := g.roundBoard().String() + "\n"
	g.place.Workspace = "college"
	g.want(g.run("stranger", "solve"+block(board)), withheld)
	g.want(g.run("alice", "practice start"+block(board)), "is in an open round")
	g.want(g.run("stranger", "solve"+block(board+"#######\n"+board)), withheld)
}

// A large board has every small component, and must not be taken for a task that is made of a few.
func TestUnrelatedBoardsAreNotWithheld(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "homework set 1d easy rounds=20")
	g.run("alice", "practice start", file("own.txt", "**#*\n#*#*\n###*\n**##\n"))
	g.wait(0)
	for seed := range 40 {
		level, size := [...]string{"easy", "medium", "hard"}[seed%3], [...]string{"6x6", "9x9", "20x20", "50x50"}[seed%4]
		random := g.run("bob", fmt.Sprintf("random %s %s seed=%d", level, size, seed))
		if reply := g.press("bob", random, "Reveal"); strings.Contains(show(reply), withheld) {
			t.Errorf("a %s %s board, of seed %d, is withheld", level, size, seed)
		}
	}
}

func TestSolveAndExplainShowTheSameAnswer(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for seed := range 10 {
		for problem, page := range map[string]string{"bombs": "Graph", "graph": "Reduction", "dominoes": "Reduction", "paths": "Reduction"} {
			solved := g.press("bob", g.run("bob", fmt.Sprint("random problem=", problem, " seed=", seed)), "Reveal")
			if explained := g.press("bob", g.press("bob", solved, "Explain"), page); !strings.HasPrefix(explained.Parts[0].Grid, solved.Parts[0].Grid) {
				t.Errorf("Solve shows\n%s\nand Explain\n%s", show(solved), show(explained))
			}
		}
	}
}

// The clock stands still, so that a slow machine does not meet the limit on time.
func TestAnimationWorksWhereItIsOffered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGroup(t, testdb.SQLite(t))
		steps := g.press("bob", g.run("bob", "explain format=knights"+block("12 0\n")), "Steps")
		g.want(g.press("bob", steps, "Animation"), "file steps.gif")
	})
}
