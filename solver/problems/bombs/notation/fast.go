package notation

// Judge input needs no cleaning, and tokens would take most of its time. These
// shortcuts read it straight from the text, and leave anything doubtful to the passes.

import (
	"bytes"
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// takeAnother takes a whole board that is written as plainly as the last one, in its symbols, if a size line follows it.
func (f *boardFinder) takeAnother() bool {
	g, next := &f.drawing, nothing
	if len(f.ahead) > 0 {
		next = f.ahead[0] // the passes look one line past a board
	}
	fits := func(s size) bool { return min(s.rows, s.cols) >= 1 && s.cells() <= int64(f.MaxCells) }
	isSize := len(f.ahead) == 1 && next.kind == numberToken && next.count == 2 && next.gaps == gapSpace &&
		next.Margin == paste.Margin{} && !next.Output && fits(next.size(next.Number))
	wasPlain := f.judged && g.fault == nil && !g.spacedOut && g.used.within(gameSymbols) && f.isPlain(g.last) && f.codeLines == 0
	if !wasPlain || len(f.ahead) > 0 && !isSize {
		return false
	}
	lines, _ := f.lines.Bulk(func(text []byte) (int, int) {
		s, at := next.size(next.Number), 0
		if !isSize {
			s, at = cutSize(text)
		}
		if !fits(s) || s.cells() > int64(len(text)) {
			return 0, 0
		}
		g.cells, g.width, g.rows = g.cells[:0], s.cols, s.rows
		rows, used := f.takeRows(text[at:], s.rows)
		if following, _ := cutSize(text[at+used:]); rows < s.rows || following.rows < 1 {
			return 0, 0
		}
		return rows + count(!isSize), at + used
	})
	if lines > 0 {
		f.ahead, g.notes, f.content, f.found = f.ahead[:0], nil, f.content+lines, f.found+1
	}
	return lines > 0
}

// cutSize reads a line such as "3 12", and gives its length. For any other it gives the zero size.
func cutSize(text []byte) (size, int) {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	rows, cols, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\r")), []byte(" "))
	if len(line) == len(text) || len(cols) == 0 || paste.Span(rows, isDigit)+paste.Span(cols, isDigit) < len(rows)+len(cols) {
		return size{}, 0
	}
	return size{rows: atoi(rows), cols: atoi(cols)}, len(line) + 1
}

// isPlain tells whether a row stood alone on its line, with nothing pending after it.
func (f *boardFinder) isPlain(t *token) bool {
	return len(f.phrase.rest)+len(f.list.column) == 0 && t.gaps == 0 && t.Margin == paste.Margin{}
}

// takePlain takes lines that hold only symbols which the board has already shown.
func (f *boardFinder) takePlain(g *drawing) {
	t, most := g.last, g.size.rows
	if len(f.ahead)+g.strays+g.misfits > 0 || !f.isPlain(t) {
		return
	} else if !g.size.given() && !g.digits && !g.spacedOut {
		most = f.MaxCells/g.width + 1
	}
	last := *t
	// Batches double, so that an early stop wastes little more than was gained.
	for batch := 64; g.rows < most; batch = min(batch*2, manyCells) {
		g.reserve()
		rows, line := f.lines.Bulk(func(text []byte) (int, int) { return f.takeRows(text, min(batch, most-g.rows)) })
		if rows == 0 {
			return
		}
		g.rows, f.content = g.rows+rows, f.content+rows
		last.Number, last.part, last.used, g.last = line+rows-1, f.content, g.used, &last
	}
}

// takeRows appends up to most lines of text to the grid if they are as wide as it is, and made of its symbols.
func (f *boardFinder) takeRows(text []byte, most int) (rows, used int) {
	g, cells, width := &f.drawing, f.drawing.cells, f.drawing.width
	for ; rows < most && used+width < len(text); rows++ {
		end := used + width
		if text[end] == '\r' && end+1 < len(text) {
			end++
		}
		if text[end] != '\n' {
			break
		}
		if width == 1 {
			cells = append(cells, text[used]) // a call to copy would take most of the time
		} else {
			cells = append(cells, text[used:used+width]...)
		}
		used = end + 1
	}
	// Counting each symbol in turn, with vector instructions, is far faster than one plain loop.
	odd := rows * width
	for set := uint32(g.used); set != 0; set &= set - 1 {
		odd -= bytes.Count(cells[len(g.cells):], f.symbols[bits.TrailingZeros32(set):][:1])
	}
	if odd > 0 {
		return 0, 0
	}
	g.cells = cells
	return rows, used
}
