package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// page is one page of the explanation. Buttons carry its value.
type page string

const (
	segmentsPage page = "segments"
	graphPage    page = "graph"
	stepsPage    page = "steps"
	proofPage    page = "proof"
	cellsPage    page = "cells"
)

var pages = []page{segmentsPage, graphPage, stepsPage, proofPage, cellsPage}

func (p page) String() string { return strings.ToUpper(string(p[:1])) + string(p[1:]) }

func (p page) fits(b *solver.Board) bool {
	switch p {
	case segmentsPage:
		return render.SegmentsFit(b)
	case graphPage:
		return render.GraphFits(b)
	case stepsPage:
		return b.Rows()*b.Cols() <= practice.MaxSide*practice.MaxSide
	}
	return true
}

// addExplain adds an Explain button for the board, and one for each further page.
func (b *Bot) addExplain(ctx context.Context, buttons []Button, place Place, p notation.Puzzle, suffix string, more ...page) []Button {
	p.Note = ""
	key := b.keep(ctx, place, p)
	action := "explain kept=" + key
	if key == "" || slices.ContainsFunc(buttons, func(b Button) bool { return b.Action == action }) {
		return buttons
	}
	buttons = append(buttons, Button{Label: "Explain" + suffix, Action: action})
	for _, page := range more {
		buttons = append(buttons, Button{Label: page.String() + suffix, Action: action + " page=" + string(page)})
	}
	return buttons
}

// lesson is a board being explained.
type lesson struct {
	*Bot
	board    *solver.Board
	start    []solver.Pos // the student's own placement, if it is legal
	solution *solver.Solution
	key      string
	page     page
	step     int
}

func prepareExplain(c *call) (work, error) {
	if !c.hasBoard() {
		return c.askForBoard("Explain a board")
	}
	return c.withLesson(func(l *lesson, reply Reply) Reply {
		if l.key == "" {
			reply.Menu, reply.Buttons = nil, nil
			reply.Parts[0].Text = reply.Parts[0].Text.line("I can't save this board just now, so the other pages are missing. Try again in a moment.")
			return reply
		}
		var tabs []Button
		for _, page := range pages {
			tabs = append(tabs, Button{Label: page.String(), Action: "explain kept=" + l.key + " page=" + string(page), On: page == l.page})
		}
		reply.Buttons = append(reply.Buttons, tabs)
		if !c.Place.Direct && l.page.fits(l.board) {
			reply.Buttons = append(reply.Buttons, []Button{{Label: "Show to channel", Action: l.action("show", l.step)}})
		}
		return reply
	})
}

func prepareShow(c *call) (work, error) {
	return c.withLesson(func(l *lesson, reply Reply) Reply {
		return Reply{Parts: reply.Parts, Buttons: [][]Button{{{Label: "Explain", Action: l.action("explain", l.step)}}}}
	})
}

func (l *lesson) action(command string, step int) string {
	return fmt.Sprintf("%s kept=%s page=%s step=%d", command, l.key, string(l.page), step)
}

// withLesson writes the page that the request names, and has frame add the buttons.
func (c *call) withLesson(frame func(*lesson, Reply) Reply) (work, error) {
	step, _, err := c.integer("step")
	if err != nil {
		return nil, err
	}
	return c.withBoards(func(ctx context.Context, in *input) (Reply, error) {
		puzzle := in.puzzles[0]
		if c.withheld(ctx, in.puzzles[:1])[0] {
			return Reply{}, mistake{spoilerText()}
		}
		if solver.Check(puzzle.Board, puzzle.Bombs) != nil {
			puzzle.Bombs = nil
		}
		l := &lesson{Bot: c.Bot, board: puzzle.Board, start: puzzle.Bombs, key: c.options["kept"], page: page(c.options["page"]), step: int(step)}
		if l.key == "" {
			l.key = c.keep(ctx, c.Place, notation.Puzzle{Board: l.board, Bombs: l.start})
		}
		if !slices.Contains(pages, l.page) {
			l.page = l.fitting()[0]
		}
		solving, cancel := context.WithTimeout(ctx, maxSolveTime)
		defer cancel()
		reply, err := l.write(solving)
		if err != nil {
			return Reply{}, tooSlow(err)
		}
		reply.Title = "Explain: " + l.page.String()
		text := &reply.Parts[0].Text
		if *text = withNote(*text, puzzle); len(in.puzzles) > 1 {
			*text = text.line("This is the first of your %v boards. Send another by itself to have it explained.", len(in.puzzles))
		}
		return frame(l, reply), nil
	})
}

