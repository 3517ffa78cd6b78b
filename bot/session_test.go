package bot_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// rightAnswer works a round out from its message alone, as a player would.
func (g *group) rightAnswer(round chat.Reply) []string {
	ctx, text := context.Background(), round.Parts[0].Grid
	if len(round.Files) > 0 {
		text = string(round.Files[0].Data)
	}
	var counts, done []string
	if strings.Contains(show(round), "optimum is not given") {
		done = []string{"done"}
	}
	for reader := notation.NewReader(strings.NewReader(text), notation.Options{MaxCells: 2500}); ; {
		puzzle, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return counts
		}
		g.must(err)
		solution, err := board.Solve(ctx, puzzle.Board)
		g.must(err)
		switch {
		case len(round.Files) > 0:
			counts = append(counts, fmt.Sprint(solution.Count()))
		case strings.Contains(show(round), "Cover every"):
			cover, err := solution.Cover(ctx)
			g.must(err)
			return append(strings.Fields(strings.Trim(fmt.Sprint(cover), "[]")), done...)
		default:
			return append(strings.Fields(strings.Trim(fmt.Sprint(solution.Bombs()), "[]")), done...)
		}
	}
}

// roundBoard is the board in the latest post.
func (g *group) roundBoard() *board.Board {
	puzzle, err := notation.NewReader(strings.NewReader(g.last().Parts[0].Grid), notation.Options{MaxCells: 2500}).Next()
	g.must(err)
	return puzzle.Board
}

func (g *group) answer(person string, words []string) chat.Reply {
	return g.run(person, "answer "+strings.Join(words, " "))
}

// tapIn makes the private view show the answer, one tap at a time.
func (g *group) tapIn(person string, round chat.Reply, answer []string) chat.Reply {
	view := g.press(person, round, "Answer")
	for {
		picks := slices.Concat(view.Picks...)
		i := slices.IndexFunc(picks, func(b chat.Button) bool { return b.On != slices.Contains(answer, b.Label) })
		if i < 0 && slices.Contains(answer, "done") {
			return g.press(person, view, "Done")
		} else if i < 0 {
			return view
		}
		view = g.send(g.request(person, chat.ViaButton, picks[i].Action))
	}
}

func TestWholeSessionsOfEveryKind(t *testing.T) {
	for _, kind := range []string{"place", "improve", "cover", "code", "mixed"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			testdb.Each(t, func(t *testing.T, database string) { playSession(newGroup(t, database), kind) })
		})
	}
}

func playSession(g *group, kind string) {
	g.run("alice", "practice start 3 "+kind)
	for i, limit := range []time.Duration{2 * time.Minute, 3 * time.Minute, 5 * time.Minute} {
		round := g.last()
		right := g.rightAnswer(round)
		g.want(round, fmt.Sprintf("Round %d of 3 (%s)", i+1, []string{"easy", "medium", "hard"}[i]))
		if kind == "mixed" {
			g.want(round, []string{"Place", "No bomb can be added", "Cover every"}[i])
		}
		g.want(g.answer("alice", right), "Right!", "100 points")
		g.skip(time.Second)
		if kind == "code" {
			limit = 30 * time.Minute
			g.want(g.answer("bob", right[:2]), "used no try")
			g.want(g.answer("bob", right), "100 points")
		} else {
			g.want(g.tapIn("bob", round, right), "Right!", "100 points")
		}
		g.want(g.run("carol", "hint"), "Hint 1 of 3")
		g.want(g.answer("carol", right), "80 points")

		g.wait(limit - time.Second)
		if len(g.posted("is closed")) != i {
			g.t.Fatalf("round %d closed early", i+1)
		}
		g.wait(session.Grace)
		g.want(g.posted("is closed")[i].Reply, "Solved by 3 of 3: alice, bob, carol.", "[Explain")
		g.wait(session.Pause)
	}
	g.want(g.last(), "The session is over", "1. alice: 300 points", "2. bob: 300 points", "3. carol: 240 points")
	if len(g.posts) != 7 {
		g.t.Errorf("%d posts, want three rounds, three results and a recap", len(g.posts))
	}
}

