package puzzles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// mostNumbers is how many tests a line names.
const mostNumbers = 20

func (b *Puzzles) judge(ctx context.Context, c *command.Call, suite *judge.Suite, seed int64, answers testzip.Answers) (chat.Reply, error) {
	set, err := suite.Generate(ctx, seed)
	if err != nil {
		return chat.Reply{}, err
	}
	if answers.Size > len(set) || suite.Name != "" && !answers.HasSize {
		answers.Size = len(set)
	}
	s := score(set[:answers.Size], answers)
	text := message.Lines(message.New("judge.score", s.Passed, answers.Size, seed), s.faults())
	if s.Failed != nil {
		first := s.Failed[0].Numbers[0]
		failure := set[first-1].Judge(answers.Runs[first])
		return b.showFailure(ctx, c, message.Lines(text, diagnosis(suite.Diagnose(s.results, failure))), first, failure)
	}
	if s.missing == nil {
		text = text.Line("judge.no_mistake")
	}
	if answers.Size < len(set) {
		text = text.Line("judge.short_set", len(set), strings.TrimSpace(fmt.Sprint(suite.Name, " ", seed)))
	} else if s.missing == nil {
		text = message.Lines(text, b.badge(ctx, c, suite.Format))
	}
	return c.Tell(text), nil
}

// scored is how a program did on a test set.
type scored struct {
	judge.Summary
	results []judge.Result
	missing []int // the tests that it was not run on
}

func score(set []*judge.TestCase, answers testzip.Answers) (s scored) {
	for i, test := range set {
		run, ran := answers.Runs[i+1]
		if !ran {
			s.missing = append(s.missing, i+1)
			continue
		}
		r := test.Judge(run)
		s.results = append(s.results, r)
		s.Add(i+1, r.Verdict)
	}
	return s
}

func (s scored) faults() (text message.Message) {
	for _, f := range s.Failed {
		text = text.Line("judge.failed", f.Verdict.Name(), message.List(f.Numbers, mostNumbers))
	}
	if s.missing != nil {
		text = text.Line("judge.not_run", message.List(s.missing, mostNumbers))
	}
	return text
}

func diagnosis(found []judge.Diagnosis) message.Message {
	text := message.New("judge.no_cause")
	for i, d := range found[:min(len(found), 3)] {
		cause := message.New("judge.cause", d.Title(), d.Advice())
		if i == 0 {
			text = message.New("judge.likely", cause)
		} else {
			text = text.Line("judge.or", cause)
		}
	}
	return text
}

// A failing input is shown only if it is within these, which a phone can take in.
const (
	shownBytes = 500
	shownLines = 30
)

// showFailure follows the text with a failing test: its input and a right output if
// they are short, and a picture of it solved if it is one small instance.
func (b *Puzzles) showFailure(ctx context.Context, c *command.Call, text message.Message, number int, failure judge.Result) (reply chat.Reply, _ error) {
	puzzles := make([]*play.Puzzle, len(failure.Cases))
	for i, in := range failure.Cases {
		puzzles[i] = play.Bare(in)
	}
	if slices.Contains(b.Rounds.Withheld(ctx, c, puzzles), true) {
		return withFaults(c, c.Tell(text), message.New("solve.withheld")), nil
	}
	name := fmt.Sprintf("%02d", number)
	text = text.Line("judge.on_test", name, failure.Explanation)
	if failure.AnswerIsOneWord() {
		text = text.And("judge.right_answer", failure.Want[0])
	}
	solved, drawn, err := solvedPicture(ctx, failure.TestCase)
	switch short := len(failure.Input) <= shownBytes && strings.Count(failure.Input, "\n") <= shownLines; {
	case err != nil:
		return chat.Reply{}, err
	case short:
		reply.Parts = []chat.Part{{Text: c.Words(text.Line("judge.input")), Grid: strings.TrimSpace(failure.Input)}}
		if !failure.AnswerIsOneWord() {
			reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(message.New("judge.right_output")), Grid: strings.TrimSpace(failure.Answer)})
		}
	case drawn:
		solved.Text = message.Lines(text, solved.Text)
	default:
		return c.Tell(text.Line("judge.too_long", name)), nil
	}
	if !drawn {
		return reply, nil
	}
	reply.Parts = append(reply.Parts, figures.Part(solved.Figure, c.Language, "failing", figures.TextRoom, b.Log))
	if solved.Explain != nil {
		reply.Buttons = command.Rows(b.AddExplain(ctx, c.Localizer, c.Place, nil, solved.Explain, message.Message{}))
	}
	return reply, nil
}

// solvedPicture solves a test, if it is one small instance that has a picture.
func solvedPicture(ctx context.Context, test *judge.TestCase) (_ play.Result, drawn bool, _ error) {
	in, small := test.Small()
	if !small {
		return play.Result{}, false, nil
	}
	solved, err := play.Bare(in).Solve(ctx)
	return solved, err == nil && draw.Fits(solved.Scene), err
}
