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

const (
	segmentsPage = "segments"
	graphPage    = "graph"
	stepsPage    = problem.StepsPage
	proofPage    = "proof"
	cellsPage    = "cells"
)

func (p *puzzle) Pages() []problem.Page {
	page := func(name string, fits bool) problem.Page {
		page := problem.Page{Name: name, Title: message.New("page." + name)}
		if !fits {
			page.Unfit = message.New("bombs.unfit", page.Title, sizeOf(p.read.Board))
		}
		return page
	}
	return []problem.Page{page(segmentsPage, render.SegmentsFit(p.read.Board)), page(graphPage, render.GraphFits(p.read.Board)),
		page(stepsPage, hasSteps(p.read.Board)), page(proofPage, true), page(cellsPage, true)}
}

// pages gives the page of that name, if it fits.
func (p *puzzle) pages(name string) []problem.Page {
	return slices.DeleteFunc(p.Pages(), func(page problem.Page) bool { return page.Name != name || !page.Unfit.IsZero() })
}

// lesson is a board being explained.
type lesson struct {
	board    *solver.Board
	start    []solver.Pos // the student's own placement
	solution *solver.Solution
	best     []solver.Pos // the one optimal placement that all pages show
	picks    bool         // the judge asks for a cover, so there are no bombs
}

func (p *puzzle) Explain(ctx context.Context, page string, step int) (e problem.Explanation, err error) {
	l := lesson{board: p.read.Board, start: p.read.Bombs, picks: p.read.Format.Cover}
	if l.solution, err = solver.Solve(ctx, l.board); err != nil {
		return e, err
	}
	if l.best, err = placement(l.board, l.start, l.solution); err != nil {
		return e, err
	}
	switch page {
	case segmentsPage:
		e.Figure = segmentsFigure(l.board)
	case graphPage:
		e.Figure = l.graph()
	case stepsPage:
		e, err = l.steps(step)
	case proofPage:
		e.Figure, err = l.proof(ctx)
	case cellsPage:
		e.Figure, err = l.cells(ctx)
	}
	if l.picks {
		e = asCover(e)
	}
	return e, err
}

func hasSteps(b *solver.Board) bool { return b.Rows()*b.Cols() <= maxSide*maxSide }

// placement is the one optimal placement that every reply shows: where Steps ends or,
// without Steps, the student's own if that is optimal.
func placement(b *solver.Board, start []solver.Pos, best *solver.Solution) ([]solver.Pos, error) {
	switch {
	case len(start) == best.Count():
		return start, nil
	case hasSteps(b):
		return solver.AfterSteps(b, start)
	}
	return best.Bombs(), nil
}

// beside is a figure with the graph beside the board, where that can be read.
func beside(text, alt message.Message, s render.Scene) problem.Figure {
	f := figure(text, alt, s)
	if render.GraphFits(s.Board) {
		f.Picture, f.Legend = func() ([]byte, error) { return render.Graph(s) }, legend(s, true)
	}
	return f
}

func extent(s solver.Segment) message.Message {
	if s.Length == 1 {
		return message.Join(s.Start)
	}
	return message.New("bombs.extent", s.Start, s.Cell(s.Length-1))
}

func segmentsFigure(b *solver.Board) problem.Figure {
	rows, cols := b.Segments(solver.Across), b.Segments(solver.Down)
	all := slices.Concat(rows, cols)
	var names []message.Message
	for _, s := range all {
		names = append(names, message.New("bombs.segment_is", s, extent(s)))
	}
	return problem.Figure{
		Text: message.New("bombs.segments", sizeOf(b), message.New("bombs.n_row_segments", len(rows)), message.New("bombs.n_column_segments", len(cols))),
		Grid: func(in i18n.Localizer) string {
			return in.Plain(message.New("bombs.grid_segments", render.SegmentsGrid(b, solver.Across), render.SegmentsGrid(b, solver.Down)))
		},
		Picture: func() ([]byte, error) { return render.Segments(b) },
		Legend:  legend(render.Scene{Board: b, Cover: all}, false),
		Alt:     message.New("bombs.alt_segments", message.List(names, 50)),
	}
}

func (l lesson) graph() problem.Figure {
	var pairs []message.Message
	for _, bomb := range l.best {
		through := crossing(l.board, bomb)
		pairs = append(pairs, message.New("bombs.pair", through[0], through[1], bomb))
	}
	text := message.New("bombs.graph")
	if len(pairs) > 0 {
		text = text.Line("bombs.graph_matching", len(pairs), message.List(pairs, 16))
	}
	f := beside(text, message.New("bombs.alt_graph", message.List(pairs, 30)), render.Scene{Board: l.board, Bombs: l.best, Picks: l.picks})
	if len(pairs) > 0 {
		f.Grid = func(in i18n.Localizer) string {
			return in.Plain(message.New("bombs.grid_graph", render.Grid(l.board, l.best), l.edges()))
		}
	}
	return f
}

// edges gives a line for each row segment, such as "a1h: a1v a1, [c1v c1]".
func (l lesson) edges() string {
	var lines []string
	for _, row := range l.board.Segments(solver.Across) {
		var edges []string
		for _, cell := range emptyCells(l.board, row) {
			edge := fmt.Sprint(crossing(l.board, cell)[1], " ", cell)
			if slices.Contains(l.best, cell) {
				edge = "[" + edge + "]"
			}
			edges = append(edges, edge)
		}
		lines = append(lines, row.String()+": "+strings.Join(edges, ", "))
	}
	return strings.Join(lines, "\n")
}

func (l lesson) cells(ctx context.Context) (problem.Figure, error) {
	classes, err := l.solution.Classes(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	const named = 10
	var total [3]int
	var first [3][]solver.Pos
	for i, class := range classes {
		if p := cellAt(l.board, i); l.board.At(p) == solver.Empty {
			if total[class]++; total[class] <= named {
				first[class] = append(first[class], p)
			}
		}
	}
	list := func(class solver.Class) message.Message {
		if total[class] == 0 {
			return message.New("bombs.no_cell")
		}
		return message.ListOf(first[class], total[class])
	}
	text := message.New("bombs.cells", nBombs(l.solution.Count()), list(solver.Always), list(solver.Sometimes), list(solver.Never))
	scene := render.Scene{Board: l.board, Classes: classes}
	f := figure(text, text, scene)
	f.Grid = func(in i18n.Localizer) string { return keyedGrid(in, scene) }
	return f, nil
}
