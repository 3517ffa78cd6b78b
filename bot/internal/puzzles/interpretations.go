package puzzles

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/table"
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
// not. All interpretations that are offered share the message's budget.
func (in *gathered) readAs(ctx context.Context, f *problem.Format) (puzzles []*play.Puzzle, unfit message.Message) {
	again, done := &gathered{picks: in.picks, budget: in.budget}, 0
	for _, w := range in.waiting {
		again.puzzles, done = append(again.puzzles, in.puzzles[done:w.before]...), w.before
		again.add(ctx, "", w.text, f)
	}
	puzzles = append(again.puzzles, in.puzzles[done:]...)
	switch {
	case again.overBudget:
		return nil, message.New("interpretations.too_large")
	case len(again.faults) > 0 || again.unclear != nil || len(puzzles) == 0:
		return nil, message.New("interpretations.unfit")
	}
	in.budget = again.budget
	return puzzles, message.Message{}
}

// offerInterpretations asks which way the text is meant, with a button for each.
func (b *Puzzles) offerInterpretations(ctx context.Context, c *command.Call, s Source, in *gathered) chat.Reply {
	solving, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	text := question(in.unclear)
	var buttons []chat.Button
	keys, example := map[string]string{}, ""
	for i, way := range in.unclear.Interpretations {
		label, meaning := describe(way)
		line := message.New("interpretations.entry", i+1, meaning)
		example = cmp.Or(example, way.Formats[0].Name)
		puzzles, unfit := in.readAs(solving, way.Formats[0])
		if !unfit.IsZero() {
			line = message.Sentences(line, unfit)
		} else if s.again != nil {
			if len(puzzles) == 1 && !b.Rounds.Withheld(ctx, c, puzzles)[0] {
				if count, _, err := puzzles[0].Summary(solving, false); err == nil {
					line = message.New("interpretations.gives", line, count)
				}
			}
			if puzzles, err := withAttempt(puzzles, s.attempt); err != nil {
				line = message.New("interpretations.but", line, message.Of(err))
			} else if key := b.save(ctx, c.Place, puzzles...); key != "" {
				buttons = addNew(buttons, c.Button(label, s.again(key)))
				for _, f := range way.Formats {
					keys[f.Name] = key
				}
			}
		}
		text = message.Lines(text, line)
	}
	example = cmp.Or(example, problems.DefaultFormat().Name)
	advice := message.New("interpretations.rewrite", example)
	if s.again != nil {
		advice = message.New("interpretations.name_format", example)
		b.Optional.Write(ctx, "keeping a question", func(ctx context.Context) error {
			data, err := json.Marshal(keys)
			return errors.Join(err, b.Store.Save(ctx, c.Workspace(), c.PersonalKey(c.Place.Channel), string(data), b.Now().Add(questionLife)))
		})
	}
	if in.unclear.Digits && len(in.waiting) == 1 { // 0 and 1 may say who can take what
		if _, err := table.Read(ctx, in.waiting[0].text, table.Options{Goal: "least", Limits: table.Chat}); err == nil {
			buttons, text = append(buttons, b.matchButton(ctx, c, s, in.waiting[0].text, s.answers)...), text.Line("table.or_match")
		}
	}
	reply := c.Offer(message.Lines(text, advice, in.problems()), buttons...)
	reply.Title = c.Plain(message.New("interpretations.title"))
	return reply
}

func question(a *problem.Ambiguous) message.Message {
	switch {
	case a.Digits:
		return message.New("interpretations.which_digits")
	case a.Interpretations[0].Legend.IsZero():
		return message.New("interpretations.which_problem")
	}
	return message.New("interpretations.which_symbols")
}

// describe words an interpretation for its button, and for the list above the buttons.
func describe(way problem.Interpretation) (label, meaning message.Message) {
	first := way.Formats[0]
	if first.Title == "" {
		return way.Legend, way.Legend
	} else if !way.Legend.IsZero() {
		return message.Join(first.Title), message.Join(first.Title, ": ", way.Legend)
	}
	meaning = message.New("interpretations.problem", input.TopicTitle(problems.TopicOf(first)), input.Title(first))
	for _, f := range way.Formats[1:] {
		meaning = message.Join(meaning, message.New("join.items"), input.Title(f))
	}
	return message.Join(first.Title), meaning
}
