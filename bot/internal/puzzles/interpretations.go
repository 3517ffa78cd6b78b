package puzzles

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/syllabus"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// questionLife is for how long a judge's number, sent by itself, answers the person's
// last question. It never says anything about a later paste.
const questionLife = 15 * time.Minute

// asked gives the key of what the person was last asked about, read in that format, or "".
func (b *Puzzles) asked(ctx context.Context, c *command.Call, format string) string {
	var keys map[string]string
	if data, err := b.Store.Saved(ctx, c.Workspace(), c.PersonalKey(c.Place.Channel), b.Now()); err != nil || json.Unmarshal([]byte(data), &keys) != nil {
		return ""
	}
	return keys[format]
}

// readAs gives all the puzzles in order, with every unclear text read one way, or else why
// not. All readings that are offered share the message's budget.
func (in *input) readAs(ctx context.Context, r syllabus.Reading) (puzzles []*play.Puzzle, unfit message.Message) {
	again, done := &input{picks: in.picks, budget: in.budget}, 0
	for _, w := range in.waiting {
		again.puzzles, done = append(again.puzzles, in.puzzles[done:w.before]...), w.before
		again.add(ctx, "", w.text, r.Read)
	}
	puzzles = append(again.puzzles, in.puzzles[done:]...)
	switch {
	case again.overBudget:
		return nil, message.New("readings.too_large")
	case len(again.faults) > 0 || again.unclear != nil || len(puzzles) == 0:
		return nil, message.New("readings.unfit")
	}
	in.budget = again.budget
	return puzzles, message.Message{}
}

// offerReadings asks which way the text is meant, with a button for each.
func (b *Puzzles) offerReadings(ctx context.Context, c *command.Call, s Source, in *input) chat.Reply {
	solving, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	text := in.unclear.Question
	var buttons []chat.Button
	keys, example := map[string]string{}, ""
	for i, reading := range in.unclear.Readings {
		line := message.New("readings.entry", i+1, reading.Meaning)
		example = cmp.Or(append([]string{example}, reading.Formats...)...)
		puzzles, unfit := in.readAs(solving, reading)
		if !unfit.IsZero() {
			line = message.Sentences(line, unfit)
		} else if s.again != nil {
			if len(puzzles) == 1 && !b.Rounds.Withheld(ctx, c, puzzles)[0] {
				if count, _, err := puzzles[0].Summary(solving, false); err == nil {
					line = message.New("readings.gives", line, count)
				}
			}
			if puzzles, err := withAttempt(puzzles, s.attempt); err != nil {
				line = message.New("readings.but", line, message.Of(err))
			} else if key := b.save(ctx, c.Place, puzzles...); key != "" {
				buttons = addNew(buttons, c.Button(reading.Label, s.again(key)))
				for _, format := range reading.Formats {
					keys[format] = key
				}
			}
		}
		text = message.Lines(text, line)
	}
	advice := message.New("readings.rewrite", cmp.Or(example, "game"))
	if s.again != nil {
		advice = message.New("readings.name_format", cmp.Or(example, "game"))
		b.Optional.Write(ctx, "keeping a question", func(ctx context.Context) error {
			data, err := json.Marshal(keys)
			return errors.Join(err, b.Store.Save(ctx, c.Workspace(), c.PersonalKey(c.Place.Channel), string(data), b.Now().Add(questionLife)))
		})
	}
	reply := c.Offer(message.Lines(text, advice, in.problems()), buttons...)
	reply.Title = c.Plain(message.New("readings.title"))
	return reply
}
