package practice

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// turn is one person's place in one round.
type turn struct {
	mode    mode
	session *session.Session
	round   *session.Round
	entry   session.Entry
	late    bool // it is past the person's deadline
	whole   bool // the request gave a whole answer, and not one more pick
}

// open tells whether the round takes further answers.
func (t turn) open() bool { return !t.round.Closed || t.session.Mode == session.HomeworkMode }

// at finds the round with that number, if it takes the request.
func (t *turn) at(number int, c *command.Call) error {
	if !t.session.Admits(c.Person) {
		return message.New("duel.not_yours")
	}
	var ok bool
	if t.round = t.session.Round(number); t.round != nil {
		t.late, ok = t.session.Late(t.round, c.Person, c.Arrived)
	}
	if !ok {
		return t.mode.notOpen(t.session, number)
	}
	return nil
}

func (t turn) id() which { return which{round: roundID{t.session.ID, t.round.Number}} }

// which is the round that a button names, or the homework's task that a person does.
type which struct {
	round roundID
	task  command.Number
	title string
}

func (w *which) options() []command.Option {
	return []command.Option{command.Integer("task", &w.task), titleOption(&w.title).Described(message.New("option.which_homework")), roundOption("round", &w.round)}
}

// in names the task in the homework with that id.
func (w *which) in(id string) which { return which{round: roundID{id, int(w.task.N)}} }

// findTurn finds the round that is named, or else the one that was open in this channel when the request
// arrived, in the person's duel before the session, or else the daily puzzle, or else a homework's task.
func (p *Practice) findTurn(ctx context.Context, c *command.Call, w which) (t turn, err error) {
	number := w.round.number
	if w.round != (roundID{}) {
		t.session, err = p.named(ctx, c, w.round.session)
	} else if w == (which{}) {
		t.session, number, err = p.openRound(ctx, c)
	}
	if t.session == nil && err == nil {
		number = int(w.task.N)
		t.session, err = p.homeworkTask(ctx, c, w)
	}
	if err != nil {
		return t, err
	}
	if number == 0 && t.session.Total == 1 {
		number = 1
	}
	if t.mode = p.modes[t.session.Mode]; t.session.Program() != nil {
		return t, t.mode.notOpen(t.session, number)
	}
	if err := t.at(number, c); err != nil {
		return t, err
	}
	t.entry, err = p.Store.Entry(ctx, t.session.ID, t.round, c.Person)
	return t, err
}

// openRound gives no session if none has a round open.
func (p *Practice) openRound(ctx context.Context, c *command.Call) (*session.Session, int, error) {
	for _, m := range modeOrder {
		s, err := p.latest(ctx, c, m)
		if err != nil {
			return nil, 0, err
		}
		if s == nil {
			continue
		}
		if r, err := p.modes[m].meantRound(s, c.Arrived); err != nil {
			return nil, 0, err
		} else if r != nil {
			return s, r.Number, nil
		}
	}
	return nil, 0, nil
}

// play changes the person's entry and stores it, before any verdict is given.
func (p *Practice) play(ctx context.Context, c *command.Call, named which, change func(*turn) error) (turn, error) {
	t, err := p.findTurn(ctx, c, named)
	if err != nil {
		return t, err
	}
	return p.record(ctx, c, t, change)
}

// record is play for a turn that has been found.
func (p *Practice) record(ctx context.Context, c *command.Call, t turn, change func(*turn) error) (_ turn, err error) {
	name, number := "", t.round.Number
	// A new entry has no name, and one whose look-up failed goes by its id.
	if t.entry.Name == "" || t.entry.Name == c.Person {
		name = p.displayName(ctx, c)
	}
	t.session, err = p.update(ctx, t.session.ID, func(s *session.Session, entries store.Entries) error {
		t.session = s
		if err := t.at(number, c); err != nil {
			return err
		}
		var err error
		if t.entry, err = entries.Get(ctx, t.round, c.Person); err != nil {
			return err
		}
		if t.late { // a late change must not replace a draft that the scheduler has yet to collect
			if err := p.collect(ctx, entries, &t); err != nil {
				return err
			}
		}
		before := t.entry
		if err := change(&t); err != nil {
			return err
		}
		if name != "" {
			if err := entries.Name(ctx, c.Person, name); err != nil {
				return err
			}
		}
		return p.enter(ctx, entries, &t, before, c.Arrived)
	})
	return t, err
}

// enter stores a changed entry, with all that follows from the change.
func (p *Practice) enter(ctx context.Context, entries store.Entries, t *turn, before session.Entry, arrived time.Time) (err error) {
	if t.entry.Solved() {
		if t.entry.Streak, err = t.mode.streak(ctx, entries, t.round, t.entry.Person); err != nil {
			return err
		}
	}
	if t.session.Rates(t.round) {
		if err := entries.Rate(ctx, t.round, before, session.FirstAnswer(t.entry, t.whole), arrived); err != nil {
			return err
		}
	}
	t.session.Scored(t.round, before, t.entry, arrived, p.Now())
	return entries.Put(ctx, t.round.Number, t.entry)
}

type answer struct {
	which
	picks.Tap
	saved string // the key of typed cells, which waited for the person to say which homework
}

// savedAnswerLife is how long they wait.
const savedAnswerLife = 15 * time.Minute

