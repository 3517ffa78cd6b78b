package bombs

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/words"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
)

const (
	segmentsPage = "segments"
	graphPage    = "graph"
	stepsPage    = "steps"
	proofPage    = "proof"
	cellsPage    = "cells"
)

func (p *puzzle) Pages() []problem.Page {
	page := func(name string, fits bool) problem.Page {
		page := problem.Page{Name: name, Title: words.Say("page." + name)}
		if !fits {
			page.Unfit = words.Say("bombs.unfit", page.Title, sizeOf(p.read.Board))
		}
		return page
	}
	return []problem.Page{page(segmentsPage, render.SegmentsFit(p.read.Board)), page(graphPage, render.GraphFits(p.read.Board)),
		page(stepsPage, p.Weight() <= maxSide*maxSide), page(proofPage, true), page(cellsPage, true)}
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
}

func (p *puzzle) Explain(ctx context.Context, page string, step int) (e problem.Explanation, err error) {
	l := lesson{board: p.read.Board, start: p.read.Bombs}
	if l.solution, err = solver.Solve(ctx, l.board); err != nil {
		return e, err
	}
	switch page {
	case segmentsPage:
		e.Figure = l.segments()
	case graphPage:
		e.Figure = l.graph()
	case stepsPage:
		return l.steps(step)
	case proofPage:
		e.Figure, err = l.proof(ctx)
	case cellsPage:
		e.Figure, err = l.cells(ctx)
	}
	return e, err
}

// best is an optimal placement: the student's own, if that is one.
func (l lesson) best() []solver.Pos {
	if len(l.start) == l.solution.Count() {
		return l.start
	}
	return l.solution.Bombs()
}

// beside draws the graph beside the board, where that can be read.
func beside(s render.Scene) func() ([]byte, error) {
	return func() ([]byte, error) {
		if render.GraphFits(s.Board) {
			return render.Graph(s)
		}
		return render.Picture(s)
	}
}

// label names a segment as the pictures do: R1, C2.
func label(among []solver.Segment, s solver.Segment) string {
	return fmt.Sprintf("%c%d", "RC"[s.Dir], slices.Index(among, s)+1)
}

func extent(s solver.Segment) words.Phrase {
	if s.Length == 1 {
		return words.Join(s.Start)
	}
	return words.Say("bombs.extent", s.Start, s.Cell(s.Length-1))
}

func (l lesson) segments() problem.Figure {
	rows, cols := l.board.Segments(solver.Across), l.board.Segments(solver.Down)
	var names []words.Phrase
	for _, list := range [][]solver.Segment{rows, cols} {
		for _, s := range list {
			names = append(names, words.Say("bombs.segment_is", label(list, s), extent(s)))
		}
	}
	return problem.Figure{
		Text: words.Say("bombs.segments", sizeOf(l.board), words.Say("bombs.n_row_segments", len(rows)), words.Say("bombs.n_column_segments", len(cols))),
		Grid: func(in words.Language) string {
			return in.Plain(words.Say("bombs.grid_segments", render.SegmentsGrid(l.board, solver.Across), render.SegmentsGrid(l.board, solver.Down)))
		},
		Picture: func() ([]byte, error) { return render.Segments(l.board) },
		Alt:     words.Say("bombs.alt_segments", words.List(names, 50)),
	}
}

func (l lesson) graph() problem.Figure {
	rows, cols, bombs := l.board.Segments(solver.Across), l.board.Segments(solver.Down), l.best()
	var pairs []words.Phrase
	for _, bomb := range bombs {
		through := crossing(l.board, bomb)
		pairs = append(pairs, words.Say("bombs.pair", label(rows, through[0]), label(cols, through[1]), bomb))
	}
	text := words.Say("bombs.graph")
	if len(pairs) > 0 {
		text = text.Line("bombs.graph_matching", len(bombs), words.List(pairs, 16))
	}
	return problem.Figure{Text: text, Alt: words.Say("bombs.alt_graph", words.List(pairs, 30)), Picture: beside(render.Scene{Board: l.board, Bombs: bombs}),
		Grid: func(in words.Language) string {
			if len(rows) == 0 {
				return render.Grid(l.board, bombs)
			}
			return in.Plain(words.Say("bombs.grid_graph", render.Grid(l.board, bombs), l.edges(rows, cols, bombs)))
		}}
}

// edges gives a line for each row segment, such as "R1: C1 a1, [C3 c1]".
func (l lesson) edges(rows, cols []solver.Segment, bombs []solver.Pos) string {
	var lines []string
	for _, row := range rows {
		var edges []string
		for _, cell := range emptyCells(l.board, row) {
			edge := fmt.Sprint(label(cols, crossing(l.board, cell)[1]), " ", cell)
			if slices.Contains(bombs, cell) {
				edge = "[" + edge + "]"
			}
			edges = append(edges, edge)
		}
		lines = append(lines, label(rows, row)+": "+strings.Join(edges, ", "))
	}
	return strings.Join(lines, "\n")
}

func (l lesson) proof(ctx context.Context) (problem.Figure, error) {
	cover, err := l.solution.Cover(ctx)
	n, bombs := len(cover), l.best()
	if err != nil || n == 0 {
		return problem.Figure{Text: words.Say("bombs.proof_empty")}, err
	}
	return problem.Figure{
		Text: words.Say("bombs.proof", sizeOf(l.board), nSegments(n), words.List(cover, 12), n), Alt: words.Say("bombs.alt_proof", nSegments(n), words.List(cover, 60)),
		Picture: beside(render.Scene{Board: l.board, Bombs: bombs, Cover: cover}), GridBytes: 2 * render.GridSize(l.board),
		// The board stands twice, since a B would hide which way its segment runs.
		Grid: func(in words.Language) string {
			return in.Plain(words.Say("bombs.grid_proof", render.CoverGrid(l.board, cover), render.Grid(l.board, bombs)))
		},
	}, nil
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
	list := func(class solver.Class) words.Phrase {
		if total[class] == 0 {
			return words.Say("bombs.no_cell")
		}
		return words.ListOf(first[class], total[class])
	}
	text := words.Say("bombs.cells", nBombs(l.solution.Count()), list(solver.Always), list(solver.Sometimes), list(solver.Never))
	scene := render.Scene{Board: l.board, Classes: classes}
	f := figure(text, text, scene)
	f.Grid = func(in words.Language) string { return keyedGrid(in, scene) }
	return f, nil
}
