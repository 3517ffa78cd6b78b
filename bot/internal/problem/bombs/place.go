package bombs

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// placing asks for the most bombs or, if some are given, for one more than those.
type placing struct {
	boardTask
	given []solver.Pos
}

func (t placing) target() int {
	if t.given != nil {
		return len(t.given) + 1
	}
	return t.best
}

func (t placing) Record() problem.Record {
	r := problem.Record{Kind: placeKind, Counts: strconv.Itoa(t.best), Given: answerOf(t.given).String()}
	if t.given != nil {
		r.Kind = improveKind
	}
	return r
}

func (t placing) Puzzles() []problem.Puzzle { return []problem.Puzzle{withBombs(t.board, t.given)} }

func (t placing) Pose() problem.Figure {
	text := message.New("bombs.ask_place", nBombs(t.target()))
	if t.given != nil {
		text = message.New("bombs.ask_improve", len(t.given), nBombs(t.target()))
	}
	return figure(text, bombsAlt(t.board, t.given), render.Scene{Board: t.board, Bombs: t.given})
}

func (t placing) Read(text string) (problem.Answer, error) {
	cells, err := notation.ParseCells(strings.ReplaceAll(text, "`", " "), t.board)
	if err != nil && (strings.ContainsAny(text, "*#＊＃") || strings.Contains(strings.TrimSpace(text), "\n")) {
		cells, err = t.readGrid(text)
	}
	if err != nil {
		return nil, message.Of(err)
	}
	return answerOf(cells), nil
}

func (t placing) readGrid(text string) ([]solver.Pos, error) {
	p, err := notation.NewReader(strings.NewReader(text), notation.Options{MaxCells: maxSide * maxSide}).Next()
	if err != nil {
		return nil, err
	}
	if sizeOf(p.Board) != sizeOf(t.board) {
		return nil, message.New("bombs.grid_size", sizeOf(p.Board), sizeOf(t.board))
	}
	for i := range t.board.Rows() * t.board.Cols() {
		if at := cellAt(t.board, i); p.Board.At(at) != t.board.At(at) && !slices.Contains(p.Bombs, at) {
			return nil, message.New("bombs.grid_differs", at, string(rune(t.board.At(at))))
		}
	}
	return p.Bombs, nil
}

func (t placing) cells(a problem.Answer) []solver.Pos {
	cells, _ := notation.ParseCells(a.String(), t.board) // Read has accepted them
	return cells
}

func (t placing) Judge(a problem.Answer) problem.Verdict {
	bombs := t.cells(a)
	allGiven := !slices.ContainsFunc(bombs, func(p solver.Pos) bool { return !slices.Contains(t.given, p) })
	switch fault := solver.Check(t.board, bombs); {
	case fault != nil:
		return problem.Verdict{Text: message.New("verdict.illegal", faultText(t.board, fault)), Soft: fault.ThroughSoft}
	case len(bombs) == 0 || allGiven && len(bombs) == len(t.given):
		return problem.Verdict{Text: t.Pose().Text}
	case allGiven:
		return problem.Verdict{Text: message.New("bombs.all_given", nBombs(len(bombs)), t.target())}
	case len(bombs) >= t.target():
		return problem.Verdict{Grade: problem.Right, Text: message.New("verdict.right", nBombs(len(bombs)))}
	}
	return problem.Verdict{Grade: problem.GradeOfShare(t.target()-len(bombs), len(bombs), t.best), Text: message.New("verdict.legal", nBombs(len(bombs)), t.target())}
}

func (t placing) PartCredit() (near, weak message.Message) {
	if t.given != nil {
		return message.New("credit.as_many"), message.New("credit.share_not_given")
	}
	return message.New("credit.one_off"), message.New("credit.share")
}

func (t placing) Draw(a problem.Answer, v problem.Verdict) problem.Figure {
	scene := render.Scene{Board: t.board, Bombs: t.cells(a)}
	scene.Fault = solver.Check(t.board, scene.Bombs)
	scene.Blasts = scene.Fault == nil
	return figure(v.Text, message.New("verdict.alt", a.String(), v.Text), scene)
}

func (t placing) Input(a problem.Answer) problem.Input {
	in := problem.Input{Picks: make([][]string, t.board.Rows()), Board: make([][]string, t.board.Rows()),
		Label: message.New("bombs.field_cells"), Value: render.Grid(t.board, t.cells(a)), Example: "a1 c2"}
	for i := range t.board.Rows() * t.board.Cols() {
		at := cellAt(t.board, i)
		name := string(rune(t.board.At(at)))
		// A typed bomb on a stone needs a button too, to take it off again.
		if t.board.At(at) == solver.Empty || slices.Contains(a, at.String()) {
			name = at.String()
			in.Picks[at.Row] = append(in.Picks[at.Row], name)
		}
		in.Board[at.Row] = append(in.Board[at.Row], name)
	}
	return in
}

func (t placing) Hint(ctx context.Context, a problem.Answer, _, ahead int) (message.Message, error) {
	return problem.HintByMoves(ctx, t, a, ahead, t.nextMove)
}

func (t placing) Solution(ctx context.Context) (problem.Figure, error) {
	if t.given != nil {
		return t.improvement(ctx)
	}
	bombs, err := solver.AfterSteps(t.board, nil)
	if err != nil {
		return problem.Figure{}, err
	}
	text := message.New("bombs.solution_place", nBombs(t.target()))
	return figure(text, message.Sentences(text, message.List(bombs, 60)), render.Scene{Board: t.board, Bombs: bombs, Blasts: true}), nil
}

// improvement has the path as arrows in its picture, and where that leads in its grid.
func (t placing) improvement(ctx context.Context) (problem.Figure, error) {
	moves, err := solver.Improve(ctx, t.board, t.given)
	after := slices.Clone(t.given)
	for _, m := range moves {
		after = append(slices.DeleteFunc(after, func(p solver.Pos) bool { return m.Pushes && p == m.Out }), m.Add)
	}
	text := message.New("bombs.solution_improve", nBombs(t.target()), movesText(moves, maxMovesTold))
	f := figure(text, message.Sentences(text, message.List(after, 60)), render.Scene{Board: t.board, Bombs: t.given, Moves: moves})
	f.Grid = func(i18n.Localizer) string { return render.Grid(t.board, after) }
	return f, err
}
