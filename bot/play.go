package bot

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// turn is one person's place in one round.
type turn struct {
	session *practice.Session
	round   *practice.Round
	entry   practice.Entry
}

// findTurn finds the round that a button names, or else the one that was open in
// this channel when the request arrived, or else the daily board.
func (c *call) findTurn(ctx context.Context) (t turn, err error) {
	if name := c.options["round"]; name != "" {
		var number int
		if t.session, number, err = c.namedRound(ctx, name); err != nil {
			return t, err
		}
		if t.round = t.session.Round(number); t.round == nil || !t.round.Takes(c.Arrived) {
			return t, roundOver(number)
		}
	} else if t.session, t.round, err = c.openRound(ctx); err != nil {
		return t, err
	}
	t.entry, err = c.store.Entry(ctx, t.session.ID, t.round, c.Person)
	return t, err
}

func (c *call) openRound(ctx context.Context) (*practice.Session, *practice.Round, error) {
	for _, daily := range [...]bool{false, true} {
		s, err := c.latest(ctx, daily)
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
		if r := s.Round(s.Current); !daily && r != nil && c.Arrived.Sub(r.Deadline) < practice.Pause {
			return nil, nil, roundOver(r.Number)
		}
	}
	return nil, nil, mistakef("No round is open in this channel just now. `/bombgrid practice status` says what is next.")
}

func roundOver(number int) error {
	return mistakef("Round %v is over, so that was not counted. Any answer that you gave in time stands.", number)
}

// play changes the person's entry and stores it, before any verdict is given.
func (c *call) play(ctx context.Context, change func(*practice.Round, *practice.Entry) error) (turn, error) {
	t, err := c.findTurn(ctx)
	if err != nil {
		return t, err
	}
	name, number := "", t.round.Number
	// A new entry has no name, and one whose look-up failed goes by its id.
	if t.entry.Name == "" || t.entry.Name == c.Person {
		name = c.displayName(ctx)
	}
	t.session, err = c.update(ctx, t.session.ID, func(s *practice.Session, entries store.Entries) error {
		if t.round = s.Round(number); t.round == nil || !t.round.Takes(c.Arrived) {
			return roundOver(number)
		}
		before, err := entries.Get(ctx, t.round, c.Person)
		if err != nil {
			return err
		}
		t.entry = before
		if err := change(t.round, &t.entry); err != nil {
			return err
		}
		if s.Daily != nil && t.entry.Grade == practice.Right {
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
		s.Scored(t.round, before, t.entry, c.Arrived, c.now())
		return entries.Put(ctx, number, t.entry)
	})
	return t, err
}

func prepareAnswer(c *call) (work, error) {
	typed := strings.TrimSpace(c.options["cells"])
	if c.options["do"] == "type" {
		t, err := c.findTurn(c.early)
		if err != nil {
			return nil, err
		}
		form, err := t.form()
		if err != nil {
			return nil, err
		}
		return c.answerNow(Reply{Form: form, Typed: howToType(t.round.Kind)})
	}
	if c.Via == ViaForm && typed != "" && c.options["do"] != "choose" {
		// Found now, a slip in the text leaves the form open. The work checks again.
		if t, err := c.findTurn(c.early); err == nil {
			if _, err := t.round.Read(typed); err != nil {
				return nil, err
			}
		}
	}
	if c.fromControl() || typed == "" {
		c.plan.Delivery = View
	}
	return func(ctx context.Context) (Reply, error) {
		var t turn
		var err error
		if typed == "" && c.options["add"]+c.options["drop"]+c.options["do"] == "" {
			t, err = c.findTurn(ctx)
		} else {
			t, err = c.play(ctx, c.submit)
		}
		if err != nil {
			return Reply{}, err
		}
		return c.playView(t)
	}, nil
}

// submit enters what was typed, or the person's draft with one tap made.
func (c *call) submit(r *practice.Round, e *practice.Entry) error {
	text := c.options["cells"]
	if c.options["do"] == "clear" {
		text = r.NewEntry(c.Person).Draft
	}
	// A tap says what it wants, not "toggle", so a double tap does no harm.
	answer, err := r.Read(text + c.options["add"])
	if err != nil {
		return err
	}
	if among := c.options["among"] + c.options["add"] + c.options["drop"]; among != "" {
		offered, err := r.Read(among)
		if err != nil {
			return err
		}
		draft, err := r.Read(e.Draft)
		if err != nil {
			return err
		}
		answer = draft.Choose(answer, offered)
	}
	return r.Submit(e, answer, c.Arrived)
}

func prepareHint(c *call) (work, error) {
	had, counted, err := c.integer("had")
	if c.fromControl() {
		c.plan.Delivery = View
	}
	return func(ctx context.Context) (Reply, error) {
		t, err := c.play(ctx, func(r *practice.Round, e *practice.Entry) error {
			if counted && e.Hints > int(had) { // a double tap
				return nil
			}
			return r.Hint(ctx, e)
		})
		if err != nil {
			return Reply{}, err
		}
		return c.playView(t)
	}, err
}

// answerByGrid takes a grid with bombs, pasted in a direct message, for an answer
// to the round there. It tells whether the grid was that round's.
func (c *call) answerByGrid(ctx context.Context, p notation.Puzzle) (Reply, bool, error) {
	t, err := c.findTurn(ctx)
	if err != nil || t.round.Kind == practice.Code || t.round.Kind == practice.Cover || t.round.Board().String() != p.Board.String() {
		return Reply{}, false, nil
	}
	c.options["cells"] = practice.Answer{Cells: p.Bombs}.String()
	if t, err = c.play(ctx, c.submit); err != nil {
		return Reply{}, true, err
	}
	reply, err := c.playView(t)
	return reply, true, err
}
