package bot_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const classSize = 50

// withHistory is a group whose class has played that many rounds, ten to a session.
// Ids are as long as Discord's, and times and ranks are scattered, since the zip's size depends on both.
func withHistory(tb testing.TB, database string, rounds int) *group {
	g := newGroup(tb, database)
	g.admins["alice"] = true
	upTo := func(n int) string {
		return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, n)
	}
	for _, statement := range []string{
		upTo(classSize) + `INSERT INTO people SELECT 'test', 'school', '' || (1100000000000000000 + i * i * 982451653214561 % 99999999999999997), 'Zoë Student ' || i FROM n`,
		upTo((rounds+9)/10) + `INSERT INTO sessions (id, platform, workspace, channel, direct, starter, manual, total, created, daily,
			daily_minute, daily_zone, daily_days, daily_level, phase, ending, round, idle, due, leased_until, wake)
			SELECT 's' || (1000000000 + i), 'test', 'school', '1200000000000000000', FALSE, '', FALSE, 10, 0, FALSE, 0, '', 0, 0, 'ended', '', 10, 0, 0, 0, 0 FROM n`,
		upTo(rounds) + `INSERT INTO rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered)
			SELECT 's' || (1000000000 + i / 10), i % 10 + 1, 'place', 2, '', '', '', 120000, 0, 1700000000000 + i * 180000, TRUE, TRUE FROM n`,
		fmt.Sprintf(`INSERT INTO entries (session, round, person, draft, grade, points, took, tries, hints, ahead, soft, streak, advice)
			SELECT session, round, person, 'a1 c2 e3 b4 d5', %d, 100, luck * luck %% 119993, 1, 0, 0, FALSE, 0, ''
			FROM (SELECT session, round, person, (deadline / 1000 + CAST(person AS BIGINT)) %% 1000003 AS luck FROM rounds CROSS JOIN people) AS played`, problem.Right),
		`ANALYZE sessions`, `ANALYZE rounds`, `ANALYZE entries`, `ANALYZE people`,
	} {
		testdb.Exec(tb, database, statement)
	}
	return g
}

func TestLongExportIsZipped(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		const rounds = 100
		g := withHistory(t, database, rounds)
		// Long names pass the limit on a file with few rows.
		testdb.Exec(t, database, `UPDATE people SET name = '=`+strings.Repeat("é", 1100)+`'`)
		reply := g.run("alice", "export")
		g.want(reply, "5000 results", "file bombgrid-results.zip")
		data := reply.Files[0].Data
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		g.must(err)
		table, err := fs.ReadFile(archive, "bombgrid-results.csv")
		g.must(err)
		const opening = "\ufeffterm,closed,channel,session,daily,round,kind,level,person,name,solved,points,hints,seconds,ranked,homework,tries,soft,class,title,problem,late\n" +
			"1,2023-11-14T22:13:20Z,1200000000000000000,s1000000000,false,1,place,medium,11"
		if rows := bytes.Count(table, []byte(",'=éé")); rows != rounds*classSize || !bytes.HasPrefix(table, []byte(opening)) {
			t.Errorf("%d rows, starting %.200s", rows, table)
		}
	})
}

func TestExportSplitsAndThenRefuses(t *testing.T) {
	// A name longer than the compressor's memory makes each row take about 20 KB.
	name := make([]byte, 20_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(name)
	export := func(rounds int) (*group, chat.Reply) {
		g := withHistory(t, testdb.SQLite(t), rounds)
		testdb.Exec(t, g.database, fmt.Sprintf(`UPDATE people SET name = '%x'`, name))
		return g, g.run("alice", "export")
	}
	g, reply := export(11)
	g.want(reply, "550 results", "split over 2 files", "file bombgrid-results.zip", "file bombgrid-results-2.zip")
	if size := len(reply.Files[0].Data); size > 10<<20 {
		t.Errorf("a file of %d bytes is too large for Discord", size)
	}
	g, reply = export(26)
	if g.want(reply, "too many results to send", "24 MiB", "still stored"); len(reply.Files) > 0 {
		t.Error("a part of the results was sent")
	}
}
