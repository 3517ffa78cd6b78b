package stories

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// roundtableFormat is the sizes of the groups and of the tables. It asks for 0, or for 1 and each group's tables.
var roundtableFormat = &problem.Format{
	Name:   "roundtable",
	Title:  "Round Table",
	Judges: []problem.Judge{{Number: "Luogu P3254", Bounds: problem.Bounds{Rows: 150, Cols: 270, Cases: 1, MinCost: 1, MaxCost: 1000}}},
	Input:  codec.Input[*Dinner]{Name: "roundtable", ReadCase: readDinner, WriteCase: writeDinner},
	Output: codec.Output[*Dinner]{WriteCase: answerDinner, CheckCase: checkDinner, Word: allSeated},
	Tests:  dinnerTests(greedySeating, seatsCounted),
}

func readDinner(r *codec.Reader) (*Dinner, error) {
	var m, n int
	if err := r.Header("m n", &m, &n); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, m, n), r.InHeader(checkDinnerSize(r.Limits, m, n))); err != nil {
		return nil, err
	}
	if err := r.Admit(nil, m*n); err != nil {
		return nil, err
	}
	sizes := make([][]int64, 0, 2)
	err := r.Rows(2, func(row int) int { return [...]int{m, n}[row] }, func(row []int64) error {
		if least := slices.Min(row); least < 0 {
			return message.New("roundtable.negative", least)
		}
		sizes = append(sizes, slices.Clone(row))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &Dinner{Groups: sizes[0], Tables: sizes[1]}, nil
}

func writeDinner(w *bufio.Writer, d *Dinner) {
	codec.Line(w, len(d.Groups), len(d.Tables))
	codec.Line(w, d.Groups...)
	codec.Line(w, d.Tables...)
}

func allSeated(d *Dinner, seated int64) string {
	if seated == sum(d.Groups) {
		return "1"
	}
	return "0"
}

func answerDinner(ctx context.Context, w *bufio.Writer, _ int, d *Dinner) error {
	s, err := d.solve(ctx, nil)
	if err != nil {
		return err
	}
	if fmt.Fprintln(w, allSeated(d, s.Value())); s.Value() == sum(d.Groups) {
		for _, tables := range d.tablesOf(s.seating()) {
			codec.LineFrom(w, 1, tables...)
		}
	}
	return nil
}

func checkDinner(c *codec.Checker, d *Dinner) {
	said := c.Word()
	if said != "1" && said != "0" {
		c.GiveUp(message.New("output.not_word", paste.Shown(said), "1", "0"))
	}
	if c.Record(said); said != "1" {
		return
	}
	free, lastGroup := slices.Clone(d.Tables), make([]int, len(d.Tables))
	for i, size := range d.Groups {
		for group := i + 1; size > 0 && !c.Lost(); size-- {
			table, _ := c.Index(c.Number(), codec.FromOne(len(d.Tables)))
			if free[table]--; lastGroup[table] == group {
				c.Broke(message.New("roundtable.output_twice", group, table+1))
			} else if free[table] < 0 {
				c.Broke(message.New("roundtable.output_full", table+1, d.Tables[table]))
			}
			lastGroup[table] = group
		}
	}
}
