package practice

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// How many people a message names, so that it fits with the longest names.
const (
	namedSolvers = 12
	sessionRanks = 10
	recapRounds  = 5
)

// writePost words a post from the session as it stands.
func (p *Practice) writePost(ctx context.Context, s *session.Session, post session.Post) (reply chat.Reply, _ error) {
	v := p.Localizer(s.Place, s.Locale)
	defer func() { reply.Locale = v.Locale() }()
	switch {
	case s.Homework != nil && (post.Kind != session.RecapPost || s.Homework.Lesson > 0):
		return p.homeworkPost(ctx, v, s, post)
	case post.Kind == session.IntroPost && s.Daily != nil:
		return v.Tell(message.New("daily.intro", s.Daily.Phrase())), nil
	case post.Kind == session.IntroPost:
		return v.Offer(message.New("session.intro", s.Total), beginButton(v, s, 1)), nil
	case post.Kind == session.RecapPost:
		return p.recapPost(ctx, v, s)
	}
	r := s.Round(post.Round)
	if r == nil {
		return chat.Reply{}, fmt.Errorf("round %d is not at hand", post.Round)
	}
	entries, err := p.Store.RoundEntries(ctx, s.ID, r.Number)
	if err != nil {
		return chat.Reply{}, err
	}
	if post.Kind == session.RoundPost {
		return p.roundPost(v, s, r, len(solvers(entries))), nil
	}
	return p.resultPost(ctx, v, s, r, entries)
}

func solvers(entries []session.Entry) []session.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e session.Entry) bool { return !e.Solved() })
}

func beginButton(v command.Localizer, s *session.Session, number int) chat.Button {
	button := v.Button(message.New("session.begin", number), &next{target{waiting: roundID{s.ID, number}}})
	button.On = s.Manual
	return button
}

func (p *Practice) roundPost(v command.Localizer, s *session.Session, r *session.Round, solved int) chat.Reply {
	figure, text := r.Pose(), message.New("join.bold", roundTitle(s, r))
	if r.Level != 0 {
		text = text.And("round.level", r.Level.Name())
	}
	if text = message.Lines(text, figure.Text); r.Number == 1 {
		text = message.Lines(text, r.Rules())
	}
	// In a mixed session each round scores in its own way.
	if r.Number == 1 || slices.ContainsFunc(s.Rounds, func(other session.Round) bool { return other.Record().Kind != r.Record().Kind }) {
		near, weak := r.PartCredit()
		text = text.Line("round.points", session.RightPoints, session.NearPoints, near, session.WeakPoints, weak)
	}
	if r.Number == 1 && s.Unranked {
		text = text.Line("round.unranked")
	}
	var buttons []chat.Button
	tally := message.New("round.so_far", solved)
	if id := (roundID{s.ID, r.Number}); r.Closed {
		figure.Text, tally = text.Line("round.closed"), message.New("round.solved_by", solved)
	} else {
		figure.Text = text.Line("round.closes", s.Deadline(r, p.Now()))
		if buttons = []chat.Button{answerButton(v, s, r), hintButton(v, &hint{which: which{round: id}})}; s.Daily == nil {
			buttons = append(buttons, v.Button(message.New("round.next"), &next{target{open: id}}), v.Button(message.New("round.extend"), &extend{target: target{open: id}}))
		}
	}
	if !s.Direct {
		figure.Text = message.Sentences(figure.Text, tally)
	}
	reply := figures.Reply(figure, v.Language, "round", p.Log)
	if reply.Buttons = command.Rows(buttons); figure.File != nil {
		reply.Files = []chat.Attachment{{Name: fmt.Sprintf("round-%d.txt", r.Number), Data: figure.File}}
	}
	return reply
}

