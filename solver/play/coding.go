package play

import (
	"context"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// coding is a task that asks for the values of instances which are too large to do by hand.
type coding struct {
	kind    problem.Kind
	puzzles []*Puzzle
	values  []int64
	wording problem.Wording
}

func (t coding) right() (d Draft) {
	for _, value := range t.values {
		d = append(d, strconv.FormatInt(value, 10))
	}
	return d
}

func (t coding) Record() Record          { return Record{Kind: problem.Code, Values: t.right().String()} }
func (t coding) Puzzles() []*Puzzle      { return t.puzzles }
func (t coding) Rules() message.Message  { return t.wording.Say("rules") }
func (coding) Tries() int                { return 3 }
func (coding) HidesOptimum() bool        { return false }
func (t coding) Preview(d Draft) Verdict { return t.Judge(d) }

func (coding) PartCredit() (near, weak message.Message) {
	return message.New("code.credit_near"), message.New("code.credit_weak")
}

func (t coding) Pose() problem.Figure {
	f := problem.Figure{Text: message.Lines(t.wording.Say("ask_code", len(t.puzzles), t.Tries()), t.wording.Say("code_file"))}
	for _, p := range t.puzzles {
		f.File = append(f.File, t.kind.Write(p.Instance)...)
	}
	return f
}

func (t coding) Read(text string) (d Draft, _ error) {
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", "，", " ", "`", " ").Replace(text)) {
		value, err := strconv.Atoi(word)
		if err != nil {
			return nil, message.New("code.not_numbers")
		}
		d = append(d, strconv.Itoa(value))
	}
	if len(d) != 0 && len(d) != len(t.puzzles) {
		return nil, message.New("code.too_few", len(t.puzzles), len(d))
	}
	return d, nil
}

func (t coding) Judge(d Draft) Verdict {
	right := 0
	for i, value := range d {
		if value == t.right()[i] {
			right++
		}
	}
	v := Verdict{Text: message.New("code.some", right, len(t.puzzles))}
	switch {
	case len(d) == 0:
		v.Text = t.Pose().Text
	case right == len(t.puzzles):
		v.Grade, v.Text = problem.Right, message.New("code.right")
	case right > 0:
		v.Grade = problem.GradeOf(len(t.puzzles) - right)
	}
	return v
}

func (coding) Draw(_ Draft, v Verdict) problem.Figure { return problem.Figure{Text: v.Text} }

func (coding) Editor(d Draft) Editor {
	return Editor{Label: message.New("code.field"), Hint: message.New("code.field_hint"), Value: d.String(), OneLine: true, Example: "12 34 56"}
}

// Hint never gives a value away, or three hints would do the round.
func (t coding) Hint(_ context.Context, d Draft, taken, ahead int) (message.Message, error) {
	if len(d) == 0 || ahead > 0 {
		return t.kind.Hints[taken], nil
	}
	var instances []problem.Instance
	var want, got []int
	for i, p := range t.puzzles {
		value, _ := strconv.Atoi(d[i]) // Read has accepted it
		instances, want, got = append(instances, p.Instance), append(want, int(t.values[i])), append(got, value)
	}
	if t.kind.Diagnose != nil {
		if mistake := t.kind.Diagnose(instances, want, got); !mistake.IsZero() {
			return mistake, nil
		}
	}
	for i := range want {
		if got[i] > want[i] {
			return message.New("hint.value_high", i+1), nil
		} else if got[i] < want[i] {
			return message.New("hint.value_low", i+1), nil
		}
	}
	return message.Message{}, message.New("hint.enough")
}

func (t coding) Solution(context.Context) (problem.Figure, error) {
	return problem.Figure{Text: message.New("code.solution", message.List(t.values, len(t.values)))}, nil
}
