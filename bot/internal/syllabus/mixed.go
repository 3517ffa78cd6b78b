package syllabus

import (
	"bytes"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	// maxTried is how many parts of a text are tried in every format. No session has more tasks.
	maxTried = 50
	maxNamed = 6 // parts that a question names
)

// parts gives the pieces of a text between blank lines, each with its first line's number.
// Where there are code blocks, what is outside them is talk.
func parts(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		line, sections := 1, strings.Split(text, "```")
		for i, section := range sections {
			start, end := 0, 0
			section += "\n\n"
			for row := range strings.Lines(section) {
				if strings.TrimSpace(row) == "" {
					part := section[start:end]
					if part != "" && (i%2 == 1 || len(sections) == 1) && !yield(line-strings.Count(part, "\n"), part) {
						return
					}
					start = end + len(row)
				}
				line, end = line+1, end+len(row)
			}
			line -= 2
		}
	}
}

// mixed gives a question if the parts of a text are inputs of different problems. Each reader
// would take its own part, and pass over or misread the others. Fitting is for the whole text.
func mixed(ctx context.Context, data []byte, fitting []formats.Format) error {
	text, err := io.ReadAll(notation.Decode(bytes.NewReader(data)))
	if err != nil || !bytes.Contains(text, []byte("\n")) {
		return nil //nolint:nilerr // the reader says what is wrong with it
	}
	var found []message.Message
	var common, last []string
	seen, tried, hasNames := 0, 0, false
	for line, part := range parts(string(text)) {
		if seen++; seen > 2*MaxPuzzles || tried == maxTried || ctx.Err() != nil {
			break
		}
		names := []string{"bombs"}
		if !isBoard(ctx, part) {
			if len(part) > meantBytes || strings.Count(part, "\n") < 2 && !formats.IsID(strings.TrimSpace(part)) {
				continue
			}
			tried, names = tried+1, nil
			for _, f := range formats.Fitting(ctx, []byte(part), formats.Chat) {
				if f.Name == "pairs" && found == nil && isHeading(ctx, f, part) {
					continue
				}
				names, hasNames = append(names, f.Problem), hasNames || f.Name == "pairs"
			}
		}
		if names = slices.Compact(names); len(names) == 0 || slices.Equal(names, last) {
			continue
		} else if found == nil {
			common = slices.Clone(names)
		}
		last, common = names, slices.DeleteFunc(common, func(name string) bool { return !slices.Contains(names, name) })
		titles := problemTitle(names[0])
		for _, name := range names[1:] {
			titles = message.New("mixed.or", titles, problemTitle(name))
		}
		found = append(found, message.New("mixed.part", line, titles))
	}
	// A format that fits the whole has read every number in it, but has skipped names as titles.
	if len(found) < 2 || len(common) > 0 || len(fitting) > 0 && !hasNames {
		return nil
	}
	return message.Lines(message.New("mixed.question"), message.Lines(found[:min(len(found), maxNamed)]...), message.New("mixed.advice"))
}

func problemTitle(name string) message.Message {
	if name == "bombs" {
		return message.New("mixed.bombs")
	}
	return message.New("syllabus." + name)
}

// isBoard tells whether a text starts with a board in the usual symbols.
func isBoard(ctx context.Context, text string) bool {
	if notation.Meant(text) {
		return true
	} else if len(text) <= meantBytes && strings.ContainsAny(text, "*x#") {
		for p, err := range readBoards(ctx, []byte(text), "") {
			return err == nil && p.Note.IsZero()
		}
	}
	return false
}

// isHeading recognises lines such as "Time limit: 1 s", in which no two names share a partner.
func isHeading(ctx context.Context, pairs formats.Format, text string) bool {
	for in := range pairs.Read(formats.Trial(ctx), strings.NewReader(text), formats.Chat) {
		g, ok := in.(*reduce.Graph)
		return ok && len(g.Edges) == g.Right.Size
	}
	return false
}
