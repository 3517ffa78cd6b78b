package diagram

import (
	"bytes"
	"strconv"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// writeField draws the cells as a grid, and lists under it the edges that a grid cannot show.
func (v *view) writeField(out *page, f reduce.Field) {
	cells, loose := v.layDominoes(f)
	suffixes, widest := map[int]string{}, 0
	for x, m := range v.vertices {
		if m.has(occupied) {
			cells[v.cell(x)] = 'N'
		} else if m.has(single) {
			cells[v.cell(x)] = 'o'
		}
		suffixes[int(v.cell(x))], widest = m.suffix(), max(widest, len(m.suffix()))
	}

	margin, pitch := len(strconv.Itoa(f.Rows)), widest+2
	if margin+f.Cols*pitch > phoneLine {
		pitch--
	}
	line := func(head string, cell func(col int) string) {
		text := []byte(spaces(margin-len(head)) + head + spaces(1+f.Cols*pitch))
		for col := range f.Cols {
			copy(text[margin+1+col*pitch:], cell(col))
		}
		out.line(string(text))
	}
	for place := len(solver.ColumnName(f.Cols - 1)); place > 0; place-- {
		line("", func(col int) string {
			if name := solver.ColumnName(col); len(name) >= place {
				return name[len(name)-place:][:1]
			}
			return ""
		})
	}
	for row := 0; row < f.Rows && !out.full(); row++ {
		line(strconv.Itoa(row+1), func(col int) string { return string(cells[row*f.Cols+col]) + suffixes[row*f.Cols+col] })
	}

	v.writeEdges(out, "[]", loose, paired)
	marked := v.withMarked(nil)
	for _, s := range edgeSymbols {
		v.writeEdges(out, s.symbol, marked, s.mark)
	}
}

// layDominoes gives the cells with the pairs on them, and the pairs that are no dominoes or find no room.
func (v *view) layDominoes(f reduce.Field) (cells []byte, loose []matching.Edge) {
	cells = bytes.Repeat([]byte{'.'}, len(f.Blocked))
	for i, blocked := range f.Blocked {
		if blocked {
			cells[i] = '#'
		}
	}
	for _, e := range v.withMarked(nil) {
		if !v.edges[e].has(paired) {
			continue
		}
		from, to := ends(e)
		a, b := min(v.cell(from), v.cell(to)), max(v.cell(from), v.cell(to))
		switch free := cells[a] == '.' && cells[b] == '.'; {
		case free && int(b-a) == f.Cols:
			cells[a], cells[b] = 'v', '^'
		case free && b-a == 1 && f.Cell(b).Col > 0:
			cells[a], cells[b] = '>', '<'
		default:
			loose = append(loose, e)
		}
	}
	return cells, loose
}

// writeEdges lists the edges that have a mark, in lines that each start with its symbol.
func (v *view) writeEdges(out *page, symbol string, edges []matching.Edge, m mark) {
	line := symbol
	for _, e := range edges {
		if !v.edges[e].has(m) || out.full() {
			continue
		}
		from, to := ends(e)
		if v.cell(to) < v.cell(from) {
			from, to = to, from
		}
		item := " " + v.label(from) + "-" + v.label(to)
		if line != symbol && len(line)+len(item) > phoneLine {
			out.line(line)
			line = symbol
		}
		line += item
	}
	if line != symbol {
		out.line(line)
	}
}
