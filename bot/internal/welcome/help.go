package welcome

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// The topics beside the commands themselves.
const (
	forEveryone = "commands"
	forLeaders  = "leaders"
)

type help struct{ topic string }

func (a *help) Syntax() command.Syntax {
	return command.Named("help", command.Text("topic", &a.topic).Rest().Hidden())
}

func (w *Welcome) prepareHelp(_ context.Context, c *command.Call, a *help) (command.Work, error) {
	topic := i18n.EnglishTopic(strings.Join(strings.Fields(strings.ToLower(a.topic)), " "))
	lists := []chat.Button{c.Button(message.New("welcome.commands"), &help{forEveryone}), c.Button(message.New("welcome.for_leaders"), &help{forLeaders})}
	switch found := w.Table.Listed(topic); {
	case topic == forEveryone:
		return command.Work{Reply: c.Offer(w.list(message.New("help.commands"), false), lists[1])}, nil
	case topic == forLeaders:
		return command.Work{Reply: c.Offer(w.list(message.New("welcome.leaders"), true), lists[0])}, nil
	case topic != "" && len(found) > 0:
		return command.Work{Reply: c.Tell(details(found))}, nil
	}
	return command.Work{Do: func(ctx context.Context) (chat.Reply, error) {
		reply, err := w.pictured(ctx, c, message.New("welcome.help_text"), lists...)
		if err == nil {
			reply.Parts[0].Grid = example
		}
		return reply, err
	}}, nil
}

func (w *Welcome) list(text message.Message, leaders bool) message.Message {
	for _, c := range w.Table.Listed("") {
		if c.Leaders == leaders {
			text = text.Line("help.entry", c.Name, c.About())
		}
	}
	return text.Line("welcome.more_help")
}

// details lists an option's many values only for a single command, to fit in a message.
func details(commands []command.Command) (text message.Message) {
	for _, c := range commands {
		text = text.Line("help.command", c.Name, c.About())
		for _, o := range c.Options {
			values := o.Choices
			if o.Suggestions != nil && len(commands) == 1 {
				for _, s := range o.Suggestions() {
					values = append(values, s.Value)
				}
			}
			named := len(values)
			if len(commands) > 1 { // a whole group must fit one message, and each command's own help has the rest
				named = min(named, 7)
			}
			if values != nil && !o.About.IsZero() {
				text = text.Line("help.choices", o.Name, o.About, message.List(values, named))
			} else if !o.About.IsZero() {
				text = text.Line("help.entry", o.Name, o.About)
			}
		}
	}
	return text
}
