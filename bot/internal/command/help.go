package command

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

// exampleBoard gives 4. Either misreading of x gives more, and first fit 3.
// Its proof needs both rows and columns.
const exampleBoard = "**x*x\n*#x#*\n*#***"

type help struct{ topic string }

func (a *help) Syntax() Syntax { return Named("help", Text("topic", &a.topic).Rest().Hidden()) }

// Help makes the command that describes the table.
func Help() Command {
	nothing := func(text string, files []chat.File) bool { return strings.TrimSpace(text) == "" && len(files) == 0 }
	return Define(Row{Audience: Asker, Implied: nothing}, func(_ context.Context, c *Call, a *help) (Work, error) {
		topic := strings.Join(strings.Fields(strings.ToLower(a.topic)), " ")
		if found := c.table.Listed(topic); topic != "" && len(found) > 0 {
			return Work{Reply: c.Tell(details(found))}, nil
		}
		list := words.Say("help.commands")
		for _, command := range c.table.Listed("") {
			if list = list.Line("help.entry", command.Name, command.About()); command.Leaders {
				list = list.And("help.for_leaders")
			}
		}
		return Work{Reply: chat.Reply{Parts: []chat.Part{{Text: c.Words(words.Say("help.intro")), Grid: exampleBoard}, {Text: c.Words(list)}}}}, nil
	})
}

func details(commands []Command) (text words.Phrase) {
	for _, command := range commands {
		text = text.Line("help.command", command.Name, command.About())
		for _, o := range command.Options {
			switch {
			case o.About.IsZero():
			case o.Suggestions != nil:
				var values []string
				for _, s := range o.Suggestions() {
					values = append(values, s.Value)
				}
				text = text.Line("help.choices", o.Name, o.About, words.List(values, len(values)))
			case o.Choices != nil:
				text = text.Line("help.choices", o.Name, o.About, words.List(o.Choices, len(o.Choices)))
			default:
				text = text.Line("help.entry", o.Name, o.About)
			}
		}
	}
	return text
}
