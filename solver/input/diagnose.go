package input

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/table"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	// declared recognises a graph's file, or names in a program's list.
	declared   = paste.Lazy(`(?im)^\s*(?:strict )?(?:di)?graph\b[^\n(=]*\{|^%%MatrixMarket|[[{(]\s*['"]\pL[^'"\n]*['"]\s*[:,]`)
	twoColumns = paste.Lazy(`^(?:\W*[01][ ,\t]*[01][^\w\]\n]*(?:[\]\n]\W*|$)){2,}$`)
)

// errIsTable says that a text which fits no format's own way of writing can be read as a table of names.
var errIsTable = errors.New("it is a table")

// diagnose says what a text looks like, and what to do, when no format was named and none
// fits. It gives nil where the reader of boards has the answer, or a better message.
func diagnose(ctx context.Context, source []byte, o problem.ReadOptions) error {
	if table.IsWorkbook(source) {
		return errIsTable
	}
	text := firstText(source)
	if Boards().Recognises(ctx, text) {
		return nil
	}
	_, err := try(ctx, []byte(text), Boards().AnySymbols(), o)
	_, asks := errors.AsType[*problem.Ambiguous](err)
	s := survey(text)
	switch most := func(lines int) bool { return lines > 1 && lines*2 > s.lines }; {
	case s.marked == 1 && s.lines == 1 && !declared().MatchString(text):
		return cmp.Or(tableFault(ctx, source, o), error(message.New("formats.name_pairs")))
	case declared().MatchString(text), most(s.marked), most(s.worded), most(s.worded + s.marked), !utf8.ValidString(text) && s.worded > 0:
		if fault := tableFault(ctx, source, o); !errors.Is(fault, table.ErrNoTable) && !errors.Is(fault, problem.ErrNoData) {
			return cmp.Or(fault, errIsTable)
		}
	case s.costRows > 1 && s.costs && s.costRows*3 > s.lines, most(s.numbers) && s.costs && !asks:
		if offer, isCosts := errors.AsType[*table.Offer](tableFault(ctx, source, o)); isCosts {
			return offering{withUnguessed(ctx, source, o, message.New("formats.costs")), offer}
		}
		return withUnguessed(ctx, source, o, message.Message{})
	case !asks && twoColumns().MatchString(text):
		return message.New("formats.narrow_digits")
	}
	return nil
}

// offering says what its error says, and is an offer of match too.
type offering struct {
	error
	offer *table.Offer
}

func (o offering) Unwrap() []error { return []error{o.error, o.offer} }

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

// tableFormat is the one that reads people's tables.
func tableFormat() *problem.Format {
	all := problems.Formats()
	return all[slices.IndexFunc(all, readsNames)]
}

// tableFault gives what stops a text from being read as a table of names, or nil.
func tableFault(ctx context.Context, text []byte, o problem.ReadOptions) error {
	o.Strictness = problem.LastResort
	_, err := try(ctx, text, tableFormat(), o)
	return err
}

// asTable gives the cases of a table that named no format.
func asTable(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[Case, error] {
	o.Strictness = problem.LastResort
	return Named(ctx, source, tableFormat(), o)
}
