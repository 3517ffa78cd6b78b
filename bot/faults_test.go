package bot_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
)

const example = "```\n*x*##\n**x**\n*#x#*\n```"

func TestDatabaseFaults(t *testing.T) {
	for name, spoil := range map[string]func(*group){
		"locked": func(g *group) {
			conn, err := testdb.Open(g.t, g.database).Conn(context.Background())
			g.must(err)
			_, err = conn.ExecContext(context.Background(), "BEGIN IMMEDIATE")
			g.must(err)
			g.t.Cleanup(func() { g.must(conn.Close()) })
		},
		// A full disk fails a write after the earlier ones of its transaction have worked.
		"full": func(g *group) {
			for _, table := range []string{"entries", "kept", "handled"} {
				testdb.Exec(g.t, g.database, fmt.Sprintf("CREATE TRIGGER full_%s BEFORE INSERT ON %[1]s BEGIN SELECT RAISE(FAIL, 'disk is full'); END", table))
			}
		},
		"unreachable": func(g *group) { g.must(g.bot.Close()) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, ctx := newGroup(t, testdb.SQLite(t)), context.Background()
			g.run("alice", "practice start")
			round := g.last()
			g.must(g.bot.Ping(ctx))
			if spoil(g); g.bot.Ping(ctx) == nil {
				t.Error("the database passes its check")
			}

			reply, err := g.bot.Plan(ctx, g.request("bob", chat.ViaCommand, "answer "+strings.Join(g.rightAnswer(round), " "))).Run(ctx)
			if g.want(reply, "not saved"); err == nil || strings.Contains(show(reply), "Right") {
				t.Errorf("error %v with:\n%s", err, show(reply))
			}

			paste := g.request("bob", chat.ViaMessage, example)
			if _, fresh := g.bot.Claim(ctx, g.bot.Plan(ctx, paste), time.Time{}); !fresh {
				t.Error("the paste was dropped")
			}
			if reply = g.send(paste); reply.Buttons != nil {
				t.Error("a button was offered for a board that is not kept")
			}
			g.want(reply, "4 bombs", "picture")
			g.want(g.run("bob", "solve\n"+round.Parts[0].Grid), "open practice round")
		})
	}
}

func TestPanicGetsAnApology(t *testing.T) {
	g, ctx := newGroup(t, testdb.SQLite(t)), context.Background()
	bad := chat.File{Name: "a.txt", Size: 1, Open: func(context.Context) (io.ReadCloser, error) { panic("oops") }}
	reply, err := g.bot.Plan(ctx, g.request("bob", chat.ViaCommand, "solve", bad)).Run(ctx)
	if g.want(reply, "Sorry"); err == nil || !strings.Contains(err.Error(), "oops") || strings.Contains(show(reply), "oops") {
		t.Errorf("error %v with:\n%s", err, show(reply))
	}
}

func TestLimits(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	unopened := chat.File{Name: "big.txt", Size: chat.MaxFileBytes + 1}
	g.want(g.bot.Plan(context.Background(), g.request("bob", chat.ViaCommand, "solve", unopened)).Reply, "limit of 8 MiB")

	liar := file("big.txt", strings.Repeat("*", chat.MaxFileBytes+1))
	liar.Size = 10
	g.want(g.run("bob", "solve", liar), "limit of 8 MiB")
	g.want(g.run("bob", "solve 2001 2000\n*"), "4,000,000")

	many := file("many.txt", strings.Repeat("1 1\n*\n", 600))
	g.want(g.run("bob", "solve", many, many), "1000 boards. Their counts", "1000: 1 bomb on 1×1", "at most 1,000 boards")

	g.want(g.run("bob", "check", file("b.txt", strings.Repeat("B", 2_000_001))), "at most 2,000,000")

	gone := chat.File{Name: "a`\n@b.txt", Size: 1, Open: func(context.Context) (io.ReadCloser, error) { return nil, errors.New("the link has expired") }}
	g.want(g.run("bob", "solve", gone), "I could not get a @b.txt. The link has expired.")
}

func TestLargeWorkIsMarked(t *testing.T) {
	g, ctx := newGroup(t, testdb.SQLite(t)), context.Background()
	for side, want := range map[int]bool{50: false, 200: true} {
		req := g.request("bob", chat.ViaCommand, "solve", file("b.txt", strings.Repeat(strings.Repeat("*", side)+"\n", side)))
		explain, _ := findButton(g.send(req), "Explain")
		if g.bot.Plan(ctx, req).Large != want || g.bot.Plan(ctx, g.request("bob", chat.ViaButton, explain.Action)).Large != want {
			t.Errorf("side %d: the file and its button should have Large %v", side, want)
		}
	}
}

