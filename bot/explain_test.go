package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// cellsShown gives the symbols of each board in a reply's grid, without the rulers.
func cellsShown(r chat.Reply) (boards []string) {
	for line := range strings.Lines(r.Parts[0].Grid) {
		words := strings.Fields(line)
		if len(words) < 2 || strings.Trim(words[0], "0123456789") != "" {
			continue
		}
		if words[0] == "1" {
			boards = append(boards, "")
		}
		boards[len(boards)-1] += strings.Join(words[1:], "")
	}
	return boards
}

// The text names only the first few cells of a long list, so the grid must have them all.
func TestExplainGridsAreWhole(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for _, side := range []int{12, 50} {
		b, err := bombs.Board(problem.Hard, side, side, 1)
		g.must(err)
		solution, err := board.Solve(t.Context(), b)
		g.must(err)
		tab, _ := findButton(g.run("alice", "explain "+notation.ID(b)), "Proof")
		page := func(options string) []string {
			return cellsShown(g.send(g.request("alice", chat.ViaButton, strings.Replace(tab.Action, "page=proof", options, 1))))
		}
		unmarked := strings.NewReplacer("B", "*", "-", "*", "|", "*", "+", "*", "?", "*", "A", "*", "S", "*", "N", "*")
		proof, cells := page("page=proof"), page("page=cells")
		for _, shown := range []string{proof[0], cells[0]} {
			if strings.Contains(shown, "*") || unmarked.Replace(shown) != string(b.Cells()) {
				t.Errorf("side %d: not the board with every empty cell marked: %s", side, shown)
			}
		}
		if got := strings.Count(proof[1], "B"); got != solution.Count() {
			t.Errorf("side %d: the proof shows %d bombs of %d", side, got, solution.Count())
		}

		// Making one step's moves gives the next step's bombs, and at last the most.
		before := strings.NewReplacer("+", "*", "-", "B", "?", "*")
		after := strings.NewReplacer("+", "B", "-", "*", "?", "*")
		steps, placed := len(b.Segments(board.Across)), ""
		for step := steps - 8; step <= steps; step++ {
			shown := page(fmt.Sprint("page=steps step=", step))[0]
			if placed != "" && before.Replace(shown) != placed {
				t.Errorf("side %d: step %d does not start where the one before ended", side, step)
			}
			placed = after.Replace(shown)
		}
		if got := strings.Count(placed, "B"); got != solution.Count() {
			t.Errorf("side %d: the steps end with %d bombs of %d", side, got, solution.Count())
		}
	}
}

func TestAPageWithStepsHasItsOwnPseudocodeAndAnimation(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	press := func(r chat.Reply, label string) chat.Reply {
		t.Helper()
		button, _ := findButton(r, label)
		return g.send(g.request("alice", chat.ViaButton, button.Action))
	}
	animations := map[string]bool{}
	for _, c := range []struct{ input, page, line string }{
		{"\n**\n*#", "Steps", ">       bomb here; return true\n    return false"},
		{"\n**\n*#", "Hopcroft–Karp", ">     augment if a path is found"},
		{"format=tasks\n2\n1 2\n1 5", "Steps", ">   augment along the path"},
	} {
		second := press(press(g.run("alice", "explain "+c.input), c.page), "Next")
		if len(second.Parts) != 2 || second.Parts[0].Grid == "" || !strings.Contains(second.Parts[1].Grid, c.line) {
			t.Errorf("no grid, or no %q in:\n%s", c.line, show(second))
		}
		for _, file := range press(second, "Animation").Files {
			animations[string(file.Data)] = true
		}
	}
	if len(animations) != 3 {
		t.Errorf("three pages have %d animations", len(animations))
	}
}
