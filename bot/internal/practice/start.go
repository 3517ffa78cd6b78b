package practice

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/boards"
	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/syllabus"
	"github.com/bombgrid/bombgrid/bot/internal/words"
	"github.com/bombgrid/bombgrid/solver/generate"
)

type start struct {
	problem    syllabus.Name
	rounds     int
	level      generate.Level
	time       duration
	kind, pace string
	wantsFile  bool
	own        boards.Source
	ids        string
}

func (a *start) Syntax() command.Syntax {
	rounds := command.Value("rounds", &a.rounds, parseRounds).Bare(isNumber)
	rounds.Kind = chat.IntegerOption
	ids := command.Value("ids", &a.ids, func(text string) (string, error) {
		_, err := syllabus.Puzzles(text)
		return text, err
	})
	return command.Named("practice start", rounds, command.Level(&a.level), durationOption(&a.time),
		command.Choice("kind", &a.kind, append(syllabus.Kinds(), session.Mixed)...), command.Choice("pace", &a.pace, "auto", "manual"),
		command.File(&a.wantsFile).Described(words.Say("option.own_file")), boards.ProblemOption(&a.problem), boards.FormatOption(&a.own.Format),
		command.Text("boards", &a.own.Text).Hidden(), ids.Hidden().Bare(nil))
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

func parseRounds(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(text), " rounds"), " round")))
	if err != nil {
		return 0, words.Say("options.no_number", "rounds", words.Quoted(text))
	}
	if n < 1 || n > session.MaxRounds {
		return 0, words.Say("start.bad_rounds", session.MaxRounds)
	}
	return n, nil
}

// duration prints as people type it.
type duration time.Duration

func (d duration) String() string { return words.Span(time.Duration(d)) }

var durationPart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([\d.]+) ?(?:(h)(?:ours?)?|(m)(?:in(?:ute)?s?)?|(s)(?:ec(?:ond)?s?)?) ?`)
})

// durationOption reads a time such as "90s", "2m" or "1 hour".
func durationOption(field *duration) command.Option {
	return command.Value("time", field, func(text string) (duration, error) {
		d, err := time.ParseDuration(durationPart().ReplaceAllString(strings.ToLower(strings.TrimSpace(text)), "$1$2$3$4"))
		if err != nil || d < session.MinTime || d > session.MaxTime {
			return 0, words.Say("start.bad_time", words.Quoted(text))
		}
		return duration(d), nil
	}).Bare(func(word string) bool { return command.StartsWithDigit(word) && !strings.Contains(word, "x") })
}

func (p *Practice) prepareStart(_ context.Context, c *command.Call, a *start) (command.Work, error) {
	setup := session.Setup{Problem: a.problem.Problem(), Rounds: a.rounds, Level: a.level, Time: time.Duration(a.time), Kind: a.kind}
	if a.own.Text += strings.ReplaceAll(a.ids, " ", "\n"); a.own.Given(c) {
		work, err := p.Boards.WithPuzzles(c, a.own, func(ctx context.Context, puzzles []problem.Puzzle, faults words.Phrase) (chat.Reply, error) {
			if !faults.IsZero() {
				return chat.Reply{}, faults
			}
			if i := slices.Index(p.Withheld(ctx, c.Place, puzzles), true); i >= 0 {
				return chat.Reply{}, words.Say("start.withheld", i+1)
			}
			name := cmp.Or(a.problem, syllabus.Of(puzzles[0].ID()))
			if slices.ContainsFunc(puzzles, func(p problem.Puzzle) bool { return syllabus.Of(p.ID()) != name }) {
				return chat.Reply{}, words.Say("start.other_problem")
			}
			setup.Own, setup.Problem = puzzles, name.Problem()
			return p.start(ctx, c, setup, a.pace == "manual")
		})
		work.Large = true // whatever the boards' size, since each may take a search
		return work, err
	}
	if a.wantsFile || a.own.Format != "" || c.Via == chat.ViaForm {
		a.wantsFile, a.problem = true, "" // the file says which
		return c.Ask(words.Say("start.title"), a, words.Say("start.missing"),
			c.Field("file", chat.FileField, words.Say("start.field_file"), words.Phrase{}, ""),
			c.Field("boards", chat.ParagraphField, words.Say("start.field_boards"), words.Phrase{}, ""))
	}
	return command.Work{Do: func(ctx context.Context) (chat.Reply, error) { return p.start(ctx, c, setup, a.pace == "manual") }}, nil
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
	if err = p.create(ctx, s); errors.Is(err, store.ErrRunning) {
		err = words.Say("start.running")
	}
	return done(c, words.Say("start.done", len(rounds))), err
}

func newSessionID() string { return strings.ToLower(rand.Text()[:14]) }

// create stores a session and sends its first post at once, so that whoever asked
// learns if the bot cannot post here.
func (p *Practice) create(ctx context.Context, s *session.Session) error {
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
		return words.Say("start.cannot_post")
	}
	return nil
}

// done confirms a command whose effect the channel sees anyway. After a message
// that would only be noise.
func done(c *command.Call, text words.Phrase) chat.Reply {
	if c.IsMessage() {
		return chat.Reply{}
	}
	return c.Tell(text)
}
