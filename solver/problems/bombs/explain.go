package bombs

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const (
	segmentsPage = "segments"
	graphPage    = "graph"
	cellsPage    = "cells"
)

func hasSteps(b *board.Board) bool { return b.Rows()*b.Cols() <= problem.MaxRoundWeight }

func (c common) Pages() []problem.Page {
	page := func(name, title string, fits bool) problem.Page {
		page := problem.Page{Name: name, Title: c.Story.reword(message.New(title))}
		if !fits {
			page.Unfit = message.New("bombs.unfit", page.Title, sizeOf(c.Board))
		}
		return page
	}
	return []problem.Page{page(segmentsPage, "bombs.page_segments", segmentsFit(c.Board)), page(graphPage, "bombs.page_graph", GraphFits(c.Board)),
		page(problem.StepsPage, "page.steps", hasSteps(c.Board)), page(reduction.PhasesPage, "page.phases", GraphFits(c.Board)),
		page(problem.ProofPage, "page.proof", true), page(cellsPage, "bombs.page_cells", true)}
}

func (r placing) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.explain(ctx, cellsOf(attempt), page, step)
}

func (r covering) Explain(ctx context.Context, _ problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.explain(ctx, nil, page, step)
}

// explanation is a board being explained.
type explanation struct {
	*Instance
	start    []board.Pos // the student's own placement
	solution *board.Solution
	best     []board.Pos // the one optimal placement that all pages show
}

func (in *Instance) explain(ctx context.Context, start []board.Pos, page string, step int) (out problem.Explanation, err error) {
	e := explanation{Instance: in, start: start}
	if e.solution, err = board.Solve(ctx, in.Board); err != nil {
		return out, err
	}
	switch {
	case len(start) == e.solution.Count():
		e.best = start
	case hasSteps(in.Board):
		e.best, err = board.AfterSteps(in.Board, start)
	default:
		e.best = e.solution.Bombs()
	}
	switch {
	case err != nil:
	case page == segmentsPage:
		out.Figure = e.segments()
	case page == graphPage:
		out.Figure = e.graph()
	case page == problem.StepsPage:
		out, err = e.steps(step)
	case page == reduction.PhasesPage:
		out, err = reduction.Phases{Drawn: Marks{Board: in.Board, Bombs: start}.graph(), Intro: message.New("bombs.phases")}.Explain(ctx, step)
	case page == problem.ProofPage:
		out.Figure, err = e.proof(ctx)
	default:
		out.Figure, err = e.cells(ctx)
	}
	out.Text, out.Alt = in.Story.reword(out.Text), in.Story.reword(out.Alt)
	return out, err
}

func nBombs(n int) message.Message    { return message.New("bombs.n", n) }
func nSegments(n int) message.Message { return message.New("bombs.n_segments", n) }

func extent(s board.Segment) message.Message {
	if s.Length == 1 {
		return message.Join(s.Start)
	}
	return message.New("bombs.extent", s.Start, s.Cell(s.Length-1))
}

func (e explanation) segments() problem.Figure {
	rows, cols := e.Board.Segments(board.Across), e.Board.Segments(board.Down)
	var names []message.Message
	for _, s := range slices.Concat(rows, cols) {
		names = append(names, message.New("bombs.segment_is", s, extent(s)))
	}
	return problem.Figure{Scene: e.segmentsScene(), Alt: message.New("bombs.alt_segments", message.List(names, 50)),
		Text: message.New("bombs.segments", sizeOf(e.Board), message.New("bombs.n_row_segments", len(rows)), message.New("bombs.n_column_segments", len(cols)))}
}

func (e explanation) graph() problem.Figure {
	var pairs []message.Message
	for _, bomb := range e.best {
		through := crossing(e.Board, bomb)
		pairs = append(pairs, message.New("bombs.pair", through[0], through[1], bomb))
	}
	text := message.New("bombs.graph")
	if len(pairs) > 0 {
		text = text.Line("bombs.graph_matching", len(pairs), message.List(pairs, 16))
	}
	f := problem.Figure{Text: text, Alt: message.New("bombs.alt_graph", message.List(pairs, 30)), Scene: e.scene(Marks{Bombs: e.best, WithGraph: true})}
	if len(pairs) > 0 {
		f.Scene.Text = scene.Said("bombs.grid_graph", f.Scene.Text, scene.Literal(e.edges()))
	}
	return f
}

// edges gives a line for each row segment, such as "a1h: a1v a1, [c1v c1]".
func (e explanation) edges() string {
	var lines []string
	for _, row := range e.Board.Segments(board.Across) {
		var edges []string
		for _, cell := range emptyCells(e.Board, row) {
			edge := fmt.Sprint(crossing(e.Board, cell)[1], " ", cell)
			if slices.Contains(e.best, cell) {
				edge = "[" + edge + "]"
			}
			edges = append(edges, edge)
		}
		lines = append(lines, row.String()+": "+strings.Join(edges, ", "))
	}
	return strings.Join(lines, "\n")
}

func (e explanation) cells(ctx context.Context) (problem.Figure, error) {
	classes, err := e.solution.Classes(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	const named = 10
	var total [3]int
	var first [3][]board.Pos
	for i, class := range classes {
		if p := cellAt(e.Board, i); e.Board.At(p) == board.Empty {
			if total[class]++; total[class] <= named {
				first[class] = append(first[class], p)
			}
		}
	}
	list := func(class board.Class) message.Message {
		if total[class] == 0 {
			return message.New("bombs.no_cell")
		}
		return message.ListOf(first[class], total[class])
	}
	text := message.New("bombs.cells", nBombs(e.solution.Count()), list(board.Always), list(board.Sometimes), list(board.Never))
	return problem.Figure{Text: text, Scene: e.scene(Marks{Classes: classes, Keyed: true})}, nil
}