func TestClaim(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g, ctx := newGroup(t, database), context.Background()
		for i, step := range []struct {
			id, text string
			edit     int // seconds after the original
			fresh    bool
			earlier  string
		}{
			{"1", example, 0, true, ""},
			{"1", example, 0, false, ""},
			{"1", "typo mended " + example, 1, false, ""},
			{"1", "```\n**#\n```", 3, true, "reply 0"},
			{"1", "```\n*##\n```", 2, false, ""}, // an older edit that comes late
			{"2", "practice start 99", 0, true, ""},
			{"2", "practice start 9", 1, true, "reply 5"},
			{"2", "practice start 8", 2, false, ""},
		} {
			req, edited := g.request("bob", chat.ViaMention, step.text), time.Time{}
			if req.ID = step.id; step.edit > 0 {
				edited = g.clock().Add(time.Duration(step.edit) * time.Second)
			}
			plan := g.bot.Plan(ctx, req)
			earlier, fresh := g.bot.Claim(ctx, plan, edited)
			if fresh != step.fresh || fresh && earlier != step.earlier {
				t.Errorf("step %d: fresh %v after %q, want %v after %q", i, fresh, earlier, step.fresh, step.earlier)
			}
			if fresh {
				g.bot.Replied(ctx, plan, fmt.Sprint("reply ", i))
			}
			g.restart()
		}
	})
}

func TestJudgeInChat(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.want(g.run("bob", "tests 7"), "Test set 7", "file bombgrid-tests-7.zip")
	suite, err := problems.Suite("")
	g.must(err)
	set, err := suite.Generate(t.Context(), 7)
	g.must(err)
	var right, greedy []string
	for _, test := range set[:20] {
		right, greedy = append(right, test.Want[0]), append(greedy, fmt.Sprint(len(bombs.Greedy(test.Cases[0].(*bombs.Instance).Board))))
	}
	g.want(g.run("bob", "judge seed=7 "+strings.Join(right, " ")), "20 of 20 tests pass", "none of the classic mistakes", "goes on to test 58")
	for output, says := range map[string][]string{
		"1 1\n1":               {"output in the wrong form", "Debug output"},
		"1\n0":                 {"output in the wrong form", "Debug output"},
		"1[bombgrid unread 1]": {"input not read", "freopen"},
		"1[bombgrid exit 0][bombgrid test 02][bombgrid late 2]": {"Failed (time-out): 2.", "Right, but too slow"},
	} {
		g.want(g.run("bob", "judge seed=7", file("answers.txt", "[bombgrid size 48][bombgrid test 01]"+output+"[bombgrid exit 0]")), append(says, "of 48 tests pass")...)
	}
	g.want(g.run("bob", "judge seed=7 "+strings.Join(right[:18], "\n")), "18 of 20", "nothing for these tests: 19, 20")
	g.want(g.run("bob", "judge seed=7", file("answers.txt", strings.Join(greedy, "\r\n"))), "Likely cause", "visited", "your program printed", "picture", "[Explain]")
	g.want(g.run("bob", "judge seed=7 999 "+strings.Join(right[1:], " ")), "19 of 20", "fit none of the classic mistakes", "On 01.in your program printed 999")
	g.want(g.run("bob", "judge 1 2 3"), "do not name their test set")
	g.want(g.run("bob", "judge"), "form Judge")
}

// Nothing that a person types may crash the bot, or break an adapter's limits.
func FuzzRequest(f *testing.F) {
	for _, seed := range []string{example, "check a1 ```*x``` cells=", "practice start 2m `", "daily set at= zone=\"é", "settings leaders=<@>", "answer (1,", "solve board=* format=", "random ×"} {
		for via := range chat.ViaForm + 1 {
			f.Add(seed, uint8(via))
		}
	}
	g := newGroup(f, testdb.SQLite(f))
	g.admins["alice"] = true
	f.Fuzz(func(t *testing.T, text string, via uint8) {
		g.t = t
		defer func() { g.t = f }()
		g.send(g.request("alice", chat.Via(via)%(chat.ViaForm+1), text))
	})
}

func BenchmarkReply(b *testing.B) {
	g, ctx := newGroup(b, testdb.SQLite(b)), context.Background()
	for _, side := range []int{5, 50} {
		board, err := bombs.Board(problem.Hard, side, side, 1)
		g.must(err)
		req := g.request("bob", chat.ViaMessage, "```\n"+board.String()+"\n```")
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if reply, err := g.bot.Plan(ctx, req).Run(ctx); err != nil || reply.Parts[0].Picture == nil {
					b.Fatal("no picture:", err)
				}
			}
		})
	}
}
