package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// mostListed is how many homeworks fit in one reply, with the longest names.
	mostListed  = 12
	listedTitle = 32
	maxTitle    = 60
)

// homeworkName is how a request names a homework: by a button's id, by its title, or not at all.
type homeworkName struct{ id, title string }

func (n *homeworkName) options() []command.Option {
	return []command.Option{titleOption(&n.title).Described(message.New("option.which_homework")), command.Text("id", &n.id).Hidden()}
}

func titleOption(field *string) command.Option {
	return command.Value("title", field, parseTitle).Verbatim()
}

// parseTitle changes the quotes that would keep a title from being typed again.
func parseTitle(text string) (string, error) {
	title := message.OneLine(strings.NewReplacer(`"`, "'", "“", "‘", "”", "’").Replace(text))
	if message.Clip(title, maxTitle) != title {
		return "", message.New("homework.too_long", "title", maxTitle)
	}
	return title, nil
}

// folded is the same for all spellings of a title that look alike.
func folded(title string) string { return cases.Fold().String(norm.NFKC.String(title)) }

// listed is a homework as one person finds it.
type listed struct {
	store.Assigned
	class store.Class
	now   time.Time
}

func (l listed) deadline() time.Time { return store.Grade{Extended: l.Extended}.Deadline(l.Assignment) }

// The states of a homework, by which a command says which ones it may mean.
func isOpen(l listed) bool    { return !l.Scheduled && !l.Ended }
func isComing(l listed) bool  { return l.Scheduled }
func isClosed(l listed) bool  { return l.Ended }
func isToDo(l listed) bool    { return isOpen(l) || l.Ended && l.now.Before(l.Extended) }
func notClosed(l listed) bool { return !l.Ended }
func isAny(listed) bool       { return true }

func those(list []listed, wanted func(listed) bool) []listed {
	return slices.DeleteFunc(slices.Clone(list), func(l listed) bool { return !wanted(l) })
}

