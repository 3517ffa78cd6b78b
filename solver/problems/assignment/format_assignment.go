package assignment

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// assignmentFormat asks for the least total, and then each row's column on one line, from 0.
var assignmentFormat = &problem.Format{
	Name:  "assignment",
	Title: "Assignment Problem",
	Judges: []problem.Judge{
		{Number: "Library Checker assignment", Bounds: problem.Bounds{Rows: 500, Cols: 500, Cases: 1, Square: true, MinCost: -1e9, MaxCost: 1e9}},
	},
	Input:   costTable("assignment", codec.OneCase, Instance{FromZero: true}),
	Output:  codec.Output[*Instance]{WriteCase: answerAssignment, CheckCase: checkAssignment},
	Guessed: true,
	Tests:   tests(Instance{FromZero: true}, bestCellFirst, wrongGoal, overflow),
}

func answerAssignment(ctx context.Context, w *bufio.Writer, _ int, a *Instance) error {
	best, err := a.Assign(ctx)
	if err != nil {
		return err
	}
	codec.Line(w, best.Total)
	codec.Line(w, best.Columns...)
	return nil
}

func checkAssignment(c *codec.Checker, a *Instance) {
	checkCells(c, a, 0, func(i int) (row, column int64) { return int64(i), c.Number() })
}
