package table

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// mostListed is how many things of one kind a note names, and mostNotes how many notes there may be.
const (
	mostListed = 6
	mostNotes  = 12
)

// Read reads a file's bytes, or a message with its code block. An error is a *Question, the context's, or for people.
func Read(ctx context.Context, data []byte, o Options) (*Table, error) {
	if len(data) > o.Limits.Bytes {
		return nil, o.Limits.manyBytes()
	} else if IsWorkbook(data) {
		return readBook(ctx, data, o)
	}
	text, err := Decode(data)
	if err != nil {
		return nil, err
	}
	first, body := 0, ""
	for line, block := range Blocks(text) {
		if body != "" {
			return nil, message.New("table.several")
		}
		first, body = line, block
	}
	return ReadText(ctx, body, first, o)
}

// ReadText is Read for one of Blocks.
func ReadText(ctx context.Context, text string, firstLine int, o Options) (*Table, error) {
	g := &grid{ctx: ctx, limits: o.Limits, probe: o.refuseEarly}
	if err := g.readText(text, firstLine); err != nil {
		return nil, err
	}
	return g.interpret(o)
}

// readBook takes a sheet from the start of the option columns, as in "Costs!A,C" or "2!".
func readBook(ctx context.Context, data []byte, o Options) (*Table, error) {
	g, sheet := &grid{ctx: ctx, limits: o.Limits}, ""
	if name, rest, named := strings.Cut(o.Columns, "!"); named && !strings.Contains(name, ",") {
		sheet, o.Columns = strings.TrimSpace(name), rest
	}
	g.probe = o.refuseEarly
	if err := g.readWorkbook(data, sheet); err != nil {
		return nil, err
	}
	t, err := g.interpret(o)
	if q, asks := errors.AsType[*Question](err); asks && q.Option == "columns" && sheet != "" {
		for i := range q.Answers {
			q.Answers[i].Value = sheet + "!" + q.Answers[i].Value
		}
	}
	return t, err
}

// refuseEarly reads the start of a long table by itself, and spares the rest if that has too many names.
// Bare numbers may be a wrapped matrix, whose lines are not its rows.
func (o Options) refuseEarly(g *grid) error {
	if !g.padded && !slices.ContainsFunc(g.cells(g.rows[len(g.rows)-1]), isWord) || g.layout == spaced && g.width > 2 || g.layout == edges {
		return nil
	}
	start := *g
	start.text = strings.Builder{}
	start.text.WriteString(g.text.String())
	start.ends, start.rows, start.notes = slices.Clone(g.ends), slices.Clone(g.rows), nil
	if _, err := start.interpret(o); err != nil && err.Error() == o.Limits.manyNames().Error() {
		return err
	}
	return nil
}

// reader decides what a grid is.
type reader struct {
	*grid
	o Options
	t *Table

	head    []string // a heading for each column, or nil
	body    []row
	seatRow *row
	tallies []tally // of the body, for each column
	left    int     // the first column that is used
	// dayFirst has the orders of day and month that a form's dates allow, once they are needed.
	dayFirst []bool

	seatsInNames map[int32]int // of each option that is written as "Hall (2 seats)"

	inLists bool // the options are named in cells, and not by headings

	persons, chosen namer
	source          message.Message // where in the grid the pairs are
}

func (g *grid) interpret(o Options) (*Table, error) {
	if err := cmp.Or(g.err, o.check()); err != nil {
		return nil, err
	} else if len(g.rows) == 0 && g.people == nil || g.width < 2 && g.layout < typed && len(g.rows) < 2 {
		return nil, ErrNoTable
	}
	if !o.AsGraph {
		g.forbidBigM()
	}
	t := &Table{Most: o.Goal == most, Plain: g.layout == spaced}
	r := &reader{grid: g, o: o, t: t, persons: newNamer(&t.People, o.Limits), chosen: newNamer(&t.Options, o.Limits)}
	for _, step := range []func() error{r.frame, r.spreadMerged, r.readPairs, r.readWishes, r.readSeatsInNames, r.dropRepeats, r.group, r.seat} {
		if err := step(); err != nil {
			return nil, err
		} else if err := cmp.Or(g.err, g.ctx.Err()); err != nil {
			return nil, err
		}
	}
	t.Most, t.Reading, t.Notes = t.Most && t.Kind == Costs, r.reading(), g.notes
	if len(t.Notes) > mostNotes {
		t.Notes = append(t.Notes[:mostNotes-1], message.New("table.more_notes", len(t.Notes)-mostNotes+1))
	}
	return t, nil
}

// check also puts the values in lower case.
func (o *Options) check() error {
	for _, c := range []struct {
		name   string
		value  *string
		values []string
	}{{"goal", &o.Goal, []string{least, most}}, {"as", &o.As, []string{sides, buddies}}, {"heading", &o.Heading, []string{yes, no}}} {
		if *c.value = strings.ToLower(strings.TrimSpace(*c.value)); *c.value != "" && !slices.Contains(c.values, *c.value) {
			return message.New("table.bad_option", c.name, c.values[0], c.values[1], message.Quoted(*c.value))
		}
	}
	return nil
}

func (r *reader) readPairs() error {
	for _, name := range r.people {
		r.persons.number(name)
	}
	for _, name := range r.options {
		r.chosen.number(name)
	}
	read := r.readColumns
	switch r.layout {
	case typed, keyed:
		read = r.readLists
	case edges:
		read = r.readEdges
	default:
	}
	if err := read(); err != nil {
		return err
	} else if err := cmp.Or(r.persons.err, r.chosen.err); err != nil {
		return err
	}
	switch {
	case len(r.t.People) == 0:
		return message.New("table.no_rows")
	case r.t.Kind == Ranks && r.o.Goal == most:
		return message.New("table.ranks_most")
	}
	return nil
}

func (r *reader) reading() message.Message {
	people := message.New("table.people", len(r.t.People))
	size := message.New("table.size", people, message.New("table.options", len(r.t.Options)))
	if r.t.Buddies {
		size = message.New("table.one_group", people)
	}
	meaning := [...]message.Message{Matrix: message.New("table.ones"), Ranks: message.New("table.ranks"), Costs: message.New("table.least")}[r.t.Kind]
	if r.t.Most {
		meaning = message.New("table.most")
	}
	return message.Sentences(message.New("table.reading", size, r.source), meaning)
}

func ask(option string, question message.Message, answers ...Answer) error {
	return &Question{option, question, answers}
}