// homeworks lists those of the classes that a request reaches: what is open by its deadline, then
// for leaders what is scheduled, and then what has closed, the latest first.
func (p *Practice) homeworks(ctx context.Context, c *command.Call) (list []listed, _ error) {
	classes, err := p.Classes.Within(ctx, c)
	if err != nil {
		return nil, err
	}
	if c.Place.Direct { // a leader may rehearse there
		own, err := p.Classes.Here(ctx, c)
		if err != nil {
			return nil, err
		}
		classes = append(classes, own)
	}
	for _, class := range classes {
		assigned, err := p.Store.AssignedTo(ctx, class, c.Person)
		if err != nil {
			return nil, err
		}
		leads := sync.OnceValue(func() bool {
			leads, _ := p.Classes.Leads(ctx, c, class.Workspace) // if that is unknown, the rest of the list still holds
			return leads
		})
		for _, a := range assigned {
			a.Scheduled = a.Scheduled && p.Now().Before(a.Opens) // the scheduler may be yet to come
			if !a.Scheduled || leads() {
				list = append(list, listed{a, class, p.Now()})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b listed) int { return a.deadline().Compare(b.deadline()) })
	closed := those(list, func(l listed) bool { return l.Ended && !isToDo(l) })
	slices.Reverse(closed)
	return slices.Concat(those(list, isToDo), those(list, isComing), closed), nil
}

// several is the error of a request that may mean any of these homeworks.
type several []listed

func (several) Error() string { return "several homeworks are meant" }

// choose finds the homework that is named. Among those with the title, or among all if there
// is none, it takes those in the first of the states that any is in, and asks if they are several.
func (p *Practice) choose(ctx context.Context, c *command.Call, name homeworkName, states ...func(listed) bool) (*session.Session, error) {
	if name.id != "" {
		return p.namedIn(ctx, c, session.HomeworkMode, name.id)
	}
	list, err := p.homeworks(ctx, c)
	if err != nil {
		return nil, err
	}
	return p.chooseAmong(ctx, c, list, name.title, states...)
}

func (p *Practice) chooseAmong(ctx context.Context, c *command.Call, list []listed, title string, states ...func(listed) bool) (*session.Session, error) {
	none := message.New("homework.none")
	if c.Place.Direct {
		none = message.New("home.no_homework")
	}
	if slices.ContainsFunc(list, notClosed) {
		none = message.New("homework.none_such")
	}
	if title != "" {
		list, states, none = titled(list, title), append(states, isAny), message.New("homework.no_title", title)
	}
	for _, state := range states {
		if meant := those(list, state); len(meant) == 1 {
			return p.named(ctx, c, meant[0].ID)
		} else if len(meant) > 1 {
			return nil, several(meant)
		}
	}
	return nil, none
}

// titled keeps those with that title or, if there are none, with those words in theirs.
func titled(list []listed, title string) []listed {
	title = folded(title)
	if same := those(list, func(l listed) bool { return folded(l.Title) == title }); len(same) > 0 {
		return same
	}
	return those(list, func(l listed) bool { return strings.Contains(" "+folded(l.Title)+" ", " "+title+" ") })
}

// firstOf is the state of being the first in the list that is in another state.
func firstOf(list []listed, state func(listed) bool) func(listed) bool {
	first := slices.IndexFunc(list, state)
	return func(l listed) bool { return first >= 0 && l.ID == list[first].ID }
}

// lateWindow is for how long an answer that names nothing is taken for a closed homework's.
const lateWindow = 24 * time.Hour

// homeworkTask finds the homework that an answer or a hint is for: an open one that has
// the task, or else the last that closed.
func (p *Practice) homeworkTask(ctx context.Context, c *command.Call, w which) (*session.Session, error) {
	list, err := p.homeworks(ctx, c)
	if err != nil {
		return nil, err
	}
	unnamed := w.title == "" && !w.task.Given
	hasTasks := func(l listed) bool { return l.Tasks > 0 && !l.Program }
	states := []func(listed) bool{
		func(l listed) bool { return isToDo(l) && hasTasks(l) && int64(l.Tasks) >= w.task.N },
		firstOf(list, func(l listed) bool { return isToDo(l) && hasTasks(l) }),
		firstOf(list, func(l listed) bool {
			return l.Ended && hasTasks(l) && (!unnamed || c.Arrived.Sub(l.deadline()) < lateWindow)
		}),
		firstOf(list, func(l listed) bool { return isToDo(l) && (l.Program || !unnamed) }),
	}
	if unnamed && !slices.ContainsFunc(states, func(state func(listed) bool) bool { return slices.ContainsFunc(list, state) }) {
		return nil, message.New("play.no_round")
	}
	return p.chooseAmong(ctx, c, list, w.title, states...)
}

// listHomework gives a line and a button for each of the first so many.
func listHomework(c *command.Call, list []listed, most int, action func(id string) command.Args) (text message.Message, buttons []chat.Button) {
	oneClass := !slices.ContainsFunc(list, func(l listed) bool { return l.class.ID != list[0].class.ID })
	for _, l := range list[:min(len(list), most)] {
		label := message.Join(message.Clip(l.Title, listedTitle))
		if c.Place.Direct && !l.class.Has(c.Place) || !oneClass {
			label = message.New("channels.heading", class.Label(c, l.class), label)
		}
		line := message.New("homework.listed_closed", label, l.deadline())
		if l.Scheduled {
			line = message.New("homework.listed_coming", label, l.Opens)
		} else if isToDo(l) {
			line = message.New("homework.listed_open", label, l.deadline())
		}
		text, buttons = message.Lines(text, line), append(buttons, c.Button(label, action(l.ID)))
	}
	if len(list) > most {
		text = text.Line("homework.more", len(list)-most)
	}
	return text, buttons
}

// OpenHomework gives a line and a button for at most so many that the person has open, the most urgent first.
func (p *Practice) OpenHomework(ctx context.Context, c *command.Call, most int) (message.Message, []chat.Button, error) {
	list, err := p.homeworks(ctx, c)
	text, buttons := listHomework(c, those(list, isToDo), most, showHomework)
	return text, buttons, err
}

// orAsk passes an error on, unless it is several: then it asks which, and action gives each button's command.
func orAsk(c *command.Call, err error, action func(id string) command.Args) (chat.Reply, error) {
	list, ok := errors.AsType[several](err)
	if !ok {
		return chat.Reply{}, err
	}
	text, buttons := listHomework(c, list, mostListed, action)
	reply := c.Offer(message.Lines(message.New("homework.which"), text), buttons...)
	reply.Title = c.Plain(message.New("homework.title"))
	return reply, nil
}

// inClass puts a homework's class before a heading, for someone who asks from a direct message.
func (p *Practice) inClass(ctx context.Context, c *command.Call, s *session.Session, heading message.Message) message.Message {
	if !c.Place.Direct || s.Direct {
		return heading
	}
	of, err := p.Store.ClassOf(ctx, s.Place)
	if err != nil {
		return heading
	}
	return class.Heading(c, of, heading)
}

// usualZone is that of the channel's daily puzzle, or else the last that the class's homework had.
func (p *Practice) usualZone(ctx context.Context, place chat.Place, earlier []store.Assigned) (*time.Location, error) {
	if daily, err := p.Store.Latest(ctx, place, session.DailyMode); err == nil {
		return daily.Schedule.Zone, nil
	} else if !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	zone := ""
	for _, a := range earlier {
		zone = cmp.Or(a.Zone, zone)
	}
	return session.ParseZone(cmp.Or(zone, "UTC"))
}