func (p *Practice) resultPost(ctx context.Context, v command.Localizer, s *session.Session, r *session.Round, entries []session.Entry) (chat.Reply, error) {
	solution, err := r.Solution(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	solution.Text = message.Sentences(message.New("result.title", roundTitle(s, r)), solution.Text)
	var buttons []chat.Button
	for i, puzzle := range r.Puzzles() {
		buttons = p.Puzzles.AddExplain(ctx, v, s.Place, buttons, puzzle, puzzles.Numbered(i, len(r.Puzzles())))
	}
	text := solversText(entries)
	if s.Daily == nil && s.Phase != session.Ended {
		standings, err := p.Store.SessionStandings(ctx, s.ID, r.Number)
		if err != nil {
			return chat.Reply{}, err
		}
		text = message.Lines(text, records.Table(message.New("standings.title"), standings, sessionRanks))
		if s.Phase == session.Waiting && s.Current == r.Number {
			if buttons = append(buttons, beginButton(v, s, r.Number+1)); !s.Manual {
				text = text.Line("result.next_begins", r.Number+1, s.Due)
			}
		}
	}
	reply := v.Offer(text, buttons...)
	reply.Parts = append(figures.Reply(solution, v.Language, "solution", p.Log).Parts, reply.Parts...)
	return reply, nil
}

func solversText(entries []session.Entry) message.Message {
	var names []message.Message
	for _, e := range solvers(entries) {
		name := records.Name(e.Person, e.Name)
		if e.Streak > 1 {
			name = name.And("result.streak", e.Streak)
		}
		names = append(names, name)
	}
	switch {
	case len(entries) == 0:
		return message.New("result.nobody_answered")
	case len(entries) == 1 && len(names) == 1:
		return message.New("round.solved_by", names[0])
	case len(entries) == 1:
		return message.New("result.not_solved")
	case len(names) == 0:
		return message.New("result.nobody_solved", len(entries))
	}
	return message.New("result.solved_by", len(names), len(entries), message.List(names, namedSolvers))
}

func (p *Practice) recapPost(ctx context.Context, v command.Localizer, s *session.Session) (chat.Reply, error) {
	text := message.New("recap.over")
	switch {
	case s.Homework != nil:
		text = message.New("homework.recap")
	case s.Ending == session.Stopped:
		text = message.New("recap.stopped")
	case s.Ending == session.Deserted:
		text = message.New("recap.deserted")
	}
	standings, err := p.Store.SessionStandings(ctx, s.ID, s.Current)
	if err != nil || len(standings) == 0 {
		return v.Tell(text), err
	}
	misses, err := p.misses(ctx, s)
	if err != nil {
		return chat.Reply{}, err
	}
	if text = message.Lines(text, records.Table(message.New("standings.final"), standings, sessionRanks)); len(misses) == 0 {
		return v.Tell(text.Line("recap.all_solved")), nil
	}
	text = text.Line("recap.missed")
	var buttons []chat.Button
	for _, m := range misses[:min(len(misses), recapRounds)] {
		text = message.Lines(text, m.text(s))
		which := message.New("recap.round", m.round.Number)
		if s.Homework != nil {
			which = message.Join(m.round.Number)
		}
		buttons = p.Puzzles.AddExplain(ctx, v, s.Place, buttons, m.round.Puzzles()[0], which)
	}
	return v.Offer(text, buttons...), nil
}

// miss is a round that some of its players did not solve.
type miss struct {
	round                       session.Round
	players, missed, near, soft int
}

// misses lists such rounds, the most missed first.
func (p *Practice) misses(ctx context.Context, s *session.Session) ([]miss, error) {
	rounds, err := p.Store.Rounds(ctx, s.ID, s.Current)
	if err != nil {
		return nil, err
	}
	var misses []miss
	for _, r := range rounds {
		entries, err := p.Store.RoundEntries(ctx, s.ID, r.Number)
		if err != nil {
			return nil, err
		}
		m := miss{round: r, players: len(entries)}
		for _, e := range slices.DeleteFunc(entries, session.Entry.Solved) {
			if m.missed++; e.Grade == problem.Near {
				m.near++
			}
			if e.Soft {
				m.soft++
			}
		}
		if r.Closed && m.missed > 0 {
			misses = append(misses, m)
		}
	}
	slices.SortStableFunc(misses, func(a, b miss) int { return b.missed - a.missed })
	return misses, nil
}

func (m miss) text(s *session.Session) message.Message {
	title := message.New("recap.round_of_kind", m.round.Number, records.KindName(m.round.Record().Kind))
	if s.Homework != nil {
		title = roundTitle(s, &m.round)
	}
	text := message.New("recap.miss", title, m.missed, m.players)
	if m.players == 1 {
		text = message.New("recap.miss_alone", title)
	}
	if m.near > 0 {
		text = text.And("recap.near", m.near)
	}
	if m.soft > 0 {
		text = text.And("recap.soft", m.soft)
	}
	return text
}
