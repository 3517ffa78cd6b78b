package practice

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// opponentWait is how long a challenge waits to learn who it is for.
const opponentWait = 3 * time.Second

// duelMode is a race of two people. Its posts never show a rating.
type duelMode struct {
	defaults
	p *Practice
}

type duel struct {
	tasks
	person          class.Mention
	of              problems.Name
	accept, decline string // the id of a challenge
	resign, confirm string // the id of a duel
}

func (a *duel) Syntax() command.Syntax {
	person := class.PersonOption(&a.person).Bare(func(word string) bool { return strings.Contains(word, "@") })
	return command.Named("duel", person.Described(message.New("option.opponent")), puzzles.ProblemOption(&a.of),
		command.Level(&a.level), a.roundsOption().Described(message.New("option.duel_rounds")),
		command.Text("accept", &a.accept).Hidden(), command.Text("decline", &a.decline).Hidden(),
		command.Text("resign", &a.resign).Hidden(), command.Text("confirm", &a.confirm).Hidden())
}

func (p *Practice) duel(ctx context.Context, c *command.Call, a *duel) (chat.Reply, error) {
	switch {
	case a.accept != "":
		return c.Say("duel.you_accepted"), p.accept(ctx, c, a.accept)
	case a.decline != "":
		return c.Say("duel.called_off"), p.changeDuel(ctx, c, a.decline, (*session.Session).Decline)
	case a.resign != "":
		return p.askToResign(ctx, c, a.resign)
	case a.confirm != "":
		return c.Say("duel.you_resigned"), p.changeDuel(ctx, c, a.confirm, (*session.Session).Resign)
	}
	return done(c, message.New("duel.sent")), p.challenge(ctx, c, a)
}

func (p *Practice) challenge(ctx context.Context, c *command.Call, a *duel) error {
	opponent := string(a.person)
	name, err := opponentName(ctx, c, opponent)
	if err != nil {
		return err
	}
	earlier, err := p.Store.DuelsSince(ctx, c.Workspace(), c.Person, opponent, p.Now().Add(-session.ChallengeMemory))
	if err != nil {
		return err
	}
	if err := session.MayChallenge(earlier, c.Person, opponent, p.Now()); err != nil {
		return err
	}
	rounds, err := session.Setup{Problems: []*problem.Problem{a.of.Problem()}, Level: a.level, Rounds: cmp.Or(a.rounds, session.DuelRounds)}.Deal(ctx, p.Seed)
	if err != nil {
		return err
	}
	s := session.Challenge(newSessionID(), c.Place, c.Person, opponent, rounds, p.Now())
	for side, name := range []string{p.displayName(ctx, c), name} {
		if err := p.Store.SetName(ctx, c.Workspace(), s.Players()[side], name); err != nil {
			return err
		}
		s.Duel.Names[side] = cmp.Or(name, s.Players()[side])
	}
	if err = p.create(ctx, c, s); errors.Is(err, store.ErrRunning) {
		return message.New("duel.they_are_busy")
	}
	return err
}

// opponentName refuses whoever cannot be challenged. It gives "" where the platform has no names.
func opponentName(ctx context.Context, c *command.Call, opponent string) (string, error) {
	switch {
	case c.Place.Direct:
		return "", message.New("duel.in_channel")
	case opponent == "":
		return "", message.New("duel.who")
	case opponent == c.Person:
		return "", message.New("duel.yourself")
	case c.Profiles == nil:
		return "", nil
	}
	ctx, cancel := context.WithTimeout(ctx, opponentWait)
	defer cancel()
	profile, found := c.Profiles(ctx, []string{opponent})[opponent]
	if !found {
		return "", message.New("duel.not_found")
	} else if profile.Bot {
		return "", message.New("duel.bot")
	}
	return message.Quoted(profile.Name), nil
}

