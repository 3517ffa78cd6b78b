package notation

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

var (
	dottedGame = Format{symbols: alphabet{'.', 'x', '#'}}
	// People use stars and dots both ways round.
	starsAndDots = [...]Format{
		{symbols: alphabet{'*', 'x', '.'}}, {symbols: alphabet{'.', 'x', '*'}},
		{symbols: alphabet{'*', '.', '#'}}, {symbols: alphabet{'.', '*', '#'}},
	}
)

// meaning maps each character to the cell that it stands for, to bomb, or to 0.
type meaning [256]byte

const bomb = 'B'

// meaning says how a's symbols are read. With anyCase, a letter stands for its other case too.
func (a alphabet) meaning(anyCase bool) *meaning {
	m := &meaning{'B': bomb, 'b': bomb}
	for kind, symbol := range a {
		if symbol != 0 && anyCase {
			m[otherCase(a.byteOf(kind))] = byte(cellKinds[kind])
		}
	}
	for kind, symbol := range a {
		if symbol != 0 {
			m[a.byteOf(kind)] = byte(cellKinds[kind])
		}
	}
	return m
}

// of gives the meanings of some symbols, and whether each has one.
func (m *meaning) of(symbols []byte) (string, bool) {
	cells := make([]byte, len(symbols))
	for i, symbol := range symbols {
		cells[i] = m[symbol]
	}
	return string(cells), !slices.Contains(cells, 0)
}

// guesses lists what a board may be when no format is named, the likeliest first.
func guesses(used symbolSet, side bool) []Format {
	list := Formats()
	if side {
		list = append(list, dottedGame)
	} else {
		list = slices.Insert(list, 1, dottedGame)
	}
	switch {
	case !used.has(star) || !used.has(dot):
		return list
	case used.has(hash):
		return append(list, starsAndDots[2:]...)
	}
	return append(list, starsAndDots[:2]...)
}

// readings lists the formats that have all of the used symbols, leaving out any that reads them as an earlier one does.
func (c *charset) readings(used symbolSet, side bool) []Format {
	if used.within(gameSymbols|bombs) || used.within(gameSymbols|bombs|capitalX) && used.has(star|bombs) {
		return []Format{game}
	}
	symbols := c.list(nil, used)
	var found []Format
	var seen []string
	// Case tells Fire Net's X from Game's x, so it is folded only when nothing fits as written.
	for _, anyCase := range [...]bool{false, true} {
		for _, f := range guesses(used, side) {
			if cells, ok := f.symbols.meaning(anyCase).of(symbols); ok && !slices.Contains(seen, cells) {
				found, seen = append(found, f), append(seen, cells)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// oneAlphabet tells whether a format that can be guessed has all of these symbols, just as they are written.
func (c *charset) oneAlphabet(used symbolSet) bool {
	if used.within(gameSymbols | bombs) {
		return true
	}
	symbols := c.list(nil, used)
	return (!used.has(star) || !used.has(dot)) && slices.ContainsFunc(guesses(0, false), func(f Format) bool {
		_, ok := f.symbols.meaning(false).of(symbols)
		return ok
	})
}

// closest gives the named format, or else the one that explains the most of these cells.
func (c *charset) closest(cells []byte, used symbolSet) Format {
	if c.format != (Format{}) {
		return c.format
	}
	var counts [256]int
	for _, symbol := range c.list(nil, used) {
		counts[symbol] = 1
	}
	for _, symbol := range cells {
		counts[symbol]++
	}
	best, most := game, -1
	for _, f := range guesses(0, false) {
		m, explained := f.symbols.meaning(f == game && used.has(star)), 0
		for symbol, count := range counts {
			if m[symbol] != 0 {
				explained += count
			}
		}
		if explained > most {
			best, most = f, explained
		}
	}
	return best
}

// puzzle reads a sound grid under one format.
func (c *charset) puzzle(g *grid, f Format) (Puzzle, error) {
	p, cells := Puzzle{Format: f}, g.cells
	if f.symbols != game.symbols || !g.used.within(gameSymbols) {
		m := f.symbols.meaning(true)
		cells = make([]byte, len(g.cells))
		for i, symbol := range g.cells {
			switch cells[i] = m[symbol]; cells[i] {
			case bomb:
				cells[i] = byte(solver.Empty)
				if !c.skipBombs {
					p.Bombs = append(p.Bombs, solver.Pos{Row: i / g.width, Col: i % g.width})
				}
			case 0:
				at := &Error{Row: i/g.width + 1, Col: i%g.width + 1, Line: g.lineOf(i / g.width)}
				return Puzzle{}, strayError(at, rune(symbol), g.width, f.symbols, c.format == f)
			}
		}
	}
	var err error
	p.Board, err = solver.NewBoard(g.rows, g.width, cells)
	return p, err
}

// guess reads a sound grid with no format named, given the symbols that the input has written it to use.
func (c *charset) guess(ctx context.Context, g *grid, used symbolSet) (Puzzle, error) {
	fitting := c.readings(used, g.size.side)
	if len(fitting) == 0 {
		// No format has them all, so this fails at the first odd one.
		return c.puzzle(g, c.closest(g.cells, g.used))
	}
	p, err := c.puzzle(g, fitting[0])
	if err != nil || fitting[0] == game {
		return p, err
	}
	// A format that was only guessed lends its symbols, not its question or its output.
	p.Format.Cover, p.Format.answer = false, countOnly
	legend := c.usedLegend(fitting[0], used)
	p.Notes = []message.Message{message.New("read.note_symbols", legend)}
	if len(fitting) > 1 {
		readings, agree, err := c.compare(ctx, g, fitting)
		if err != nil {
			return Puzzle{}, err
		}
		if !agree || used.has(star) && used.has(dot) {
			return Puzzle{}, &AmbiguousError{Readings: readings}
		}
		p.Notes[0] = message.New("read.note_symbols_agree", legend)
	}
	return p, nil
}

// compare solves a grid under each format, and tells whether the counts agree.
func (c *charset) compare(ctx context.Context, g *grid, fitting []Format) (readings []Reading, agree bool, err error) {
	agree = true
	for _, f := range fitting {
		p, err := c.puzzle(g, f)
		if err != nil {
			return nil, false, err
		}
		s, err := solver.Solve(ctx, p.Board)
		if err != nil {
			return nil, false, err
		}
		readings = append(readings, Reading{f, s.Count()})
		agree = agree && s.Count() == readings[0].Count
	}
	return readings, agree, nil
}

// usedLegend is f's legend for the symbols in use, in the case in which they were written.
func (c *charset) usedLegend(f Format, used symbolSet) message.Message {
	var written alphabet
	m := f.symbols.meaning(true)
	for _, symbol := range slices.Backward(c.list(nil, used)) {
		if kind := slices.Index(cellKinds[:], solver.Cell(m[symbol])); kind >= 0 {
			written[kind] = rune(symbol)
		}
	}
	return written.legend()
}
