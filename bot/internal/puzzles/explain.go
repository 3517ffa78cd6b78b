package puzzles

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	maxMenuOptions = 25
	maxRowButtons  = 5
)

// asAnimation is the value of a view's by that asks for all its steps at once.
const asAnimation = "gif"

// view is one page of a puzzle's explanation.
type view struct {
	Source
	page string
	step command.Number
	by   string // which control it is. That keeps Back and Next apart from the menu's entries for the same steps
}

func (v *view) options() []command.Option {
	return append(v.Source.options(), command.Text("page", &v.page).Hidden(), command.Integer("step", &v.step).Hidden(), command.Text("by", &v.by).Hidden())
}

func (v view) at(step int) view {
	return view{Source: Source{Saved: v.Saved}, page: v.page, step: command.Given(step)}
}

func (v view) via(control string) view { v.by = control; return v }

func (v view) animated() bool { return v.by == asAnimation }

type explain struct{ view }

func (a *explain) Syntax() command.Syntax { return command.Named("explain", a.options()...) }

// lesson is a page that has been written.
type lesson struct {
	problem.Explanation
	view  view
	pages []problem.Page
	fits  bool
	reply chat.Reply
}

func (b *Puzzles) prepareExplain(_ context.Context, c *command.Call, a *explain) (command.Work, error) {
	if !a.Given(c) {
		return askForBoard(c, message.New("explain.form"), &explain{}, a.Format)
	}
	a.again = func(key string) command.Args { return &explain{view: view{Source: Source{Saved: key}}} }
	work, err := b.withLesson(c, a.view, true, func(l lesson) chat.Reply {
		if l.reply.Illustrated = true; l.view.Saved == "" {
			return l.reply
		}
		if l.addControls(c.Localizer, func(v view) command.Args { return &explain{v} }); !c.Place.Direct && l.fits {
			shown := l.view.at(l.Step)
			if l.view.animated() {
				shown = shown.via(asAnimation)
			}
			l.reply.Buttons = append(l.reply.Buttons, []chat.Button{c.Button(message.New("explain.show"), &show{view: shown})})
		}
		return l.reply
	})
	work.View = !a.animated() // an animation is a message of its own, and the steps stay
	return work, err
}

// withLesson writes the page that is asked for, and has frame add the buttons.
func (b *Puzzles) withLesson(c *command.Call, v view, private bool, frame func(lesson) chat.Reply) (command.Work, error) {
	work, err := b.WithPuzzles(c, v.Source, func(ctx context.Context, puzzles []*play.Puzzle, _ message.Message) (_ chat.Reply, err error) {
		if b.Rounds.Withheld(ctx, c, puzzles[:1])[0] && (!private || !b.Rounds.IsOwnHomework(ctx, c, puzzles[0])) {
			return chat.Reply{}, message.New("solve.withheld")
		}
		puzzle := puzzles[0].ToExplain()
		if v.Saved == "" {
			v.Saved = b.save(ctx, c.Place, puzzle)
		}
		solving, cancel := context.WithTimeout(ctx, maxSolveTime)
		defer cancel()
		var l lesson
		if l.pages, err = puzzle.Pages(solving); err != nil {
			return chat.Reply{}, tooSlow(err)
		}
		fitting := slices.DeleteFunc(slices.Clone(l.pages), func(p problem.Page) bool { return !p.Unfit.IsZero() })
		page := fitting[0]
		if i := slices.IndexFunc(l.pages, func(p problem.Page) bool { return p.Name == v.page }); i >= 0 {
			page = l.pages[i]
		}
		v.page, l.fits = page.Name, page.Unfit.IsZero()
		if !l.fits {
			l.Text = page.Unfit.And("explain.others", titles(fitting))
		} else if l.Explanation, err = puzzle.Explain(solving, page.Name, int(v.step.N)); err != nil {
			return chat.Reply{}, tooSlow(err)
		}
		if l.Text = message.Lines(l.Text, puzzles[0].Note); len(puzzles) > 1 {
			l.Text = l.Text.Line("explain.first_only", len(puzzles))
		}
		if v.Saved == "" {
			l.Text = l.Text.Line("explain.not_kept")
		}
		if !draw.Fits(l.Scene) {
			l.Animation = nil
		}
		name := page.Name
		if l.Step > 0 {
			name = fmt.Sprint("step-", l.Step)
		}
		if l.view = v; !v.animated() || l.Animation == nil {
			l.view.by, l.reply = "", figures.Reply(l.Figure, c.Language, name, b.Log)
			if l.Pseudocode.Line > 0 {
				l.reply.Parts = append(l.reply.Parts, figures.Pseudocode(l.Pseudocode, c.Language))
			}
		} else if err := l.animate(solving, c); err != nil {
			return chat.Reply{}, tooSlow(err)
		}
		l.reply.Title = c.Plain(message.New("explain.title", page.Title))
		return frame(l), nil
	})
	work.Large = work.Large || v.animated()
	return work, err
}

// animate makes the reply of a page's animation.
func (l *lesson) animate(ctx context.Context, c *command.Call) error {
	animation, err := l.Animation()
	if err != nil {
		return err
	}
	gif, err := draw.GIF(ctx, animation)
	l.reply = c.Tell(message.Lines(message.New("explain.animation"), animation.Legend))
	l.reply.Files = []chat.Attachment{{Name: "steps.gif", Data: gif}}
	return err
}

func titles(pages []problem.Page) message.Message {
	var list []message.Message
	for _, page := range pages {
		list = append(list, page.Title)
	}
	return message.List(list, len(list))
}

// addControls adds the buttons for the steps and the pages, whose commands open makes.
func (l *lesson) addControls(v command.Localizer, open func(view) command.Args) {
	if l.view.animated() {
		return
	}
	l.addStepControls(v, open)
	var tabs []chat.Button
	for _, page := range l.pages {
		tab := v.Button(page.Title, open(view{Source: Source{Saved: l.view.Saved}, page: page.Name}))
		tab.On = page.Name == l.view.page
		tabs = append(tabs, tab)
	}
	if len(tabs) > maxRowButtons { // two even rows, which with the steps' and Show to channel make the four that a reply may have
		half := (len(tabs) + 1) / 2
		l.reply.Buttons, tabs = append(l.reply.Buttons, tabs[:half:half]), tabs[half:]
	}
	l.reply.Buttons = append(l.reply.Buttons, tabs)
}

func (l *lesson) addStepControls(v command.Localizer, open func(view) command.Args) {
	if len(l.Steps) < 2 {
		return
	}
	var row []chat.Button
	if l.Step > 1 {
		row = append(row, v.Button(message.New("explain.back"), open(l.view.at(l.Step-1).via("back"))))
	}
	if l.Step < len(l.Steps) {
		row = append(row, v.MainButton(message.New("explain.next"), open(l.view.at(l.Step+1).via("next"))))
	}
	if l.Animation != nil {
		row = append(row, v.Button(message.New("explain.animate"), open(l.view.at(l.Step).via(asAnimation))))
	}
	l.reply.Buttons, l.reply.Menu = [][]chat.Button{row}, &chat.Menu{Label: v.Plain(message.New("explain.jump"))}
	entries := min(len(l.Steps), maxMenuOptions)
	for i := range entries {
		step := 1 + i*(len(l.Steps)-1)/(entries-1)
		l.reply.Menu.Options = append(l.reply.Menu.Options, v.Button(message.New("explain.step", step, l.Steps[step-1]), open(l.view.at(step))))
	}
}
