package bot

import (
	"context"
	"slices"
	"strings"
)

// offerReadings asks which way the symbols are meant, with a button for each.
func (c *call) offerReadings(ctx context.Context, in *input) Reply {
	text := say("These symbols can be read in more than one way. Which is the empty cell, and which are stones?")
	var buttons []Button
	for i, reading := range in.ambiguous.Readings {
		format := reading.Format
		again := &input{format: format, puzzles: slices.Clone(in.puzzles)}
		again.read(ctx, "", in.unclear)
		label := format.Title
		if label == "" {
			label = strings.ReplaceAll(format.Legend(), "`", "")
		}
		text = text.line("%v. %v", i+1, ticked(strings.TrimPrefix(format.Title+": "+format.Legend(), ": ")))
		if len(again.faults) > 0 || len(again.puzzles) == 0 {
			text = text.and(say(" (a later board does not fit this)"))
			continue
		}
		if !c.takesKept() {
			continue
		}
		if len(again.puzzles) == 1 && !c.withheld(ctx, again.puzzles)[0] {
			text = text.and(say(", which gives %v", reading.Count))
		}
		if err := c.placeCells(again.puzzles); err != nil {
			text = text.and(say(". %v", err))
			continue
		}
		key := c.keep(ctx, c.Place, again.puzzles...)
		action := c.command.Name + " kept=" + key
		if key != "" && !slices.ContainsFunc(buttons, func(b Button) bool { return b.Action == action }) {
			buttons = append(buttons, Button{Label: clip(label, 40), Action: action})
		}
	}
	if c.takesKept() {
		text = text.line("An option such as `format=robots` says it in advance.")
	} else {
		text = text.line("Write the boards in `*`, `x` and `#`, and send them again.")
	}
	if problems := in.problems(); problems != nil {
		text = text.line("%v", problems)
	}
	return Reply{Title: "Which symbols?", Parts: []Part{{Text: text}}, Buttons: rowsOf(buttons)}
}

func (c *call) takesKept() bool { return slices.Contains(c.command.keys, "kept") }
