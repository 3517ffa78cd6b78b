// Package formats reads and writes the judges' formats for the problems of package reduce.
//
// A format is one value in table.go. lines.go gives the lines that hold data, read.go
// makes instances of them, and write.go and answer.go go the other way. Graphs with
// names are in pairs.go, and ids in id.go.
package formats

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// The values of Format.Problem.
const (
	Matrix     = "matrix"
	Graph      = "graph"
	Dominoes   = "dominoes"
	Knights    = "knights"
	Paths      = "paths"
	Assignment = "assignment"
)

// Format is one judge's way of writing a problem's input and its answer.
type Format struct {
	Name    string   // as --format takes it
	Title   string   // the judge problem's name
	Numbers []string // such as "Luogu P3386" and "POJ 2446"
	Problem string
	Bounds  Bounds

	FromZero    bool // vertices and columns count from 0
	ColumnFirst bool // a cell is written "column row"
	Cover       bool // a matrix is asked for its rows and columns, not its cells
	// These are set on each instance that has a field of the same name.
	Overlap, Giraffes, Greatest bool

	// header has a letter for each number: r the rows or left vertices, c the columns or
	// right ones, n both, t their total, k the count of pairs. A slash starts a new line.
	header  string
	body    bodyStyle
	symbols string // of a grid: a free or unmarked cell, then a blocked or marked one
	cases   caseStyle
	closer  string // the line after the last case
	answer  answerStyle
	noPairs string // what may be printed in place of a count of 0
}

// Bounds is what a judge promises about its tests. Reading does not hold input to it.
type Bounds struct {
	Rows, Cols         int   // the most left and right vertices, or rows and columns
	MinPairs, MaxPairs int   // edges, arcs, marked or blocked cells; MaxPairs is 0 if only the sides bound them
	Cases              int   // the most in one input: 1, a stated number, or Unstated
	Square             bool  // both sides are the same size
	Repeats            bool  // a pair may be listed twice
	MinCost, MaxCost   int64 // in an assignment
}

// Unstated is Bounds.Cases where the judge takes several cases and does not say how many.
const Unstated = 1 << 30

type bodyStyle uint8

const (
	countedPairs bodyStyle = iota // k lines of two numbers
	endedPairs                    // lines of two numbers, then "-1 -1"
	lists                         // for each left vertex, a count and that many neighbours
	grid                          // rows of symbols
	spacedGrid
	costs
	names // no header: see pairs.go
)

type caseStyle uint8

const (
	oneCase caseStyle = iota
	counted           // the first line says how many
	toEnd             // as far as the closer, or the end of the input
)

// Limits bounds what is read. A header past them is refused before anything is allocated.
type Limits struct {
	Vertices int // on each side, and also the cells of a field
	Edges    int
	Side     int // of an assignment
}

// The limits in each place.
var (
	Chat        = Limits{Vertices: 500_000, Edges: 2_000_000, Side: 500}
	CommandLine = Limits{Vertices: matching.MaxVertices, Edges: matching.MaxEdges, Side: 2000}
)

// longest is the most bytes in a line, a zip or a list of names: room for every edge.
func (l Limits) longest() int { return max(16*l.Edges, 1<<20) }

// All lists the formats, by problem.
func All() []Format { return slices.Clone(table) }

// Find gives the format with that name or judge's number, in any case and spacing.
func Find(nameOrNumber string) (Format, bool) {
	wanted := key(nameOrNumber)
	for _, f := range table {
		if isCalled(wanted, f.Name, f.Numbers) {
			return f, true
		}
	}
	return Format{}, false
}

// Number gives the name of the format, here or in notation.Formats, that has this name or judge's number.
func Number(text string) (formatName string, ok bool) {
	if f, ok := Find(text); ok {
		return f.Name, true
	}
	for _, f := range notation.Formats() {
		if isCalled(key(text), f.Name, boardNumbers[f.Name]) {
			return f.Name, true
		}
	}
	return "", false
}

// BoardNumbers gives the judges' numbers for one of notation.Formats.
func BoardNumbers(formatName string) []string { return slices.Clone(boardNumbers[formatName]) }

// isCalled lets the judge's name be left out before a number that has a letter of its own, as in P3386.
func isCalled(wanted, name string, numbers []string) bool {
	return wanted == name || slices.ContainsFunc(numbers, func(number string) bool {
		_, own, _ := strings.Cut(number, " ")
		return wanted == key(number) || wanted == key(own) && unicode.IsLetter(rune(own[0])) && strings.ContainsAny(own, digits)
	})
}

// SameNumber tells whether two texts are one judge's number, in any case and spacing.
func SameNumber(a, b string) bool { return key(a) == key(b) }

func key(text string) string {
	return strings.Map(func(c rune) rune {
		if c = paste.Fold(unicode.ToLower(c)); unicode.IsLetter(c) || unicode.IsDigit(c) {
			return c
		}
		return -1
	}, strings.ReplaceAll(text, "洛谷", "luogu"))
}

// For gives the plainest format that can write all of an instance, in the instance's own numbering.
func For(in reduce.Instance) Format {
	name := ""
	choose := func(variant bool, yes, no string) {
		if name = no; variant {
			name = yes
		}
	}
	switch in := in.(type) {
	case *reduce.Graph:
		switch {
		case in.Left.Names != nil || in.Right.Names != nil:
			name = "pairs"
		case in.Right.First > 1:
			name = "pilots"
		default:
			choose(in.Left.First == 0, "aoj", "graph")
		}
	case *reduce.Matrix:
		choose(in.Rows == in.Cols, "asteroids", "samiam")
	case *reduce.Dominoes:
		choose(in.Overlap, "antenna", "dominoes")
	case *reduce.Knights:
		choose(in.Giraffes, "giraffes", "knightsnm")
	case *reduce.Paths:
		choose(in.Overlap, "treasure", "paths")
	case *reduce.Assignment:
		choose(in.Greatest, "houses", "tasks")
	}
	f, _ := Find(name)
	return f
}

// Asks tells whether an instance puts the same question as f does.
func (f Format) Asks(in reduce.Instance) bool {
	own := For(in)
	return f.Problem == own.Problem && f.Overlap == own.Overlap && f.Giraffes == own.Giraffes && f.Greatest == own.Greatest
}

// firsts gives the numbers of the first left and the first right vertex.
func (f Format) firsts(lefts int) (left, right int) {
	switch {
	case f.FromZero:
		return 0, 0
	case strings.Contains(f.header, "t"):
		return 1, lefts + 1
	}
	return 1, 1
}
