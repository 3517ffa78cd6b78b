package table

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// ErrNoTable means that a text has nothing like rows and columns.
var ErrNoTable = errors.Join(message.New("table.none"))

// Decode gives a file's text.
func Decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) { // .xls, or any workbook with a password
		return "", message.New("table.bad_workbook")
	}
	var text strings.Builder
	text.Grow(len(data))
	if _, err := io.Copy(&text, paste.Decode(bytes.NewReader(data))); err != nil {
		return "", message.New("table.not_text")
	}
	return text.String(), nil
}

// Blocks gives the code blocks of a text or, if it has none, the whole of it, each with its first line's number.
func Blocks(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		line, fenced, whole := 1, false, !strings.Contains(text, paste.Fence)
		for part := range strings.SplitSeq(text, paste.Fence) {
			body := strings.Trim(part, "`")
			if tag, _, more := strings.Cut(body, "\n"); fenced && more && !strings.Contains(tag, "-") && paste.IsLanguage([]byte(strings.TrimSpace(tag)), "") {
				body = body[len(tag):]
			}
			if (fenced || whole) && strings.TrimSpace(body) != "" && !yield(line, body) {
				return
			}
			line, fenced = line+strings.Count(part, "\n"), !fenced
		}
	}
}

// sampled is how many bytes, and sampledLines how many lines, decide how a text is written.
const (
	sampled      = 256 << 10
	sampledLines = 200
)

// readText finds how a text is written, from the surest sign to the weakest, and cuts it into cells.
func (g *grid) readText(text string, first int) error {
	if !utf8.ValidString(text) {
		return message.New("table.code_page")
	}
	text = strings.TrimRight(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\x1a")
	text = plainPrint(text)
	sample := sampleOf(text)
	separator, regular := findSeparator(sample)
	g.text.Grow(len(text))
	switch {
	case marketBanner().MatchString(sample):
		return g.readMarket(text, first)
	case graphvizStart().MatchString(sample):
		return g.readGraphviz(text)
	case isChain(sample):
		return g.readChain(text, first)
	case graphvizEdge().MatchString(sample):
		return g.readGraphviz("digraph {" + text + "\n}")
	}
	if found, err := g.readLiteral(text, sample, first); found || err != nil {
		return err
	}
	for _, line := range lines(text, first) {
		if len(line) > 64*g.limits.widest() { // its cells alone would take too much memory
			return g.limits.manyNames()
		}
	}
	switch {
	case isRuled(sample):
		g.readRuled(text, first)
	case !regular && mostlyTyped(sample):
		return g.readTyped(text, sample, first)
	case separator != 0 && !isRPrint(sample):
		return g.readSeparated(text, first, separator)
	default:
		return g.readAligned(text, sample, first)
	}
	return nil
}

func sampleOf(text string) string {
	end, count := 0, 0
	for line := range strings.Lines(text[:min(len(text), sampled)]) {
		if count == sampledLines || count > 0 && end+len(line) == sampled {
			break
		}
		if end += len(line); strings.TrimSpace(line) != "" {
			count++
		}
	}
	return text[:end]
}

// lines gives those that are not comments, with their numbers.
func lines(text string, first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := first
		for line := range strings.SplitSeq(text, "\n") {
			if !isComment(line) && !yield(number, line) {
				return
			}
			number++
		}
	}
}

func isComment(line string) bool {
	rest := strings.TrimLeft(line, "#")
	return strings.HasPrefix(line, "//") || rest != line && strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, "  ") && !strings.HasPrefix(rest, " |")
}
