package bombs

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// exampleSide lets a board's cells be laid out as buttons.
const exampleSide = 5

// boardExample has the facts and views that all the examples share.
type boardExample struct {
	*problem.Example
	*board.Board
	rows, columns []board.Segment
	empty         []board.Pos
	turns         []board.Step // of the textbook algorithm
	best          []board.Pos  // where those end
}

// drawExample draws a board on which neither all the rows nor all the columns are a smallest cover.
func drawExample(seed int64) (*boardExample, error) {
	b, err := CoverBoard(problem.Easy, exampleSide, exampleSide, seed)
	if err != nil {
		return nil, err
	}
	return newExample(b)
}

func newExample(cells *board.Board) (*boardExample, error) {
	trace, err := board.Steps(cells, nil)
	if err != nil {
		return nil, err
	}
	b := &boardExample{Board: cells, rows: cells.Segments(board.Across), columns: cells.Segments(board.Down), turns: slices.Collect(trace)}
	for _, row := range b.rows {
		b.empty = append(b.empty, b.cellsOf(row)...)
	}
	b.best = b.turns[len(b.turns)-1].Bombs
	b.Example = &problem.Example{Instance: &Instance{Board: cells}, Questions: map[string][]problem.Option{}, Exercises: map[string]*problem.Exercise{},
		Facts: map[string]any{"edges": len(b.empty),
			"rows": len(b.rows), "row_names": problem.ListFact(b.rows), "columns": len(b.columns), "column_names": problem.ListFact(b.columns)},
		Views: map[string]problem.Figure{"": b.view(Marks{}), "best": b.view(Marks{Bombs: b.best}),
			"segments": b.segmentsView(), "graph": b.graphView()}}
	b.askMatched()
	return b, nil
}

func (b *boardExample) cellsOf(s board.Segment) []board.Pos {
	var cells []board.Pos
	for i := range s.Length {
		if b.At(s.Cell(i)) == board.Empty {
			cells = append(cells, s.Cell(i))
		}
	}
	return cells
}

func (b *boardExample) rowOf(p board.Pos) board.Segment {
	s, _ := b.SegmentAt(p, board.Across)
	return s
}

func (b *boardExample) columnOf(p board.Pos) board.Segment {
	s, _ := b.SegmentAt(p, board.Down)
	return s
}

func (b *boardExample) view(s Marks) problem.Figure {
	s.Board = b.Board
	s.Keyed = s.Cover == nil && s.Marks != nil || s.Moves != nil
	f := problem.Figure{Scene: s.Scene()}
	if s.Cover != nil {
		f.Text = message.New("bombs.example_cover_key")
	}
	return f
}

func (b *boardExample) segmentsView() problem.Figure {
	all := SegmentsScene(b.Board)
	all.Text = b.view(Marks{}).Scene.Text
	return problem.Figure{Scene: all}
}

func (b *boardExample) graphView() problem.Figure {
	s := Marks{Board: b.Board, WithGraph: true}.Scene()
	s.Text, s.Legend = scene.Stacked(s.Text, b.graphText(nil)), message.Message{}
	return problem.Figure{Scene: s}
}

func cellsOfPath(moves []board.Move) (added, dropped []board.Pos) {
	for _, m := range moves {
		if added = append(added, m.Add); m.Pushes {
			dropped = append(dropped, m.Out)
		}
	}
	return added, dropped
}

// partition sorts items by a test, and keeps their order.
func partition[T any](items []T, test func(T) bool) (pass, fail []T) {
	for _, item := range items {
		if test(item) {
			pass = append(pass, item)
		} else {
			fail = append(fail, item)
		}
	}
	return pass, fail
}
