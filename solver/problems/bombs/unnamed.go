package bombs

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// The methods here make a boardInput a problem.BoardReader.

var anySymbols = &problem.Format{Input: boardInput{}, Output: countOutput}

// judgesSymbols lists what a board with no format named may be written in.
func judgesSymbols() (list []notation.Format) {
	for _, f := range formats {
		if c, ok := f.Input.(boardInput); ok {
			list = append(list, c.notation())
		}
	}
	return list
}

func (boardInput) AnySymbols() *problem.Format { return anySymbols }

func (boardInput) WithSymbols(text string) (*problem.Format, error) {
	f, err := notation.ParseSymbols(text)
	return bareSymbols(f), err
}

func bareSymbols(f notation.Format) *problem.Format {
	s := f.Alphabet()
	return &problem.Format{Input: boardInput{symbols: symbols{s[0], s[1], s[2]}}, Output: countOutput}
}

func interpretation(f notation.Format) problem.Interpretation {
	format := bareSymbols(f)
	if i := slices.IndexFunc(formats, func(judges *problem.Format) bool { return judges.Name == f.Name }); i >= 0 {
		format = formats[i]
	}
	return problem.Interpretation{Formats: []*problem.Format{format}, Legend: f.Legend(), Symbols: f.Symbols()}
}

// asQuestion puts the reader's doubt about symbols into the contract's terms. Other errors pass.
func asQuestion(err error) error {
	doubt, ok := errors.AsType[*notation.AmbiguousError](err)
	if !ok {
		return err
	}
	question := &problem.Ambiguous{OfSymbols: doubt, Digits: doubt.Digits}
	for _, way := range doubt.Interpretations {
		question.Interpretations = append(question.Interpretations, interpretation(way.Format))
	}
	return question
}

func firstBoard(ctx context.Context, text io.Reader, maxCells int) (notation.Puzzle, error) {
	return notation.NewReader(text, notation.Options{Judges: judgesSymbols(), MaxCells: maxCells}).NextContext(ctx)
}

func (boardInput) Interpret(ctx context.Context, text []byte, l problem.Limits) problem.Interpretation {
	p, _ := firstBoard(ctx, bytes.NewReader(text), l.Cells) // the caller has read it before
	return interpretation(p.Format)
}

func (boardInput) Blocks(text string) []string { return notation.Blocks(text) }

func (boardInput) LooksLikeBoard(text []byte) bool {
	return notation.LooksLikeBoard(string(text[:min(len(text), notation.HeadLength)]))
}

func (boardInput) StartsWithBoard(ctx context.Context, text string) bool {
	// A file may hold thousands of boards, so a plain one is known by its characters.
	if strings.Contains(text, "*") && strings.ContainsAny(text, "x#") && strings.Trim(text, "*x#0123456789 \r\n") == "" || notation.LooksLikeBoard(text) {
		return true
	} else if len(text) > notation.HeadLength || !strings.ContainsAny(text, "*x#") {
		return false
	}
	p, err := firstBoard(ctx, strings.NewReader(text), problem.Chat.Cells)
	return err == nil && len(p.Notes) == 0
}

func (boardInput) Recognises(ctx context.Context, text string) bool {
	_, err := firstBoard(ctx, strings.NewReader(text), problem.CommandLine.Cells)
	bad, _ := errors.AsType[*notation.Error](err)
	return err == nil || bad != nil && bad.TooLarge || strings.Contains(text, "*") && !errors.Is(err, problem.ErrNoBoard)
}
