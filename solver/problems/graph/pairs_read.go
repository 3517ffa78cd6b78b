package graph

import (
	"cmp"
	"context"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// pairsReader reads one file in the format pairs.
type pairsReader struct {
	problem.ReadOptions
	ctx  context.Context
	give codec.Give
}

// namedGraphs reads a graph from each code block or, if there is none, from the whole text.
func (r *pairsReader) namedGraphs(source io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(source, int64(r.Limits.Bytes())+1))
	if err != nil {
		return err
	} else if len(text) > r.Limits.Bytes() {
		return codec.Fault(0, "formats.long_text", message.Count(r.Limits.Bytes()))
	}
	parts, line := strings.Split(string(text), paste.Fence), 1
	for i, part := range parts {
		if fenced := i%2 == 1; fenced || len(parts) == 1 {
			body := strings.Trim(part, "`")
			if tag, _, more := strings.Cut(body, "\n"); fenced && more && !strings.Contains(tag, "-") && paste.IsLanguage([]byte(strings.TrimSpace(tag)), "") {
				body = body[len(tag):]
			}
			if err := r.namedGraph(names.NewLines(body, line)); err != nil {
				return err
			}
		}
		line += strings.Count(part, "\n")
	}
	return nil
}

func (r *pairsReader) namedGraph(lines *names.Lines) error {
	line := lines.Next()
	for ; r.ProblemOfID(line.Text) != nil; line = lines.Next() {
		in, err := codec.ReadID(line.Text, line.Number, pairsName, pairsInput{}, r.ReadOptions)
		if err == nil {
			err = r.give(in)
		}
		if err != nil {
			return err
		}
	}
	g, seen := &Instance{}, doubts{}
	lefts, rights := namer{&g.Left, map[string]int32{}, r.Limits}, namer{&g.Right, map[string]int32{}, r.Limits}
	for ; line.Text != ""; line = lines.Next() {
		left, others, how := names.Split(line.Text)
		if ahead := *lines; how == names.ByNothing && seen.lines == 0 && ahead.Next().Text == "" {
			return nil // a sentence by itself is no graph gone wrong
		} else if err := seen.add(line, left, others, how); err != nil {
			return err
		} else if r.Strictness == problem.Strict && (!how.IsMarked() || names.IsTitle(left)) {
			return codec.Fault(line.Number, "formats.name_pairs")
		}
		seen.watchForHeading(line, how, lines.Remark, len(g.Edges), len(others))
		from, err := lefts.vertex(left, line.Number)
		for i := 0; i < len(others) && err == nil; i++ {
			var to int32
			to, err = rights.vertex(others[i], line.Number)
			g.Edges = append(g.Edges, matching.Edge{Left: from, Right: to})
		}
		if err = cmp.Or(err, r.ctx.Err()); err != nil {
			return err
		} else if len(g.Edges) > r.Limits.Edges {
			return codec.Fault(line.Number, "formats.many_pairs", message.Count(r.Limits.Edges))
		}
	}
	if seen.lines == 0 || r.Strictness == problem.Strict && (seen.lines < 2 || len(g.Edges) == 0) { // one line with a colon is any sentence
		return nil
	} else if err := seen.ofPairs(g, rights); err != nil {
		return err
	} else if r.Strictness == problem.Strict {
		if err := seen.ofProblem(g, rights); err != nil {
			return err
		}
	}
	return r.give(g)
}

// namer numbers one side's names in the order in which they come, and keeps the first spelling of each.
type namer struct {
	side    *Side
	numbers map[string]int32
	limits  problem.Limits
}

func (n namer) vertex(name string, line int) (int32, error) {
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	key := NameKey(name)
	if v, ok := n.numbers[key]; ok {
		return v, nil
	} else if !utf8.ValidString(name) {
		return 0, codec.Fault(line, "read.not_utf8")
	} else if !IsName(name) {
		return 0, codec.Fault(line, "formats.bad_name", paste.Shown(name), LongestName)
	} else if hasSyntax(name) {
		return 0, codec.Fault(line, "formats.name_syntax", paste.Shown(name))
	} else if n.side.Size == n.limits.Vertices {
		return 0, codec.Fault(line, "formats.many_names", message.Count(n.limits.Vertices))
	}
	name = strings.Clone(name) // or it would keep the whole text alive
	n.numbers[key] = int32(n.side.Size)
	n.side.Names, n.side.Size = append(n.side.Names, name), n.side.Size+1
	return int32(n.side.Size - 1), nil
}
