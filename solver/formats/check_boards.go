package formats

import (
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// CheckBoards is Check for the format of that name in package notation.
func CheckBoards(format, text string, boards []*board.Board) Checked {
	o := &output{rest: text}
	for i := 0; i < len(boards) && !o.lost; i++ {
		switch o.current = i + 1; format {
		case "coingrid":
			checkCover(o, boards[i])
		case "guards":
			checkPlacement(o, boards[i])
		case "robots":
			if line, want := strings.TrimSpace(o.line()), "Case :"+strconv.Itoa(i+1); line != want {
				o.giveUp(message.New("output.not_label", paste.Shown(line), want))
			}
			o.claim()
		default:
			o.claim()
		}
	}
	return o.finish()
}

// checkCover reads whole lines, each as "1 row" or "2 column".
func checkCover(o *output, b *board.Board) {
	taken := [...][]bool{make([]bool, b.Rows()), make([]bool, b.Cols())}
	for count := o.claim(); count > 0 && !o.lost; count-- {
		kind, _ := o.index(o.number(), 1, len(taken))
		line, _ := o.index(o.number(), 1, len(taken[kind]))
		taken[kind][line] = true
	}
	for i, cell := range b.Cells() {
		if row, col := i/b.Cols(), i%b.Cols(); board.Cell(cell) == board.Empty && !taken[0][row] && !taken[1][col] {
			o.broke(message.New("output.missed", row+1, col+1))
			return
		}
	}
}

func checkPlacement(o *output, b *board.Board) {
	var pieces []board.Pos
	for count := o.claim(); count > 0 && !o.lost; count-- {
		row, _ := o.index(o.number(), 1, b.Rows())
		col, _ := o.index(o.number(), 1, b.Cols())
		pieces = append(pieces, board.Pos{Row: int(row), Col: int(col)})
	}
	switch f := board.Check(b, pieces); {
	case f == nil:
	case f.Kind == board.Clash:
		o.broke(message.New("output.clash", f.At.Row+1, f.At.Col+1, f.Other.Row+1, f.Other.Col+1))
	case f.Kind == board.Repeated:
		o.broke(message.New("output.cell_twice", f.At.Row+1, f.At.Col+1))
	default:
		o.broke(message.New("output.not_free", f.At.Row+1, f.At.Col+1))
	}
}
