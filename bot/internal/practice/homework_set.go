package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

const maxNote = 500

type homeworkSet struct {
	tasks
	due, opens  session.Due
	zone        *time.Location
	lesson      command.Number
	title, note string
	heading     string // a form's title, with the note on the lines below
	preview     string
	// In a direct message, the buttons that ask for the class name it and the draft.
	class, draft string
}

func dueOption(name string, field *session.Due) command.Option {
	return command.Value(name, field, session.ParseDue).Refusing(session.LoneHour)
}

// startsTime tells which words begin a time that has no key.
func startsTime(word string) bool {
	_, notADay := session.ParseDue(word)
	return notADay == nil || word == "next" || command.StartsWithDigit(word)
}

func (a *homeworkSet) Syntax() command.Syntax {
	return command.Named("homework set", dueOption("due", &a.due).Bare(startsTime), command.Value("zone", &a.zone, session.ParseZone).Bare(nil),
		titleOption(&a.title).Described(message.New("option.homework_title")), command.Value("note", &a.note, parseNote).Verbatim(), dueOption("opens", &a.opens),
		command.Choice("kind", &a.kind, append(problems.Kinds(), session.Mixed, session.ProgramKind)...).Described(message.New("option.homework_kind")),
		command.File(&a.wantsFile).Described(message.New("option.own_file")), a.problemsOption(), puzzles.SuiteOption(&a.own.Format).Described(message.New("option.homework_format")),
		command.Level(&a.level), a.roundsOption().Described(message.New("option.tasks")),
		command.Integer("lesson", &a.lesson).Described(message.New("option.homework_lesson")), command.Choice("preview", &a.preview, "yes", "no"),
		command.Text("boards", &a.own.Text).Hidden().Blocks(), command.Text("heading", &a.heading).Hidden(), a.idsOption(),
		class.Option(&a.class), command.Text("draft", &a.draft).Hidden())
}

