package practice

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
)

// why asks about the sign-up that a button names, or else the channel's.
type why struct{ id string }

func (a *why) Syntax() command.Syntax {
	return command.Named("signup why", command.Text("id", &a.id).Hidden())
}

func (p *Practice) why(ctx context.Context, c *command.Call, a *why) (chat.Reply, error) {
	s, err := p.signupFor(ctx, c, a.id)
	switch {
	case err != nil:
	case running(s):
		err = message.New("signup.still_open", s.Signup.Closes)
	case s.Signup.Outcome == nil: // its post is still on the way
		s, _, err = p.settled(ctx, s.ID)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	r, err := p.Store.Ranking(ctx, s.ID, c.Person)
	if err != nil || len(r.Choices) == 0 {
		return c.Say("signup.no_ranking"), err
	}
	lines, closing := reasons(s.Signup, r)
	reply := chat.Reply{Parts: []chat.Part{figures.Lines(c.Language, lines, rankingRoom)}}
	if !closing.IsZero() {
		reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(closing)})
	}
	return reply, nil
}

// reasons tells a person what they have and what became of their better choices, and then why. It speaks of others only in counts.
func reasons(s session.Signup, r session.Ranking) (lines []message.Message, closing message.Message) {
	missed := r.Choices
	switch rank := slices.Index(r.Choices, r.Given); {
	case rank == 0:
		return []message.Message{message.New("signup.got_first", s.Options[r.Given])}, closing
	case rank > 0:
		missed, lines, closing = missed[:rank], append(lines, message.New("signup.got_later", s.Options[r.Given], rank+1)), message.New("signup.why_later")
	default:
		if r.Rivals > 0 {
			closing = message.New("signup.shortage", r.Rivals, message.New("allocation.seats", r.Seats))
		}
		lines, closing = append(lines, message.New("signup.got_none")), message.Sentences(closing, message.New("signup.why_none", s.Options[missed[0]]))
	}
	for rank, option := range missed {
		line := message.New("signup.full", rank+1, s.Options[option], message.New("allocation.seats", s.Seats[option]))
		if others, told := s.Outcome.Keen(option, rank); told {
			line = line.And("signup.keen", others)
		}
		lines = append(lines, line)
	}
	return lines, closing
}
