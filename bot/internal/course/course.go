package course

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// Course is what the commands need.
type Course struct {
	Store    *store.Store
	Optional *store.Optional
	Puzzles  *puzzles.Puzzles
	Log      *slog.Logger
	Now      func() time.Time
	Seed     func() int64
	// Learning hears of each lesson that is opened, or 0 for their list, and may have something to tell the caller.
	Learning func(ctx context.Context, c *command.Call, lesson int) (message.Message, error)
	// Withheld tells for each puzzle whether a round keeps it secret from the caller.
	Withheld func(context.Context, *command.Call, []*play.Puzzle) []bool
}

// Commands gives the rows of the table.
func (k *Course) Commands() []command.Command {
	return []command.Command{
		command.Define(command.Row{Audience: command.Secret, Anywhere: true}, k.prepareLearn),
		command.Define(command.Row{Leaders: true, Unlisted: true}, command.Later(k.review)),
	}
}

func (k *Course) prepareLearn(early context.Context, c *command.Call, a *learn) (command.Work, error) {
	if err := Check(a.lesson); err != nil {
		return command.Work{}, err
	}
	if a.do == typePicks {
		if form, err := k.form(early, c, a); form != nil || err != nil {
			return command.Work{Reply: chat.Reply{Form: form}}, err
		}
	}
	return command.Work{View: a.do != sendTests, Large: a.do == sendTests && a.choice != "", Do: func(ctx context.Context) (chat.Reply, error) {
		reply, err := k.learn(ctx, c, a)
		if err == nil && a.goID == "" {
			err = k.addNotice(ctx, c, a, &reply)
		}
		reply.Title, reply.Illustrated = c.Plain(message.New("course.view")), true
		return reply, err
	}}, nil
}

// addNotice puts what Learning has to say before a lesson that was just opened.
func (k *Course) addNotice(ctx context.Context, c *command.Call, a *learn, reply *chat.Reply) error {
	places, err := Places(ctx, k.Store, c)
	if err != nil {
		return err
	}
	lesson := 0
	if len(places) > 0 && a.do != listLessons {
		lesson = cmp.Or(int(a.lesson.N), places[0].Lesson)
	}
	notice, err := k.Learning(ctx, c, lesson)
	if !notice.IsZero() {
		reply.Parts[0].Text = slices.Concat(c.Words(notice), chat.Text{{Text: "\n"}}, reply.Parts[0].Text)
	}
	return err
}

// form holds the open task's picks, to edit as text. It is nil if the button is stale.
func (k *Course) form(ctx context.Context, c *command.Call, a *learn) (*chat.Form, error) {
	places, err := Places(ctx, k.Store, c)
	v := view{c.Localizer, k.Log, placeIn(places, int(a.lesson.N))}
	if err != nil || v.Lesson == 0 || a.goID != goID(v.Bookmark) || int(a.step.N) != v.Step || v.Question == 0 && atEnd(v.Bookmark) {
		return nil, err
	}
	e, err := exerciseAt(ctx, v.Bookmark)
	if err != nil || e.round == nil {
		return nil, err
	}
	draft, err := e.picks(v.Draft)
	return picks.Form(e.task.Editor(draft), c.Localizer, message.New("course.view"), v.here(learn{do: choosePicks})), err
}

func (k *Course) learn(ctx context.Context, c *command.Call, a *learn) (chat.Reply, error) {
	places, err := Places(ctx, k.Store, c)
	if err != nil {
		return chat.Reply{}, err
	}
	number := cmp.Or(int(a.lesson.N), WhereLeftOff(places))
	if number == 0 || a.do == listLessons {
		if number == 0 {
			number = places[0].Lesson
		}
		return menu(c.Localizer, places, find(number)), nil
	}
	name, _ := c.DisplayName(ctx) // the next tap asks again
	if err := k.Store.SetName(ctx, c.Workspace(), c.Person, name); err != nil {
		return chat.Reply{}, err
	}
	// Taps that arrive together each start again from what the other left.
	for {
		place, err := k.Store.OpenLesson(ctx, c.Place.Platform, c.Person, number, k.Seed(), k.Now())
		if err != nil {
			return chat.Reply{}, err
		}
		reply, err := k.play(ctx, c, a, place)
		if err != nil {
			return chat.Reply{}, err
		}
		if reply.Empty() {
			continue
		}
		if len(places) == 0 {
			reply.Parts = slices.Insert(reply.Parts, 0, c.Say("course.welcome", len(lessons())).Parts...)
		}
		return reply, nil
	}
}

// play does what a button asks from that place. It says nothing if the place has moved meanwhile.
func (k *Course) play(ctx context.Context, c *command.Call, a *learn, place store.Bookmark) (chat.Reply, error) {
	next, question := place, 0
	switch sameGo, checking := a.goID == goID(place), place.Question > 0; {
	case a.do == sendTests && find(place.Lesson).Program:
		return k.testSet(ctx, c, find(place.Lesson), a.choice)
	case a.do == takeCheck && !checking:
		question = 1
	case a.do == startAgain && sameGo:
		next.Step = 1
	case a.do == leaveCheck && sameGo:
	case checking:
		return k.check(ctx, c, a, view{c.Localizer, k.Log, place})
	default:
		return k.step(ctx, c, a, view{c.Localizer, k.Log, place})
	}
	next, err := k.pose(ctx, next, question)
	if err != nil {
		return chat.Reply{}, err
	}
	if moved, err := k.move(ctx, c, place, next, false); !moved {
		return chat.Reply{}, err
	}
	return k.play(ctx, c, &learn{}, next)
}
