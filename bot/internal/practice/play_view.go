package practice

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// openAnswer opens the view to tap in or, where each tap would be a try, the form.
func openAnswer(s *session.Session, r *session.Round) *answer {
	a := &answer{which: turn{session: s, round: r}.id()}
	if r.Tries() > 0 {
		a.Do = picks.TypeIt
	}
	return a
}

func answerButton(v command.Localizer, s *session.Session, r *session.Round) chat.Button {
	return v.MainButton(message.New("play.answer"), openAnswer(s, r))
}

func hintButton(v command.Localizer, a *hint) chat.Button {
	return v.Button(message.New("play.hint", session.HintCost), a)
}

func roundTitle(s *session.Session, r *session.Round) message.Message {
	switch {
	case s.Daily != nil:
		return message.New("daily.title", r.Number)
	case s.Homework != nil:
		return message.New("homework.task", r.Number)
	case s.Direct && s.Total == 1:
		return message.New("round.only")
	}
	return message.New("round.title", r.Number, s.Total)
}

// show gives a person their own answer and its verdict. A view has the picks to tap
// on; a message has a button that opens one.
func (p *Practice) show(ctx context.Context, c *command.Call, t turn, view bool) (chat.Reply, error) {
	r, v := t.round, c.Localizer
	p.noteShown(ctx, c, t.session)
	draft, err := r.Read(t.entry.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict, input := r.Judge(draft), r.Editor(draft)
	verdict.Text = t.around(c, verdict.Text, view)
	figure, offer := r.Draw(draft, verdict), chat.Reply{}
	var row []chat.Button
	if !r.Closed && !t.entry.Solved() && !r.OutOfTries(t.entry) {
		row = []chat.Button{answerButton(v, t.session, r)}
		if view && r.Tries() == 0 {
			if offer = picks.Controls(input, v, draft, func(tap picks.Tap) command.Args { return &answer{which: t.id(), Tap: tap} }); offer.Picks == nil {
				figure.Text = figure.Text.Line("play.too_large_to_tap")
			}
			row = offer.Buttons[0]
		}
		if t.entry.Hints < session.MaxHints {
			row = append(row, hintButton(v, &hint{t.id(), command.Given(t.entry.Hints)}))
		}
	}
	if t.session.Homework != nil {
		if row = append(row, v.Button(message.New("homework.all_tasks"), &homeworkShow{t.session.ID})); t.session.Starter == c.Person {
			row = p.Puzzles.AddExplain(ctx, v, c.Place, row, r.Puzzles()[0], message.Message{})
		}
	}
	offer.Parts, offer.Buttons = figures.Reply(figure, v.Language, "answer", p.Log).Parts, command.Rows(row)
	offer.Title, offer.Typed = v.Plain(roundTitle(t.session, r)), v.Words(t.howToType(input))
	return offer, nil
}

func (t turn) howToType(input play.Editor) message.Message {
	if t.session.Homework != nil {
		return message.New("homework.how_to_type", t.round.Number, input.Example)
	}
	return message.New("play.how_to_type", input.Example)
}

// around puts the hints before a verdict, and where the person stands after it.
func (t turn) around(c *command.Call, verdict message.Message, view bool) message.Message {
	r, e := t.round, t.entry
	var text, standing message.Message
	if t.session.Homework != nil || t.session.Daily != nil && !view { // else the round is plain from where they are
		text = c.InChannel(t.session.Channel, message.New("join.bold", roundTitle(t.session, r)))
	}
	if t.session.Homework != nil && e.Draft == "" { // no post has told the rules
		verdict = message.Lines(verdict, r.Rules())
	}
	if !e.Solved() {
		if text = message.Lines(text, message.Lines(e.Advice...)); r.Tries() > 0 && e.Draft != "" {
			verdict = verdict.And("play.tries_left", r.Tries()-e.Tries)
		}
	}
	if e.Points() > 0 && e.Hints > 0 {
		standing = message.New("play.saved_after_hints", e.Hints, e.Points())
	} else if e.Points() > 0 {
		standing = message.New("play.saved", e.Points())
	}
	if e.Streak > 1 {
		standing = standing.And("play.streak", e.Streak)
	}
	if !e.Solved() && !r.Closed && !r.Deadline.IsZero() {
		standing = standing.Line("round.closes", r.Deadline)
	}
	return message.Lines(text, verdict, standing)
}

// form holds the person's last answer, to edit as text.
func (t turn) form(v command.Localizer) (chat.Reply, error) {
	draft, err := t.round.Read(t.entry.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	input := t.round.Editor(draft)
	return chat.Reply{Form: picks.Form(input, v, roundTitle(t.session, t.round), &answer{which: t.id()}), Typed: v.Words(t.howToType(input))}, nil
}
