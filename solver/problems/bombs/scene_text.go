package bombs

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func (m Marks) text() scene.Text {
	switch {
	case m.Keyed:
		return m.keyedText()
	case len(m.Cover) > 0:
		return coverText(m.Board, slices.Values(m.Cover))
	}
	return bombsText(m.Board, slices.Values(m.Bombs))
}

// plainGrid gives the board with rulers and a B on each bomb, and no final newline.
func plainGrid(b *board.Board, bombs []board.Pos) string {
	return bombsText(b, slices.Values(bombs)).Plain(nil)
}

func symbolsText(b *board.Board, cells func() []byte) scene.Text {
	return scene.Symbols{Rows: b.Rows(), Cols: b.Cols(), Cells: cells}.Text()
}

// bombsText leaves out the bombs that are off the board or on a stone.
func bombsText(b *board.Board, bombs iter.Seq[board.Pos]) scene.Text {
	return symbolsText(b, func() []byte { return bombSymbols(b, bombs) })
}

func bombSymbols(b *board.Board, bombs iter.Seq[board.Pos]) []byte {
	cells := b.Cells()
	for p := range bombs {
		if b.At(p) == board.Empty {
			cells[p.Row*b.Cols()+p.Col] = 'B'
		}
	}
	return cells
}

// coverText shows an empty cell as - in a chosen row segment, | in a chosen column segment, and + in both.
func coverText(b *board.Board, cover iter.Seq[board.Segment]) scene.Text {
	return symbolsText(b, func() []byte {
		cells := b.Cells()
		for s := range cover {
			symbol := [...]byte{board.Across: '-', board.Down: '|'}[s.Dir]
			for i := range s.Length {
				p := s.Cell(i)
				if b.At(p) != board.Empty {
					continue
				}
				if c := &cells[p.Row*b.Cols()+p.Col]; *c == byte(board.Empty) {
					*c = symbol
				} else if *c != symbol {
					*c = '+'
				}
			}
		}
		return cells
	})
}

// symbolKeys name the symbols that keyedSymbols adds to the board's own.
var symbolKeys = [...]struct{ symbol, id string }{
	{"A", "bombs.key_always"}, {"S", "bombs.key_sometimes"}, {"N", "bombs.key_never"},
	{"+", "bombs.key_added"}, {"-", "bombs.key_pushed"}, {"?", "bombs.key_tried"},
}

// keyedText has a line under the grid for each of those symbols that it uses.
func (m Marks) keyedText() scene.Text {
	size := symbolsText(m.Board, nil).Size() + 1 + len(symbolKeys)*(scene.MessageSize+len("?\n"))
	return scene.Lazy(size, func() scene.Text {
		cells := m.keyedSymbols()
		parts := []scene.Text{symbolsText(m.Board, func() []byte { return cells }), scene.Literal("")}
		for _, key := range symbolKeys {
			if bytes.Contains(cells, []byte(key.symbol)) {
				parts = append(parts, scene.Said(key.id, scene.Literal(key.symbol)))
			}
		}
		if len(parts) == 2 {
			return parts[0]
		}
		return scene.Stacked(parts...)
	})
}

// keyedSymbols lets a move hide a mark, and a mark hide a bomb.
func (m Marks) keyedSymbols() []byte {
	b := m.Board
	cells := bombSymbols(b, slices.Values(m.Bombs))
	put := func(p board.Pos, symbol byte) {
		if b.At(p) == board.Empty {
			cells[p.Row*b.Cols()+p.Col] = symbol
		}
	}
	for i, class := range m.Classes {
		put(board.Pos{Row: i / b.Cols(), Col: i % b.Cols()}, [...]byte{board.Always: 'A', board.Sometimes: 'S', board.Never: 'N'}[class])
	}
	for _, p := range m.Marks {
		put(p, '?')
	}
	for _, move := range m.Moves {
		if put(move.Add, '+'); move.Pushes {
			put(move.Out, '-')
		}
	}
	return cells
}

// segmentsText shows in each empty cell the name of its segment in that direction.
func segmentsText(b *board.Board, dir board.Dir) scene.Text {
	cells := strings.Split(string(b.Cells()), "")
	for _, s := range b.Segments(dir) {
		name := s.String()
		for i := range s.Length {
			if p := s.Cell(i); b.At(p) == board.Empty {
				cells[p.Row*b.Cols()+p.Col] = name
			}
		}
	}
	return scene.Words(b.Rows(), b.Cols(), cells)
}
