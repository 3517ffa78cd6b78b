package practice

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
)

// openAnswer opens the view to tap in or, where each tap would be a try, the form.
func openAnswer(s *session.Session, r *session.Round) *answer {
	a := &answer{which: turn{session: s, round: r}.id()}
	if r.Editor(nil).Picks == nil {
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

// show gives a person their own answer and its verdict. A view has the picks to tap
// on; a message has a button that opens one.
func (p *Practice) show(ctx context.Context, c *command.Call, t turn, view bool) (chat.Reply, error) {
	r, v := t.round, c.Localizer
	p.noteShown(ctx, c, t.session)
	draft, err := r.Read(t.entry.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict, input := r.Verdict(t.entry, draft), r.Editor(draft)
	if !t.entry.Drafted.IsZero() && !verdict.Void && !t.late {
		verdict.Text = verdict.Text.And("hidden.counts_at_close")
	}
	frame := t.mode.frame(ctx, c, t, view)
	verdict.Text = t.around(c, frame.heading, message.Lines(verdict.Text, frame.rules))
	figure, offer := r.Draw(draft, verdict), chat.Reply{}
	var row []chat.Button
	if t.open() && !t.entry.Done() && !r.OutOfTries(t.entry) {
		row = []chat.Button{answerButton(v, t.session, r)}
		action := func(tap picks.Tap) command.Args { return &answer{which: t.id(), Tap: tap} }
		if input.NeedsDone && !verdict.Void {
			row = append(row, picks.DoneButton(v, action))
		}
		if view && input.Picks != nil {
			if offer = picks.Controls(input, v, draft, action); offer.Picks == nil {
				figure.Text = figure.Text.Line("play.too_large_to_tap")
			}
			row = offer.Buttons[0]
		}
		if t.entry.Hints < session.MaxHints && !t.late && t.mode.scores() {
			row = append(row, hintButton(v, &hint{t.id(), command.Given(t.entry.Hints)}))
		}
	}
	if row = append(row, frame.buttons...); offer.Picks != nil {
		row = picks.OneRow(row, v)
	}
	offer.Parts, offer.Buttons = figures.Reply(figure, v.Language, "answer", p.Log).Parts, command.Rows(row)
	offer.Title, offer.Typed = v.Plain(t.title()), v.Words(t.mode.howToType(t, input.Example))
	return offer, nil
}

func (t turn) title() message.Message { return t.mode.title(t.session, t.round) }

// heading names the round, and its channel if the person is elsewhere.
func (t turn) heading(c *command.Call) message.Message {
	return c.InChannel(t.session.Channel, message.New("join.bold", t.title()))
}

// around puts a heading and the hints before a verdict, and where the person stands after it.
func (t turn) around(c *command.Call, heading, verdict message.Message) message.Message {
	r, e := t.round, t.entry
	text, standing := heading, message.Message{}
	if !e.Done() && r.Task != nil {
		if text = message.Lines(text, message.Lines(e.Advice...)); r.Tries() > 1 && e.Draft != "" {
			verdict = verdict.And("play.tries_left", r.Tries()-e.Tries)
		}
	}
	if e.Points() > 0 && e.Hints > 0 {
		standing = message.New("play.saved_after_hints", e.Hints, e.Points())
	} else if e.Points() > 0 && t.mode.scores() {
		standing = message.New("play.saved", e.Points())
	}
	if e.Streak > 1 {
		standing = standing.And("play.streak", e.Streak)
	}
	switch deadline := t.session.DeadlineOf(r, c.Person); {
	case e.Solved() || deadline.IsZero():
	case t.late && e.Late:
		standing = standing.Line("homework.recorded_late", deadline)
	case t.late:
		standing = standing.Line("homework.would_be_late", deadline)
	case t.open():
		standing = standing.Line("round.closes", deadline)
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
	return chat.Reply{Form: picks.Form(input, v, t.title(), &answer{which: t.id()}), Typed: v.Words(t.mode.howToType(t, input.Example))}, nil
}