func parseNote(text string) (string, error) {
	var lines []string
	for line := range strings.Lines(text) {
		if line = message.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	note := strings.Join(lines, "\n")
	if message.Clip(note, maxNote) != note {
		return "", message.New("homework.too_long", "note", maxNote)
	}
	return note, nil
}

// namedZone is nil if no option names one.
func (a *homeworkSet) namedZone() *time.Location { return cmp.Or(a.zone, a.due.Zone(), a.opens.Zone()) }

func (p *Practice) prepareHomework(_ context.Context, c *command.Call, a *homeworkSet) (command.Work, error) {
	if err := cmp.Or(course.Check(a.lesson), a.readHeading()); err != nil {
		return command.Work{}, err
	}
	program := a.kind == session.ProgramKind
	switch {
	case a.draft != "":
		return command.Work{Large: true, Do: func(ctx context.Context) (chat.Reply, error) { return p.setDraft(ctx, c, a) }}, nil
	case a.preview == "yes" && c.NoPrivateReply:
		return command.Work{}, message.New("privacy.use_slash", "homework set")
	case a.lesson.Given && (a.any() || len(c.Files) > 0):
		return command.Work{}, message.New("homework.lesson_alone")
	case program && (a.own.Given(c) || a.rounds != 0 || a.level != 0 || a.wantsFile || a.ids != "" || len(a.problems()) > 1):
		return command.Work{}, message.New("program.alone")
	case !program && a.asksForFile(c):
		return a.askForFile(c, &homeworkSet{tasks: a.forForm(), opens: a.opens.WithoutZone(), preview: a.preview}, a.fields(c)...)
	case a.due == (session.Due{}) && a.preview != "yes":
		if strings.Contains(a.title, " ") && c.Options["title"] == "" {
			return command.Work{}, message.New("homework.say_when").And("homework.quote_title", a.title)
		}
		return command.Work{}, message.New("homework.say_when")
	case program || a.lesson.Given:
		return command.Work{Do: func(ctx context.Context) (chat.Reply, error) {
			rounds, err := a.programRound()
			if err != nil {
				return chat.Reply{}, err
			}
			return p.setHomework(ctx, c, a, rounds, nil)
		}}, nil
	}
	return p.withSetup(c, a.tasks, session.HomeworkMode, func(ctx context.Context, setup session.Setup) (chat.Reply, error) {
		rounds, err := setup.Deal(ctx, p.Seed)
		if err != nil {
			return chat.Reply{}, err
		}
		return p.setHomework(ctx, c, a, rounds, setup.Own)
	})
}

// fields ask again for the options that a form's action has no room for.
func (a *homeworkSet) fields(c *command.Call) []chat.Field {
	due := c.Field("due", chat.LineField, message.New("homework.field_due"), message.Join("7d, fri 18:00 Berlin"), a.due.WithoutZone().String())
	if due.Required = a.preview != "yes"; a.namedZone() != nil && due.Value != "" {
		due.Value += " " + a.namedZone().String()
	}
	heading := strings.TrimRight(a.title+"\n"+a.note, "\n")
	return []chat.Field{due, c.Field("heading", chat.ParagraphField, message.New("homework.field_heading"), message.Message{}, heading)}
}

func (a *homeworkSet) readHeading() (err error) {
	if a.heading == "" {
		return nil
	}
	title, note, _ := strings.Cut(a.heading, "\n")
	if a.title, err = parseTitle(title); err == nil {
		a.note, err = parseNote(note)
	}
	return err
}

func (p *Practice) setHomework(ctx context.Context, c *command.Call, a *homeworkSet, rounds []session.Round, read []*play.Puzzle) (chat.Reply, error) {
	if c.Place.Direct && a.preview != "yes" {
		if classes, err := p.Classes.Within(ctx, c); err != nil {
			return chat.Reply{}, err
		} else if len(classes) > 0 {
			return p.askForClass(ctx, c, a, rounds, classes)
		}
	}
	return p.setHomeworkIn(ctx, c, c.Place, a, rounds, read)
}

func (p *Practice) setHomeworkIn(ctx context.Context, c *command.Call, place chat.Place, a *homeworkSet, rounds []session.Round, read []*play.Puzzle) (chat.Reply, error) {
	of, err := p.Store.ClassOf(ctx, place)
	if err != nil {
		return chat.Reply{}, err
	}
	earlier, err := p.Store.AssignedTo(ctx, of, c.Person)
	if err != nil {
		return chat.Reply{}, err
	}
	zone := a.namedZone()
	if zone == nil {
		if zone, err = p.usualZone(ctx, place, earlier); err != nil {
			return chat.Reply{}, err
		}
	}
	h, locale := session.Homework{Note: a.note, Lesson: int(a.lesson.N)}, homeworkLocale(c)
	if h.Opens, h.Closes, err = a.times(c.Arrived, zone); err != nil {
		return chat.Reply{}, err
	}
	if h.Title, err = freeTitle(p.Localizer(place, locale), a.title, earlier); err != nil {
		return chat.Reply{}, err
	}
	s := session.StartHomework(newSessionID(), place, c.Person, h, rounds, p.Now())
	s.Locale, s.Schedule.Zone = locale, zone

	text := message.New("homework.is_set", h.Title, h.Closes)
	switch {
	case a.preview == "yes":
		return p.preview(ctx, c, s, message.New("homework.preview", h.Title, describe(s)), read)
	case s.Phase == session.Waiting:
		text = message.New("homework.is_scheduled", h.Title, h.Opens, h.Closes)
	}
	if a.namedZone() == nil && (a.due.Zoned() || a.opens != session.Due{} && a.opens.Zoned()) {
		text = text.Line("homework.zone_used", zone)
	}
	if err = p.create(ctx, c, s); s.Phase == session.Open && errors.As(err, new(message.Message)) { // nobody has seen it, so nobody is to miss it
		err = cmp.Or(p.Store.DeleteHomework(ctx, s.ID), err)
	}
	return c.Tell(p.inClass(ctx, c, s, text)), err
}

// homeworkLocale lets the leader's own app choose the posts' language, since Discord's commands have
// only English names, and most servers report no locale. An app in English says nothing.
func homeworkLocale(c *command.Call) string {
	if i18n.In(c.Locale).Locale() != i18n.In("").Locale() {
		return c.Locale
	}
	return c.PostLocale()
}

// times gives the opening and the deadline. A preview needs no deadline.
func (a *homeworkSet) times(now time.Time, zone *time.Location) (opens, closes time.Time, _ error) {
	if opens = now; a.opens != (session.Due{}) {
		opens = a.opens.Opening(now, zone)
	}
	switch {
	case now.Sub(opens) > 24*time.Hour || opens.Sub(now) > session.MaxOpening:
		return opens, closes, message.New("homework.opens_out_of_reach", opens)
	case opens.Before(now): // it was to open today
		opens = now
	}
	if a.due == (session.Due{}) {
		return opens, closes, nil
	}
	closes = a.due.After(opens, now, zone)
	return opens, closes, session.Homework{Opens: opens}.Reachable(closes, now)
}

// freeTitle refuses a title that would not tell two open homeworks apart, and numbers one that has none.
func freeTitle(v command.Localizer, title string, earlier []store.Assigned) (string, error) {
	if title != "" && slices.ContainsFunc(earlier, func(a store.Assigned) bool { return !a.Ended && folded(a.Title) == folded(title) }) {
		return "", message.New("homework.title_taken", title)
	}
	for n := len(earlier) + 1; title == ""; n++ {
		if numbered := v.Plain(message.New("homework.numbered", n)); !slices.ContainsFunc(earlier, func(a store.Assigned) bool { return a.Title == numbered }) {
			title = numbered
		}
	}
	return title, nil
}
