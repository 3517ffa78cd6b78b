package assignment

import (
	"bufio"
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{tasksFormat, assignmentFormat, housesFormat}

// Elements implements problem.ElementCounter.
func (a *Instance) Elements() int { return len(a.Costs) }

// costTable is the input of a side and then the rows of costs. Its cases ask and count as like does.
func costTable(format string, cases codec.Cases, like Instance) problem.Codec {
	adopt := func(a *Instance) (*Instance, bool) {
		return &Instance{Size: a.Size, Costs: a.Costs, Greatest: like.Greatest, FromZero: like.FromZero}, a.Greatest == like.Greatest
	}
	return codec.Input[*Instance]{
		Name: format, Cases: cases, Adopt: adopt, WriteCase: writeCosts,
		ReadCase: func(r *codec.Reader) (*Instance, error) {
			a := like
			err := a.readCosts(r)
			return &a, err
		},
	}
}

func (a *Instance) readCosts(r *codec.Reader) (err error) {
	if a.Size, err = r.Side(); err != nil {
		return err
	}
	if err := cmp.Or(r.AtLeast(1, a.Size), r.Admit(r.Limits.CheckTable(a.Size), a.Size*a.Size)); err != nil {
		return err
	}
	return r.Matrix(a.Size, a.Size, func(row []int64) error {
		if len(a.Costs) == a.Size { // the header has proved true so far
			a.Costs = append(make([]int64, 0, a.Size*a.Size), a.Costs...)
		}
		a.Costs = append(a.Costs, row...)
		return nil
	})
}

func writeCosts(w *bufio.Writer, a *Instance) {
	codec.Line(w, a.Size)
	for row := range slices.Chunk(a.Costs, max(a.Size, 1)) {
		codec.Line(w, row...)
	}
}

// checkCells reads the total, and then a cell for each row. They are counted from first.
func checkCells(c *codec.Checker, a *Instance, first int, nextCell func(i int) (row, column int64)) {
	total, sum, span := c.Claim(), int64(0), codec.Span{First: first, Size: a.Size}
	rowUsed, columnUsed := make([]bool, a.Size), make([]bool, a.Size)
	for i := range a.Size {
		rowNumber, columnNumber := nextCell(i)
		row, _ := c.Index(rowNumber, span)
		column, _ := c.Index(columnNumber, span)
		if rowUsed[row] {
			c.Broke(message.New("output.row_twice", int(row)+first))
		} else if columnUsed[column] {
			c.Broke(message.New("output.column_twice", int(column)+first))
		}
		rowUsed[row], columnUsed[column] = true, true
		sum += a.Costs[int(row)*a.Size+int(column)]
	}
	if sum != total {
		c.Broke(message.New("output.wrong_sum", total, sum))
	}
}