func TestCodeRoundHasThreeTries(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start code 1")
	right := g.rightAnswer(g.last())
	g.want(g.press("bob", g.last(), "Answer"), "form Round 1 of 1")
	g.want(g.answer("bob", []string{right[0], right[1], "1"}), "2 of 3 counts are right. Tries left: 2", "40 points")
	g.want(g.answer("bob", []string{right[0], right[1], "1"}), "Tries left: 2")
	g.want(g.run("bob", "hint"), "input 3 is too low")
	g.answer("bob", []string{"1", "1", "1"})
	g.want(g.answer("bob", []string{"2", "2", "2"}), "Tries left: 0", "20 points")
	g.want(g.answer("bob", right), "used your 3 tries")
}

// Whatever step a restart follows, the channel must end up seeing the same.
func TestRestartAtEachState(t *testing.T) {
	steps := []func(*group){
		func(g *group) { g.run("alice", "practice start 2 1m manual") },
		func(g *group) { g.run("alice", "practice next") }, // the round's post is stored, but not sent
		func(g *group) { g.wait(0) },
		func(g *group) { g.answer("bob", g.rightAnswer(g.last())) },
		func(g *group) { g.skip(time.Hour) }, // the deadline passes unseen
		func(g *group) { g.refuse = func(string) error { return errors.New("down") }; g.wait(0) },
		func(g *group) { g.refuse = nil; g.wait(time.Second) },
		func(g *group) { g.run("alice", "practice next"); g.wait(0) },
		func(g *group) { g.answer("bob", g.rightAnswer(g.last())) },
		func(g *group) { g.run("alice", "practice stop") },
		func(g *group) { g.wait(0) },
		func(g *group) { g.wait(time.Hour) },
	}
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		for after := range steps {
			g.posts, g.place.Workspace = nil, fmt.Sprint("school-", after)
			for i, step := range steps {
				if step(g); i == after {
					g.restart()
				}
			}
			want := []string{"is ready", "Round 1 of 2 (", "Round 1 of 2 is closed", "Round 2 of 2 (", "Round 2 of 2 is closed", "1. bob: 200 points, 2 solved"}
			if len(g.posts) != len(want) {
				t.Fatalf("restart after step %d: %d posts, want %d", after, len(g.posts), len(want))
			}
			for i, words := range want {
				g.want(g.posts[i].Reply, words)
			}
			g.want(g.run("bob", "leaderboard"), "bob: 200 points")
		}
	})
}

func TestCrashWhilePosting(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.run("alice", "practice start 1 1m")
		g.answer("bob", g.rightAnswer(g.last()))
		// The process dies with the result claimed, so it can store nothing more.
		dying := g.bot
		g.refuse = func(string) error { return errors.Join(dying.Close(), errors.New("killed")) }
		g.skip(61 * time.Second)
		if dying.Tick(context.Background()) == nil {
			t.Fatal("the process lived on")
		}
		g.refuse, g.bot = nil, g.open()

		g.wait(session.Lease - time.Second)
		if len(g.posts) != 1 {
			t.Fatal("a post was taken over before its lease ended")
		}
		g.wait(time.Second)
		if len(g.posts) != 3 || g.attempts[1] != g.attempts[2] {
			t.Fatalf("want the result sent again under its key, then the recap; tried %v", g.attempts)
		}
		g.want(g.last(), "bob: 100 points, 1 solved")
	})
}

func TestClockStartsOnDelivery(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.refuse = func(string) error { return errors.New("502") }
	g.run("alice", "practice start 1 1m")
	for range 5 {
		g.wait(time.Minute)
	}
	g.refuse = func(string) error { g.skip(5 * time.Second); return nil }
	g.wait(time.Minute)
	g.refuse = nil
	g.want(g.last(), "Closes 1 Mar 12:07:05 UTC")
	g.wait(59 * time.Second)
	g.want(g.answer("bob", g.rightAnswer(g.last())), "100 points")
}

