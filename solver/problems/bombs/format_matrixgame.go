package bombs

import (
	"bufio"
	"cmp"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// matrixgameFormat is grids of 0 and 1, and asks whether swaps of rows and columns can fill the diagonal.
var matrixgameFormat = &problem.Format{
	Name:  "matrixgame",
	Title: "Matrix Game",
	Topic: matrixTopic,
	Judges: []problem.Judge{
		{Number: "Luogu P1129", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 20, Square: true}},
	},
	Input:   matrixInput(matrixGameStory, codec.Input[*Matrix]{ReadCase: readMatrixGame, WriteCase: writeMatrixGame, Cases: codec.Counted, Symbols: matrixGameSymbols}),
	Output:  codec.YesOrNo("Yes", "No", func(m *Matrix, pairs int64) bool { return pairs == int64(m.Rows) }),
	Guessed: true,
	Tests:   matrixGameTests(),
}

var matrixGameStory = Story{Format: "matrixgame", Title: "Matrix Game", Swaps: true}

const matrixGameSymbols = "01"

func readMatrixGame(r *codec.Reader) (*Matrix, error) {
	var side int
	if err := r.Header("n", &side); err != nil {
		return nil, err
	}
	limit := problem.Limits{Vertices: r.Limits.Edges}.CheckField(side, side) // each cell may be an edge
	if err := cmp.Or(r.AtLeast(1, side), r.Admit(limit, side*side)); err != nil {
		return nil, err
	}
	marked, err := r.Grid(side, side, true)
	return &Matrix{Rows: side, Cols: side, Marked: marked}, err
}

func writeMatrixGame(w *bufio.Writer, m *Matrix) {
	codec.Line(w, m.Rows)
	codec.WriteGrid(w, codec.DrawGrid(m.Rows, m.Cols, matrixGameSymbols, m.Marked), true)
}

// matrixGameTests are for a question of yes or no, where chance alone would nearly always say no.
func matrixGameTests() judge.Tests[*Matrix] {
	g := pairs.Graphs
	g.Draw, g.Tiny = nearlyFull, pairs.HalfOfTiny(nearlyFull)
	// This says yes if no row or column is empty.
	onlyCounting := judge.NewMistake("only_counting", func(m *Matrix) int64 { return int64(pairs.SmallerSide(m.Marked)) })
	t := matrixTests(matrixGameStory, g, pairs.NoAugmenting[*Matrix](), onlyCounting, pairs.NotCleared[*Matrix]())
	usual := t.Fixed
	t.Fixed = func(set *judge.TestSet[*Matrix]) {
		usual(set)
		// Edges that are left behind seldom turn a no into a yes by chance.
		set.Add(pairs.Instances(&Matrix{Story: matrixGameStory}, pairs.Pictured("#", ".", "##/##", "../##", "##/..", "."))...)
	}
	return t
}

// nearlyFull plants a full matching, and half the time spoils it in a way that no counting shows.
func nearlyFull(s pairs.Source, rows, cols int) pairs.List {
	spoil := s.Below(2) == 0
	l := s.Scattered(rows, cols, rows)
	for row, col := range s.Order(rows) {
		if l.Pairs = append(l.Pairs, pairs.Pair(row, int(col))); spoil && row == 0 {
			l.Pairs = l.Pairs[1 : len(l.Pairs)-1]
		}
	}
	return s.Mixed(l)
}
