package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// maxMovesTold keeps three boards' paths inside one message.
const maxMovesTold = 6

func prepareCheck(c *call) (work, error) {
	// Typed as text, the board and the list may have landed in one option.
	if c.options["cells"] == "" || !c.hasBoard() {
		if board, cells := notation.CutCells(c.options["cells"] + c.options["board"]); cells != "" {
			c.options["board"], c.options["cells"] = strings.TrimSpace(board), cells
		}
	}
	if !c.hasBoard() {
		return c.askForBoard("Check a placement",
			Field{Name: "cells", Label: "Bombs, unless the board has B on them", Value: clip(c.options["cells"], 3000), Hint: "a1 c2"})
	}
	do, err := c.withBoards(func(ctx context.Context, in *input) (Reply, error) {
		if err := c.placeCells(in.puzzles); err != nil {
			return Reply{}, err
		}
		if hasBombs(in.puzzles) {
			return c.answerBoards(ctx, in, true)
		}
		reply := textReply("I see no bombs to check. Put `B` on the board, or list the cells: `cells=a1 c2`.")
		if key := c.keep(ctx, c.Place, in.puzzles...); key != "" {
			reply.Buttons = [][]Button{{{Label: "Solve it instead", Action: "solve kept=" + key}}}
		}
		return reply, nil
	})
	if err == nil && len(c.Files) == 0 && len(c.typed.puzzles) > 0 {
		// A mistake in the placement stays private if it is found now.
		typed := slices.Clone(c.typed.puzzles)
		if err = c.placeCells(typed); !hasBombs(typed) {
			c.plan.Delivery = Private
		}
	}
	return do, err
}

func hasBombs(puzzles []notation.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(p notation.Puzzle) bool { return len(p.Bombs) > 0 })
}

// placeCells puts the listed cells on the one board.
func (c *call) placeCells(puzzles []notation.Puzzle) error {
	list := strings.ReplaceAll(c.options["cells"], "`", " ")
	switch {
	case strings.TrimSpace(list) == "":
		return nil
	case len(puzzles) > 1:
		return mistakef("A list of cells goes with one board, and I found %v. Send them one at a time, or put `B` on each.", len(puzzles))
	case len(puzzles[0].Bombs) > 0:
		return mistakef("The board has `B`s on it, and there is a list of cells too. Give one or the other.")
	}
	cells, err := notation.ParseCells(list, puzzles[0].Board)
	if err != nil {
		return mistake{sentence(err)}
	}
	puzzles[0].Bombs = cells
	return nil
}

func presentCheck(ctx context.Context, p notation.Puzzle, best *solver.Solution) (presentation, error) {
	shown := presentation{scene: render.Scene{Board: p.Board, Bombs: p.Bombs}, keep: p.Bombs}
	have := fmt.Sprintf("%s on this %s board", count(len(p.Bombs), "bomb"), size(p.Board))
	switch fault := solver.Check(p.Board, p.Bombs); {
	case fault != nil:
		shown.text = say("%v: **illegal**. %v", have, faultText(p.Board, fault))
		// The grid shows the stone, and not a bomb on it.
		if others := slices.DeleteFunc(slices.Clone(p.Bombs), func(at solver.Pos) bool {
			return p.Board.At(at) == solver.Empty || fault.Kind == solver.OnStone && at == fault.At
		}); len(others) > 0 {
			shown.text = shown.text.line("Also on a stone: %v.", listed(others, 20))
		}
		shown.scene.Fault, shown.keep = fault, nil
	case len(p.Bombs) == best.Count():
		shown.text = say("%v: **legal and optimal**. No placement has more.", have)
		shown.scene.Blasts, shown.pages = true, []page{proofPage}
	default:
		moves, err := solver.Improve(ctx, p.Board, p.Bombs)
		if err != nil {
			return shown, err
		}
		shown.text = say("%v: **legal, but %v short** of the best, %v.", have, best.Count()-len(p.Bombs), best.Count()).
			line("The shortest way to gain one: %v.", movesText(moves, maxMovesTold))
		if shown.scene.Moves = moves; stepsPage.fits(p.Board) {
			shown.pages = []page{stepsPage}
		}
	}
	shown.alt = bombsAlt(p.Board, p.Bombs) + ". " + shown.text.String()
	shown.text = withNote(shown.text, p)
	return shown, nil
}

func faultText(b *solver.Board, f *solver.Fault) Text {
	if f.Kind == solver.OnStone {
		stone := "hard stone `#`"
		if b.At(f.At) == solver.Soft {
			stone = "soft stone `x`"
		}
		return say("The bomb at %v stands on a "+stone+". Bombs go on empty cells only.", f.At)
	}
	if f.Kind != solver.Clash {
		return say("%v.", f)
	}
	line := fmt.Sprint("row ", f.At.Row+1)
	if f.At.Col == f.Other.Col {
		line = "column " + solver.ColumnName(f.At.Col)
	}
	text := say("%v and %v hit each other along %v.", f.At, f.Other, line)
	if f.ThroughSoft {
		text = text.and(say(" A soft stone `x` does not stop a blast; only a hard stone `#` does."))
	}
	return text
}

func movesText(moves []solver.Move, most int) string {
	var steps []string
	for _, m := range moves[:min(len(moves), most)] {
		step := fmt.Sprint("add ", m.Add)
		if m.Pushes {
			step += fmt.Sprintf(", which pushes %v out", m.Out)
		}
		steps = append(steps, step)
	}
	if len(moves) > most {
		steps = append(steps, fmt.Sprintf("%s, ending at %v", count(len(moves)-most, "more move"), moves[len(moves)-1].Add))
	}
	return strings.Join(steps, "; then ")
}