func (a *answer) Syntax() command.Syntax {
	cells := command.Text("cells", &a.Cells).Rest().Wordy().Described(message.New("option.answer"))
	return command.Named("answer", slices.Concat([]command.Option{cells, command.Text("kept", &a.saved).Hidden()}, a.options(), a.Options())...)
}

func (p *Practice) prepareAnswer(early context.Context, c *command.Call, a *answer) (command.Work, error) {
	if len(c.Files) > 0 && a.Cells == "" || testzip.HasMarkers(a.Cells) { // a program's output
		return p.Puzzles.Judge(c, a.Cells)
	}
	if a.Cells = strings.TrimSpace(a.Cells); a.Do == picks.TypeIt {
		t, err := p.findTurn(early, c, a.which)
		if err != nil {
			return command.Work{}, err
		}
		form, err := t.form(c.Localizer)
		return command.Work{Reply: form}, err
	}
	if c.Via == chat.ViaForm && a.Cells != "" && a.Do != picks.Choose {
		// Found now, a typo in the text leaves the form open. The work checks again.
		if t, err := p.findTurn(early, c, a.which); err == nil {
			if _, err := a.Apply(t.round.Task, t.entry.Draft); err != nil {
				return command.Work{}, err
			}
		}
	}
	view := c.FromControl() || a.Cells == ""
	return command.Work{View: view, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		if a.saved != "" {
			if a.Cells, err = p.Store.Saved(ctx, c.Workspace(), a.saved, p.Now()); errors.Is(err, store.ErrNotFound) {
				return chat.Reply{}, message.New("homework.answer_expired")
			} else if err != nil {
				return chat.Reply{}, err
			}
		}
		var t turn
		if a.Tap == (picks.Tap{}) {
			t, err = p.findTurn(ctx, c, a.which)
		} else {
			t, err = p.play(ctx, c, a.which, submit(c, a.Tap))
		}
		if open, ok := errors.AsType[several](err); ok {
			return p.askWhichToAnswer(ctx, c, a, open)
		} else if err != nil {
			return chat.Reply{}, err
		}
		return p.show(ctx, c, t, view)
	}}, nil
}

// askWhichToAnswer keeps what was typed, since a button has no room for it.
func (p *Practice) askWhichToAnswer(ctx context.Context, c *command.Call, a *answer, open several) (_ chat.Reply, err error) {
	key := ""
	if a.Cells != "" {
		key = "a" + newSessionID()
		err = p.Store.Save(ctx, c.Workspace(), key, a.Cells, p.Now().Add(savedAnswerLife))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return orAsk(c, open, func(id string) command.Args { return &answer{which: a.in(id), saved: key} })
}

func submit(c *command.Call, tap picks.Tap) func(*turn) error {
	return func(t *turn) error {
		r, e := t.round, &t.entry
		answer, err := tap.Apply(r.Task, e.Draft)
		if err != nil {
			return err
		}
		if !tap.HandsIn(r.Task) {
			return r.Edit(e, answer, c.Arrived)
		}
		if until := t.session.WaitsUntil(r, c.Person, c.Arrived); !until.IsZero() {
			return message.New("duel.wait", secondsUntil(until, c))
		}
		tries := e.Tries
		if err := r.Submit(e, answer, c.Arrived, t.late); err != nil || e.Tries == tries {
			return err
		}
		t.whole = r.HidesOptimum() || tap.Cells != "" && tap.Do != picks.Choose
		t.mode.judged(c, t, tap, r.Judge(answer))
		return nil
	}
}

type hint struct {
	which
	had command.Number
}

func (a *hint) Syntax() command.Syntax {
	return command.Named("hint", append(a.options(), command.Integer("had", &a.had).Hidden())...)
}

func (p *Practice) prepareHint(_ context.Context, c *command.Call, a *hint) (command.Work, error) {
	return command.Work{View: c.FromControl(), Do: func(ctx context.Context) (chat.Reply, error) {
		t, err := p.play(ctx, c, a.which, func(t *turn) error {
			if !t.mode.scores() {
				return message.New("duel.no_hints")
			}
			if a.had.Given && t.entry.Hints > int(a.had.N) { // a double tap
				return nil
			}
			return t.round.TakeHint(ctx, &t.entry, t.late)
		})
		if err != nil {
			return orAsk(c, err, func(id string) command.Args { return &hint{which: a.in(id)} })
		}
		return p.show(ctx, c, t, c.FromControl())
	}}, nil
}

// TakeAttempt implements puzzles.Rounds.
func (p *Practice) TakeAttempt(ctx context.Context, c *command.Call, puzzle *play.Puzzle) (chat.Reply, bool, error) {
	tap := picks.Tap{Cells: puzzle.Draft().String()}
	t, err := p.findTurn(ctx, c, which{})
	if err != nil || t.late || t.round.Puzzles()[0].ID() != puzzle.ID() {
		return chat.Reply{}, false, nil
	}
	if _, err := t.round.Read(tap.Cells); err != nil { // the round asks for something else
		return chat.Reply{}, false, nil
	}
	if t, err = p.play(ctx, c, t.id(), submit(c, tap)); err != nil {
		return chat.Reply{}, true, err
	}
	reply, err := p.show(ctx, c, t, false)
	return reply, true, err
}
