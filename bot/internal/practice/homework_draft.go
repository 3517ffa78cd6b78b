package practice

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// draft is a homework from a direct message, which waits for its leader to say whose it is.
type draft struct {
	Due, Opens, Zone string
	Title, Note      string
	Lesson           int
	Tasks            []draftTask
}

type draftTask struct {
	IDs     string
	Record  play.Record
	Level   problem.Level
	Program *session.Program
}

// askForClass asks even if there is only one, so that no class is sent a rehearsal.
func (p *Practice) askForClass(ctx context.Context, c *command.Call, a *homeworkSet, rounds []session.Round, classes []store.Class) (chat.Reply, error) {
	d := draft{Due: a.due.WithoutZone().String(), Opens: a.opens.WithoutZone().String(), Title: a.title, Note: a.note, Lesson: int(a.lesson.N)}
	if zone := a.namedZone(); zone != nil {
		d.Zone = zone.String()
	}
	for _, r := range rounds {
		task := draftTask{IDs: problems.IDs(r.Puzzles()), Level: r.Level, Program: r.Program}
		if r.Program == nil {
			task.Record = r.Record()
		}
		d.Tasks = append(d.Tasks, task)
	}
	data, err := json.Marshal(d)
	if err != nil {
		return chat.Reply{}, err
	}
	key := "h" + newSessionID()
	set := func(id string) command.Args { return &homeworkSet{class: id, draft: key} }
	buttons := class.Buttons(c, classes, set)
	if !c.LeadsElsewhere {
		buttons = append(buttons, c.Button(message.New("homework.only_me"), set(c.Place.Channel)))
	}
	return c.Offer(message.New("homework.for_whom"), buttons...), p.Store.Save(ctx, c.Workspace(), key, string(data), p.Now().Add(class.QuestionLife))
}

// setDraft sets it for the class that was chosen.
func (p *Practice) setDraft(ctx context.Context, c *command.Call, a *homeworkSet) (chat.Reply, error) {
	place, err := p.homeworkPlace(ctx, c, a.class)
	if err != nil {
		return chat.Reply{}, err
	}
	data, err := p.Store.Saved(ctx, c.Workspace(), a.draft, p.Now())
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, message.New("class.not_yours")
	} else if err != nil {
		return chat.Reply{}, err
	}
	rounds, err := a.readDraft(data)
	if err != nil {
		return chat.Reply{}, err
	}
	// A second press must not set it twice.
	if _, first, err := p.Store.Claim(ctx, store.Request{Platform: place.Platform, Channel: place.Channel, ID: a.draft}, 0, "", p.Now().Add(class.QuestionLife)); err != nil {
		return chat.Reply{}, err
	} else if !first {
		return chat.Reply{}, message.New("class.not_yours")
	}
	return p.setHomeworkIn(ctx, c, place, a, rounds, nil)
}

func (a *homeworkSet) readDraft(data string) (rounds []session.Round, err error) {
	var d draft
	if err = json.Unmarshal([]byte(data), &d); err == nil {
		a.due, err = session.ParseDue(d.Due)
	}
	if err == nil && d.Opens != "" {
		a.opens, err = session.ParseDue(d.Opens)
	}
	if err == nil && d.Zone != "" {
		a.zone, err = session.ParseZone(d.Zone)
	}
	a.title, a.note, a.lesson = d.Title, d.Note, command.Given(d.Lesson)
	for i, task := range d.Tasks {
		r := session.Round{Number: i + 1, Level: task.Level, Program: task.Program}
		if err == nil && r.Program == nil {
			r.Task, err = problems.Task(task.IDs, task.Record)
		}
		rounds = append(rounds, r)
	}
	return rounds, err
}

// homeworkPlace is the channel of that class where its last homework was posted, or else its first.
func (p *Practice) homeworkPlace(ctx context.Context, c *command.Call, id string) (chat.Place, error) {
	if id == c.Place.Channel {
		return c.Place, nil
	}
	of, err := p.Classes.Chosen(ctx, c, id)
	if err != nil {
		return chat.Place{}, err
	}
	place := chat.Place{Platform: of.Workspace.Platform, Workspace: of.Workspace.ID, Channel: of.Channels[0]}
	earlier, err := p.Store.AssignedTo(ctx, of, c.Person)
	for _, a := range earlier {
		if slices.Contains(of.Channels, a.Channel) {
			place.Channel = a.Channel
		}
	}
	return place, err
}
