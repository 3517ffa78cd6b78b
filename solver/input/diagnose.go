package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	graphviz    = paste.Lazy(`(?m)^\s*(?:strict )?(?:di)?graph\b[^\n(=]*\{`)
	twoColumns  = paste.Lazy(`^(?:\W*[01][ ,\t]*[01][^\w\]\n]*(?:[\]\n]\W*|$)){2,}$`)
	quotedNames = paste.Lazy(`[[{(]\s*['"]\pL[^'"\n]*['"]\s*(?:: *[[{(]|, *['"]\pL[^'"\n]*['"][])])`)
)

// diagnose says what a text looks like, and what to do, when no format was named and none
// fits. It gives nil where the reader of boards has the answer, or a better message.
func diagnose(ctx context.Context, source []byte, o problem.ReadOptions) error {
	text := firstText(source)
	if Boards().Recognises(ctx, text) {
		return nil
	}
	_, err := try(ctx, []byte(text), Boards().AnySymbols(), o)
	_, asks := errors.AsType[*problem.Ambiguous](err)
	s := survey(text)
	switch most := func(lines int) bool { return lines > 1 && lines*2 > s.lines }; {
	case codec.IsOtherMatrixMarket([]byte(s.first)):
		return message.New("formats.matrix_market")
	case graphviz().MatchString(text):
		return message.New("formats.graphviz")
	case most(s.marked), s.marked == 1 && s.lines == 1:
		return namesFault(ctx, text, problem.Strict)
	case s.costRows > 1 && s.costs && s.costRows*3 > s.lines:
		return withUnguessed(ctx, source, o, message.New("formats.costs"))
	case !utf8.ValidString(text) && most(s.narrow+s.wide):
		return message.New("read.not_utf8")
	case quotedNames().MatchString(text) && s.listed*2 > s.lines:
		return message.New("formats.program_list")
	case most(s.wide):
		return message.New("formats.table")
	case most(s.narrow + s.wide):
		return namesFault(ctx, text, problem.Named)
	case most(s.numbers) && s.costs && !asks:
		return withUnguessed(ctx, source, o, message.Message{})
	case !asks && twoColumns().MatchString(text):
		return message.New("formats.narrow_digits")
	}
	return nil
}

// withUnguessed names the formats that fit a text exactly but are read only when named, before what else it may be.
func withUnguessed(ctx context.Context, text []byte, o problem.ReadOptions, otherwise message.Message) error {
	var fitting []message.Message
	o.Strictness = problem.Strict
	for _, f := range problems.Formats() {
		if !f.Guessed && problems.ProblemOf(f) != problems.All[0] && fits(ctx, text, f, o) {
			fitting = append(fitting, message.New("formats.titled", f.Name, f.Title))
		}
	}
	switch list := message.List(fitting, maxNamed); {
	case fitting == nil && otherwise.IsZero():
		return message.New("formats.no_fit")
	case fitting == nil:
		return otherwise
	case otherwise.IsZero():
		return message.New("formats.unguessed", list)
	default:
		return message.New("formats.unguessed_or", list, otherwise)
	}
}

// firstText gives whole lines from the start of a text or, in a zip or a .prob file, of its first test.
func firstText(source []byte) string {
	files, _ := paste.Files(bytes.NewReader(source), problem.Chat.Bytes())
	first := slices.IndexFunc(files, func(f paste.File) bool { return f.Input })
	if first < 0 {
		return ""
	}
	file, err := files[first].Open()
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(paste.Decode(file), headBytes))
	if len(source) >= headBytes {
		text = text[:bytes.LastIndexByte(text, '\n')+1]
	}
	return string(text)
}

// namesFault gives what stops a text from being read as names, if only that nobody named the format.
func namesFault(ctx context.Context, text string, strictness problem.Strictness) error {
	o := Options(problem.Chat)
	o.Strictness = strictness
	for _, f := range problems.Formats() {
		if f.Guessed && readsNames(f) {
			if _, err := try(ctx, []byte(text), f, o); err != nil && !errors.Is(err, problem.ErrNoData) {
				return err
			}
		}
	}
	return message.New("formats.name_pairs")
}
