package notation

import (
	"bytes"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

const bomb = 'B'

// meaning gives the cell that a symbol stands for, bomb, or 0. With anyCase, a letter stands for its other case too.
func (a alphabet) meaning(symbol byte, anyCase bool) byte {
	switch kind := slices.Index([]byte{a.byteOf(0), a.byteOf(1), a.byteOf(2)}, symbol); {
	case kind >= 0:
		return byte(cellKinds[kind])
	case anyCase:
		return a.meaning(otherCase(symbol), false)
	case lower(symbol) == 'b':
		return bomb
	}
	return 0
}

// guesses lists what a board may be when no format is named, the likeliest first.
func (o Options) guesses(used symbolSet, side bool) []Format {
	list := []Format{game}
	if o.Judges != nil {
		list = slices.Clone(o.Judges)
	}
	rank := 1 // of Game with dots
	if side {
		rank = len(list)
	}
	list = slices.Insert(list, rank, Format{symbols: alphabet{'.', 'x', '#'}})
	switch { // people use stars and dots both ways round
	case (star | dot | hash).within(used):
		return append(list, Format{symbols: alphabet{'*', '.', '#'}}, Format{symbols: alphabet{'.', '*', '#'}})
	case (star | dot).within(used):
		return append(list, Format{symbols: alphabet{'*', 'x', '.'}}, Format{symbols: alphabet{'.', 'x', '*'}})
	}
	return list
}

// fitting lists the formats that have all of the used symbols, leaving out any that reads them as an earlier one does.
func (c *charset) fitting(used symbolSet, side, anyCase bool) (found []Format) {
	if used.within(gameSymbols | bombs) {
		return []Format{game}
	}
	var seen []string
	for _, f := range c.guesses(used, side) {
		cells := c.symbolsIn(used)
		for i, symbol := range cells {
			cells[i] = f.symbols.meaning(symbol, anyCase)
		}
		if !slices.Contains(cells, 0) && !slices.Contains(seen, string(cells)) {
			found, seen = append(found, f), append(seen, string(cells))
		}
	}
	return found
}

// oneAlphabet tells whether a format that can be guessed has all of these symbols, just as they are written.
func (c *charset) oneAlphabet(used symbolSet) bool {
	return !(star | dot).within(used) && len(c.fitting(used, false, false)) > 0
}

// closest gives the format that explains the most of g's cells.
func (c *charset) closest(g *drawing) Format {
	explained := func(f Format) (cells int) {
		for _, symbol := range c.symbolsIn(g.used) {
			if f.symbols.meaning(symbol, f == game && g.used.has(star)) != 0 {
				cells += 1 + bytes.Count(g.cells, []byte{symbol})
			}
		}
		return cells
	}
	return slices.MaxFunc(c.guesses(0, false), func(a, b Format) int { return explained(a) - explained(b) })
}

// puzzle reads a sound grid under one format.
func (c *charset) puzzle(g *drawing, f Format) (p Puzzle, err error) {
	cells, newBoard := g.cells, board.NewBoard
	if p.Format = f; f.symbols != game.symbols || !g.used.within(gameSymbols) {
		var meaning [256]byte
		for _, symbol := range c.symbols {
			meaning[symbol] = f.symbols.meaning(symbol, true)
		}
		cells = make([]byte, len(g.cells))
		for i, symbol := range g.cells {
			switch cells[i] = meaning[symbol]; cells[i] {
			case bomb:
				if cells[i] = byte(board.Empty); !c.SkipBombs {
					p.Bombs = append(p.Bombs, board.Pos{Row: i / g.width, Col: i % g.width})
				}
			case 0:
				debut := slices.IndexFunc(g.debuts, func(t *token) bool { return t.used.has(c.bit[symbol]) })
				at := &Error{Row: i/g.width + 1, Col: i%g.width + 1, Line: g.debuts[debut].Number}
				return Puzzle{}, strayError(at, rune(symbol), g.width, f.symbols, c.Format == f)
			}
		}
	} else if c.ReuseBoard { // not above, where one grid may be read in several ways
		newBoard = c.buffer.NewBoard
	}
	p.Board, err = newBoard(g.rows, g.width, cells)
	return p, err
}

// guess reads a sound grid with no format named, given the symbols that the input has shown it to use.
func (c *charset) guess(ctx context.Context, g *drawing, used symbolSet) (Puzzle, error) {
	if used.within(gameSymbols|bombs|capitalX) && (used.has(star|bombs) || !used.has(capitalX)) {
		return c.puzzle(g, game)
	}
	if g.used.within(digits) {
		fitting := append(c.fitting(g.used, false, false), edgeMatrix)
		return Puzzle{}, c.compare(ctx, g, fitting[:len(fitting)-count(g.used.has(two))], true)
	}
	fitting := c.fitting(used, g.size.side, false)
	if len(fitting) == 0 { // case tells Fire Net's X from Game's x, so it is folded only now
		fitting = c.fitting(used, g.size.side, true)
	}
	if len(fitting) == 0 { // this fails at the first odd symbol
		return c.puzzle(g, c.closest(g))
	}
	p, err := c.puzzle(g, fitting[0])
	if err != nil || fitting[0] == game {
		return p, err
	}
	legend := c.usedLegend(fitting[0], used)
	if p.Notes = []message.Message{message.New("read.note_symbols", legend)}; len(fitting) > 1 {
		p.Notes[0] = message.New("read.note_symbols_agree", legend)
		if err := c.compare(ctx, g, fitting, (star | dot).within(used)); err != nil {
			return Puzzle{}, err
		}
	}
	return p, nil
}

// compare solves a grid under each format, and asks which is meant if the counts differ, or always.
func (c *charset) compare(ctx context.Context, g *drawing, fitting []Format, ask bool) error {
	var ways []Interpretation
	for _, f := range fitting {
		p, err := c.puzzle(g, f)
		if err != nil {
			return err
		}
		most, err := board.Count(ctx, p.Board)
		if err != nil {
			return err
		}
		ways = append(ways, Interpretation{f, most})
		ask = ask || most != ways[0].Count
	}
	if ask {
		return &AmbiguousError{Interpretations: ways, Digits: g.used.within(digits)}
	}
	return nil
}

// usedLegend is f's legend for the symbols in use, in the case in which they were written.
func (c *charset) usedLegend(f Format, used symbolSet) message.Message {
	var written alphabet
	for _, symbol := range slices.Backward(c.symbolsIn(used)) {
		if kind := slices.Index(cellKinds[:], board.Cell(f.symbols.meaning(symbol, true))); kind >= 0 {
			written[kind] = rune(symbol)
		}
	}
	return written.legend()
}
