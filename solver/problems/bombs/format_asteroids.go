package bombs

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// asteroidsFormat lists the marked cells of a square, and asks for the fewest lines that hold them.
var asteroidsFormat = &problem.Format{
	Name:  "asteroids",
	Title: "Asteroids",
	Topic: matrixTopic,
	Judges: []problem.Judge{
		{Number: "POJ 3041", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 10_000, Cases: 1, Square: true, Repeats: true}},
	},
	Input:   matrixInput(asteroidsStory, codec.Input[*Matrix]{ReadCase: readAsteroids, WriteCase: writeAsteroids}),
	Output:  codec.Number(),
	Guessed: true,
	Tests: matrixTests(asteroidsStory, pairs.Graphs,
		pairs.NoAugmenting[*Matrix](), pairs.LastVertexLeftOut[*Matrix](), pairs.RepeatedEdges[*Matrix]()),
}

var asteroidsStory = Story{Format: "asteroids", Title: "Asteroids", Cover: true, Lines: true}

func readAsteroids(r *codec.Reader) (*Matrix, error) {
	var side, count int
	if err := r.Header("n k", &side, &count); err != nil {
		return nil, err
	}
	return readMarked(r, side, side, count)
}

func writeAsteroids(w *bufio.Writer, m *Matrix) {
	codec.Line(w, m.Rows, len(m.Marked))
	codec.WritePairs(w, m.Marked, 1, 1)
}
