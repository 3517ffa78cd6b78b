package puzzles

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// HandIn is the action that asks for a program's output.
func HandIn() command.Args { return &judging{} }

// Judge is the work of `judge` on the request's file, or on answers that were typed.
func (b *Puzzles) Judge(c *command.Call, typed string) (command.Work, error) {
	return b.prepareJudge(context.Background(), c, &judging{answers: typed})
}

// JudgeUnseen judges the answers to a whole test set, and gives away neither its seed nor a right output.
func (b *Puzzles) JudgeUnseen(ctx context.Context, c *command.Call, suite *judge.Suite, seed int64, answers testzip.Answers) (passed bool, report message.Message, _ error) {
	set, err := suite.Generate(ctx, seed)
	if err != nil {
		return false, report, err
	}
	s := score(set, answers)
	report = message.Lines(message.New("program.score", s.Passed, len(set)), s.faults())
	if s.Failed != nil {
		first := s.Failed[0].Numbers[0]
		if found := suite.Diagnose(s.results, set[first-1].Judge(answers.Runs[first])); len(found) > 0 {
			report = message.Lines(report, diagnosis(found))
		}
		report = report.Line("program.practise")
	} else if s.missing == nil {
		lessons, err := b.Passes(ctx, c, suite.Format.Name)
		if err != nil {
			return false, report, err
		}
		report = message.Lines(report, b.badge(ctx, c, suite.Format), lessons)
	}
	return s.Passed == len(set), report, nil
}

// Fingerprints lists those of a test set's inputs, with spaces between, so that the bot can decline to solve them.
func Fingerprints(set []*judge.TestCase) string {
	var inputs []string
	for _, test := range set {
		for _, in := range test.Cases {
			inputs = append(inputs, play.Bare(in).Fingerprint())
		}
	}
	return strings.Join(inputs, " ")
}
