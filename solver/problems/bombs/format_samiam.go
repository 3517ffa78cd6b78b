package bombs

import (
	"bufio"
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// samiamFormat lists marked cells, and asks for the fewest lines that hold them, as in "2 r1 c3".
var samiamFormat = &problem.Format{
	Name:  "samiam",
	Title: "SAM I AM",
	Topic: matrixTopic,
	Judges: []problem.Judge{
		{Number: "UVa 11419", Bounds: problem.Bounds{Rows: 1000, Cols: 1000, MinPairs: 1, MaxPairs: 1_000_000, Cases: problem.Unstated, Repeats: true}},
	},
	Input:   matrixInput(samIAmStory, codec.Input[*Matrix]{ReadCase: readSamIAm, WriteCase: writeSamIAm, Cases: codec.UntilEnd, Closer: "0 0 0"}),
	Output:  codec.Output[*Matrix]{WriteCase: answerSamIAm, CheckCase: checkSamIAm},
	Guessed: true,
	Tests: matrixTests(samIAmStory, pairs.Graphs,
		pairs.NoAugmenting[*Matrix](), pairs.LastVertexLeftOut[*Matrix](), pairs.RepeatedEdges[*Matrix](), pairs.NotCleared[*Matrix]()),
}

var samIAmStory = Story{Format: "samiam", Title: "SAM I AM", Cover: true, Lines: true}

func readSamIAm(r *codec.Reader) (*Matrix, error) {
	var rows, cols, count int
	if err := r.Header("n m k", &rows, &cols, &count); err != nil {
		return nil, err
	}
	return readMarked(r, rows, cols, count)
}

func writeSamIAm(w *bufio.Writer, m *Matrix) {
	codec.Line(w, m.Rows, m.Cols, len(m.Marked))
	codec.WritePairs(w, m.Marked, 1, 1)
}

func answerSamIAm(ctx context.Context, w *bufio.Writer, _ int, m *Matrix) error {
	s, err := reduction.Solve(ctx, m)
	if err != nil {
		return err
	}
	cover, err := s.Cover(ctx)
	if err != nil {
		return err
	}
	rows, cols := s.Size()
	fmt.Fprint(w, s.Count())
	for row := range int32(rows) {
		if cover.HasLeft(row) {
			fmt.Fprintf(w, " r%d", row+1)
		}
	}
	for col := range int32(cols) {
		if cover.HasRight(col) {
			fmt.Fprintf(w, " c%d", col+1)
		}
	}
	return w.WriteByte('\n')
}

func checkSamIAm(c *codec.Checker, m *Matrix) {
	shot := map[byte][]bool{'r': make([]bool, m.Rows), 'c': make([]bool, m.Cols)}
	for count := c.Claim(); count > 0 && !c.Lost(); count-- {
		word := c.Word()
		if len(word) < 2 || shot[word[0]] == nil {
			c.GiveUp(message.New("output.not_line", paste.Shown(word)))
		} else if i, ok := c.Index(c.Parse(word[1:]), codec.FromOne(len(shot[word[0]]))); ok {
			shot[word[0]][i] = true
		}
	}
	rows, cols := shot['r'], shot['c']
	if i := slices.IndexFunc(m.Marked, func(e matching.Edge) bool { return !rows[e.Left] && !cols[e.Right] }); i >= 0 {
		c.Broke(message.New("output.missed", m.Marked[i].Left+1, m.Marked[i].Right+1))
	}
}