func (l *lesson) fitting() []page {
	return slices.DeleteFunc(slices.Clone(pages), func(p page) bool { return !p.fits(l.board) })
}

func (l *lesson) write(ctx context.Context) (reply Reply, err error) {
	if !l.page.fits(l.board) {
		return textReply("**%v** would be unreadable on this %v board. These pages work at its size: %v. For all of them, try a board from `/bombgrid random`.",
			l.page, size(l.board), listed(l.fitting(), len(pages))), nil
	}
	if l.solution, err = solver.Solve(ctx, l.board); err != nil {
		return Reply{}, err
	}
	var part Part
	switch l.page {
	case segmentsPage:
		part = l.segments()
	case graphPage:
		part = l.graph()
	case stepsPage:
		return l.steps()
	case proofPage:
		part, err = l.proof(ctx)
	case cellsPage:
		part, err = l.cells(ctx)
	}
	return Reply{Parts: []Part{part}}, err
}

// best is an optimal placement: the student's own, if that is one.
func (l *lesson) best() []solver.Pos {
	if len(l.start) == l.solution.Count() {
		return l.start
	}
	return l.solution.Bombs()
}

// drawing puts the graph beside the board where that can be read.
func (l *lesson) drawing() func(render.Scene) ([]byte, error) {
	if render.GraphFits(l.board) {
		return render.Graph
	}
	return render.Picture
}

// label names a segment as the pictures do: R1, C2.
func label(among []solver.Segment, s solver.Segment) string {
	return fmt.Sprintf("%c%d", "RC"[s.Dir], slices.Index(among, s)+1)
}

func extent(s solver.Segment) string {
	if s.Length == 1 {
		return s.Start.String()
	}
	return fmt.Sprintf("%v to %v", s.Start, s.Cell(s.Length-1))
}

func (l *lesson) segments() Part {
	rows, cols := l.board.Segments(solver.Across), l.board.Segments(solver.Down)
	text := say("**Segments.** A blast runs along its row and its column until a hard stone `#`. So each `#` cuts its row and its column into pieces that cannot reach each other, called segments.").
		line("A soft stone `x` cuts nothing. No bomb can stand on it, but a blast goes through.").
		line("This %v board has %v (R1, R2, …) and %v (C1, C2, …) with an empty cell. Two bombs hit each other exactly when they share a segment, so the whole rule is: **at most one bomb in each segment**.",
			size(l.board), count(len(rows), "row segment"), count(len(cols), "column segment"))
	var names []string
	for _, list := range [][]solver.Segment{rows, cols} {
		for _, s := range list {
			names = append(names, label(list, s)+" is "+extent(s))
		}
	}
	return Part{Text: text, Grid: render.SegmentsGrid(l.board), Picture: l.picture("segments", "The board's row and column segments: "+listed(names, 50),
		func(s render.Scene) ([]byte, error) { return render.Segments(s.Board) }, render.Scene{Board: l.board})}
}

func (l *lesson) graph() Part {
	rows, cols, bombs := l.board.Segments(solver.Across), l.board.Segments(solver.Down), l.best()
	var pairs []string
	for _, bomb := range bombs {
		row, _ := l.board.SegmentAt(bomb, solver.Across)
		col, _ := l.board.SegmentAt(bomb, solver.Down)
		pairs = append(pairs, fmt.Sprintf("%s–%s at %v", label(rows, row), label(cols, col), bomb))
	}
	text := say("**Graph.** Make a vertex for each segment: row segments on one side, column segments on the other. Each empty cell lies in one of each, so it is an edge between them.").
		line("Placing a bomb picks its edge. One bomb to a segment means that no two picked edges share a vertex. Such a set of edges is a **matching**, so the most bombs is the largest matching.")
	if len(pairs) > 0 {
		text = text.line("Here is one, with %v: %v. Steps shows how to find it.", count(len(bombs), "edge"), listed(pairs, 16))
	}
	grid := render.Grid(l.board, bombs)
	if len(rows) > 0 {
		grid += "\n\nEdges, [picked] or not\n" + l.edges(rows, cols, bombs)
	}
	return Part{Text: text, Grid: grid, Picture: l.picture("graph", "The bipartite graph beside the board. Matched: "+listed(pairs, 30),
		render.Graph, render.Scene{Board: l.board, Bombs: bombs})}
}

