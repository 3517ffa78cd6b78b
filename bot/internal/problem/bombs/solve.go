package bombs

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

// maxMovesTold keeps three boards' paths inside one message.
const maxMovesTold = 6

func nBombs(n int) message.Message    { return message.New("bombs.n_bombs", n) }
func nSegments(n int) message.Message { return message.New("bombs.n_segments", n) }

// figure keeps its grid to symbols that can be pasted back, unless the text cannot tell the rest.
func figure(text, alt message.Message, s render.Scene) problem.Figure {
	return problem.Figure{Text: text, Alt: alt, Legend: legend(s, false), GridBytes: render.GridSize(s.Board),
		Picture: func() ([]byte, error) { return render.Picture(s) },
		Grid: func(in i18n.Localizer) string {
			switch {
			case len(s.Cover) > 0:
				return render.CoverGrid(s.Board, s.Cover)
			case len(s.Moves) > maxMovesTold:
				return keyedGrid(in, s)
			}
			return render.Grid(s.Board, s.Bombs)
		}}
}

// keyedGrid has a line under it for each symbol that it adds to the board's own.
func keyedGrid(in i18n.Localizer, s render.Scene) string {
	grid := render.KeyedGrid(s)
	var key message.Message
	for i, id := range []string{"bombs.key_always", "bombs.key_sometimes", "bombs.key_never", "bombs.key_added", "bombs.key_pushed", "bombs.key_tried"} {
		if symbol := "ASN+-?"[i : i+1]; strings.Contains(grid, symbol) {
			key = key.Line(id, symbol)
		}
	}
	if key.IsZero() {
		return grid
	}
	return grid + "\n\n" + in.Plain(key)
}

func bombsAlt(b *solver.Board, bombs []solver.Pos) message.Message {
	if len(bombs) == 0 {
		return message.New("bombs.alt_empty", sizeOf(b))
	}
	return message.New("bombs.alt", sizeOf(b), nBombs(len(bombs)), message.List(bombs, 60))
}

func (p *puzzle) Solve(ctx context.Context) (problem.Result, error) {
	board, result := p.read.Board, problem.Result{}
	solution, err := solver.Solve(ctx, board)
	if err != nil {
		return result, err
	}
	lesson := withBombs(board, nil)
	lesson.read.Format, result.Lesson = p.read.Format, lesson
	if !p.read.Format.Cover {
		bombs, err := placement(board, nil, solution)
		if err != nil {
			return result, err
		}
		result.Figure = figure(message.New("bombs.solved", nBombs(len(bombs)), sizeOf(board)), bombsAlt(board, bombs), render.Scene{Board: board, Bombs: bombs, Blasts: true})
		if p.read.Format.Name == swapsFormat && len(bombs) == board.Rows() {
			result.Text = result.Text.Line("bombs.swaps_yes", p.read.Format.Title)
		} else if p.read.Format.Name == swapsFormat {
			result.Text = result.Text.Line("bombs.swaps_no", p.read.Format.Title, board.Rows())
		}
		return result, nil
	}
	cover, err := solution.Cover(ctx)
	result.Figure = figure(message.New("bombs.covered", nSegments(len(cover)), sizeOf(board), p.read.Format.Title),
		message.New("bombs.alt_cover", sizeOf(board), nSegments(len(cover)), message.List(cover, 60)), render.Scene{Board: board, Cover: cover})
	return result, err
}

func (p *puzzle) Check(ctx context.Context) (problem.Result, error) {
	board, bombs, result := p.read.Board, p.read.Bombs, problem.Result{Lesson: p.Lesson()}
	best, err := solver.Solve(ctx, board)
	if err != nil {
		return result, err
	}
	if len(p.cover) > 0 {
		t := covering{boardTask{board, best.Count()}}
		result.Figure, result.Pages = t.Draw(p.Attempt(), t.Judge(p.Attempt())), p.pages(proofPage)
		return result, nil
	}
	scene, have := render.Scene{Board: board, Bombs: bombs}, message.New("bombs.solved", nBombs(len(bombs)), sizeOf(board))
	var text message.Message
	switch scene.Fault = solver.Check(board, bombs); {
	case scene.Fault != nil:
		text = message.New("bombs.check_illegal", have, faultText(board, scene.Fault))
		// The grid shows the stone, and not a bomb on it.
		if others := slices.DeleteFunc(slices.Clone(bombs), func(at solver.Pos) bool {
			return board.At(at) == solver.Empty || scene.Fault.Kind == solver.OnStone && at == scene.Fault.At
		}); len(others) > 0 {
			text = text.Line("bombs.check_stones", message.List(others, 20))
		}
	case len(bombs) == best.Count():
		text, scene.Blasts, result.Pages = message.New("bombs.check_optimal", have), true, p.pages(proofPage)
	default:
		scene.Moves, err = solver.Improve(ctx, board, bombs)
		text = message.New("bombs.check_short", have, best.Count()-len(bombs), best.Count(), movesText(scene.Moves, maxMovesTold))
		result.Pages = p.pages(stepsPage)
	}
	result.Figure = figure(text, message.New("join.alt", bombsAlt(board, bombs), text), scene)
	return result, err
}

func (p *puzzle) Summary(ctx context.Context, check bool) (int, message.Message, error) {
	board, noun := p.read.Board, nBombs
	solution, err := solver.Solve(ctx, board)
	if err != nil {
		return 0, message.Message{}, err
	}
	if p.read.Format.Cover {
		noun = nSegments
	}
	line := message.New("bombs.summary", noun(solution.Count()), fmt.Sprintf("%dx%d", board.Rows(), board.Cols()))
	if check && len(p.read.Bombs) > 0 {
		if fault := solver.Check(board, p.read.Bombs); fault != nil {
			line = message.New("bombs.summary_illegal", line, shortFault(fault))
		} else {
			line = message.New("bombs.summary_yours", line, len(p.read.Bombs))
		}
	}
	return solution.Count(), line, nil
}

func faultText(b *solver.Board, f *solver.Fault) message.Message {
	switch {
	case f.Kind != solver.Clash && b.At(f.At) == solver.Soft:
		return message.New("bombs.on_soft", f.At)
	case f.Kind != solver.Clash:
		return message.New("bombs.on_hard", f.At)
	}
	text := message.New("bombs.clash_row", f.At, f.Other, f.At.Row+1)
	if f.At.Col == f.Other.Col {
		text = message.New("bombs.clash_column", f.At, f.Other, solver.ColumnName(f.At.Col))
	}
	if f.ThroughSoft {
		text = text.And("bombs.through_soft")
	}
	return text
}

// shortFault is for a placement that was read, and so has no cell twice or off the board.
func shortFault(f *solver.Fault) message.Message {
	if f.Kind != solver.Clash {
		return message.New("bombs.short_stone", f.At)
	}
	return message.New("bombs.short_clash", f.At, f.Other)
}

func movesText(moves []solver.Move, most int) (text message.Message) {
	for i, m := range moves[:min(len(moves), most+1)] {
		step := message.New("bombs.move_add", m.Add)
		if i == most {
			step = message.New("bombs.moves_more", len(moves)-most, moves[len(moves)-1].Add)
		} else if m.Pushes {
			step = message.New("bombs.move_push", m.Add, m.Out)
		}
		if i > 0 {
			step = message.New("join.then", text, step)
		}
		text = step
	}
	return text
}
