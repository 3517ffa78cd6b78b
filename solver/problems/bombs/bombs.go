// Package bombs is the problem of the most bombs on a board of which none hits another.
//
// Package board turns it into a matching, and package notation reads boards as people paste them.
package bombs

import (
	"context"
	"embed"
	"fmt"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "bombs"

// Problem is the most bombs.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Restore: restore, Random: generator(Board, 0), Formats: formats, Examples: examples, Kinds: kinds}

// Instance is a board, and what its judge asks about it.
type Instance struct {
	Board *board.Board
	Story Story
}

// ID implements problem.Instance.
func (in *Instance) ID() string { return notation.ID(in.Board) }

func parseID(id string, _ problem.Limits) (problem.Instance, error) {
	b, err := notation.ParseID(id)
	return &Instance{Board: b}, err
}

// Weight implements problem.Instance.
func (in *Instance) Weight() int { return in.Board.Rows() * in.Board.Cols() }

// Rules implements problem.Instance.
func (in *Instance) Rules(context.Context) (problem.Rules, error) {
	if in.Story.Cover {
		return covering{in.common()}, nil
	}
	return placing{in.common()}, nil
}

// WithBombs gives the instance with a placement as its attempt.
func (in *Instance) WithBombs(bombs []board.Pos) problem.Input {
	return problem.Input{Instance: in, Attempt: answerOf(bombs), Under: placing{in.common()}}
}

// common is what the rules of a placement and those of a cover share.
type common struct {
	*Instance
	pattern *grid.Pattern
}

func (in *Instance) common() common {
	return common{in, grid.NewPattern(in.Board.Rows(), in.Board.Cols(), byte(board.Empty), in.Board.Cells)}
}

func (c common) Components() problem.Components { return c.Board.Graph().Components() }

func (c common) Resembles(other problem.Rules) bool {
	o, ok := other.(interface{ boardPattern() *grid.Pattern })
	return ok && c.pattern.Resembles(o.boardPattern())
}

func (c common) boardPattern() *grid.Pattern { return c.pattern }

func cellAt(b *board.Board, index int) board.Pos {
	return board.Pos{Row: index / b.Cols(), Col: index % b.Cols()}
}

func sizeOf(b *board.Board) string { return fmt.Sprintf("%d×%d", b.Rows(), b.Cols()) }