func TestAnswersRacingTheDeadline(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.run("alice", "practice start 2 1m")
		right, deadline := "answer "+strings.Join(g.rightAnswer(g.last()), " "), g.clock().Add(time.Minute)
		g.skip(time.Minute + session.Grace)
		other := g.open()
		defer func() { g.must(other.Close()) }()

		var racers sync.WaitGroup
		for i := range 50 {
			racers.Go(func() {
				req := g.request(fmt.Sprintf("a player with a long name, no. %02d", i), chat.ViaCommand, right)
				req.Arrived = deadline.Add(time.Duration(i-30) * time.Millisecond)
				if got := show(g.send(req)); strings.Contains(got, "100 points") != (i < 30) {
					t.Errorf("%v from the deadline: %s", req.Arrived.Sub(deadline), got)
				}
			})
			if i%10 == 5 {
				for _, b := range []*bot.Bot{g.bot, other} {
					racers.Go(func() {
						if err := b.Tick(context.Background()); err != nil {
							t.Error(err)
						}
					})
				}
			}
		}
		racers.Wait()
		g.wait(0)
		if results := g.posted("is closed"); len(results) != 1 {
			t.Fatalf("the round closed %d times", len(results))
		}
		g.want(g.last(), "Solved by 30 of 30", "and 20 more")
		g.want(g.run("alice", "leaderboard"), "20. a player", "100 points, 1 solved\nand 10 more")
	})
}

func TestClosedChannelEndsItsSession(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	closed := func(string) error { return fmt.Errorf("403: %w", chat.ErrUnreachable) }
	g.refuse = closed
	g.want(g.run("alice", "practice start"), "I can't post in this channel")

	g.refuse = nil
	g.run("alice", "practice start 3 1m")
	g.answer("bob", g.rightAnswer(g.last()))
	g.refuse = closed
	g.wait(61 * time.Second)
	tried := len(g.attempts)
	g.wait(time.Hour)
	if len(g.attempts) != tried {
		t.Error("the bot went on trying")
	}
	g.want(g.run("bob", "practice status"), "could not post")
	g.want(g.run("bob", "leaderboard"), "bob: 100 points")
}

func TestDailyBoardAcrossDaylightSaving(t *testing.T) {
	for _, c := range []struct {
		name, from, set string
		want            []string // in UTC
	}{
		{"spring", "2027-03-13", "18:00 New York", []string{"13 23:00", "14 22:00", "15 22:00"}},
		{"autumn", "2027-11-06", "18:00 New York", []string{"06 22:00", "07 23:00", "08 23:00"}},
		{"a skipped time", "2027-03-27", "2:30 Berlin", []string{"27 01:30", "28 01:30", "29 00:30"}},
		{"a repeated time", "2027-10-30", "2:30 Berlin", []string{"30 00:30", "31 00:30", "01 01:30"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			g := newGroup(t, testdb.SQLite(t))
			var err error
			g.now, err = time.Parse(time.DateOnly, c.from)
			g.must(err)
			g.admins["alice"] = true
			g.run("alice", "daily set "+c.set)
			g.skip(session.Grace)
			for range 3*48 - 1 {
				g.wait(30 * time.Minute)
			}
			var got []string
			for _, p := range g.posted("Place ") {
				got = append(got, p.at.Format("02 15:04"))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("posted at %v, want %v", got, c.want)
			}
		})
	}
}

func TestDailyStreaksAndDowntime(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		g.run("alice", "daily set 13:00 UTC mon,fri")
		solve := func(people ...string) {
			for _, person := range people {
				g.want(g.answer(person, g.rightAnswer(g.last())), "Right!")
			}
		}
		g.wait(time.Hour)
		solve("bob", "carol")
		g.wait(4*24*time.Hour + session.Grace)
		solve("bob")

		// Three weeks of downtime bring one board, and break no streak.
		g.restart()
		g.wait(22 * 24 * time.Hour)
		g.wait(time.Hour)
		if boards := g.posted("Place "); len(boards) != 3 {
			t.Fatalf("%d boards, want 3", len(boards))
		}
		g.want(g.run("bob", "stats"), "Daily streak: 2")
		g.want(g.run("carol", "stats"), "Daily streak: 0 (your longest: 1)")
		solve("bob", "carol")
		g.want(g.run("bob", "stats"), "Daily streak: 3")
		g.wait(3 * 24 * time.Hour)
		g.want(g.posted("puzzle 3 is closed")[0].Reply, "bob (3 in a row), carol.")
	})
}

func TestNamesStayTextInTheExport(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		g.run("alice", "practice start 1")
		for _, name := range []string{"=1+1", "@x", `O'Neil", Jr`, "'); DROP TABLE people;--"} {
			g.answer(name, g.rightAnswer(g.last()))
		}
		g.run("alice", "practice stop")
		g.want(g.run("alice", "export"), ",'=1+1,true,", ",'@x,true,", `,"O'Neil"", Jr",true,`, ",'); DROP TABLE people;--,true,")
	})
}
