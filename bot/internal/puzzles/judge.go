package puzzles

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/packfile"
	"github.com/bombgrid/bombgrid/bot/internal/syllabus"
	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
)

// judgeOption is FormatOption, but it keeps apart the judges that have limits of their own.
func judgeOption(field *string) command.Option {
	o := formatOption(field, func(text string) (string, bool) {
		exam, err := generate.NewExam(text)
		return cmp.Or(exam.Name, "game"), err == nil
	})
	o.Suggestions = func() []chat.Suggestion {
		list := allFormats()
		for _, j := range generate.OwnJudges() {
			for i := range list {
				list[i].Label = strings.Replace(list[i].Label, ", "+j.Number, "", 1)
			}
			list = append(list, chat.Suggestion{Label: j.Number, Value: j.Name})
		}
		return list
	}
	return o
}

type tests struct {
	seed   command.Number
	format string
}

func (a *tests) Syntax() command.Syntax {
	noFormat := func(word string) bool { _, named := formats.Number(word); return !named }
	return command.Named("tests", command.Integer("seed", &a.seed).Bare(noFormat), judgeOption(&a.format).Described(message.New("tests.format")))
}

func (b *Puzzles) prepareTests(_ context.Context, c *command.Call, a *tests) (command.Work, error) {
	exam, err := generate.NewExam(a.format)
	if err != nil {
		return command.Work{}, message.Of(err)
	}
	return command.Work{Large: exam.Format != "", Do: func(context.Context) (chat.Reply, error) {
		seed := b.shortSeed(a.seed)
		pack, err := exam.Pack(seed)
		if err != nil {
			return chat.Reply{}, err
		}
		reply, name := c.Say("tests.pack", seed, len(pack)), "tests"
		if exam.Format != "" {
			reply, name = c.Say("tests.format_pack", seed, len(pack), exam.Name), exam.Name
		}
		zip, err := packfile.Zip(c.Language, exam.Name, seed, pack)
		reply.Files = []chat.Attachment{{Name: fmt.Sprintf("bombgrid-%s-%d.zip", name, seed), Data: zip}}
		return reply, err
	}}, nil
}

type judge struct {
	seed    command.Number
	answers string
	format  string
}

func (a *judge) Syntax() command.Syntax {
	return command.Named("judge", command.Integer("seed", &a.seed).Described(message.New("option.pack")),
		command.Text("answers", &a.answers).Rest().Wordy(), command.File(nil).Described(message.New("option.answers_file")),
		judgeOption(&a.format).Described(message.New("judge.format")))
}

func (b *Puzzles) prepareJudge(_ context.Context, c *command.Call, a *judge) (command.Work, error) {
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
		return c.Ask(message.New("judge.title"), &judge{format: a.format}, message.New("judge.missing"),
			c.Field("answers", chat.ParagraphField, message.New("option.answers"), message.Message{}, ""),
			c.Field("file", chat.FileField, message.New("judge.field_file"), message.Message{}, ""), seed)
	}
	return command.Work{Large: a.format != "" || len(c.Files) == 1 && c.Files[0].Size > largeBytes, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		data := []byte(a.answers)
		if len(c.Files) == 1 {
			if data, err = download(ctx, c.Files[0]); err != nil {
				return chat.Reply{}, err
			}
		}
		answers, err := packfile.ReadAnswers(bytes.NewReader(data))
		if err != nil {
			return chat.Reply{}, message.Of(err)
		}
		exam, err := generate.NewExam(cmp.Or(a.format, answers.Format))
		switch {
		case err != nil:
			return chat.Reply{}, message.Of(err)
		case exam.Name != answers.Format && (answers.HasSeed || answers.Format != ""):
			return chat.Reply{}, message.New("judge.other_format", cmp.Or(a.format, answers.Format))
		case exam.Format != "" && answers.Listed:
			return chat.Reply{}, message.New("judge.needs_marks", exam.Format)
		case a.seed.Given && answers.HasSeed && a.seed.N != answers.Seed:
			return chat.Reply{}, message.New("judge.other_pack", answers.Seed, a.seed)
		case a.seed.Given:
			return b.judge(ctx, c, exam, a.seed.N, answers)
		case answers.HasSeed:
			return b.judge(ctx, c, exam, answers.Seed, answers)
		}
		return chat.Reply{}, message.New("judge.no_pack")
	}}, nil
}

