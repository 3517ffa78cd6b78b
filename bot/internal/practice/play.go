package practice

import (
	"context"
	"errors"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

// turn is one person's place in one round.
type turn struct {
	session *session.Session
	round   *session.Round
	entry   session.Entry
}

func (t turn) id() roundID { return roundID{t.session.ID, t.round.Number} }

// findTurn finds the round that a button names, or else the one that was open in
// this channel when the request arrived, or else the daily board.
func (p *Practice) findTurn(ctx context.Context, c *command.Call, named roundID) (t turn, err error) {
	if named != (roundID{}) {
		if t.session, err = p.named(ctx, c, named); err != nil {
			return t, err
		}
		if t.round = t.session.Round(named.number); t.round == nil || !t.round.Takes(c.Arrived) {
			return t, words.Say("play.too_late", named.number)
		}
	} else if t.session, t.round, err = p.openRound(ctx, c); err != nil {
		return t, err
	}
	t.entry, err = p.Store.Entry(ctx, t.session.ID, t.round, c.Person)
	return t, err
}

func (p *Practice) openRound(ctx context.Context, c *command.Call) (*session.Session, *session.Round, error) {
	for _, daily := range [...]bool{false, true} {
		s, err := p.latest(ctx, c, daily)
		if err != nil {
			return nil, nil, err
		}
		if s == nil {
			continue
		}
		if r := s.RoundAt(c.Arrived); r != nil {
			return s, r, nil
		}
		// A late answer to a round must not be taken for one to the daily board.
		if r := s.Round(s.Current); !daily && r != nil && c.Arrived.Sub(r.Deadline) < session.Pause {
			return nil, nil, words.Say("play.too_late", r.Number)
		}
	}
	return nil, nil, words.Say("play.no_round")
}

// play changes the person's entry and stores it, before any verdict is given.
func (p *Practice) play(ctx context.Context, c *command.Call, named roundID, change func(*session.Round, *session.Entry) error) (turn, error) {
	t, err := p.findTurn(ctx, c, named)
	if err != nil {
		return t, err
	}
	name, number := "", t.round.Number
	// A new entry has no name, and one whose look-up failed goes by its id.
	if t.entry.Name == "" || t.entry.Name == c.Person {
		name = p.displayName(ctx, c)
	}
	t.session, err = p.update(ctx, t.session.ID, func(s *session.Session, entries store.Entries) error {
		if t.round = s.Round(number); t.round == nil || !t.round.Takes(c.Arrived) {
			return words.Say("play.too_late", number)
		}
		before, err := entries.Get(ctx, t.round, c.Person)
		if err != nil {
			return err
		}
		t.entry = before
		if err := change(t.round, &t.entry); err != nil {
			return err
		}
		if s.Daily != nil && t.entry.Solved() {
			previous, err := entries.Streak(ctx, number-1, c.Person)
			if err != nil {
				return err
			}
			t.entry.Streak = previous + 1
		}
		if name != "" {
			if err := entries.Name(ctx, c.Person, name); err != nil {
				return err
			}
		}
		s.Scored(t.round, before, t.entry, c.Arrived, p.Now())
		return entries.Put(ctx, number, t.entry)
	})
	return t, err
}

// What an answer's button or form can do, beside a tap.
const (
	typeIt  = "type"
	clearIt = "clear"
	choose  = "choose"
)

type answer struct {
	round            roundID
	cells            string
	add, drop, among string
	do               string
}

func (a *answer) Syntax() command.Syntax {
	return command.Named("answer", command.Text("cells", &a.cells).Rest().Wordy().Described(words.Say("option.answer")), roundOption("round", &a.round),
		command.Text("add", &a.add).Hidden(), command.Text("drop", &a.drop).Hidden(), command.Text("among", &a.among).Hidden(), command.Text("do", &a.do).Hidden())
}

func (p *Practice) prepareAnswer(early context.Context, c *command.Call, a *answer) (command.Work, error) {
	a.cells = strings.TrimSpace(a.cells)
	if a.do == typeIt {
		t, err := p.findTurn(early, c, a.round)
		if err != nil {
			return command.Work{}, err
		}
		form, err := t.form(c.Voice)
		return command.Work{Reply: form}, err
	}
	if c.Via == chat.ViaForm && a.cells != "" && a.do != choose {
		// Found now, a slip in the text leaves the form open. The work checks again.
		if t, err := p.findTurn(early, c, a.round); err == nil {
			if _, err := t.round.Read(a.cells); err != nil {
				return command.Work{}, err
			}
		}
	}
	view := c.FromControl() || a.cells == ""
	return command.Work{View: view, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		var t turn
		if *a == (answer{round: a.round}) {
			t, err = p.findTurn(ctx, c, a.round)
		} else {
			t, err = p.play(ctx, c, a.round, a.submit(c))
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return p.show(c.Voice, t, view)
	}}, nil
}

// submit enters what was typed, or the person's draft with some picks changed.
func (a *answer) submit(c *command.Call) func(*session.Round, *session.Entry) error {
	return func(r *session.Round, e *session.Entry) error {
		if a.do == clearIt {
			a.cells = r.NewEntry(c.Person).Draft
		}
		// A tap says what it wants, not "toggle", so a double tap does no harm.
		chosen, err := r.Read(a.cells + a.add)
		if among := a.among + a.add + a.drop; err == nil && among != "" {
			offered, offerErr := r.Read(among)
			draft, draftErr := r.Read(e.Draft)
			chosen, err = draft.Choose(chosen, offered), errors.Join(offerErr, draftErr)
		}
		if err != nil {
			return err
		}
		return r.Submit(e, chosen, c.Arrived)
	}
}

type hint struct {
	round roundID
	had   command.Number
}

func (a *hint) Syntax() command.Syntax {
	return command.Named("hint", roundOption("round", &a.round), command.Integer("had", &a.had).Hidden())
}

func (p *Practice) prepareHint(_ context.Context, c *command.Call, a *hint) (command.Work, error) {
	return command.Work{View: c.FromControl(), Do: func(ctx context.Context) (chat.Reply, error) {
		t, err := p.play(ctx, c, a.round, func(r *session.Round, e *session.Entry) error {
			if a.had.Given && e.Hints > int(a.had.N) { // a double tap
				return nil
			}
			return r.TakeHint(ctx, e)
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return p.show(c.Voice, t, c.FromControl())
	}}, nil
}

// TakeAttempt implements boards.Rounds.
func (p *Practice) TakeAttempt(ctx context.Context, c *command.Call, puzzle problem.Puzzle) (chat.Reply, bool, error) {
	a := answer{cells: puzzle.Attempt().String()}
	t, err := p.findTurn(ctx, c, roundID{})
	if err != nil || t.round.Puzzles()[0].ID() != puzzle.ID() {
		return chat.Reply{}, false, nil
	}
	if _, err := t.round.Read(a.cells); err != nil { // the round asks for something else
		return chat.Reply{}, false, nil
	}
	if t, err = p.play(ctx, c, t.id(), a.submit(c)); err != nil {
		return chat.Reply{}, true, err
	}
	reply, err := p.show(c.Voice, t, false)
	return reply, true, err
}
