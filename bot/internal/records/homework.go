package records

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// mostHomeworks is how many fit in one reply, with the longest names.
const mostHomeworks = 15

// OpenHomework lists the open homework of the person's channels, the most urgent first.
func OpenHomework(ctx context.Context, s *store.Store, c *command.Call) ([]store.Assignment, error) {
	list, err := s.Assignments(ctx, c.Workspace())
	if err != nil {
		return nil, err
	}
	return theirs(ctx, c, slices.DeleteFunc(list, ended))
}

func ended(a store.Assignment) bool { return a.Ended }

// theirs leaves out the homework of channels that the person is not in.
func theirs(ctx context.Context, c *command.Call, list []store.Assignment) (own []store.Assignment, _ error) {
	for _, a := range list {
		if in, err := c.IsIn(ctx, a.Channel); err != nil {
			return nil, err
		} else if in {
			own = append(own, a)
		}
	}
	return own, nil
}

// ListHomework gives a line and a button for each channel's homework.
func ListHomework(c *command.Call, list []store.Assignment, action func(id string) command.Args) (text message.Message, buttons []chat.Button) {
	for _, a := range list[:min(len(list), mostHomeworks)] {
		line := message.New("homework.status", a.Closes)
		if a.Ended {
			line = message.New("homework.closed_now")
		}
		text = message.Lines(text, c.InChannel(a.Channel, line))
		buttons = append(buttons, c.Button(c.InChannel(a.Channel, message.New("homework.title")), action(a.ID)))
	}
	if len(list) > mostHomeworks {
		text = text.Line("homework.more", len(list)-mostHomeworks)
	}
	return text, buttons
}

// AskWhich asks which channel's homework the person means.
func AskWhich(c *command.Call, list []store.Assignment, action func(id string) command.Args) chat.Reply {
	text, buttons := ListHomework(c, list, action)
	reply := c.Offer(message.Lines(message.New("homework.which"), text), buttons...)
	reply.Title = c.Plain(message.New("homework.title"))
	return reply
}
