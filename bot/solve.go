package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

const (
	// Past maxGrids boards a reply lists counts, and past maxListed the list may go as a file.
	maxGrids  = 3
	maxListed = 40
	// maxDrawnBytes bounds the grids of one reply, which platforms take as uploads.
	maxDrawnBytes = 8 << 20
)

func prepareSolve(c *call) (work, error) {
	if !c.hasBoard() {
		return c.askForBoard("Solve a board")
	}
	if c.Via == ViaMessage {
		return c.prepareUnasked()
	}
	return c.withBoards(func(ctx context.Context, in *input) (Reply, error) {
		// Someone who typed "solve" wants the answer, whatever bombs the grid has.
		return c.answerBoards(ctx, in, !c.named)
	})
}

// prepareUnasked answers an overheard board as the channel's setting says.
func (c *call) prepareUnasked() (work, error) {
	var auto store.Auto
	do, err := c.withBoards(func(ctx context.Context, in *input) (Reply, error) {
		if auto == store.AutoReveal {
			return c.offerReveal(ctx, in), nil
		}
		return c.answerBoards(ctx, in, true)
	})
	if do == nil && err == nil {
		return nil, nil
	}
	return func(ctx context.Context) (Reply, error) {
		if auto = c.auto(ctx); auto == store.AutoOff {
			return Reply{}, nil
		}
		if err != nil {
			return Reply{}, err
		}
		return do(ctx)
	}, nil
}

func (c *call) offerReveal(ctx context.Context, in *input) Reply {
	key := c.keep(ctx, c.Place, in.puzzles...)
	if key == "" {
		return textReply("I see %v here. Mention me with it to get the answer.", count(len(in.puzzles), "board"))
	}
	reply := textReply("I see %v here. Try it first: Reveal shows the answer to you alone.", count(len(in.puzzles), "board"))
	reply.Buttons = [][]Button{{{Label: "Reveal", Action: "reveal kept=" + key, On: true}}}
	return reply.withProblems(in)
}

func prepareReveal(c *call) (work, error) {
	return c.withBoards(func(ctx context.Context, in *input) (Reply, error) { return c.answerBoards(ctx, in, true) })
}

func (r Reply) withProblems(in *input) Reply {
	if problems := in.problems(); problems != nil {
		r.Parts = append(r.Parts, Part{Text: problems})
	}
	return r
}

// solveBy solves within the limit that ctx carries, and words the refusal past it.
func solveBy(ctx context.Context, board *solver.Board) (*solver.Solution, error) {
	solution, err := solver.Solve(ctx, board)
	return solution, tooSlow(err)
}

func tooSlow(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return mistake{slowText()}
	}
	return err
}

func slowText() Text {
	return say("That passed the limit of 10 s of work. `bombgrid solve` on your own machine has no such limit.")
}

// answerBoards solves each board or, with checkBombs, judges those that have bombs.
func (c *call) answerBoards(ctx context.Context, in *input, checkBombs bool) (Reply, error) {
	withheld := c.withheld(ctx, in.puzzles)
	if first := in.puzzles[0]; c.Place.Direct && !c.named && len(in.puzzles) == 1 && withheld[0] && len(first.Bombs) > 0 {
		if reply, taken, err := c.answerByGrid(ctx, first); taken {
			return reply, err
		}
	}
	solving, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	if len(in.puzzles) > maxGrids {
		reply, err := listCounts(solving, in.puzzles, withheld, checkBombs)
		return reply.withProblems(in), err
	}
	var reply Reply
	var buttons []Button
	for i, puzzle := range in.puzzles {
		if withheld[i] {
			reply.Parts = append(reply.Parts, Part{Text: spoilerText()})
			continue
		}
		solution, err := solveBy(solving, puzzle.Board)
		if err != nil {
			return Reply{}, err
		}
		present := presentSolution
		if checkBombs && len(puzzle.Bombs) > 0 {
			present = presentCheck
		}
		shown, err := present(solving, puzzle, solution)
		if err != nil {
			return Reply{}, tooSlow(err)
		}
		number := ""
		if len(in.puzzles) > 1 {
			number = fmt.Sprint(" ", i+1)
		}
		reply.Parts = append(reply.Parts, c.draw(shown, "board"+strings.ReplaceAll(number, " ", "-"), maxDrawnBytes/len(in.puzzles)))
		puzzle.Bombs = shown.keep
		buttons = c.addExplain(ctx, buttons, c.Place, puzzle, number, shown.pages...)
	}
	reply.Buttons = rowsOf(buttons)
	return reply.withProblems(in), nil
}

// presentation is what to say and draw for one board.
type presentation struct {
	text  Text
	scene render.Scene
	alt   string
	keep  []solver.Pos // the placement that Steps should start from
	pages []page       // those that get a button beside Explain
}

