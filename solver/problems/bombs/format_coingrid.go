package bombs

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// coingridFormat asks for the fewest lines that hold every coin, each as "1 row" or "2 column".
var coingridFormat = &problem.Format{
	Name:  "coingrid",
	Title: "Coin Grid",
	Judges: []problem.Judge{
		{Number: "CSES 1709", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: 1, Square: true}},
	},
	Input:  coingridInput,
	Output: codec.Output[*Instance]{WriteCase: answerCoinGrid, CheckCase: checkCoinGrid},
	Tests:  tests(coingridInput, clearTakenForWall, noAugmenting),
}

var coingridInput = boardInput{symbols: symbols{empty: 'o', soft: '.'}, square: true, story: Story{Format: "coingrid", Title: "Coin Grid", Cover: true, Lines: true, Coins: true}}

func answerCoinGrid(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
	s, err := board.Solve(ctx, in.Board)
	if err != nil {
		return err
	}
	cover, err := s.CoverSeq(ctx)
	if err != nil {
		return err
	}
	codec.Line(w, s.Count())
	for line := range cover {
		if line.Dir == board.Down {
			codec.Line(w, 2, line.Start.Col+1)
		} else {
			codec.Line(w, 1, line.Start.Row+1)
		}
	}
	return nil
}

func checkCoinGrid(c *codec.Checker, in *Instance) {
	b := in.Board
	taken := [...][]bool{make([]bool, b.Rows()), make([]bool, b.Cols())}
	for count := c.Claim(); count > 0 && !c.Lost(); count-- {
		kind, _ := c.Index(c.Number(), codec.FromOne(len(taken)))
		line, _ := c.Index(c.Number(), codec.FromOne(len(taken[kind])))
		taken[kind][line] = true
	}
	for i, cell := range b.Cells() {
		if row, col := i/b.Cols(), i%b.Cols(); board.Cell(cell) == board.Empty && !taken[0][row] && !taken[1][col] {
			c.Broke(message.New("output.missed", row+1, col+1))
			return
		}
	}
}