func (b *Puzzles) judge(ctx context.Context, c *command.Call, exam generate.Exam, seed int64, answers packfile.Answers) (chat.Reply, error) {
	pack, err := exam.Pack(seed)
	if err != nil {
		return chat.Reply{}, err
	}
	if answers.Size > len(pack) || exam.Format != "" && !answers.HasSize {
		answers.Size = len(pack)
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
	text := message.New("judge.score", len(numbers[generate.Right]), answers.Size, seed)
	for _, v := range order {
		text = text.Line("judge.failed", message.New(string(v)), message.List(numbers[v], generate.PackSize))
	}
	if missing != nil {
		text = text.Line("judge.not_run", message.List(missing, generate.PackSize))
	}
	if order != nil {
		first := numbers[order[0]][0]
		number, failure := fmt.Sprintf("%02d", first), pack[first-1].Judge(answers.Runs[first])
		if test, onBoard := failure.Case.(generate.Test); onBoard {
			return b.showBoard(ctx, c, message.Lines(text, causes(results, failure, message.New("judge.no_cause"))), number, test, failure)
		}
		return b.showInput(ctx, c, message.Lines(text, causes(results, failure, message.New("judge.no_cause_input"))), number, exam, failure), nil
	}
	if missing == nil {
		text = text.Line("judge.no_mistake")
	}
	if answers.Size < len(pack) {
		text = text.Line("judge.short_pack", len(pack), strings.TrimSpace(fmt.Sprint(exam.Name, " ", seed)))
	} else if missing == nil {
		text = message.Lines(text, b.badge(ctx, c, exam.Format))
	}
	return c.Tell(text), nil
}

func causes(results []generate.Result, example generate.Result, none message.Message) message.Message {
	text, found := none, generate.Causes(results, example)
	for i, d := range found[:min(len(found), 3)] {
		cause := message.New("judge.cause", message.New(d.ID+"_name"), message.New(d.ID+"_advice"))
		if i == 0 {
			text = message.New("judge.likely", cause)
		} else {
			text = text.Line("judge.or", cause)
		}
	}
	return text
}

func (b *Puzzles) showBoard(ctx context.Context, c *command.Call, text message.Message, number string, test generate.Test, failure generate.Result) (chat.Reply, error) {
	puzzle := play.Bare(&bombs.Instance{Board: test.Board})
	if b.Rounds.Withheld(ctx, c, []*play.Puzzle{puzzle})[0] {
		return withFaults(c, c.Tell(text), message.New("spoiler")), nil
	}
	result, err := puzzle.Solve(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	result.Text = text.Line("judge.on_test", number, failure.Deed, result.Text)
	reply := figures.Reply(result.Figure, c.Language, "failing", b.Log)
	reply.Buttons = command.Rows(b.AddExplain(ctx, c.Localizer, c.Place, nil, puzzle, message.Message{}))
	return reply, nil
}

// A failing input is shown only if it is within these, which a phone can take in.
const (
	shownBytes = 500
	shownLines = 30
)

func (b *Puzzles) showInput(ctx context.Context, c *command.Call, text message.Message, number string, exam generate.Exam, failure generate.Result) chat.Reply {
	var puzzles []*play.Puzzle
	for puzzle, err := range syllabus.Read(ctx, []byte(failure.Input()), exam.Format) {
		if err == nil { // What cannot be read as a puzzle is in no round.
			puzzles = append(puzzles, puzzle)
		}
	}
	if slices.Contains(b.Rounds.Withheld(ctx, c, puzzles), true) {
		return withFaults(c, c.Tell(text), message.New("spoiler"))
	}
	text = text.Line("judge.on_input", number, failure.Deed)
	if len(failure.Input()) > shownBytes || strings.Count(failure.Input(), "\n") > shownLines {
		return c.Tell(text.Line("judge.in_pack", number))
	}
	return chat.Reply{Parts: []chat.Part{
		{Text: c.Words(text.Line("judge.input")), Grid: strings.TrimSpace(failure.Input())},
		{Text: c.Words(message.New("judge.right_output")), Grid: strings.TrimSpace(failure.Answer())},
	}}
}
