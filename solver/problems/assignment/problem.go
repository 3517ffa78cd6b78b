package assignment

import (
	"context"
	"embed"
	"io"
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "assignment"

// Problem is the cheapest assignment.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Formats: formats, Examples: examples, OfTable: ofTable,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve, Prepare: greedyStart}, problem.Coding(name, tasksFormat, random, 25)}}

// Weight implements problem.Instance.
func (a *Instance) Weight() int { return 3 * len(a.Costs) }

// ID writes each cost as its distance from the least.
func (a *Instance) ID() string {
	var least, most int64
	if len(a.Costs) > 0 {
		least, most = slices.Min(a.Costs), slices.Max(a.Costs)
	}
	width := max(bits.Len64(uint64(most-least)), 1)
	var b idcode.Bits
	b.PutFlag(a.Greatest)
	b.PutNumber(a.Size)
	b.PutSigned(least)
	b.PutNumber(width - 1)
	for _, cost := range a.Costs {
		b.Put(uint64(cost-least), width)
	}
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	a, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		a := &Instance{Greatest: b.Flag(), Size: b.Number()}
		least, width := b.Signed(), b.Number()+1
		b.Require(a.Size > 0 && b.Holds(a.Size, a.Size))
		for len(a.Costs) < a.Size*a.Size && b.Sound() {
			cost := least + int64(b.Get(width))
			b.Require(max(cost, -cost) <= matching.MaxCost)
			a.Costs = append(a.Costs, cost)
		}
		return a
	})
	if err != nil {
		return nil, err
	}
	return a, l.CheckTable(a.Size)
}

// Solve implements problem.Instance.
func (a *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	best, err := a.Assign(ctx)
	return solution{best, a}, err
}

type solution struct {
	*matching.Assignment
	of *Instance
}

func (s solution) Value() int64 { return s.Total }

func (s solution) Answer(context.Context) (problem.Answer, error) { return answerOf(s.Columns), nil }

func answerOf(columns []int32) (a problem.Answer) {
	for row, column := range columns {
		a = append(a, problem.Choice{A: int32(row), B: column})
	}
	return a
}

func (s solution) WriteJSON(_ context.Context, w io.Writer) error {
	type prices struct {
		Rows []int64 `json:"rows"`
		Cols []int64 `json:"cols"`
	}
	first := 1
	if s.of.FromZero {
		first = 0
	}
	pairs := make([][2]int, len(s.Columns))
	for row, column := range s.Columns {
		pairs[row] = [2]int{first + row, first + int(column)}
	}
	return problem.WriteJSON(w, struct {
		Total  int64    `json:"total"`
		Pairs  [][2]int `json:"pairs"`
		Prices prices   `json:"prices"`
	}{s.Total, pairs, prices{s.RowPrices, s.ColumnPrices}})
}
