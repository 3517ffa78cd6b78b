package puzzles

import (
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

func (s *Source) tableOptions() []command.Option {
	never := func(string) bool { return false } // without its key, "no" may be a table's first word
	return []command.Option{
		command.Choice("heading", &s.answers.Heading, "yes", "no").Bare(never),
		command.Choice("as", &s.answers.As, "sides", "buddies").Bare(never),
	}
}

// pendingTable is one that gave a *table.Question or a *table.Offer.
type pendingTable struct {
	data []byte
	err  error
}

func isPending(err error) bool {
	_, asks := errors.AsType[*table.Question](err)
	_, offers := errors.AsType[*table.Offer](err)
	return asks || offers
}

// buddies is nil unless the table is known to be one group.
func (p *pendingTable) buddies() *table.Table {
	if offer, ok := errors.AsType[*table.Offer](p.err); ok {
		return offer.Buddies
	}
	return nil
}

// offerTable asks a table's question, with a button for each answer, or offers match.
func (b *Puzzles) offerTable(ctx context.Context, c *command.Call, s Source, in *gathered) (chat.Reply, error) {
	if t := in.table.buddies(); t != nil {
		return b.pairBuddies(ctx, c, t)
	}
	q, asks := errors.AsType[*table.Question](in.table.err)
	if !asks {
		return c.Offer(message.Lines(message.Of(in.table.err), in.problems()), b.matchButton(ctx, c, s, in.table.data, s.answers)...), nil
	}
	if s.again == nil {
		return chat.Reply{}, q.Ask.And("table.name_format")
	}
	var buttons []chat.Button
	for _, answer := range q.Answers {
		again := &gathered{budget: in.budget, answers: s.answers.With(q.Option, answer.Value)}
		again.add(ctx, "", in.table.data, s.format())
		if puzzles, err := withAttempt(again.puzzles, s.attempt); err == nil && len(puzzles) > 0 {
			if key := b.save(ctx, c.Place, puzzles...); key != "" {
				buttons = append(buttons, c.Button(answer.Label, s.again(key)))
			}
			continue
		}
		for _, button := range b.matchButton(ctx, c, s, in.table.data, again.answers) { // it pairs buddies, and asks what is left
			button.Label, button.On = c.Plain(answer.Label), false
			buttons = append(buttons, button)
		}
	}
	advice := message.New("table.or_option", q.Option, q.Answers[0].Value, q.Answers[1].Value)
	return c.Offer(message.Lines(q.Ask, advice, in.problems()), buttons...), nil
}

// matchButton gives none for a command that takes tasks, or if the table could not be kept.
func (b *Puzzles) matchButton(ctx context.Context, c *command.Call, s Source, data []byte, answers table.Options) (buttons []chat.Button) {
	if s.again != nil {
		b.Optional.Write(ctx, "keeping a table", func(ctx context.Context) error {
			button, err := b.Match(ctx, c, data, answers)
			if err == nil {
				buttons = append(buttons, button)
			}
			return err
		})
	}
	return buttons
}

// Allocate is allocation.Make, unless that would solve a puzzle that is kept secret from the caller.
func (b *Puzzles) Allocate(ctx context.Context, c *command.Call, t *table.Table, seed int64) (*allocation.Allocation, error) {
	if slices.Contains(b.Rounds.Withheld(ctx, c, input.PuzzlesIn(t)), true) {
		return nil, message.New("solve.withheld")
	}
	return allocation.Make(ctx, t, seed)
}

func (b *Puzzles) pairBuddies(ctx context.Context, c *command.Call, t *table.Table) (chat.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	if len(t.People) > table.Chat.Names {
		return chat.Reply{}, message.New("table.many_names", message.Count(table.Chat.Names))
	}
	a, err := b.Allocate(ctx, c, t, 0)
	if err != nil {
		return chat.Reply{}, tooSlow(err)
	}
	reply := c.Tell(message.Lines(t.Reading, message.Lines(t.Notes...), a.Summary(), message.Lines(a.Reasons()...)))
	reply.Parts[0].Grid = a.List()
	return reply, nil
}
