package bot_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// table reads one of the release's CSV files, heading and all.
func (r release) table(g *group, name string) [][]string {
	data, err := os.ReadFile(filepath.Join("testdata", r.commit, name))
	g.must(err)
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	g.must(err)
	return rows
}

func TestFormat5RecordsOpenWhole(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format5.open(t, database)
		export := g.run("carol", "export").Files // carol was made a leader
		for i, name := range []string{"results.csv", "progress.csv"} {
			got, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(export[i].Data, []byte("\ufeff")))).ReadAll()
			g.must(err)
			// Later releases may add columns after these.
			if !slices.EqualFunc(got, format5.table(g, name), func(got, want []string) bool { return slices.Equal(got[:len(want)], want) }) {
				t.Errorf("the export differs from %s:\n%s", name, export[i].Data)
			}
		}
		g.place.Channel = "paths"
		g.want(g.run("bob", "leaderboard"), "1. bob: 100 points, 1 solved")
		g.want(g.run("alice", "class show"), "has 2 people.\n1. bob\n2. dave\n") // carol played too, but leads
		g.nameAll("past", "daily", "place", "improve", "cover", "code", "graph", "dominoes", "knights", "paths", "assignment", "lesson")
		g.want(g.run("bob", "leaderboard"), "1. bob: 1000 points, 10 solved")
		g.want(g.run("bob", "stats"), "1000 points from 11 rounds", "place 7 of 8, improve 1 of 1, cover 1 of 1, code 1 of 1", ": paths.")
		g.run("alice", "settings leaders=none")
		g.want(g.run("alice", "progress"), "1 "+lessonCells("+.2")+" | 1 bob", "2 "+lessonCells("..4....2")+" | . carol", "step 4: 8 wrong tries")

		g.place = chat.Place{Platform: "test", Workspace: "xuexiao", Channel: "new"}
		g.want(g.run("bob", "leaderboard"), "第 1 学期")
	})
}

func TestFormat5HintsReadAsTheyDid(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format5.open(t, database)
		for _, row := range format5.table(g, "hints.csv")[1:] {
			channel, person, command, locale, want := row[0], row[1], row[2], row[3], row[4]
			g.place.Channel = channel
			req := g.request(person, chat.ViaCommand, command)
			req.Locale = locale
			if got := show(g.send(req)); !strings.Contains(got, want+"\n") {
				t.Errorf("%s in %s: want\n%s\nin:\n%s", person, channel, want, got)
			}
		}
	})
}

// The wanted part of a reply may follow a change in wording or in how a grid is drawn.
func TestFormat5ButtonsStillWork(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format5.open(t, database)
		for _, row := range format5.table(g, "buttons.csv")[1:] {
			channel, person, via, command, want := row[0], row[1], chat.ViaButton, row[3], row[4]
			if row[2] == "typed" {
				via = chat.ViaCommand
			}
			g.place.Channel = channel
			if reply := g.send(g.request(person, via, command)); reply.Failed || !strings.Contains(show(reply), want) {
				t.Errorf("%s: want\n%s\nin:\n%s", command, want, show(reply))
			}
		}
	})
}

func TestFormat5SessionsGoOn(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format5.open(t, database)
		g.place.Channel = "daily"
		g.want(g.run("bob", "practice status"), "dominoes, at 18:00 Europe/Berlin time, on weekdays")
		g.want(g.run("bob", "answer a1-b1 e1-e2 d1-d2 a2-a3 c2-c3 b4-b5 d4-e4"), "Right!", "2 daily puzzles in a row")

		g.wait(time.Hour)
		g.wait(10 * time.Second)
		if closed, begun := g.posted("Round 2 of 3 is closed"), g.posted("Round 3 of 3"); len(closed) != 9 || len(begun) != 9 {
			t.Errorf("of the 9 sessions, %d closed round 2 and %d began round 3", len(closed), len(begun))
		}
		g.wantOnePost("练习结束")

		// Each wait ends just after a deadline, since homework that is found overdue stays open.
		for _, day := range []int{3, 4, 5} {
			g.now = time.Date(2027, 3, day, 17, 1, 34, 0, time.UTC)
			g.wait(0)
		}
		g.wantOnePost("Daily puzzle 2 is closed", "bob (2 in a row)")
		g.wantOnePost("0 people completed lesson 3")
		g.wantOnePost("Task 2: not solved")
	})
}
