package practice

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// homeworkClose's buttons hold the homework's id, so that a later press does not act on the next one.
type homeworkClose struct {
	homeworkName
	toClose, toDelete string
}

func (a *homeworkClose) Syntax() command.Syntax {
	return command.Named("homework close", append(a.options(), command.Text("confirm", &a.toClose).Hidden(), command.Text("delete", &a.toDelete).Hidden())...)
}

func (p *Practice) closeHomework(ctx context.Context, c *command.Call, a *homeworkClose) (chat.Reply, error) {
	s, err := p.choose(ctx, c, homeworkName{cmp.Or(a.toClose, a.toDelete, a.id), a.title}, notClosed)
	if err != nil {
		return orAsk(c, err, func(id string) command.Args { return &homeworkClose{homeworkName: homeworkName{id: id}} })
	}
	efforts, err := p.Store.Efforts(ctx, s.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	// Homework that was set by mistake would otherwise stay in the gradebook, as missing for everyone.
	untouched := !slices.ContainsFunc(efforts, func(e store.Effort) bool { return e.Person != s.Starter })
	h, already := s.Homework, message.New("homework.closed_already")
	switch {
	case !running(s):
		return chat.Reply{}, already
	case a.toDelete != "" && !untouched:
		return chat.Reply{}, message.New("homework.has_work", h.Title)
	case a.toDelete != "":
		return c.Say("homework.deleted", h.Title), p.Store.DeleteHomework(ctx, s.ID)
	case s.Phase == session.Waiting:
		return c.Offer(message.New("homework.delete_ask", h.Title, h.Opens), c.Button(message.New("homework.delete_yes"), &homeworkClose{toDelete: s.ID})), nil
	case a.toClose != "":
		return c.Say("homework.closed_now", h.Title), p.stopConfirmed(ctx, c, session.HomeworkMode, s.ID, already)
	}
	text := message.New("homework.close_ask", h.Title, h.Closes)
	if s.HasTasks() {
		text = text.And("homework.close_tasks")
	}
	buttons := []chat.Button{c.Button(message.New("homework.close_yes"), &homeworkClose{toClose: s.ID})}
	if untouched {
		text = text.And("homework.or_delete")
		buttons = append(buttons, c.Button(message.New("homework.delete_instead"), &homeworkClose{toDelete: s.ID}))
	}
	return c.Offer(text, buttons...), nil
}
