package discord

import (
	"fmt"
	"strings"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// boardView is a view as the bot makes it, with a picture and three buttons.
func boardView(rows, cols int) chat.Reply {
	reply := illustrated("board")
	reply.Picks, reply.Choose = cells(rows, cols), "choose these"
	reply.Buttons = [][]chat.Button{{{Label: "Type", Action: "type"}, {Label: "Clear", Action: "clear"}, {Label: "Hint", Action: "hint"}}}
	return reply
}

func TestLayoutOfPicks(t *testing.T) {
	r := connected(t, fake.Options{})
	for _, c := range []struct {
		rows, cols int
		want       string
	}{
		{2, 7, "5, 2, 5, 2, 3"},
		{6, 4, "4, 4, 4, 4, 4, 4, 3"},
		{7, 4, "5, 5, 5, 5, 5, 3, 3"},
		{6, 5, "a1 to e5, a6 to e6, 3"},
		{7, 7, "a1 to g3, a4 to g6, a7 to g7, 3"},
		{10, 10, "a1 to j2, a3 to j4, a5 to j6, a7 to j8, a9 to j10, 3"},
	} {
		_, view := r.deliver(r.command(), chat.View, boardView(c.rows, c.cols))
		same(t, "text and picture", []any{view.Text(), view.HasPicture()}, []any{"board", true})
		var got []string
		for _, line := range view.Components[2:] {
			if first := line.Components[0]; first.Options != nil {
				got = append(got, first.Placeholder)
			} else {
				got = append(got, fmt.Sprint(len(line.Components)))
			}
		}
		same(t, fmt.Sprintf("%d×%d", c.rows, c.cols), strings.Join(got, ", "), c.want)
	}
}

func TestASmallBoardIsATrueGrid(t *testing.T) {
	r := connected(t, fake.Options{})
	board := boardView(5, 5)
	board.Grid = cells(5, 5)
	board.Grid[0][1], board.Grid[3][3], board.Grid[4][0].On = chat.Button{Label: "#"}, chat.Button{Label: "#"}, true
	_, view := r.deliver(r.command(), chat.View, board)
	var got []string
	for _, line := range view.Components[2:] {
		var labels []string
		for _, b := range line.Components {
			switch {
			case b.Disabled:
				b.Label = "(" + b.Label + ")"
			case b.Style == 1:
				b.Label += "!"
			}
			labels = append(labels, b.Label)
		}
		got = append(got, strings.Join(labels, " "))
	}
	same(t, "rows", got, []string{"a1 (#) c1 d1 e1", "a2 b2 c2 d2 e2", "a3 b3 c3 d3 e3", "a4 b4 c4 (#) e4", "a5! b5 c5 d5 e5", "Type Clear Hint"})
	r.Tap(fake.From{}, view, "e5")
	same(t, "request", r.see(r.acknowledged()), seen{Via: chat.ViaButton, Text: "tap e5"})
}

func TestAMultiSelectSaysWhatIsChosenAmongWhat(t *testing.T) {
	r, board := connected(t, fake.Options{}), boardView(7, 7)
	board.Picks[0][0].On = true // in another menu
	_, view := r.deliver(r.command(), chat.View, board)
	for _, step := range []struct {
		col  int
		want string
	}{{2, "c7"}, {0, "a7 c7"}, {2, "a7"}, {0, ""}} {
		pick := &board.Picks[6][step.col]
		r.Tap(fake.From{}, view, pick.Label)
		tapped := r.request()
		same(t, "request", r.see(tapped), seen{
			Via: chat.ViaButton, Text: "choose these", Options: map[string]string{"cells": step.want, "among": "a7 b7 c7 d7 e7 f7 g7"},
		})
		pick.On = !pick.On
		_, view = r.deliver(tapped.interaction, chat.View, board)
	}
}

func TestAViewThatBecameALayoutSinceThePress(t *testing.T) {
	r := connected(t, fake.Options{})
	_, view := r.deliver(r.command(), chat.View, illustrated("old"))
	first, second := r.press(view, "old"), r.press(view, "old")
	r.deliver(first.interaction, chat.View, boardView(2, 2))
	_, last := r.deliver(second.interaction, chat.View, illustrated("right"))
	same(t, "the view", []any{last.ID, last.Text(), last.HasPicture()}, []any{view.ID, "right", true})
	same(t, "refused tries, with the picture and without", len(r.Violations()), 2)
}
