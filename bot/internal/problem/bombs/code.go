package bombs

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// coding asks for the counts of boards that are too large to do by hand.
type coding []boardTask

func (t coding) counts() (counts problem.Answer) {
	for _, board := range t {
		counts = append(counts, strconv.Itoa(board.best))
	}
	return counts
}

func (t coding) Record() problem.Record {
	return problem.Record{Kind: codeKind, Counts: t.counts().String()}
}

func (t coding) Rules() message.Message { return t[0].Rules() }
func (coding) Tries() int               { return 3 }

func (t coding) Puzzles() (puzzles []problem.Puzzle) {
	for _, board := range t {
		puzzles = append(puzzles, New(board.board))
	}
	return puzzles
}

func (t coding) Pose() problem.Figure {
	f := problem.Figure{Text: message.New("bombs.ask_code", len(t), t.Tries()).Line("bombs.code_file")}
	for _, board := range t {
		f.File = append(f.File, notation.Text(board.board)...)
	}
	return f
}

func (t coding) Read(text string) (a problem.Answer, _ error) {
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", "，", " ", "`", " ").Replace(text)) {
		count, err := strconv.Atoi(word)
		if err != nil || count < 0 {
			return nil, message.New("bombs.counts_not_numbers")
		}
		a = append(a, strconv.Itoa(count))
	}
	if len(a) != 0 && len(a) != len(t) {
		return nil, message.New("bombs.counts_too_few", len(t), len(a))
	}
	return a, nil
}

func (t coding) Judge(a problem.Answer) problem.Verdict {
	right := 0
	for i, count := range a {
		if count == t.counts()[i] {
			right++
		}
	}
	v := problem.Verdict{Text: message.New("bombs.counts_some", right, len(t))}
	switch {
	case len(a) == 0:
		v.Text = t.Pose().Text
	case right == len(t):
		v.Grade, v.Text = problem.Right, message.New("bombs.counts_right")
	case right > 0:
		v.Grade = problem.GradeOf(len(t) - right)
	}
	return v
}

func (coding) PartCredit() (near, weak message.Message) {
	return message.New("credit.one_count_wrong"), message.New("credit.one_count_right")
}

func (coding) Draw(_ problem.Answer, v problem.Verdict) problem.Figure {
	return problem.Figure{Text: v.Text}
}

func (coding) Input(a problem.Answer) problem.Input {
	return problem.Input{Label: message.New("bombs.field_counts"), Hint: message.New("bombs.field_counts_hint"), Value: a.String(), OneLine: true, Example: "12 34 56"}
}

// Hint never gives a count away, or three hints would do the round.
func (t coding) Hint(_ context.Context, a problem.Answer, taken, ahead int) (message.Message, error) {
	if len(a) == 0 || ahead > 0 {
		return [...]message.Message{message.New("hint.code_runs"), message.New("hint.code_graph"), message.New("hint.code_search")}[taken], nil
	}
	tests, got := make([]generate.Test, len(t)), make([]generate.Outcome, len(t))
	for i, board := range t {
		count, _ := strconv.Atoi(a[i]) // Read has accepted it
		tests[i], got[i] = generate.Test{Board: board.board, Want: board.best}, generate.Outcome{Count: count, OK: true}
	}
	if found := generate.Diagnose(tests, got); len(found) > 0 {
		return message.New("hint.code_named_mistake", message.New(found[0].ID+"_name"), message.New(found[0].ID+"_advice")), nil
	}
	wrong := 0
	for slices.Equal(a[:wrong+1], t.counts()[:wrong+1]) {
		wrong++
	}
	if got[wrong].Count > t[wrong].best {
		return message.New("hint.code_high", wrong+1), nil
	}
	return message.New("hint.code_low", wrong+1), nil
}

func (t coding) Solution(context.Context) (problem.Figure, error) {
	return problem.Figure{Text: message.New("bombs.solution_code", message.List(t.counts(), len(t)))}, nil
}
