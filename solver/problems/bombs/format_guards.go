package bombs

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// guardsFormat is a grid of digits, and asks for the count and then "row column" for each guard.
var guardsFormat = &problem.Format{
	Name:  "guards",
	Title: "Royal Guards",
	Judges: []problem.Judge{
		{Number: "Luogu P1263", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 1}},
	},
	Input:  guardsInput,
	Output: codec.Output[*Instance]{WriteCase: answerGuards, CheckCase: checkGuards},
	Tests:  tests(guardsInput, clearTakenForWall, wholeLines, noAugmenting),
}

var guardsInput = boardInput{symbols: symbols{empty: '0', soft: '1', hard: '2'}, spaced: true}

func answerGuards(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
	s, err := solve(ctx, in.Board)
	if err != nil {
		return err
	}
	codec.Line(w, s.Count())
	for p := range s.BombsSeq() {
		codec.LineFrom(w, 1, p.Row, p.Col)
	}
	return nil
}

func checkGuards(c *codec.Checker, in *Instance) {
	b := in.Board
	var pieces []board.Pos
	for count := c.Claim(); count > 0 && !c.Lost(); count-- {
		row, _ := c.Index(c.Number(), codec.FromOne(b.Rows()))
		col, _ := c.Index(c.Number(), codec.FromOne(b.Cols()))
		pieces = append(pieces, board.Pos{Row: int(row), Col: int(col)})
	}
	switch f := board.Check(b, pieces); {
	case f == nil:
	case f.Kind == board.Clash:
		c.Broke(message.New("output.clash", f.At.Row+1, f.At.Col+1, f.Other.Row+1, f.Other.Col+1))
	case f.Kind == board.Repeated:
		c.Broke(message.New("output.cell_twice", f.At.Row+1, f.At.Col+1))
	default:
		c.Broke(message.New("output.not_free", f.At.Row+1, f.At.Col+1))
	}
}
