package assignment

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// tasksFormat asks for the least total, and then "row column" for each row.
var tasksFormat = &problem.Format{
	Name:  "tasks",
	Title: "Task Assignment",
	Judges: []problem.Judge{
		{Number: "CSES 2129", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true, MinCost: 1, MaxCost: 1000}},
	},
	Input:   costTable("tasks", codec.OneCase, Instance{}),
	Output:  codec.Output[*Instance]{WriteCase: answerTasks, CheckCase: checkTasks},
	Guessed: true,
	Tests:   tests(Instance{}, bestCellFirst, wrongGoal),
}

func answerTasks(ctx context.Context, w *bufio.Writer, _ int, a *Instance) error {
	best, err := a.Assign(ctx)
	if err != nil {
		return err
	}
	codec.Line(w, best.Total)
	for row, column := range best.Columns {
		codec.LineFrom(w, 1, int32(row), column)
	}
	return nil
}

func checkTasks(c *codec.Checker, a *Instance) {
	checkCells(c, a, 1, func(int) (row, column int64) { return c.Number(), c.Number() })
}
