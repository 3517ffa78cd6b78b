package graph

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/table"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// pairsReader makes graphs of what package table reads.
type pairsReader struct {
	problem.ReadOptions
	ctx  context.Context
	note message.Message // of the graph that is being given
}

func (pairsInput) Read(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[problem.Input, error] {
	return func(yield func(problem.Input, error) bool) {
		if o.Strictness == problem.Loose { // any two words would fit
			yield(problem.Input{}, problem.ErrNoData)
			return
		}
		r, whole := &pairsReader{ReadOptions: o, ctx: ctx}, bufio.NewReader(source)
		source = whole
		if start, _ := whole.Peek(2); string(start) == "PK" && o.Strictness != problem.Strict {
			data, err := io.ReadAll(io.LimitReader(whole, int64(o.Limits.Bytes())+1))
			if source = bytes.NewReader(data); err != nil || table.IsWorkbook(data) {
				yield(r.workbook(data, err))
				return
			}
		}
		for in, err := range codec.EachFile(source, o, r.file) {
			if in.Note, r.note = r.note, (message.Message{}); !yield(in, err) {
				return
			}
		}
	}
}

func (r *pairsReader) options() table.Options {
	o := table.Options{Heading: r.Heading, As: r.As, Limits: table.Limits{Names: r.Limits.Vertices, Pairs: r.Limits.Edges, Bytes: r.Limits.Bytes()}}
	if r.Strictness == problem.Named {
		o.AsGraph, o.As = true, cmp.Or(o.As, "sides")
	}
	return o
}

func (r *pairsReader) workbook(data []byte, err error) (problem.Input, error) {
	if err != nil {
		return problem.Input{}, err
	}
	g, err := r.graphOf(table.Read(r.ctx, data, r.options()))
	if err != nil {
		return problem.Input{}, err
	}
	return problem.Input{Instance: g, Note: r.note}, r.Budget.Spend(g)
}

// file reads a graph from each code block or, if there is none, from the whole text.
func (r *pairsReader) file(source io.Reader, give codec.Give) error {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(source, int64(r.Limits.Bytes())+1)); err != nil {
		return err
	} else if text.Len() > r.Limits.Bytes() {
		return codec.Fault(0, "formats.long_text", message.Count(r.Limits.Bytes()))
	}
	for first, block := range table.Blocks(text.String()) {
		if err := r.block(block, first, give); err != nil {
			return err
		}
	}
	return nil
}

func (r *pairsReader) block(text string, first int, give codec.Give) error {
	lines := names.NewLines(text, first)
	line := lines.Next()
	for ; r.ProblemOfID(line.Text) != nil; line = lines.Next() {
		in, err := codec.ReadID(line.Text, line.Number, pairsName, pairsInput{}, r.ReadOptions)
		if err == nil {
			err = give(in)
		}
		if err != nil {
			return err
		}
		text, first = lines.Rest(), line.Number+1
	}
	marked := 0
	for ; line.Text != ""; line, marked = lines.Next(), marked+1 {
		if name, _, how := names.Cut(line.Text); !how.IsMarked() || names.IsTitle(name) {
			break
		}
	}
	typed := line.Text == ""
	switch {
	case r.Strictness == problem.Strict && !typed && (marked > 0 || lines.Next().Text != ""):
		return table.ErrNoTable
	case typed && marked == 0, r.Strictness == problem.Strict && marked < 2: // one line with a colon is any sentence
		return nil
	}
	t, err := table.ReadText(r.ctx, text, first, r.options())
	if errors.Is(err, table.ErrNoTable) && marked == 0 && lines.Next().Text == "" {
		return nil // a sentence by itself is no graph gone wrong
	} else if err == nil && r.Strictness != problem.Named && (t.Plain && t.Kind == table.Choices || len(t.Pairs) == 0 || len(t.People) < 2 && marked < 2) {
		return codec.Fault(0, "formats.name_pairs")
	}
	g, err := r.graphOf(t, err)
	if err != nil {
		return err
	} else if typed && len(t.Notes) == 0 {
		r.note = message.Message{}
	}
	return give(g)
}

// graphOf takes a list of choices. Any other table is for match.
func (r *pairsReader) graphOf(t *table.Table, err error) (*Instance, error) {
	if err := table.OfferFor(t, err, r.Strictness == problem.Named); err != nil {
		return nil, err
	}
	all := slices.Concat(t.People, t.Options)
	if i := slices.IndexFunc(all, func(name string) bool { return !IsName(name) }); i >= 0 {
		return nil, codec.Fault(0, "formats.bad_name", paste.Shown(all[i]), LongestName)
	}
	r.note = message.Lines(t.Reading, message.Lines(t.Notes...))
	return allowedPairs(t), nil
}

func allowedPairs(t *table.Table) *Instance {
	g := &Instance{Left: Side{Size: len(t.People), Names: t.People}, Right: Side{Size: len(t.Options), Names: t.Options}, Edges: make([]matching.Edge, len(t.Pairs))}
	for i, p := range t.Pairs {
		g.Edges[i] = matching.Edge{Left: p.Person, Right: p.Option}
	}
	return g
}

// ofTable takes a table of two sides, unless it allows every pair and asks only about their costs.
func ofTable(t *table.Table) problem.Instance {
	if t.Buddies || t.Weighted() && len(t.Pairs) == len(t.People)*len(t.Options) {
		return nil
	}
	return allowedPairs(t)
}
