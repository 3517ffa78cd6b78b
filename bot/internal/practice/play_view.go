package practice

import (
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

// What the platforms have room for.
const (
	maxPicks      = 100
	maxPickGroups = 25
	maxInGroup    = 25
	maxGridSide   = 5
	maxFormValue  = 3000
)

// openAnswer opens the view to tap in or, where each tap would be a try, the form.
func openAnswer(s *session.Session, r *session.Round) *answer {
	a := &answer{round: roundID{s.ID, r.Number}}
	if r.Tries() > 0 {
		a.do = typeIt
	}
	return a
}

func answerButton(v command.Voice, s *session.Session, r *session.Round) chat.Button {
	return v.MainButton(words.Say("play.answer"), openAnswer(s, r))
}

func hintButton(v command.Voice, a *hint) chat.Button {
	return v.Button(words.Say("play.hint", session.HintCost), a)
}

func roundTitle(s *session.Session, r *session.Round) words.Phrase {
	if s.Daily != nil {
		return words.Say("daily.title", r.Number)
	}
	return words.Say("round.title", r.Number, s.Total)
}

// show gives a person their own answer and its verdict. A view has the picks to tap
// on; a message has a button that opens one.
func (p *Practice) show(v command.Voice, t turn, view bool) (chat.Reply, error) {
	r := t.round
	draft, err := r.Read(t.entry.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict, input := r.Judge(draft), r.Input(draft)
	verdict.Text = t.around(verdict.Text, view)
	figure, offer := r.Draw(draft, verdict), chat.Reply{}
	if !r.Closed && !t.entry.Solved() && !r.OutOfTries(t.entry) {
		row := []chat.Button{answerButton(v, t.session, r)}
		if view && r.Tries() == 0 {
			if offer = t.picks(input, draft); offer.Picks == nil {
				figure.Text = figure.Text.Line("play.too_large_to_tap")
			}
			row = []chat.Button{v.Button(words.Say("play.type"), &answer{round: t.id(), do: typeIt}), v.Button(words.Say("play.clear"), &answer{round: t.id(), do: clearIt})}
		}
		if t.entry.Hints < session.MaxHints {
			row = append(row, hintButton(v, &hint{t.id(), command.Given(t.entry.Hints)}))
		}
		offer.Buttons = [][]chat.Button{row}
	}
	offer.Parts = figure.Reply(v.Language, "answer", p.Log).Parts
	offer.Title, offer.Typed = v.Plain(roundTitle(t.session, r)), v.Words(words.Say("play.how_to_type", input.Example))
	return offer, nil
}

// around puts the hints before a verdict, and where the person stands after it.
func (t turn) around(verdict words.Phrase, view bool) words.Phrase {
	r, e := t.round, t.entry
	var text, standing words.Phrase
	if t.session.Daily != nil && !view { // a typed answer names no round
		text = words.Say("join.bold", roundTitle(t.session, r))
	}
	if !e.Solved() {
		if text = words.Lines(text, words.Lines(e.Advice...)); r.Tries() > 0 && e.Draft != "" {
			verdict = verdict.And("play.tries_left", r.Tries()-e.Tries)
		}
	}
	if e.Points() > 0 && e.Hints > 0 {
		standing = words.Say("play.saved_after_hints", e.Hints, e.Points())
	} else if e.Points() > 0 {
		standing = words.Say("play.saved", e.Points())
	}
	if e.Streak > 1 {
		standing = standing.And("play.streak", e.Streak)
	}
	if !e.Solved() && !r.Closed && !r.Deadline.IsZero() {
		standing = standing.Line("round.closes", r.Deadline)
	}
	return words.Lines(text, verdict, standing)
}

// picks gives a reply with only its picks, or with none if they are too many.
func (t turn) picks(input problem.Input, draft problem.Answer) (r chat.Reply) {
	all := slices.Concat(input.Picks...)
	buttons := func(names []string) []chat.Button {
		row := make([]chat.Button, len(names))
		for i, name := range names {
			switch row[i].Label = name; {
			case slices.Contains(draft, name):
				row[i].Action, row[i].On = command.Encode(&answer{round: t.id(), drop: name}), true
			case slices.Contains(all, name):
				row[i].Action = command.Encode(&answer{round: t.id(), add: name})
			}
		}
		return row
	}
	if len(all) > maxPicks {
		return chat.Reply{}
	}
	for _, group := range input.Picks {
		for chunk := range slices.Chunk(group, maxInGroup) {
			r.Picks = append(r.Picks, buttons(chunk))
		}
	}
	if len(r.Picks) > maxPickGroups {
		return chat.Reply{}
	}
	if r.Choose = command.Encode(&answer{round: t.id(), do: choose}); len(input.Board) > 0 && max(len(input.Board), len(input.Board[0])) <= maxGridSide {
		for _, row := range input.Board {
			r.Grid = append(r.Grid, buttons(row))
		}
	}
	return r
}

// form holds the person's last answer, to edit as text.
func (t turn) form(v command.Voice) (chat.Reply, error) {
	draft, err := t.round.Read(t.entry.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	input := t.round.Input(draft)
	field := v.Field("cells", chat.ParagraphField, input.Label, input.Hint, input.Value)
	if field.Required = true; input.OneLine {
		field.Kind = chat.LineField
	}
	if len(field.Value) > maxFormValue {
		field.Value = ""
	}
	form := chat.Form{Title: v.Plain(roundTitle(t.session, t.round)), Action: command.Encode(&answer{round: t.id()}), Fields: []chat.Field{field}}
	return chat.Reply{Form: &form, Typed: v.Words(words.Say("play.how_to_type", input.Example))}, nil
}
