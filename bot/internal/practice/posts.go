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
)

// How many people a message names, so that it fits with the longest names.
const (
	namedSolvers = 12
	sessionRanks = 10
)

// writePost words a post from the session as it stands.
func (p *Practice) writePost(ctx context.Context, s *session.Session, post session.Post) (chat.Reply, error) {
	v := p.Localizer(s.Place, s.Locale)
	reply, err := p.modes[s.Mode].post(ctx, v, s, post)
	reply.Locale = v.Locale()
	return reply, err
}

func (p *Practice) roundWithEntries(ctx context.Context, s *session.Session, number int) (*session.Round, []session.Entry, error) {
	r := s.Round(number)
	if r == nil {
		return nil, nil, fmt.Errorf("round %d is not at hand", number)
	}
	entries, err := p.Store.RoundEntries(ctx, s.ID, number)
	return r, entries, err
}

func solvers(entries []session.Entry) []session.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e session.Entry) bool { return !e.Solved() })
}

// roundPost poses a round. While it is open, the controls follow its Answer and Hint buttons.
func (p *Practice) roundPost(ctx context.Context, v command.Localizer, s *session.Session, number int, controls ...chat.Button) (chat.Reply, error) {
	r, entries, err := p.roundWithEntries(ctx, s, number)
	if err != nil {
		return chat.Reply{}, err
	}
	solved := len(solvers(entries))
	figure, text := r.Pose(), message.New("join.bold", p.modes[s.Mode].title(s, r))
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
		buttons = append([]chat.Button{answerButton(v, s, r), hintButton(v, &hint{which: which{round: id}})}, controls...)
	}
	if !s.Direct {
		figure.Text = message.Sentences(figure.Text, tally)
	}
	reply := figures.Reply(figure, v.Language, "round", p.Log)
	if reply.Buttons = command.Rows(buttons); figure.File != nil {
		reply.Files = []chat.Attachment{{Name: fmt.Sprintf("round-%d.txt", r.Number), Data: figure.File}}
	}
	return reply, nil
}

// resultPost shows a closed round's solution and who found it, and then the mode's own text and controls.
func (p *Practice) resultPost(ctx context.Context, v command.Localizer, s *session.Session, number int, more message.Message, controls ...chat.Button) (chat.Reply, error) {
	r, entries, err := p.roundWithEntries(ctx, s, number)
	if err != nil {
		return chat.Reply{}, err
	}
	solution, err := r.Solution(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	solution.Text = message.Sentences(message.New("result.title", p.modes[s.Mode].title(s, r)), solution.Text)
	var buttons []chat.Button
	for i, puzzle := range r.Puzzles() {
		buttons = p.Puzzles.AddExplain(ctx, v, s.Place, buttons, puzzle, puzzles.Numbered(i, len(r.Puzzles())))
	}
	reply := v.Offer(message.Lines(solversText(entries), more), append(buttons, controls...)...)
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
