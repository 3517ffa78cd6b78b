package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

const topics = "\n```\nAnn: Hall\nBo: Hall, König\nCy: König\nDi: Min cut\n```"

func rowsIn(t *testing.T, database, table string) (rows int) {
	t.Helper()
	if err := testdb.Open(t, database).QueryRowContext(t.Context(), `SELECT COUNT(*) FROM `+table).Scan(&rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestAMatchIsPrivateUntilShared(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		for _, via := range []chat.Via{chat.ViaCommand, chat.ViaMention} {
			mine := g.send(g.request("bob", via, "match"+topics))
			g.want(mine, "(private)", "3 of 4 placed", "Ann, Bo and Cy all want only Hall and König: 3 people for 2 seats", "picture match.png", "file bombgrid-match.csv")
			g.want(g.press("alice", mine, "Share"), "(private)", "no table of yours")
			g.restart()
			shared := g.press("bob", mine, "Share")
			if shared.Private || len(shared.Buttons) > 0 || shared.Parts[1].Grid != mine.Parts[1].Grid {
				t.Errorf("shared\n%s\nof\n%s", show(shared), show(mine))
			}
			g.want(g.press("bob", mine, "Share"), "(private)", "no table of yours")
		}
	})
}

func TestAMatchThatCannotBePrivateWaitsForAPress(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	req := g.request("bob", chat.ViaMention, "match seed=3", file("topics.txt", strings.Trim(topics, "`\n")))
	req.NoPrivateReply = true
	open := g.send(req)
	if strings.Contains(show(open), "Ann") {
		t.Error(show(open))
	}
	g.want(g.press("alice", open, "Show me"), "no table of yours")
	g.want(g.press("bob", open, "Show me"), "(private)", "3 of 4 placed", "seed 3")
}

func TestATableIsKeptOnlyForItsButtons(t *testing.T) {
	database := testdb.SQLite(t)
	g := newGroup(t, database)
	expect := func(rows int, when string) {
		t.Helper()
		if got := rowsIn(t, database, "sent_tables"); got != rows {
			t.Errorf("%s, %d tables are kept", when, got)
		}
	}
	g.press("bob", g.run("bob", "match"+topics), "Share")
	expect(0, "after sharing")
	for range 8 {
		g.run("bob", "match"+topics)
	}
	expect(5, "after many")
	g.press("bob", g.run("bob", "forget"), "Yes")
	expect(0, "after forget")
	mine := g.run("bob", "match"+topics)
	g.wait(time.Hour)
	expect(0, "after an hour")
	g.want(g.press("bob", mine, "Share"), "no table of yours")
	g.place.Direct = true
	g.want(g.run("bob", "match"+topics), "3 of 4 placed")
	expect(0, "with nobody to share with")
}

func TestALongMatchFitsAReply(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	var list strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&list, "A person with a name that goes on and on %d: An option with a long name as well %d\n", i, i/10)
	}
	g.want(g.run("bob", "match", file("long.txt", list.String())), "300 of 3000 placed", "more lines follow")
}