func size(b *solver.Board) string { return fmt.Sprintf("%d×%d", b.Rows(), b.Cols()) }

func presentSolution(ctx context.Context, p notation.Puzzle, s *solver.Solution) (presentation, error) {
	shown := presentation{scene: render.Scene{Board: p.Board}}
	if p.Format.Cover {
		cover, err := s.Cover(ctx)
		if err != nil {
			return shown, err
		}
		shown.scene.Cover = cover
		shown.text = say("%v to cover this %v board (%v)", count(s.Count(), "segment"), size(p.Board), p.Format.Title).
			line("`-` runs along a row, `|` down a column, `+` is both.")
		shown.alt = fmt.Sprintf("A %s board covered by %s: %s", size(p.Board), count(s.Count(), "segment"), listed(cover, 60))
	} else {
		bombs := s.Bombs()
		shown.scene.Bombs, shown.scene.Blasts = bombs, true
		shown.text = say("%v on this %v board", count(s.Count(), "bomb"), size(p.Board))
		shown.alt = bombsAlt(p.Board, bombs)
	}
	shown.text = withNote(shown.text, p)
	return shown, nil
}

func withNote(text Text, p notation.Puzzle) Text {
	if p.Note == "" {
		return text
	}
	return text.line("%v", ticked(p.Note))
}

func bombsAlt(b *solver.Board, bombs []solver.Pos) string {
	if len(bombs) == 0 {
		return fmt.Sprintf("A %s board with no bombs", size(b))
	}
	return fmt.Sprintf("A %s board with %s, at %s", size(b), count(len(bombs), "bomb"), listed(bombs, 60))
}

// draw makes the picture, and the grid if it takes no more than room bytes.
func (b *Bot) draw(p presentation, name string, room int) Part {
	return withGrid(Part{Text: p.text, Picture: b.picture(name, p.alt, render.Picture, p.scene)}, p.scene, room, answerGrid)
}

// withGrid adds the scene as text, since a picture may not show.
func withGrid(part Part, scene render.Scene, room int, grid func(render.Scene) string) Part {
	if render.GridSize(scene.Board) > room {
		part.Text = part.Text.line("The grid is too large to send. `bombgrid solve --show` prints it.")
	} else {
		part.Grid = grid(scene)
	}
	return part
}

// answerGrid keeps to the symbols that can be pasted back, unless the text cannot tell the rest.
func answerGrid(s render.Scene) string {
	switch {
	case len(s.Cover) > 0:
		return render.CoverGrid(s.Board, s.Cover)
	case len(s.Moves) > maxMovesTold:
		return render.KeyedGrid(s)
	}
	return render.Grid(s.Board, s.Bombs)
}

// picture is nil if drawing fails, which must never cost the answer.
func (b *Bot) picture(name, alt string, draw func(render.Scene) ([]byte, error), scene render.Scene) *Picture {
	var png []byte
	if err := guard(func() (err error) {
		png, err = draw(scene)
		return err
	}); err != nil {
		b.log.Error("could not draw a picture", "size", size(scene.Board), "error", err)
		return nil
	}
	return &Picture{Name: name + ".png", Alt: clip(alt, 1000), PNG: png}
}

func listCounts(ctx context.Context, puzzles []notation.Puzzle, withheld []bool, checkBombs bool) (Reply, error) {
	lines, counts := make([]string, len(puzzles)), make([]string, len(puzzles))
	var noted notation.Puzzle
	for i, p := range puzzles {
		if withheld[i] {
			lines[i], counts[i] = fmt.Sprintf("%d: withheld until its round ends", i+1), "?"
			continue
		}
		solution, err := solveBy(ctx, p.Board)
		if err != nil {
			return Reply{}, err
		}
		noun := "bomb"
		if p.Format.Cover {
			noun = "segment"
		}
		counts[i] = fmt.Sprint(solution.Count())
		lines[i] = fmt.Sprintf("%d: %s on %dx%d", i+1, count(solution.Count(), noun), p.Board.Rows(), p.Board.Cols())
		if checkBombs && len(p.Bombs) > 0 {
			if fault := solver.Check(p.Board, p.Bombs); fault != nil {
				lines[i] += fmt.Sprintf("; yours is illegal: %v", fault)
			} else {
				lines[i] += fmt.Sprintf("; yours has %d", len(p.Bombs))
			}
		}
		// The first note heads the list. Any other may tell of rows left unread, so it stays with its board.
		if noted.Note == "" {
			noted = p
		} else if p.Note != "" && p.Note != noted.Note {
			lines[i] += ". " + ticked(p.Note).String()
		}
	}
	text := say("%v boards. Their counts, in order: %v", len(puzzles), listed(counts, maxListed))
	return Reply{Parts: []Part{{Text: withNote(text, noted), Grid: strings.Join(lines, "\n")}}}, nil
}
