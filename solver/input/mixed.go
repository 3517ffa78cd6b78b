package input

import (
	"bytes"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/paste"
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
func mixed(ctx context.Context, data []byte, fitting []*problem.Format, o problem.ReadOptions) error {
	text, err := io.ReadAll(paste.Decode(bytes.NewReader(data)))
	if err != nil || !hasSeveralParts(string(text)) {
		return nil //nolint:nilerr // the reader says what is wrong with it
	}
	var found []message.Message
	var common, last []string
	seen, tried, hasNames := 0, 0, false
	for line, part := range parts(string(text)) {
		if seen++; seen > 2*MaxPuzzles || tried == maxTried || ctx.Err() != nil {
			break
		}
		topics := []string{problems.TopicOf(problems.DefaultFormat())}
		if !Boards().StartsWithBoard(ctx, part) {
			if len(part) > headBytes || strings.Count(part, "\n") < 2 && !hasProblemName(strings.TrimSpace(part)) {
				continue
			}
			tried, topics = tried+1, nil
			for _, f := range Fitting(ctx, []byte(part), o) {
				if found != nil || !isHeading(ctx, part, f, o) {
					topics, hasNames = append(topics, problems.TopicOf(f)), hasNames || readsNames(f)
				}
			}
		}
		if topics = slices.Compact(topics); len(topics) == 0 || slices.Equal(topics, last) {
			continue
		} else if found == nil {
			common = slices.Clone(topics)
		}
		last, common = topics, slices.DeleteFunc(common, func(topic string) bool { return !slices.Contains(topics, topic) })
		titles := TopicTitle(topics[0])
		for _, topic := range topics[1:] {
			titles = message.New("mixed.or", titles, TopicTitle(topic))
		}
		found = append(found, message.New("mixed.part", line, titles))
	}
	// A format that fits the whole has read every number in it, but has skipped names as titles.
	if len(found) < 2 || len(common) > 0 || len(fitting) > 0 && !hasNames {
		return nil
	}
	return message.Lines(message.New("mixed.question"), message.Lines(found[:min(len(found), maxNamed)]...), message.New("mixed.advice"))
}

func hasSeveralParts(text string) bool {
	count := 0
	for range parts(text) {
		if count++; count > 1 {
			return true
		}
	}
	return false
}

func readsNames(f *problem.Format) bool {
	_, ok := f.Input.(problem.NameReader)
	return ok
}

// isHeading tells whether a format that reads names has made its case of a heading.
func isHeading(ctx context.Context, text string, f *problem.Format, o problem.ReadOptions) bool {
	reader, ok := f.Input.(problem.NameReader)
	if !ok {
		return false
	}
	cases, _ := try(ctx, []byte(text), f, o)
	return len(cases) > 0 && reader.IsHeading(cases[0])
}