func (p *Practice) accept(ctx context.Context, c *command.Call, id string) error {
	s, err := p.namedIn(ctx, c, session.DuelMode, id)
	if err != nil {
		return err
	}
	var ratings [2]rating.Rating
	of := duelProblem(s)
	for side, person := range s.Players() {
		history, err := p.Store.History(ctx, s.Platform, person)
		if err != nil {
			return err
		}
		now, _ := history.Replay()
		ratings[side] = now.In(of)
	}
	_, err = p.update(ctx, id, func(s *session.Session, entries store.Entries) error {
		if err := s.Accept(c.Person, c.Arrived, p.Now()); err != nil {
			return err
		}
		return entries.Stake(ctx, of, ratings, p.Now())
	})
	return err
}

func (p *Practice) askToResign(ctx context.Context, c *command.Call, id string) (chat.Reply, error) {
	s, err := p.namedIn(ctx, c, session.DuelMode, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Offer(message.New("duel.resign_ask"), c.Button(message.New("duel.resign_yes"), &duel{confirm: id})), s.MayResign(c.Person)
}

func (p *Practice) changeDuel(ctx context.Context, c *command.Call, id string, change func(s *session.Session, person string, asked, now time.Time) error) error {
	_, err := p.namedIn(ctx, c, session.DuelMode, id)
	if err == nil {
		_, err = p.update(ctx, id, func(s *session.Session, _ store.Entries) error { return change(s, c.Person, c.Arrived, p.Now()) })
	}
	return err
}

func duelProblem(s *session.Session) string {
	return string(problems.Of(s.Rounds[0].Puzzles()[0].ID()))
}

// judged makes a wrong answer cost a wait. Where each tap is judged, so does a pick that breaks a rule.
func (m duelMode) judged(c *command.Call, t *turn, tap picks.Tap, v play.Verdict) {
	if v.Grade == problem.Right {
		t.session.Take(t.round, c.Person, c.Arrived, m.p.Now())
	} else if t.whole || v.Illegal && tap.Drop == "" {
		t.session.Penalise(t.round, c.Person, c.Arrived)
	}
}

func (duelMode) scores() bool { return false }

func (duelMode) title(s *session.Session, r *session.Round) message.Message {
	return message.New("duel.round", r.Number, s.Total)
}

// While a duel is on, and just after, a typed answer must not be taken for one to something else.
func (m duelMode) meantRound(s *session.Session, arrived time.Time) (*session.Round, error) {
	if r := s.RoundAt(arrived); r != nil || !s.Duel.Accepted {
		return r, nil
	}
	if r := s.Round(s.Current); running(s) || r != nil && arrived.Sub(r.Deadline) < session.Pause {
		return nil, m.notOpen(s, s.Current)
	}
	return nil, nil
}

func (duelMode) notOpen(s *session.Session, number int) error {
	if _, taken := s.Duel.Takers[number]; taken {
		return message.New("duel.taken", number)
	}
	return message.New("duel.not_open")
}

func (duelMode) frame(_ context.Context, c *command.Call, t turn, _ bool) frame {
	f := frame{heading: t.heading(c)}
	if until := t.session.WaitsUntil(t.round, c.Person, c.Arrived); t.entry.Solved() {
		f.rules = message.New("duel.you_take")
	} else if !until.IsZero() {
		f.rules = message.New("duel.wrong", secondsUntil(until, c))
	}
	return f
}

func secondsUntil(until time.Time, c *command.Call) int {
	return int((until.Sub(c.Arrived) + time.Second - 1) / time.Second)
}

func (m duelMode) status(_ context.Context, c *command.Call, s *session.Session) (message.Message, []chat.Button, error) {
	switch {
	case !running(s):
		return message.Message{}, nil, nil
	case !s.Duel.Accepted:
		return challengeText(s, player(s, 1)), challengeButtons(c.Localizer, s), nil
	}
	text, resign := message.Lines(message.New("duel.yours"), standing(s, s.Current)), resignButton(c.Localizer, s)
	if s.Playing() {
		return text, []chat.Button{c.MainButton(message.New("duel.answer"), openAnswer(s, s.Round(s.Current))), resign}, nil
	}
	return text.Line("result.next_begins", s.Current+1, s.Due), []chat.Button{resign}, nil
}
