package bombs

import (
	"cmp"
	"context"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// matrixTopic is what the formats of a Matrix are listed under.
const matrixTopic = "matrix"

var looksLikeID = paste.Lazy(`(?i)^\d+x\d+-[a-z\d]+$`)

// matrixCodec gives its cases its story, and takes a board with no hard stone for a matrix.
type matrixCodec struct {
	codec.Input[*Matrix]
	story Story
}

func matrixInput(story Story, c codec.Input[*Matrix]) matrixCodec {
	c.Name = story.Format
	c.IsOwnID = func(word string) bool { return looksLikeID().MatchString(word) }
	c.ParseOwnID = func(r *codec.Reader, id string, line int) (*Matrix, error) {
		b, err := notation.ParseID(id)
		if err != nil {
			return nil, err
		}
		m, ok := matrixOf(b)
		if !ok {
			return nil, codec.Fault(line, "read.id_has_stones", story.Title)
		}
		return m, r.Limits.CheckGraph(max(m.Rows, m.Cols), len(m.Marked))
	}
	return matrixCodec{c, story}
}

func (c matrixCodec) Read(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[problem.Input, error] {
	// One that is kept is shown as its board.
	kept := o.Stream == nil && o.Strictness == problem.Named
	return func(yield func(problem.Input, error) bool) {
		for in, err := range c.Input.Read(ctx, source, o) {
			if m, ok := in.Instance.(*Matrix); ok {
				if m.Story = c.story; kept && m.Weight() > o.Limits.Cells {
					err = message.New("bombs.matrix_too_large", m.Rows, m.Cols)
				}
			}
			if !yield(in, err) || err != nil {
				return
			}
		}
	}
}

func (c matrixCodec) Accept(instance problem.Instance) (problem.Instance, bool) {
	if in, ok := instance.(*Instance); ok {
		return matrixOf(in.Board)
	}
	return c.Input.Accept(instance)
}

// matrixOf undoes Matrix.Board, unless the board has a hard stone.
func matrixOf(b *board.Board) (*Matrix, bool) {
	m := &Matrix{Rows: b.Rows(), Cols: b.Cols()}
	for i, cell := range b.Cells() {
		if board.Cell(cell) == board.Hard {
			return nil, false
		} else if board.Cell(cell) == board.Empty {
			m.Marked = append(m.Marked, matching.Edge{Left: int32(i / m.Cols), Right: int32(i % m.Cols)})
		}
	}
	return m, true
}

// readMarked reads the matrix that a header announced, as so many lines of "row column".
func readMarked(r *codec.Reader, rows, cols, count int) (*Matrix, error) {
	limit := r.Limits.CheckGraph(max(rows, cols), count)
	if err := cmp.Or(r.AtLeast(1, rows, cols), r.AtLeast(0, count), r.Admit(limit, rows*cols)); err != nil {
		return nil, err
	}
	marked, err := r.Pairs(count, codec.FromOne(rows), codec.FromOne(cols))
	return &Matrix{Rows: rows, Cols: cols, Marked: marked}, err
}
