package bombs

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Marks are a board and what to show on it. Only Board is required.
type Marks struct {
	Board   *board.Board
	Bombs   []board.Pos     // may be illegal; those off the board are left out
	Picks   bool            // draw plain discs for Bombs and Moves, as a cover problem has no bombs
	Blasts  bool            // draw each bomb's blast, up to a hard stone or the edge
	Cover   []board.Segment // chosen segments, drawn as bars
	Fault   *board.Fault    // the rule that Bombs breaks
	Moves   []board.Move    // an augmenting path; Bombs is the placement before it
	Focus   *board.Segment  // the row segment whose turn it is
	Marks   []board.Pos     // ringed cells: those that a search tried, or that a cover misses
	Classes []board.Class   // of every cell, in reading order
	// Search is the one that finds the Cover, from the row segments with no bomb. Each
	// move is a cell that it takes, and the bomb in that cell's column segment.
	Search []board.Move

	WithGraph bool // draw the graph beside the board, if GraphFits
	// Keyed puts Classes, Marks and Moves in the text, with a key. Otherwise the text
	// shows the Cover if there is one, or else the Bombs, and can be read back as input.
	Keyed bool
}

// Scene shows the board with its marks.
func (m Marks) Scene() scene.Scene {
	m.WithGraph = m.WithGraph && GraphFits(m.Board)
	b := m.grid()
	s := scene.Scene{Panels: []scene.Panel{b}, Legend: m.legend(), Text: m.text()}
	if m.WithGraph {
		b.Tags = slices.Concat(segmentTags(m.Board, board.Across), segmentTags(m.Board, board.Down))
		s.Beside = m.graph()
	}
	return s
}

// answerScene shows a board with its cover, if that is set, or else with its bombs and their
// blasts. It holds no lists, which on the largest boards take far more memory than the drawing.
func answerScene(b *board.Board, bombs iter.Seq[board.Pos], cover iter.Seq[board.Segment]) scene.Scene {
	text := bombsText(b, bombs)
	if cover != nil {
		text = coverText(b, cover)
	}
	return scene.Scene{Text: text, Panels: []scene.Panel{&scene.Grid{Rows: b.Rows(), Cols: b.Cols(), Looks: func() []scene.Look {
		l := bareLooks(b)
		if cover != nil {
			l.addBars(cover)
		} else {
			l.addBombs(bombs, true)
		}
		return l.cells
	}}}}
}

// segmentsFit tells whether SegmentsScene has a picture.
func segmentsFit(b *board.Board) bool {
	const longestSide = 16
	return max(b.Rows(), b.Cols()) <= longestSide
}

// SegmentsScene shows the row segments and the column segments, each with its name, such as a1h or c2v.
func SegmentsScene(b *board.Board) scene.Scene { return (&Instance{Board: b}).segmentsScene() }

func (in *Instance) segmentsScene() scene.Scene {
	b := in.Board
	s := scene.Scene{Text: scene.Said(in.Story.id("bombs.grid_segments"), segmentsText(b, board.Across), segmentsText(b, board.Down))}
	if !segmentsFit(b) {
		return s
	}
	for _, dir := range [...]board.Dir{board.Across, board.Down} {
		bars := Marks{Board: b, Cover: b.Segments(dir)}.grid()
		bars.Names = segmentTags(b, dir)
		s.Panels = append(s.Panels, bars)
	}
	s.Legend = in.Story.reword(Marks{Board: b, Cover: slices.Concat(b.Segments(board.Across), b.Segments(board.Down))}.legend())
	return in.Story.dress(s)
}

// sideOf gives the side of the graph that has the segments of a direction.
var sideOf = [...]scene.Side{board.Across: scene.Left, board.Down: scene.Right}

func segmentTags(b *board.Board, dir board.Dir) (tags []scene.Tag) {
	for _, s := range b.Segments(dir) {
		tags = append(tags, scene.Tag{At: s.Start, Side: sideOf[dir], Text: s.String()})
	}
	return tags
}

func (m Marks) grid() *scene.Grid {
	g := &scene.Grid{Rows: m.Board.Rows(), Cols: m.Board.Cols(), Looks: m.looks, Discs: m.Picks}
	arrow := func(from, to board.Pos, mark scene.Mark) {
		g.Arrows = append(g.Arrows, scene.Link{From: from, To: to, Marks: mark})
	}
	spot := func(at board.Pos, mark scene.Mark, number int) {
		g.Spots = append(g.Spots, scene.Spot{At: at, Marks: mark, Number: number})
	}
	if s := m.Focus; s != nil {
		g.Focus = &scene.Bar{First: s.Start, Last: s.Cell(s.Length - 1)}
	}
	// The search leads from each cell that it takes to that column segment's bomb, and from a bomb on along its row.
	reachedBy := map[board.Segment]board.Pos{}
	for _, move := range m.Search {
		row, _ := m.Board.SegmentAt(move.Add, board.Across)
		if bomb, ok := reachedBy[row]; ok {
			arrow(bomb, move.Add, scene.Tried)
		}
		arrow(move.Add, move.Out, scene.Tried)
		spot(move.Add, scene.Tried, 0)
		next, _ := m.Board.SegmentAt(move.Out, board.Across)
		reachedBy[next] = move.Out
	}
	for i, move := range m.Moves {
		if move.Pushes {
			arrow(move.Add, move.Out, scene.Dropped)
			spot(move.Out, scene.Dropped, 0)
			if i+1 < len(m.Moves) {
				arrow(move.Out, m.Moves[i+1].Add, scene.Added)
			}
		}
		spot(move.Add, scene.Added, i+1)
	}
	if f := m.Fault; f != nil {
		if spot(f.At, scene.Wrong, 0); f.Kind == board.Clash {
			spot(f.Other, scene.Wrong, 0)
			arrow(f.At, f.Other, scene.Wrong)
		}
	}
	return g
}
