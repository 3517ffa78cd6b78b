package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// The group checks the length of every reply.
func TestThreeLongPathsAndTheirLegendFitOneReply(t *testing.T) {
	var rows []string
	for i := range 120 {
		row := []byte(strings.Repeat("x", 748) + "#")
		// A staircase, with its one free row at the top.
		if i == 100 {
			copy(row[728:], "*")
		} else if i > 100 {
			copy(row[627+i:], "B*")
		}
		rows = append(rows, string(row))
	}
	text := strings.Join(slices.Repeat([]string{"120 749\n" + strings.Join(rows, "\n")}, 3), "\n")
	g := newGroup(t, testdb.SQLite(t))
	reply := g.run("bob", "check", file("boards.txt", text))
	if got := show(reply); strings.Count(got, "more moves") != 3 || strings.Count(got, "red = pushed out") != 1 {
		t.Errorf("%.2000s", got)
	}
}

func TestEveryProblemWithStepsHasAnAnimation(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for _, name := range []string{"bombs", "graph", "dominoes", "knights", "paths"} {
		steps := g.press("bob", g.press("bob", g.run("bob", "random easy seed=3 "+name), "Explain"), "Steps")
		film := g.press("bob", g.press("bob", steps, "Show to channel"), "Animation")
		if film.Private || len(film.Files) != 1 || !strings.HasPrefix(string(film.Files[0].Data), "GIF89a") {
			t.Errorf("%s: %.300s", name, show(film))
		}
	}
}
