package table

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
)

// layout is what the way of writing a grid already says about it.
type layout uint8

const (
	sheet   layout = iota // columns, which may have titles, a heading, and several options in a cell
	spaced                // a sheet whose cells are parted by single spaces, as any sentence's words are
	literal               // a program's rows, with one thing in each cell
	typed                 // "Ann: tea, coffee"
	keyed                 // a program's dictionary of lists
	edges                 // a person, an option and perhaps a cost
)

// grid holds the cells end to end, since a string for each would take several times the memory of the input.
type grid struct {
	ctx    context.Context
	limits Limits
	err    error // once set, no more is added

	layout    layout
	heading   string // as Options.Heading, if the way of writing tells
	decimal   byte   // the decimal mark that is usual with its separator, or 0 if it is surely a point
	commented bool   // a comment such as "# who,what" stands where a heading would
	padded    bool   // a short row ends in empty cells
	// people and options are those that are declared apart from any pair.
	people, options []string
	notes           []message.Message
	merged          [][2]spot // the corners of a workbook's merged cells
	ordered         bool      // typed lists have the best first
	// probe is given the grid once it has more rows than there may be people. An error ends the reading.
	probe func(*grid) error

	text  strings.Builder
	ends  []uint32
	rows  []row
	width int
	open  row // the one being added
	// filled tells whether the open row has anything in it.
	filled bool
}

type row struct {
	first, size uint32 // in ends
	line        int32
	afterGap    bool // a blank row is above it
}

func (g *grid) cell(r row, column int) string {
	if column >= int(r.size) {
		return ""
	}
	at, start := int(r.first)+column, uint32(0)
	if at > 0 {
		start = g.ends[at-1]
	}
	return g.text.String()[start:g.ends[at]]
}

func (g *grid) cells(r row) []string {
	cells := make([]string, r.size)
	for c := range cells {
		cells[c] = g.cell(r, c)
	}
	return cells
}

// fill counts a row's cells that are not empty, and gives the column of the first.
func (g *grid) fill(r row) (count, first int) {
	for c := int(r.size) - 1; c >= 0; c-- {
		if g.cell(r, c) != "" {
			count, first = count+1, c
		}
	}
	return count, first
}

// shown is a row as a message quotes it.
func (g *grid) shown(r row) string {
	r.size = min(r.size, 20)
	return message.Quoted(strings.Join(g.cells(r), " "))
}

func (g *grid) add(cell string) {
	if g.err != nil {
		return
	} else if int(g.open.size) > g.limits.widest() {
		g.err = g.limits.manyNames()
	} else if len(g.ends) > g.limits.Bytes || g.text.Len() > 2*g.limits.Bytes { // a workbook or a graph may stand for far more than its size
		g.err = g.limits.manyBytes()
	}
	if cell != "" {
		cell = names.Trim(cell)
		g.text.WriteString(cell)
	}
	g.ends, g.filled = append(g.ends, uint32(g.text.Len())), g.filled || cell != ""
	g.open.size++
}

// addRow ends the open row with these cells. It keeps no blank row.
func (g *grid) addRow(line int, cells ...string) {
	for _, cell := range cells {
		g.add(cell)
	}
	switch {
	case g.err != nil:
	case !g.filled:
		g.ends = g.ends[:g.open.first]
	case len(g.rows) > g.limits.Pairs+g.limits.Names:
		g.err = g.limits.manyPairs()
	default:
		g.open.line = int32(line)
		g.rows, g.width, g.err = append(g.rows, g.open), max(g.width, int(g.open.size)), g.ctx.Err()
	}
	g.open, g.filled = row{first: uint32(len(g.ends)), afterGap: !g.filled}, false
	if probe := g.probe; probe != nil && g.err == nil && len(g.rows) > g.limits.Names+g.limits.Names/10+deepestHeading {
		g.probe = nil
		g.err = probe(g)
	}
}

// rewritten gives the row with other cells.
func (g *grid) rewritten(r row, cells []string) row {
	for _, cell := range cells {
		g.add(cell)
	}
	r.first, r.size = g.open.first, g.open.size
	g.width, g.open, g.filled = max(g.width, len(cells)), row{first: uint32(len(g.ends))}, false
	return r
}

func (g *grid) note(id string, args ...any) { g.notes = append(g.notes, message.New(id, args...)) }

// widest leaves room for a form's own columns, and for the empty ones that a spreadsheet may save.
func (l Limits) widest() int { return max(l.Names+100, 1<<14) }

func (l Limits) manyNames() error { return message.New("table.many_names", message.Count(l.Names)) }
func (l Limits) manyPairs() error { return message.New("table.many_pairs", message.Count(l.Pairs)) }
func (l Limits) manyBytes() error { return message.New("table.many_bytes", message.Count(l.Bytes)) }

// fault is a mistake on a line of the text, or in a row of the workbook.
func fault[T int | int32](line T, id string, args ...any) error {
	return message.New("table.at_line", int(line), message.New(id, args...))
}
