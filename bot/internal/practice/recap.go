package practice

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// recapRounds is how many missed rounds a recap lists.
const recapRounds = 5

// recapPost gives the final standings, and what people missed. name gives a round's
// title in that list, and the label of its Explain button.
func (p *Practice) recapPost(ctx context.Context, v command.Localizer, s *session.Session, heading, allSolved message.Message,
	name func(*session.Round) (title, label message.Message),
) (chat.Reply, error) {
	standings, err := p.Store.SessionStandings(ctx, s.ID, s.Current)
	if err != nil || len(standings) == 0 {
		return v.Tell(heading), err
	}
	misses, err := p.misses(ctx, s)
	if err != nil {
		return chat.Reply{}, err
	}
	text := message.Lines(heading, records.Table(message.New("standings.final"), standings, sessionRanks))
	if len(misses) == 0 {
		return v.Tell(message.Lines(text, allSolved)), nil
	}
	text = text.Line("recap.missed")
	var buttons []chat.Button
	for _, m := range misses[:min(len(misses), recapRounds)] {
		title, label := name(&m.round)
		text = message.Lines(text, m.text(title))
		buttons = p.Puzzles.AddExplain(ctx, v, s.Place, buttons, m.round.Puzzles()[0], label)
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

func (m miss) text(title message.Message) message.Message {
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
