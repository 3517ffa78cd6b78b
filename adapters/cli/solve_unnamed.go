package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// Input is kept for a second reading as far as shortInput, or as far as longInput if it is numbers, a zip or JSON.
const (
	shortInput = 64 << 10
	longInput  = 16 << 20
)

const nameTheFormat = "if this is a graph or another problem, name its format with --format; bombgrid formats lists them"

// recording keeps what is read through it, until that is too much.
type recording struct {
	source           io.Reader
	text, start      []byte // start stays when the text is dropped
	numbers, dropped bool
}

func (r *recording) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if r.dropped {
		return n, err
	}
	before := len(r.text)
	if r.text = append(r.text, p[:n]...); before < shortInput {
		r.numbers = isNumbers(r.text)
	}
	if len(r.text) > longInput || len(r.text) > shortInput && !r.numbers && !bytes.HasPrefix(r.text, []byte("PK")) && r.text[0] != '{' {
		r.drop()
	}
	return n, err
}

func (r *recording) drop() {
	r.start = bytes.Clone(r.text[:min(len(r.text), shortInput)])
	r.text, r.dropped = nil, true
}

// finish reads what the board reader left.
func (r *recording) finish() {
	buffer := make([]byte, shortInput)
	for !r.dropped {
		if _, err := r.Read(buffer); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			r.drop()
		}
	}
}

// isNumbers tells whether a text is mostly digits and the space between them, in UTF-8 or UTF-16.
func isNumbers(text []byte) bool {
	others := 0
	for _, b := range text {
		if b > ' ' && b != '-' && (b < '0' || b > '9') {
			others++
		}
	}
	return others*4 < len(text)
}

// unnamed answers input that has no --format. Whatever reads as boards is answered as boards,
// with a note if it fits other formats. Anything else is answered only if no guess is needed.
func (s *solving) unnamed(ctx context.Context, in io.Reader, where string) error {
	input, boards := &recording{source: in}, 0
	unread, failure := s.boards(ctx, input, where, func(p notation.Puzzle) {
		if boards++; !input.dropped && p.Format.Symbols() == notation.Formats()[0].Symbols() {
			input.drop() // no other problem has the bombs' own symbols
		}
	})
	_, ambiguous := errors.AsType[*notation.AmbiguousError](failure)
	if failure != nil && !ambiguous && !input.numbers && bytes.ContainsRune(input.text, '*') && !errors.Is(failure, notation.ErrNoBoard) {
		input.drop() // a faulty board is reported without waiting for the end of the input
	}
	input.finish()
	if ids := onlyIDs(input.text); ids != nil {
		return s.ids(ctx, ids, where)
	}
	fitting := formats.Fitting(ctx, input.text, formats.CommandLine)
	if len(fitting) == 0 && boards == 0 {
		if input.dropped {
			input.text = input.start
		}
		if cause := formats.Diagnose(ctx, input.text); cause != nil {
			return fmt.Errorf("%s%w", where, cause)
		}
	}
	if len(fitting) == 0 || boards > 0 {
		s.noteAll(where, unread)
	}
	switch {
	case len(fitting) == 0 && failure != nil && boards == 0 && input.numbers && !ambiguous && !errors.Is(failure, notation.ErrNotText):
		return fmt.Errorf("%w\n%s", failure, nameTheFormat)
	case len(fitting) == 0:
		return failure
	case failure == nil:
		s.note("%sthis was read as a board, but it also fits:%s", where, formatFlags(fitting))
		return nil
	case ambiguous:
		return fmt.Errorf("%w%s", failure, formatFlags(fitting))
	case boards > 0:
		return fmt.Errorf("%w\nthis was read as boards, but all of it fits:%s", failure, formatFlags(fitting))
	case !formats.Agree(ctx, input.text, formats.CommandLine, fitting):
		return fmt.Errorf("%sthe input does not say which problem it is, and the answers differ\nchoose one:%s", where, formatFlags(fitting))
	case len(fitting) > 1:
		s.note("%sread with --format %s; these give the same number:%s", where, fitting[0].Name, formatFlags(fitting[1:]))
	default:
		s.note("%sread with --format %s, the only one that fits", where, fitting[0].Name)
	}
	return s.cases(ctx, fitting[0], bytes.NewReader(input.text), where)
}

// onlyIDs gives a text's words if they are all ids.
func onlyIDs(text []byte) (ids []string) {
	for word := range bytes.FieldsSeq(text) {
		if ids = append(ids, string(word)); !formats.IsID(string(word)) {
			return nil
		}
	}
	return ids
}

// ids answers each in the plainest format of its own problem.
func (s *solving) ids(ctx context.Context, ids []string, where string) error {
	for _, id := range ids {
		in, err := formats.ParseID(id, formats.CommandLine)
		if err == nil {
			err = s.instance(ctx, formats.For(in), in)
		}
		if err != nil {
			return fmt.Errorf("%s%w", where, err)
		}
	}
	return nil
}

func formatFlags(list []formats.Format) (flags string) {
	for _, f := range list {
		flags += fmt.Sprintf("\n  %-22s %s", "--format "+f.Name, strings.Join(append([]string{f.Title}, f.Numbers...), ", "))
	}
	return flags
}
