package practice

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// tasks is the options that say what a session or a homework poses.
type tasks struct {
	problem   string // one, several with spaces between, or Mixed
	kind      string
	rounds    int
	level     problem.Level
	wantsFile bool
	own       puzzles.Source
	ids       string
}

func (t *tasks) roundsOption() command.Option {
	o := command.Value("rounds", &t.rounds, parseRounds).Bare(isNumber)
	o.Kind = chat.IntegerOption
	return o
}

// problemsOption is the option for the problem, which also takes several.
func (t *tasks) problemsOption() command.Option {
	one := puzzles.ProblemOption(new(problems.Name))
	o := command.Value("problem", &t.problem, func(text string) (string, error) {
		names := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
		if text = strings.Join(names, " "); text != session.Mixed && slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(one.Choices, name) }) {
			return "", message.New("options.no_choice", "problem", message.Quoted(text), message.List(one.Choices, len(one.Choices)))
		}
		return text, nil
	})
	o.Choices = append(slices.Clone(one.Choices), session.Mixed)
	return o.Bare(nil)
}

// problems gives those that are named.
func (t *tasks) problems() (list []*problem.Problem) {
	if t.problem == session.Mixed {
		return session.ProblemsWith(t.kind)
	}
	for name := range strings.FieldsSeq(t.problem) {
		list = append(list, problems.Name(name).Problem())
	}
	return list
}

func (t *tasks) idsOption() command.Option {
	return command.Value("ids", &t.ids, func(text string) (string, error) {
		_, err := problems.Puzzles(text)
		return text, err
	}).Hidden().Bare(nil)
}

func (t *tasks) any() bool {
	return t.rounds != 0 || t.level != 0 || t.wantsFile || t.problem+t.kind+t.own.Text+t.own.Format+t.ids != ""
}

// asksForFile tells whether the person means to bring their own puzzles, and has not yet.
func (t *tasks) asksForFile(c *command.Call) bool {
	return t.ids == "" && !t.own.Given(c) && (t.wantsFile || t.own.Format != "" || c.Via == chat.ViaForm)
}

// forForm leaves out the problem, which the file will say, and the format, which has a field.
func (t *tasks) forForm() tasks {
	return tasks{kind: t.kind, rounds: t.rounds, level: t.level, wantsFile: true}
}

func (t *tasks) askForFile(c *command.Call, action command.Args, more ...chat.Field) (command.Work, error) {
	return c.Ask(message.New("start.title"), action, message.New("start.missing"), append([]chat.Field{
		c.Field("file", chat.FileField, message.New("start.field_file"), message.Message{}, ""),
		c.Field("boards", chat.ParagraphField, message.New("start.field_boards"), message.Message{}, ""),
		c.Field("format", chat.LineField, message.New("form.format"), message.New("form.format_hint"), t.own.Format)}, more...)...)
}

// withSetup reads the person's own puzzles, if there are any, and then calls use.
func (p *Practice) withSetup(c *command.Call, t tasks, mode session.Mode, use func(context.Context, session.Setup) (chat.Reply, error)) (command.Work, error) {
	setup := session.Setup{Problems: t.problems(), Kind: t.kind, Rounds: t.rounds, Level: t.level}
	if t.ids != "" {
		t.own.Text = "```\n" + strings.ReplaceAll(t.ids, " ", "\n") + "\n```\n" + t.own.Text
	}
	if !t.own.Given(c) {
		return command.Work{Do: func(ctx context.Context) (chat.Reply, error) { return use(ctx, setup) }}, nil
	}
	work, err := p.Puzzles.WithPuzzles(c, t.own, func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error) {
		switch i := slices.Index(p.unsettable(ctx, c, mode, puzzles), true); {
		case !faults.IsZero():
			return chat.Reply{}, faults
		case i >= 0:
			return chat.Reply{}, message.New("start.withheld", i+1)
		case t.problem != "" && slices.ContainsFunc(puzzles, func(p *play.Puzzle) bool {
			return !slices.ContainsFunc(setup.Problems, func(named *problem.Problem) bool { return named.Name == string(problems.Of(p.ID())) })
		}):
			return chat.Reply{}, message.New("start.other_problem")
		}
		setup.Own = puzzles
		return use(ctx, setup)
	})
	work.Large = true // whatever the boards' size, since each may take a search
	return work, err
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

func parseRounds(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(strings.NewReplacer(" rounds", "", " round", "", " tasks", "", " task", "").Replace(strings.ToLower(text))))
	if err != nil {
		return 0, message.New("options.no_number", "rounds", message.Quoted(text))
	}
	if n < 1 || n > session.MaxRounds {
		return 0, message.New("start.bad_rounds", session.MaxRounds)
	}
	return n, nil
}

// duration prints as people type it.
type duration time.Duration

func (d duration) String() string { return message.Duration(time.Duration(d)) }

// durationOption reads a time such as "90s", "2m" or "1 hour".
func durationOption(field *duration, most time.Duration) command.Option {
	return command.Value("time", field, func(text string) (duration, error) {
		d, ok := session.ParseSpan(text)
		if !ok || d < session.MinTime || d > most {
			return 0, message.New("start.bad_time", message.Quoted(text), duration(most))
		}
		return duration(d), nil
	}).Bare(func(word string) bool { return command.StartsWithDigit(word) && !strings.Contains(word, "x") })
}
