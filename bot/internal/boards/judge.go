package boards

import (
	"bytes"
	"context"
	"fmt"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/packfile"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
	"github.com/bombgrid/bombgrid/bot/internal/words"
	"github.com/bombgrid/bombgrid/solver/generate"
)

type tests struct{ seed command.Number }

func (a *tests) Syntax() command.Syntax {
	return command.Named("tests", command.Integer("seed", &a.seed).Bare(func(string) bool { return true }))
}

func (b *Boards) tests(_ context.Context, c *command.Call, a *tests) (chat.Reply, error) {
	seed := b.shortSeed(a.seed)
	zip, err := packfile.Zip(seed)
	reply := c.Say("tests.pack", seed, generate.FullPackSize)
	reply.Files = []chat.Attachment{{Name: fmt.Sprintf("bombgrid-tests-%d.zip", seed), Data: zip}}
	return reply, err
}

type judge struct {
	seed    command.Number
	answers string
}

func (a *judge) Syntax() command.Syntax {
	return command.Named("judge", command.Integer("seed", &a.seed).Described(words.Say("option.pack")),
		command.Text("answers", &a.answers).Rest().Wordy(), command.File(nil).Described(words.Say("option.answers_file")))
}

func (b *Boards) prepareJudge(_ context.Context, c *command.Call, a *judge) (command.Work, error) {
	switch {
	case len(c.Files) > 1:
		return command.Work{}, words.Say("judge.one_file")
	case len(c.Files) == 1 && refusal(c.Files[0]) != nil:
		return command.Work{}, refusal(c.Files[0])
	case len(c.Files) == 0 && a.answers == "":
		seed := c.Field("seed", chat.LineField, words.Say("judge.field_seed"), words.Phrase{}, "")
		if a.seed.Given {
			seed.Value = a.seed.String()
		}
		return c.Ask(words.Say("judge.title"), &judge{}, words.Say("judge.missing"),
			c.Field("answers", chat.ParagraphField, words.Say("option.answers"), words.Phrase{}, ""),
			c.Field("file", chat.FileField, words.Say("judge.field_file"), words.Phrase{}, ""), seed)
	}
	return command.Work{Large: len(c.Files) == 1 && c.Files[0].Size > largeBytes, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		data := []byte(a.answers)
		if len(c.Files) == 1 {
			if data, err = download(ctx, c.Files[0]); err != nil {
				return chat.Reply{}, err
			}
		}
		switch answers, err := packfile.ReadAnswers(bytes.NewReader(data)); {
		case err != nil:
			return chat.Reply{}, words.Of(err)
		case a.seed.Given && answers.HasSeed && a.seed.N != answers.Seed:
			return chat.Reply{}, words.Say("judge.other_pack", answers.Seed, a.seed)
		case a.seed.Given:
			return b.judge(ctx, c, a.seed.N, answers)
		case answers.HasSeed:
			return b.judge(ctx, c, answers.Seed, answers)
		}
		return chat.Reply{}, words.Say("judge.no_pack")
	}}, nil
}

func (b *Boards) judge(ctx context.Context, c *command.Call, seed int64, answers packfile.Answers) (chat.Reply, error) {
	pack, err := generate.FullPack(seed)
	if err != nil {
		return chat.Reply{}, err
	}
	var results []generate.Result
	var missing []int
	var order []generate.Verdict // of the failures
	numbers := map[generate.Verdict][]int{}
	for i, test := range pack[:answers.Size] {
		run, ran := answers.Runs[i+1]
		if !ran {
			missing = append(missing, i+1)
			continue
		}
		r := test.Judge(run)
		if r.Verdict != generate.Right && numbers[r.Verdict] == nil {
			order = append(order, r.Verdict)
		}
		results, numbers[r.Verdict] = append(results, r), append(numbers[r.Verdict], i+1)
	}
	text := words.Say("judge.score", len(numbers[generate.Right]), answers.Size, seed)
	for _, v := range order {
		text = text.Line("judge.failed", words.Say(string(v)), words.List(numbers[v], generate.PackSize))
	}
	if missing != nil {
		text = text.Line("judge.not_run", words.List(missing, generate.PackSize))
	}
	if order != nil {
		first := numbers[order[0]][0]
		return b.showFailure(ctx, c, words.Lines(text, causes(results)), first, pack[first-1].Judge(answers.Runs[first]))
	}
	if missing == nil {
		text = text.Line("judge.no_mistake")
	}
	if answers.Size < len(pack) {
		text = text.Line("judge.short_pack", len(pack), seed)
	}
	return c.Tell(text), nil
}

func causes(results []generate.Result) words.Phrase {
	text, found := words.Say("judge.no_cause"), generate.Causes(results)
	for i, d := range found[:min(len(found), 3)] {
		cause := words.Say("judge.cause", words.Say(d.ID+"_name"), words.Say(d.ID+"_advice"))
		if i == 0 {
			text = words.Say("judge.likely", cause)
		} else {
			text = text.Line("judge.or", cause)
		}
	}
	return text
}

func (b *Boards) showFailure(ctx context.Context, c *command.Call, text words.Phrase, number int, failure generate.Result) (chat.Reply, error) {
	puzzle := bombs.New(failure.Board)
	if b.Rounds.Withheld(ctx, c.Place, []problem.Puzzle{puzzle})[0] {
		return withFaults(c, c.Tell(text), words.Say("spoiler")), nil
	}
	result, err := puzzle.Solve(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	result.Text = text.Line("judge.on_test", fmt.Sprintf("%02d", number), words.From(failure.Deed), result.Text)
	reply := result.Reply(c.Language, "failing", b.Log)
	reply.Buttons = command.Rows(b.AddExplain(ctx, c.Voice, c.Place, nil, puzzle, words.Phrase{}))
	return reply, nil
}
