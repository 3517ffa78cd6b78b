package puzzles

import (
	"bytes"
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

type judging struct {
	seed    command.Number
	answers string
	format  string
}

func (a *judging) Syntax() command.Syntax {
	return command.Named("judge", command.Integer("seed", &a.seed).Described(message.New("option.test_set")),
		command.Text("answers", &a.answers).Rest().Wordy(), command.File(nil).Described(message.New("option.answers_file")),
		SuiteOption(&a.format).Described(message.New("judge.format")))
}

func (b *Puzzles) prepareJudge(_ context.Context, c *command.Call, a *judging) (command.Work, error) {
	switch {
	case len(c.Files) > 1:
		return command.Work{}, message.New("judge.one_file")
	case len(c.Files) == 1 && refusal(c.Files[0]) != nil:
		return command.Work{}, refusal(c.Files[0])
	case len(c.Files) == 0 && a.answers == "":
		seed := c.Field("seed", chat.LineField, message.New("judge.field_seed"), message.Message{}, "")
		if a.seed.Given {
			seed.Value = a.seed.String()
		}
		return c.Ask(message.New("judge.title"), &judging{format: a.format}, message.New("judge.missing"),
			c.Field("answers", chat.ParagraphField, message.New("option.answers"), message.Message{}, ""),
			c.Field("file", chat.FileField, message.New("judge.field_file"), message.Message{}, ""), seed)
	}
	return command.Work{Large: a.format != "" || len(c.Files) == 1 && c.Files[0].Size > largeBytes, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		data := []byte(a.answers)
		if len(c.Files) == 1 {
			if data, err = fetch(ctx, c.Files[0]); err != nil {
				return chat.Reply{}, err
			}
		}
		answers, err := testzip.ReadAnswers(bytes.NewReader(data))
		if err != nil {
			return chat.Reply{}, message.Of(err)
		}
		if answers.Homework != "" {
			return b.Rounds.HandIn(ctx, c, answers)
		}
		suite, err := problems.Suite(cmp.Or(a.format, answers.Format))
		switch {
		case err != nil:
			return chat.Reply{}, message.Of(err)
		case suite.Name != answers.Format && (answers.HasSeed || answers.Format != ""):
			return chat.Reply{}, message.New("judge.other_format", cmp.Or(a.format, answers.Format))
		case suite.Name != "" && answers.Listed:
			return chat.Reply{}, message.New("judge.needs_markers", suite.Format.Name)
		case a.seed.Given && answers.HasSeed && a.seed.N != answers.Seed:
			return chat.Reply{}, message.New("judge.other_seed", answers.Seed, a.seed)
		case a.seed.Given:
			return b.judge(ctx, c, suite, a.seed.N, answers)
		case answers.HasSeed:
			return b.judge(ctx, c, suite, answers.Seed, answers)
		}
		return chat.Reply{}, message.New("judge.no_seed")
	}}, nil
}