// edges gives a line for each row segment, such as "R1: C1 a1, [C3 c1]".
func (l *lesson) edges(rows, cols []solver.Segment, bombs []solver.Pos) string {
	var lines []string
	for _, row := range rows {
		var edges []string
		for i := range row.Length {
			cell := row.Cell(i)
			if l.board.At(cell) != solver.Empty {
				continue
			}
			col, _ := l.board.SegmentAt(cell, solver.Down)
			edge := fmt.Sprint(label(cols, col), " ", cell)
			if slices.Contains(bombs, cell) {
				edge = "[" + edge + "]"
			}
			edges = append(edges, edge)
		}
		lines = append(lines, label(rows, row)+": "+strings.Join(edges, ", "))
	}
	return strings.Join(lines, "\n")
}

func (l *lesson) proof(ctx context.Context) (Part, error) {
	cover, err := l.solution.Cover(ctx)
	if err != nil {
		return Part{}, err
	}
	n := len(cover)
	if n == 0 {
		return Part{Text: say("**Proof.** This board has no empty cell, so it takes no bomb.")}, nil
	}
	text := say("**Proof.** Every empty cell of this %v board lies in this cover of %v: %v (`h` runs along a row, `v` down a column).", size(l.board), count(n, "segment"), listed(cover, 12)).
		line("So every bomb stands in one of them, and each holds one bomb at most. No placement can have more than %v, and this one has %v.", n, n).
		line("A cover as small as the largest matching always exists (König's theorem). To find it, search from every row segment that has no bomb, as in Steps. Take the column segments that the search reaches, and the row segments that it does not.")
	alt := fmt.Sprintf("A cover of %s, with one bomb in each: %s", count(n, "segment"), listed(cover, 60))
	scene := render.Scene{Board: l.board, Bombs: l.best(), Cover: cover}
	part := Part{Text: text, Picture: l.picture("proof", alt, l.drawing(), scene)}
	return withGrid(part, scene, maxDrawnBytes/2, proofGrid), nil
}

// proofGrid shows the board twice, since a B would hide which way its segment runs.
func proofGrid(s render.Scene) string {
	return "Cover: - row, | column, + both\n" + render.CoverGrid(s.Board, s.Cover) + "\n\nOne bomb in each segment of it\n" + render.Grid(s.Board, s.Bombs)
}

func (l *lesson) cells(ctx context.Context) (Part, error) {
	classes, err := l.solution.Classes(ctx)
	if err != nil {
		return Part{}, err
	}
	const named = 10
	var total [3]int
	var first [3][]solver.Pos
	for i, class := range classes {
		if p := (solver.Pos{Row: i / l.board.Cols(), Col: i % l.board.Cols()}); l.board.At(p) == solver.Empty {
			if total[class]++; total[class] <= named {
				first[class] = append(first[class], p)
			}
		}
	}
	list := func(class solver.Class) string {
		switch n := total[class]; {
		case n == 0:
			return "no cell"
		case n > named:
			return fmt.Sprintf("%s and %d more", listed(first[class], named), n-named)
		}
		return listed(first[class], named)
	}
	text := say("**Cells.** There may be many ways to place %v. An empty cell holds a bomb in", count(l.solution.Count(), "bomb")).
		line("every one of them: %v", list(solver.Always)).
		line("some of them: %v", list(solver.Sometimes)).
		line("none of them: %v", list(solver.Never)).
		line("A bomb can move when it lies on a cycle of pushes, or on a chain of pushes that starts in a segment with no bomb. One pass over the graph finds them all (the Dulmage-Mendelsohn decomposition).")
	scene := render.Scene{Board: l.board, Classes: classes}
	part := Part{Text: text, Picture: l.picture("cells", text.String(), render.Picture, scene)}
	return withGrid(part, scene, maxDrawnBytes, render.KeyedGrid), nil
}
