// Package syllabus reads the puzzles of a text.
package syllabus

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	// meantBytes is how much of a text decides whether it is plainly a board.
	meantBytes = 64 << 10
	// quickWeight bounds what is solved just to learn whether all its readings agree.
	quickWeight = 10_000
)

// Read gives the puzzles of a text in the named format or, with none, in the only way
// that it can be meant. It ends at an error: notation.ErrNoBoard, formats.ErrNoData,
// a *Unclear, or any other. The puzzles draw on ctx's formats.Budget.
func Read(ctx context.Context, text []byte, format string) iter.Seq2[*play.Puzzle, error] {
	if ids := strings.Fields(strings.ReplaceAll(string(text[:min(len(text), meantBytes)]), "`", " ")); len(ids) > 0 && formats.IsID(ids[0]) {
		return readIDs(ctx, strings.Fields(strings.ReplaceAll(string(text), "`", " ")))
	}
	if f, ok := formats.Find(format); ok {
		return readFormat(ctx, text, f, message.Message{})
	}
	var fitting []formats.Format
	open := format == "" && !notation.Meant(string(text[:min(len(text), meantBytes)]))
	if open {
		fitting = formats.Fitting(ctx, text, formats.Chat)
	}
	if format == "" {
		if err := mixed(ctx, text, fitting); err != nil {
			return failed(err)
		}
	}
	if open && len(fitting) == 0 {
		if cause := formats.Diagnose(formats.Trial(ctx), text); cause != nil {
			return failed(cause)
		}
	}
	if len(fitting) == 0 {
		return charged(ctx, readBoards(ctx, text, format))
	}
	question := &Unclear{Question: message.New("readings.which_problem")}
	var ids []string
	weight := 0
	for _, f := range fitting {
		puzzles, err := collect(readFormat(formats.Trial(ctx), text, f, message.Message{}))
		if err != nil { // what does not fit after all is told so later
			weight += quickWeight + 1
		}
		id := f.Problem + problems.IDs(puzzles)
		// Judges that ask the same of the same input share a button.
		if i := slices.Index(ids, id); i >= 0 && f.Problem != "matrix" {
			r := &question.Readings[i]
			r.Meaning, r.Formats = message.Join(r.Meaning, message.New("join.items"), titleOf(f)), append(r.Formats, f.Name)
			continue
		}
		ids = append(ids, id)
		for _, p := range puzzles {
			weight += p.Weight()
		}
		question.Readings = append(question.Readings, Reading{Formats: []string{f.Name}, Label: message.Join(f.Title),
			Meaning: message.New("readings.problem", message.New("syllabus."+f.Problem), titleOf(f)),
			Read: func(ctx context.Context, text []byte) iter.Seq2[*play.Puzzle, error] {
				return readFormat(ctx, text, f, message.Message{})
			}})
	}
	boards, err := collect(charged(formats.Trial(ctx), readBoards(ctx, text, "")))
	if symbols, ok := errors.AsType[*Unclear](err); ok {
		question.Readings = append(question.Readings, symbols.Readings...)
		if ofDigits(symbols) {
			question.Question = symbols.Question
		}
	} else if err == nil && len(boards) > 0 {
		question.Readings = append(question.Readings, chargedReading(readingOf(ctx, text)))
	}
	if len(question.Readings) == 1 || len(ids) == len(question.Readings) && weight <= quickWeight && formats.Agree(ctx, text, formats.Chat, fitting) {
		return readFormat(ctx, text, fitting[0], message.New("readings.read_as", titleOf(fitting[0]), fitting[0].Name))
	}
	return failed(question)
}

func failed(err error) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) { yield(nil, err) }
}

// ofDigits tells whether a question is about a grid of digits, which alone can be N-Rook's.
func ofDigits(question *Unclear) bool {
	return slices.ContainsFunc(question.Readings, func(r Reading) bool { return slices.Contains(r.Formats, "nrook") })
}

// charged takes boards out of the budget, also those of any reading that they lead to.
func charged(ctx context.Context, boards iter.Seq2[*play.Puzzle, error]) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) {
		for p, err := range boards {
			if unclear, ok := errors.AsType[*Unclear](err); ok {
				for i, r := range unclear.Readings {
					unclear.Readings[i] = chargedReading(r)
				}
				if ofDigits(unclear) {
					unclear.Question = message.New("readings.which_digits")
				}
			} else if err == nil {
				err = formats.BudgetOf(ctx).Spend(p.Weight())
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func chargedReading(r Reading) Reading {
	read := r.Read
	r.Read = func(ctx context.Context, text []byte) iter.Seq2[*play.Puzzle, error] {
		return charged(ctx, read(ctx, text))
	}
	return r
}

func titleOf(f formats.Format) message.Message {
	if len(f.Numbers) == 0 {
		return message.Join(f.Title)
	}
	return message.New("readings.numbered", f.Title, f.Numbers[0])
}

func collect(all iter.Seq2[*play.Puzzle, error]) (puzzles []*play.Puzzle, _ error) {
	for p, err := range all {
		if err != nil || len(puzzles) > MaxPuzzles {
			return puzzles, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func readFormat(ctx context.Context, text []byte, f formats.Format, note message.Message) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) {
		for in, err := range f.Read(ctx, bytes.NewReader(text), formats.Chat) {
			var p *play.Puzzle
			if matrix, ok := in.(*reduce.Matrix); ok && err == nil {
				p, err = fromMatrix(matrix, f)
			} else if err == nil {
				p = play.New(problem.Input{Instance: in.(problem.Instance), Note: note})
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func readIDs(ctx context.Context, ids []string) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) {
		for _, id := range ids {
			p, err := problems.Open(problem.Saved{ID: id})
			if err == nil {
				err = formats.BudgetOf(ctx).Spend(sizeOf(p, id))
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func sizeOf(p *play.Puzzle, id string) int {
	if in, err := formats.ParseID(id, formats.Chat); err == nil {
		return formats.Size(in)
	}
	return p.Weight()
}

// CutAttempt splits off an attempt that was typed beside its puzzle, if there is one.
func CutAttempt(text, format string) (puzzle, attempt string) {
	if list := strings.Fields(strings.ReplaceAll(text, "`", " ")); len(list) > 0 && formats.IsID(list[0]) {
		_, attempt, _ = strings.Cut(text, list[0])
		return list[0], strings.Trim(attempt, " \n`")
	}
	_, isOther := formats.Find(format)
	if end := strings.LastIndex(text, "```"); isOther && end > strings.Index(text, "```") {
		return text[:end+len("```")], strings.TrimSpace(text[end+len("```"):])
	} else if isOther {
		return text, ""
	}
	return grid.CutCells(text)
}
