package bombs

import (
	"bytes"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// rawBoard is a board that can still be edited.
type rawBoard struct {
	rows, cols int
	cells      []byte
}

func rawOf(b *board.Board) rawBoard { return rawBoard{b.Rows(), b.Cols(), b.Cells()} }

func (g rawBoard) board() (*board.Board, error) { return board.NewBoard(g.rows, g.cols, g.cells) }

func (g rawBoard) replace(from, to board.Cell) rawBoard {
	g.cells = bytes.ReplaceAll(g.cells, []byte{byte(from)}, []byte{byte(to)})
	return g
}

// stoneMix is the share of each stone among the cells, in percent.
type stoneMix struct{ soft, hard int }

var (
	usualMix   = stoneMix{soft: 20, hard: 20}
	onlyStones = stoneMix{soft: 50, hard: 50}
)

func randomCell(random seeded.Stream, m stoneMix) byte {
	switch n := random.Below(100); {
	case n < m.soft:
		return byte(board.Soft)
	case n < m.soft+m.hard:
		return byte(board.Hard)
	}
	return byte(board.Empty)
}

func randomBoard(random seeded.Stream, rows, cols int, m stoneMix) rawBoard {
	g := rawBoard{rows, cols, make([]byte, rows*cols)}
	for i := range g.cells {
		g.cells[i] = randomCell(random, m)
	}
	return g
}
