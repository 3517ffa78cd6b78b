package bot_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
)

func repeated(input string, times int) string { return fenced(strings.Repeat(input+"//", times)) }

func keptBytes(t *testing.T, database string) (size int) {
	t.Helper()
	db, err := sql.Open("sqlite", database)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	if err := db.QueryRowContext(t.Context(), `SELECT COALESCE(SUM(LENGTH(boards)), 0) FROM kept`).Scan(&size); err != nil {
		t.Fatal(err)
	}
	return size
}

func TestAMessageHasOneBudget(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	const empty, tooMuch = "500000 500000 0\n\n", "too much for one message"
	id := (&graph.Instance{Left: graph.Side{Size: 500_000}, Right: graph.Side{Size: 500_000}}).ID()
	g.want(g.run("bob", "solve graph"+repeated(empty, 100)), "4 boards", tooMuch)
	g.want(g.run("bob", "solve "+strings.Repeat(id+" ", 100)), "4 boards", tooMuch)
	g.want(g.run("bob", "solve "+id, file("a", id+" "+id), file("b", id+" "+id)), "4 boards", tooMuch)
	g.want(g.run("bob", "solve graph"+fenced(empty), file("a", empty+empty), file("b", empty+empty)), "4 boards", "b: The rest is "+tooMuch)

	// A format that has no room is still named, or the cheapest would pass for the only one.
	question := g.run("bob", "solve"+repeated("707 707 0", 1000))
	g.want(question, "Which do you mean?", "Chessboard (POJ 2446) (too large")
	g.want(g.send(g.request("bob", chat.ViaButton, question.Buttons[0][0].Action)), "1000 boards")
}

func TestAMessageStoresNoMoreThanItBrought(t *testing.T) {
	random, scattered := rand.New(rand.NewPCG(1, 2)), "700 700 20000\n"
	for range 20_000 {
		scattered += fmt.Sprintln(1+random.IntN(699), 1+random.IntN(699))
	}
	for _, text := range []string{repeated("707 707 0", 100), repeated("707 707 0", 2), fenced(scattered)} {
		database := testdb.SQLite(t)
		g := newGroup(t, database)
		question := g.run("bob", "solve"+text)
		if size := keptBytes(t, database); size == 0 || size > len(text)+33<<10 {
			t.Errorf("%d bytes stored %d", len(text), size)
		}
		g.restart()
		if reply := g.send(g.request("bob", chat.ViaButton, question.Buttons[0][0].Action)); reply.Failed || !strings.Contains(show(reply), "pairs") {
			t.Error(show(reply))
		}
	}
}

func TestALongListIsAttached(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	if list := g.run("bob", "solve paths"+fenced("500000 1/7 2")).Parts[0].Grid; !strings.HasPrefix(list, "1\n3\n4\n5\n6\n7-2\n8\n") || strings.Count(list, "\n") != 499_998 {
		t.Errorf("%d bytes: %.40q", len(list), list)
	}
	if list := g.run("bob", "solve graph"+fenced("500000 500000 1/7 2")).Parts[0].Grid; !regexp.MustCompile(`7\D+2`).MatchString(list) {
		t.Errorf("%d bytes: %.40q", len(list), list)
	}
	g.want(g.run("bob", "solve paths"+repeated("500000 0", 3)), "too long to send")
}

func BenchmarkTinyInputs(b *testing.B) {
	for name, text := range map[string]string{
		"question100": repeated("707 707 0", 100), "question1000": repeated("707 707 0", 1000),
		"tiling": "tiling" + repeated("707 0", 100), "knights": "knights" + repeated("707 0", 100), "paths": "paths" + repeated("500000 0", 100),
	} {
		b.Run(name, func(b *testing.B) {
			g := newGroup(b, testdb.SQLite(b))
			b.ReportAllocs()
			for b.Loop() {
				g.want(g.run("bob", "solve "+text), "too ")
			}
		})
	}
}
