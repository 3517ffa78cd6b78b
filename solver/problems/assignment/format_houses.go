package assignment

import (
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// housesFormat asks for the greatest total.
var housesFormat = &problem.Format{
	Name:  "houses",
	Title: "Houses",
	Judges: []problem.Judge{
		{Number: "HDU 2255", Bounds: problem.Bounds{Rows: 300, Cols: 300, Cases: problem.Unstated, Square: true, MaxCost: 1000}}, // the judge states no prices
	},
	Input:   costTable("houses", codec.UntilEnd, Instance{Greatest: true}),
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{Greatest: true}, bestCellFirst, wrongGoal),
}
