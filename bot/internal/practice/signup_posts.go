package practice

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/cell"
)

// listRoom is how many of a post's characters go to its list.
const listRoom = 1100

// signupMode is options that people rank until a deadline.
type signupMode struct {
	defaults
	p *Practice
}

func signupHeading(s *session.Session) message.Message {
	if s.Signup.Title == "" {
		return message.New("signup.heading")
	}
	return message.New("signup.titled", s.Signup.Title)
}

func (m signupMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	if post.Kind == session.RecapPost {
		return m.p.outcomePost(ctx, v, s.ID)
	}
	lines := []message.Message{signupHeading(s)}
	for option, name := range s.Signup.Options {
		lines = append(lines, message.New("signup.option", name, message.New("allocation.seats", s.Signup.Seats[option])))
	}
	people, err := m.p.Store.CountRankings(ctx, s.ID)
	reply := v.Tell(message.New("signup.intro_closed", s.Signup.Closes))
	if running(s) {
		reply = v.Offer(message.New("signup.intro", s.Signup.Closes).Line("signup.so_far", people), rankButton(v, s))
	}
	reply.Parts = append([]chat.Part{figures.Lines(v.Language, lines, listRoom)}, reply.Parts...)
	return reply, err
}

func rankButton(v command.Localizer, s *session.Session) chat.Button {
	return v.MainButton(message.New("signup.rank"), &choose{id: s.ID})
}

// settled places the people of a closed sign-up, unless that is done, and gives it with its rankings.
func (p *Practice) settled(ctx context.Context, id string) (_ *session.Session, rankings []session.Ranking, _ error) {
	s, err := p.update(ctx, id, func(s *session.Session, entries store.Entries) (err error) {
		if rankings, err = entries.Rankings(ctx); err != nil || s.Signup.Outcome != nil {
			return err
		}
		if err := s.Signup.Settle(ctx, rankings); err != nil {
			return err
		}
		return entries.PutOutcomes(ctx, rankings, p.Now())
	})
	return s, rankings, err
}

func (p *Practice) outcomePost(ctx context.Context, v command.Localizer, id string) (chat.Reply, error) {
	s, rankings, err := p.settled(ctx, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(rankings) == 0 {
		return v.Tell(signupHeading(s).Line("signup.nobody")), nil
	}
	slices.SortStableFunc(rankings, func(a, b session.Ranking) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	names := map[int][]message.Message{}
	for _, r := range rankings {
		names[r.Given] = append(names[r.Given], records.Name(r.Person, r.Name))
	}
	leftOut := names[allocation.None]
	summary := message.New("allocation.placed", len(rankings)-len(leftOut), len(rankings))
	if s.Signup.TellsRanks() {
		summary = message.Sentences(summary, allocation.Tally(s.Signup.Outcome.ByRank))
	}
	var lines []message.Message
	for option, name := range s.Signup.Options {
		if people := names[option]; len(people) > 0 {
			lines = append(lines, message.New("signup.has", name, message.List(people, len(people))))
		}
	}
	if len(leftOut) > 0 {
		lines = append(lines, message.New("allocation.left_out", message.List(leftOut, len(leftOut))))
	}
	reply := v.Offer(message.Lines(signupHeading(s).And("signup.is_closed"), summary), v.MainButton(message.New("signup.why"), &why{s.ID}))
	reply.Parts = append(reply.Parts, figures.Lines(v.Language, lines, listRoom))
	reply.Files, err = outcomeFile(s.Signup, rankings)
	return reply, err
}

// outcomeFile is public, and so has no ranks.
func outcomeFile(s session.Signup, rankings []session.Ranking) ([]chat.Attachment, error) {
	file, err := csvfiles.NewWriter("bombgrid-signup", []string{"person", "name", "option"}, csvfiles.Limits{File: chat.MaxFileBytes, Total: chat.MaxFileBytes}, s.Closes)
	if err != nil {
		return nil, err
	}
	for _, r := range rankings {
		row := []string{cell.AsText(r.Person), cell.AsText(r.Name), ""}
		if r.Given != allocation.None {
			row[2] = cell.AsText(s.Options[r.Given])
		}
		if err := file.Write(row); err != nil {
			return nil, err
		}
	}
	return file.Close()
}

func (signupMode) status(_ context.Context, c *command.Call, s *session.Session) (message.Message, []chat.Button, error) {
	if !running(s) {
		return message.Message{}, nil, nil
	}
	return message.New("signup.started", s.Signup.Closes), []chat.Button{rankButton(c.Localizer, s)}, nil
}

// The rest of a mode is about rounds.

func (signupMode) title(*session.Session, *session.Round) (none message.Message) { return none }

func (signupMode) meantRound(*session.Session, time.Time) (*session.Round, error) { return nil, nil }
