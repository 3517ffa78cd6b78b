package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Unnamed gives the cases of a text that names no format, in the only way that it can be meant.
// If there are several ways, it ends in a *problem.Ambiguous.
func Unnamed(ctx context.Context, text []byte, o problem.ReadOptions) iter.Seq2[Case, error] {
	if firstID(string(head(text))) != "" {
		return readIDs(string(text), o)
	}
	fitting, err := decide(ctx, text, o)
	if errors.Is(err, errIsTable) {
		return asTable(ctx, bytes.NewReader(text), o)
	} else if err != nil {
		return failed(err)
	} else if len(fitting) == 0 {
		return Named(ctx, bytes.NewReader(text), Boards().AnySymbols(), o)
	}
	if readsNames(fitting[0]) {
		o.Strictness = problem.Strict // or the format's name would settle what it has not
	}
	return func(yield func(Case, error) bool) {
		for c, err := range Named(ctx, bytes.NewReader(text), fitting[0], o) {
			if c.Fitting = fitting; !yield(c, err) {
				return
			}
		}
	}
}

// decide gives the formats that fit a text, if they all give the same answers,
// or none if it is for the reader of boards. It spends none of the budget.
func decide(ctx context.Context, text []byte, o problem.ReadOptions) ([]*problem.Format, error) {
	if Boards().LooksLikeBoard(text) {
		return nil, mixed(ctx, text, nil, o)
	}
	fitting := Fitting(ctx, text, o)
	if err := mixed(ctx, text, fitting, o); err != nil {
		return nil, err
	} else if len(fitting) == 0 {
		return nil, diagnose(ctx, text, o)
	}
	question := asBoards(ctx, text, o)
	if len(question.Interpretations) == 1 && isInDefaultFormat(ctx, text, o) {
		return nil, nil
	}
	noBoards := len(question.Interpretations) == 0
	if noBoards && (len(fitting) == 1 || agree(ctx, text, fitting, o)) {
		return fitting, nil
	}
	alike := group(ctx, text, fitting, o)
	if noBoards && len(alike) == 1 {
		return fitting, nil
	}
	if bytes.HasPrefix(text, []byte("%%MatrixMarket")) { // its banner says what it is
		return nil, errIsTable
	}
	question.Interpretations = append(alike, question.Interpretations...)
	return nil, question
}

// asBoards gives the interpretations of a text as boards, if it has any.
func asBoards(ctx context.Context, text []byte, o problem.ReadOptions) *problem.Ambiguous {
	boards, err := try(ctx, text, Boards().AnySymbols(), o)
	if question, ok := errors.AsType[*problem.Ambiguous](err); ok {
		return question
	} else if err != nil || len(boards) == 0 {
		return &problem.Ambiguous{}
	}
	return &problem.Ambiguous{Interpretations: []problem.Interpretation{Boards().Interpret(ctx, text, o.Limits)}}
}

// isInDefaultFormat tells whether a text is word for word what the default format writes.
// That settles a board such as "1 1" over "x", which is too bare to look like one.
func isInDefaultFormat(ctx context.Context, text []byte, o problem.ReadOptions) bool {
	o.Stream = nil // the cases are kept
	f := problems.DefaultFormat()
	cases, err := try(ctx, text, f, o)
	decoded, _ := io.ReadAll(paste.Decode(bytes.NewReader(text))) // it has been read before
	return err == nil && slices.Equal(strings.Fields(f.Input.Write(cases...)), strings.Fields(string(decoded)))
}

// group puts together the formats that ask the same of the same cases.
func group(ctx context.Context, text []byte, fitting []*problem.Format, o problem.ReadOptions) (all []problem.Interpretation) {
	var keys []string
	for _, f := range fitting {
		cases, _ := try(ctx, text, f, o) // what does not fit after all is told so later
		key := keyOf(f, cases)
		if i := slices.Index(keys, key); i >= 0 {
			all[i].Formats = append(all[i].Formats, f)
		} else {
			keys, all = append(keys, key), append(all, problem.Interpretation{Formats: []*problem.Format{f}})
		}
	}
	return all
}

// keyOf writes cases in their problem's plainest format, so that equal ones have equal keys.
func keyOf(f *problem.Format, cases []problem.Instance) string {
	plain := f
	if f.Topic == "" && len(cases) > 0 { // the formats of a topic each ask in their own words
		plain = problems.ProblemOf(f).PlainFormat(cases[0])
	}
	return plain.Name + "\n" + plain.Input.Write(cases...)
}

// try reads as many cases as chat would take, and spends none of the budget.
func try(ctx context.Context, text []byte, f *problem.Format, o problem.ReadOptions) (cases []problem.Instance, _ error) {
	for in, err := range f.Input.Read(ctx, bytes.NewReader(text), o.Trial()) {
		if err != nil || len(cases) > MaxPuzzles {
			return cases, err
		}
		cases = append(cases, in.Instance)
	}
	return cases, nil
}

// agree tells whether the formats all give each case the same number, or the same word.
// It gives up on cases that are too large to solve just for that.
func agree(ctx context.Context, text []byte, formats []*problem.Format, o problem.ReadOptions) bool {
	var first []string
	for i, f := range formats {
		var claims []string
		weight := 0
		for in, err := range f.Input.Read(ctx, bytes.NewReader(text), o.Trial()) {
			if err != nil {
				return false
			} else if weight += in.Weight(); weight > o.Limits.Compared {
				return false
			}
			solution, err := in.Solve(ctx)
			if err != nil {
				return false
			}
			claims = append(claims, f.Output.Claim(in.Instance, solution.Value()))
		}
		if i == 0 {
			first = claims
		} else if !slices.Equal(claims, first) {
			return false
		}
	}
	return true
}
