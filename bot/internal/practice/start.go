package practice

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// tasks is the options that say what a session or a homework poses.
type tasks struct {
	problem   problems.Name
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

func (t *tasks) idsOption() command.Option {
	return command.Value("ids", &t.ids, func(text string) (string, error) {
		_, err := problems.Puzzles(text)
		return text, err
	}).Hidden().Bare(nil)
}

func (t *tasks) any() bool {
	return t.rounds != 0 || t.level != 0 || t.wantsFile || string(t.problem)+t.own.Text+t.own.Format+t.ids != ""
}

// asksForFile tells whether the person means to bring their own puzzles, and has not yet.
func (t *tasks) asksForFile(c *command.Call) bool {
	return t.ids == "" && !t.own.Given(c) && (t.wantsFile || t.own.Format != "" || c.Via == chat.ViaForm)
}

// forForm leaves out the problem, which the file will say, and the format, which has a field.
func (t *tasks) forForm() tasks {
	return tasks{rounds: t.rounds, level: t.level, wantsFile: true}
}

func (t *tasks) askForFile(c *command.Call, action command.Args, more ...chat.Field) (command.Work, error) {
	return c.Ask(message.New("start.title"), action, message.New("start.missing"), append([]chat.Field{
		c.Field("file", chat.FileField, message.New("start.field_file"), message.Message{}, ""),
		c.Field("boards", chat.ParagraphField, message.New("start.field_boards"), message.Message{}, ""),
		c.Field("format", chat.LineField, message.New("form.format"), message.New("form.format_hint"), t.own.Format)}, more...)...)
}

// withSetup reads the person's own puzzles, if there are any, and then calls use.
func (p *Practice) withSetup(c *command.Call, t tasks, use func(context.Context, session.Setup) (chat.Reply, error)) (command.Work, error) {
	setup := session.Setup{Problem: t.problem.Problem(), Rounds: t.rounds, Level: t.level}
	if t.ids != "" {
		t.own.Text = "```\n" + strings.ReplaceAll(t.ids, " ", "\n") + "\n```\n" + t.own.Text
	}
	if !t.own.Given(c) {
		return command.Work{Do: func(ctx context.Context) (chat.Reply, error) { return use(ctx, setup) }}, nil
	}
	work, err := p.Puzzles.WithPuzzles(c, t.own, func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error) {
		name := cmp.Or(t.problem, problems.Of(puzzles[0].ID()))
		switch i := slices.Index(p.unsettable(ctx, c, puzzles), true); {
		case !faults.IsZero():
			return chat.Reply{}, faults
		case i >= 0:
			return chat.Reply{}, message.New("start.withheld", i+1)
		case slices.ContainsFunc(puzzles, func(p *play.Puzzle) bool { return problems.Of(p.ID()) != name }):
			return chat.Reply{}, message.New("start.other_problem")
		}
		setup.Own, setup.Problem = puzzles, name.Problem()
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

type start struct {
	tasks
	time       duration
	kind, pace string
	size       problem.Size
}

func (a *start) Syntax() command.Syntax {
	return command.Named("practice start", a.roundsOption(), command.Level(&a.level), durationOption(&a.time, session.MaxTime),
		command.Choice("kind", &a.kind, append(problems.Kinds(), session.Mixed)...), command.Choice("pace", &a.pace, "auto", "manual"),
		command.File(&a.wantsFile).Described(message.New("option.own_file")), puzzles.ProblemOption(&a.problem), puzzles.FormatOption(&a.own.Format),
		puzzles.SizeOption(&a.size), command.Text("boards", &a.own.Text).Hidden().Blocks(), a.idsOption())
}

func (p *Practice) prepareStart(_ context.Context, c *command.Call, a *start) (command.Work, error) {
	if a.asksForFile(c) {
		return a.askForFile(c, &start{tasks: a.forForm(), time: a.time, kind: a.kind, pace: a.pace})
	}
	return p.withSetup(c, a.tasks, func(ctx context.Context, setup session.Setup) (_ chat.Reply, err error) {
		setup.Time, setup.Kind, setup.Size = time.Duration(a.time), a.kind, a.size
		if c.Place.Direct && setup.Level == 0 && setup.Own == nil {
			if setup.Level, err = p.ownLevel(ctx, c); err != nil {
				return chat.Reply{}, err
			}
		}
		return p.start(ctx, c, setup, a.pace == "manual")
	})
}

func (p *Practice) ownLevel(ctx context.Context, c *command.Call) (problem.Level, error) {
	results, err := p.Store.ResultsOf(ctx, c.Workspace(), c.Person)
	var played []session.Played
	for _, r := range results {
		if r.Level != 0 {
			played = append(played, session.Played{Level: r.Level, Solved: r.Solved(), Hints: r.Hints})
		}
	}
	return session.NextLevel(played), err
}

func (p *Practice) start(ctx context.Context, c *command.Call, setup session.Setup, manual bool) (chat.Reply, error) {
	rounds, err := setup.Deal(ctx, p.Seed)
	if err != nil {
		return chat.Reply{}, err
	}
	s := session.Start(newSessionID(), c.Place, c.Person, manual, rounds, p.Now())
	if len(setup.Own) > 0 && !c.Place.Direct {
		leads, err := c.IsLeader(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		s.Unranked = !leads
	}
	if err = p.create(ctx, c, s); errors.Is(err, store.ErrRunning) {
		err = message.New("start.running")
	}
	return done(c, message.New("start.done", len(rounds))), err
}

func newSessionID() string { return strings.ToLower(rand.Text()[:14]) }

// create stores a session and sends its first post at once, so that whoever asked
// learns if the bot cannot post here.
func (p *Practice) create(ctx context.Context, c *command.Call, s *session.Session) error {
	s.Locale = c.PostLocale()
	p.mu.Lock()
	poster := p.posters[s.Platform]
	p.mu.Unlock()
	if poster == nil {
		return errors.New("no poster is attached for " + s.Platform)
	}
	post, _ := s.Claim(p.Now())
	if err := p.Store.Create(ctx, s); err != nil {
		return err
	}
	p.secrets.Follow(s, p.Now())
	if failureOf(p.deliver(ctx, poster, s, post)) != session.Passing {
		return message.New("start.cannot_post")
	}
	return nil
}

// done confirms a command whose effect the channel sees anyway. After a message
// that would only be noise.
func done(c *command.Call, text message.Message) chat.Reply {
	if c.IsMessage() {
		return chat.Reply{}
	}
	return c.Tell(text)
}
