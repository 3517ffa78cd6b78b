// Package generate makes graded boards and test packs, and recognises the
// classic mistakes of a program from its answers.
//
// What a seed gives never changes, since people share seeds and keep packs.
package generate

import "github.com/bombgrid/bombgrid/solver/problem"

// Level is problem.Level.
type Level = problem.Level

// The levels.
const (
	Easy   = problem.Easy
	Medium = problem.Medium
	Hard   = problem.Hard
)

// maxSide is where the judge's inputs end.
const maxSide = 50

var (
	parseLevel = problem.ParseLevel
	checkSize  = func(rows, cols int) error { return problem.Size{Rows: rows, Cols: cols}.Check() }
)
