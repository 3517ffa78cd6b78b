package course

import (
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// unit is the lessons that name the same one.
type unit []*lesson

// units are in the order of their first lessons.
func units() (all []unit) {
	for _, l := range lessons() {
		if i := slices.IndexFunc(all, func(u unit) bool { return u[0].Unit.english() == l.Unit.english() }); i >= 0 {
			all[i] = append(all[i], l)
		} else {
			all = append(all, unit{l})
		}
	}
	return all
}

// menu names every unit, and lists the lessons of the one that has the given lesson.
// It goes by unit because a platform's menu holds only 25 options.
func menu(v command.Localizer, places []store.Bookmark, shown *lesson) chat.Reply {
	text, options := message.New("course.menu"), &chat.Menu{Label: v.Plain(message.New("course.open"))}
	var others []chat.Button
	for _, u := range units() {
		name := u[0].Unit.say(nil)
		text = text.Line("course.menu_unit", name, u.passed(places), len(u))
		if !slices.Contains(u, shown) {
			others = append(others, v.Button(name, &learn{lesson: command.Given(u[0].ID), do: listLessons}))
			continue
		}
		for _, l := range u {
			text = message.Lines(text, l.menuLine(placeIn(places, l.ID)))
			options.Options = append(options.Options, v.Button(l.numbered(), Open(l.ID)))
		}
	}
	reply := v.Tell(text)
	reply.Menu, reply.Buttons = options, command.Rows(others)
	return reply
}

func (u unit) passed(places []store.Bookmark) (n int) {
	for _, l := range u {
		if !placeIn(places, l.ID).Passed.IsZero() {
			n++
		}
	}
	return n
}

func (l *lesson) numbered() message.Message {
	return message.New("course.numbered", l.ID, l.Title.say(nil))
}

func (l *lesson) menuLine(place store.Bookmark) message.Message {
	switch {
	case !place.Passed.IsZero():
		return message.New("course.menu_passed", l.numbered())
	case place.Question > 0:
		return message.New("course.menu_checking", l.numbered())
	case !place.Finished.IsZero():
		return message.New("course.menu_done", l.numbered())
	case place.Step > 0:
		return message.New("course.menu_begun", l.numbered(), place.Step, len(l.Steps))
	}
	return l.numbered()
}
