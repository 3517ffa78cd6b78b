package dominoes

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// dominoesFormat is a grid, and asks for the count and the grid with >< and v over ^ for its dominoes.
var dominoesFormat = &problem.Format{
	Name:  "dominoes",
	Title: "Maxflow",
	Judges: []problem.Judge{
		{Number: "AtCoder practice2 D", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: 1}},
	},
	Input:   codec.Input[*Instance]{Name: "dominoes", ReadCase: readDominoes, WriteCase: writeDominoes, Symbols: dominoesSymbols, Adopt: withoutOverlap},
	Output:  codec.Output[*Instance]{WriteCase: answerDominoes, CheckCase: checkDominoes},
	Guessed: true,
	Tests:   tests(Instance{}, noAugmenting),
}

const dominoesSymbols = ".#"

func readDominoes(r *codec.Reader) (*Instance, error) {
	var rows, cols int
	if err := r.Header("n m", &rows, &cols); err != nil {
		return nil, err
	}
	field, err := reduction.ReadGrid(r, rows, cols)
	return &Instance{Field: field}, err
}

func writeDominoes(w *bufio.Writer, d *Instance) { d.WriteGrid(w, dominoesSymbols, d.Rows, d.Cols) }

func answerDominoes(ctx context.Context, w *bufio.Writer, _ int, d *Instance) error {
	s, err := reduction.Solve(ctx, d)
	if err != nil {
		return err
	}
	cells := d.Draw(dominoesSymbols)
	for _, tile := range d.Pairs(s) {
		row, col := min(tile[0].Row, tile[1].Row), min(tile[0].Col, tile[1].Col)
		if tile[0].Row == tile[1].Row {
			cells[row][col], cells[row][col+1] = '>', '<'
		} else {
			cells[row][col], cells[row+1][col] = 'v', '^'
		}
	}
	codec.Line(w, s.Count())
	codec.WriteGrid(w, cells, false)
	return nil
}

func checkDominoes(c *codec.Checker, d *Instance) {
	count, given := c.Claim(), d.Draw(dominoesSymbols)
	drawn := make([]string, d.Rows)
	for row := range drawn {
		if drawn[row] = c.Word(); len(drawn[row]) != d.Cols {
			c.GiveUp(message.New("output.row_width", row+1, d.Cols))
			return
		}
	}
	otherHalf := map[byte]struct {
		down, across int
		symbol       byte
	}{'>': {0, 1, '<'}, '<': {0, -1, '>'}, 'v': {1, 0, '^'}, '^': {-1, 0, 'v'}}
	halves := int64(0)
	for i, blocked := range d.Blocked {
		row, col := i/d.Cols, i%d.Cols
		other, isHalf := otherHalf[drawn[row][col]]
		switch otherRow, otherCol := row+other.down, col+other.across; {
		case drawn[row][col] == given[row][col]:
		case blocked || !isHalf:
			c.Broke(message.New("output.changed_cell", row+1, col+1, string(given[row][col])))
		case otherRow < 0 || otherRow == d.Rows || otherCol < 0 || otherCol == d.Cols || drawn[otherRow][otherCol] != other.symbol:
			c.Broke(message.New("output.half_tile", row+1, col+1))
		default:
			halves++
		}
	}
	if halves/2 != count {
		c.Broke(message.New("output.miscounted", count, halves/2))
	}
}
