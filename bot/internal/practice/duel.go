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
	"github.com/bombgrid/bombgrid/bot/internal/figures"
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
}

func (a *duel) Syntax() command.Syntax {
	person := class.PersonOption(&a.person).Bare(func(word string) bool { return strings.Contains(word, "@") })
	return command.Named("duel", person.Described(message.New("option.opponent")), puzzles.ProblemOption(&a.of),
		command.Level(&a.level), a.roundsOption().Described(message.New("option.duel_rounds")),
		command.Text("accept", &a.accept).Hidden(), command.Text("decline", &a.decline).Hidden())
}

func (p *Practice) duel(ctx context.Context, c *command.Call, a *duel) (chat.Reply, error) {
	switch {
	case a.accept != "":
		return c.Say("duel.you_accepted"), p.accept(ctx, c, a.accept)
	case a.decline != "":
		return c.Say("duel.called_off"), p.decline(ctx, c, a.decline)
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

func (p *Practice) decline(ctx context.Context, c *command.Call, id string) error {
	_, err := p.namedIn(ctx, c, session.DuelMode, id)
	if err == nil {
		_, err = p.update(ctx, id, func(s *session.Session, _ store.Entries) error { return s.Decline(c.Person, c.Arrived, p.Now()) })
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
	case s.Playing():
		return message.Lines(message.New("duel.yours"), standing(s, s.Current)), []chat.Button{c.MainButton(message.New("duel.answer"), openAnswer(s, s.Round(s.Current)))}, nil
	}
	return message.Lines(message.New("duel.yours"), standing(s, s.Current)).Line("result.next_begins", s.Current+1, s.Due), nil, nil
}

func player(s *session.Session, side int) message.Message {
	if person := s.Players()[side]; person != "" {
		return class.Name(person, s.Duel.Names[side])
	}
	return message.New("duel.someone")
}

func standing(s *session.Session, round int) message.Message {
	taken := s.Duel.Taken(round)
	return message.New("duel.standing", player(s, 0), taken[0], player(s, 1), taken[1])
}

func challengeText(s *session.Session, opponent message.Message) message.Message {
	return message.New("duel.challenge", player(s, 0), opponent).And("duel.terms", s.Total, duelProblem(s)).Line("duel.lapses", s.Due)
}

func challengeButtons(v command.Localizer, s *session.Session) []chat.Button {
	return []chat.Button{v.MainButton(message.New("duel.accept"), &duel{accept: s.ID}), v.Button(message.New("duel.decline"), &duel{decline: s.ID})}
}

func (m duelMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	switch post.Kind {
	case session.IntroPost:
		return challengePost(v, s, post), nil
	case session.RoundPost:
		return m.roundPost(v, s, s.Round(post.Round)), nil
	case session.ResultPost:
		text := standing(s, post.Round)
		if s.Phase == session.Waiting && s.Current == post.Round {
			text = text.Line("result.next_begins", post.Round+1, s.Due)
		}
		return m.p.resultPost(ctx, v, s, post.Round, text)
	}
	score, rated := s.Score(0)
	text := message.New("duel.drawn")
	switch {
	case !rated:
		return v.Tell(message.New("duel.no_result", player(s, 0), player(s, 1))), nil
	case score == 1:
		text = message.New("duel.won", player(s, 0))
	case score == 0:
		text = message.New("duel.won", player(s, 1))
	}
	return v.Tell(message.Lines(text, standing(s, s.Total)).Line("duel.rated")), nil
}

func challengePost(v command.Localizer, s *session.Session, post session.Post) chat.Reply {
	opponent := player(s, 1)
	switch {
	case s.Duel.Accepted:
		return v.Tell(message.New("duel.accepted", player(s, 0), opponent).And("duel.terms", s.Total, duelProblem(s)))
	case !running(s):
		return v.Tell(message.New("duel.not_played", player(s, 0), opponent)) // the channel is not told who said no
	case post.Message == "" && post.Tries == 1: // an edit or a second try could ping again
		opponent = message.Join(chat.Text{{Style: chat.Ping, Text: s.Opponent}})
	}
	return v.Offer(challengeText(s, opponent), challengeButtons(v, s)...)
}

func (m duelMode) roundPost(v command.Localizer, s *session.Session, r *session.Round) chat.Reply {
	figure, buttons := r.Pose(), []chat.Button(nil)
	text := message.Lines(message.New("join.bold", m.title(s, r)).And("round.level", r.Level.Name()), standing(s, r.Number-1), figure.Text)
	if r.Number == 1 {
		text = message.Lines(text, r.Rules()).Line("duel.rules", int(session.WrongWait.Seconds()))
	}
	if figure.Text = text.Line("round.closed"); !r.Closed {
		figure.Text, buttons = text.Line("round.closes", s.Deadline(r, m.p.Now())), []chat.Button{answerButton(v, s, r)}
	}
	reply := figures.Reply(figure, v.Language, "round", m.p.Log)
	reply.Buttons = command.Rows(buttons)
	return reply
}
