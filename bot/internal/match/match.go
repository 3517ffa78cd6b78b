// Package match has the command that places people from a table. A table holds people's data,
// so only its sender sees the result, until they share it.
package match

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/download"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

const (
	maxSolveTime = 20 * time.Second
	// largeText is the paste past which a job may take much time or memory.
	largeText = 16 << 10
)

// Match is what the command needs.
type Match struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time
	Seed  func() int64
	// Allocate refuses a table that would give away an open round, homework or check.
	Allocate func(ctx context.Context, c *command.Call, t *table.Table, seed int64) (*allocation.Allocation, error)
}

// Commands gives the rows of the table.
func (m *Match) Commands() []command.Command {
	return []command.Command{
		command.Define(command.Row{Audience: command.Secret, Openly: true, Rerun: true, TakesBoards: true, Anywhere: true}, m.prepare),
		command.Define(command.Row{Audience: command.Secret, Unlisted: true, Anywhere: true}, m.prepareResume),
		command.Define(command.Row{Unlisted: true, Anywhere: true}, m.prepareShare),
	}
}

func (m *Match) prepare(_ context.Context, c *command.Call, a *args) (command.Work, error) {
	switch {
	case len(c.Files) > 1:
		return command.Work{}, message.New("match.one_table")
	case a.text == "" && len(c.Files) == 0:
		return c.Ask(message.New("match.title"), &args{Options: table.Options{Goal: a.Goal, As: a.As, Heading: a.Heading}, seed: a.seed}, message.New("match.missing"),
			c.Field("table", chat.ParagraphField, message.New("match.field_table"), message.New("match.table_hint"), ""),
			c.Field("file", chat.FileField, message.New("match.field_file"), message.Message{}, ""),
			c.Field("seats", chat.LineField, message.New("match.field_seats"), message.New("match.seats_hint"), message.Clip(a.Seats, 3000)),
			c.Field("columns", chat.LineField, message.New("match.field_columns"), message.Join("B, C"), message.Clip(a.Columns, 3000)))
	}
	return command.Work{Large: len(c.Files) > 0 || len(a.text) > largeText, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		j := m.newJob(nil)
		if j.Options = a.Options; a.seed.Given {
			j.Seed = a.seed.N
		}
		if j.Data, j.Unread = splitText(a.text); len(c.Files) > 0 {
			j.Unread = message.Quoted(a.text)
			if j.Data, err = download.File(ctx, c.Files[0]); err != nil {
				return chat.Reply{}, err
			}
		}
		if c.NoPrivateReply { // but the press of a button can have one
			button, err := m.opener(ctx, c, j, message.New("match.show_me"))
			return c.Offer(message.New("match.press_to_see"), button), err
		}
		return m.answer(ctx, c, j)
	}}, nil
}

// Offer keeps a table that was sent to another command, and gives a button that matches it.
func (m *Match) Offer(ctx context.Context, c *command.Call, data []byte, o table.Options) (chat.Button, error) {
	j := m.newJob(data)
	j.Options = o
	return m.opener(ctx, c, j, message.New("match.title"))
}

func (m *Match) opener(ctx context.Context, c *command.Call, j *job, label message.Message) (chat.Button, error) {
	err := m.keep(ctx, c, j)
	return c.MainButton(label, &resume{j.ticket}), err
}

func (m *Match) prepareResume(_ context.Context, c *command.Call, a *resume) (command.Work, error) {
	return m.withKept(c, a.ticket, m.answer), nil
}

func (m *Match) prepareShare(_ context.Context, c *command.Call, a *share) (command.Work, error) {
	return m.withKept(c, a.ticket, func(ctx context.Context, c *command.Call, j *job) (chat.Reply, error) {
		a, err := m.allocate(ctx, c, j)
		if err != nil {
			return chat.Reply{}, err
		}
		return m.present(c.Language, a, nil, message.Message{}), m.drop(ctx, c, j)
	}), nil
}

// answer gives the sender the result, or the next question.
func (m *Match) answer(ctx context.Context, c *command.Call, j *job) (chat.Reply, error) {
	a, err := m.allocate(ctx, c, j)
	if question, ok := errors.AsType[*table.Question](err); ok {
		return m.ask(ctx, c, j, question)
	} else if err != nil {
		return chat.Reply{}, err
	}
	notes := a.Notes
	if j.Unread != "" {
		notes = append(notes, message.New("match.unread", j.Unread))
	}
	if c.Place.Direct {
		return m.present(c.Language, a, notes, message.Message{}), nil
	}
	if err := m.keep(ctx, c, j); err != nil {
		return chat.Reply{}, err
	}
	reply := m.present(c.Language, a, notes, message.New("match.only_you"))
	reply.Buttons = [][]chat.Button{{c.MainButton(message.New("match.share"), &share{j.ticket})}}
	return reply, nil
}

func (m *Match) ask(ctx context.Context, c *command.Call, j *job, q *table.Question) (chat.Reply, error) {
	if err := m.keep(ctx, c, j); err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	text := q.Ask
	for _, answer := range q.Answers {
		buttons = append(buttons, c.Button(answer.Label, &resume{ticket{j.key, j.answers.With(q.Option, answer.Value)}}))
	}
	if q.Option == "columns" {
		text = text.Line("match.other_columns")
	}
	return c.Offer(text, buttons...), nil
}

func (m *Match) allocate(ctx context.Context, c *command.Call, j *job) (a *allocation.Allocation, _ error) {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	t, err := table.Read(ctx, j.Data, j.options())
	if err == nil {
		a, err = m.Allocate(ctx, c, t, j.Seed)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, message.New("match.too_slow")
	}
	return a, err
}
