package practice

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	optionsOnPage = 15 // three rows of buttons, above one of controls
	rankingRoom   = 1000
)

// choose changes a person's ranking, or only shows it. A tap says what it wants, so a double tap does no harm.
type choose struct {
	typed, id, clear string
	add, drop, page  command.Number
}

func (a *choose) Syntax() command.Syntax {
	return command.Named("signup choose", command.Text("choices", &a.typed).Rest(), command.Text("id", &a.id).Hidden(), command.Text("clear", &a.clear).Hidden(),
		command.Integer("add", &a.add).Hidden(), command.Integer("drop", &a.drop).Hidden(), command.Integer("page", &a.page).Hidden())
}

func (a *choose) changes() bool { return a.typed != "" || a.clear != "" || a.add.Given || a.drop.Given }

func (a *choose) apply(s session.Signup, choices []int) ([]int, error) {
	switch add := int(a.add.N); {
	case a.typed != "":
		return s.Read(a.typed)
	case a.clear != "":
		return nil, nil
	case a.drop.Given:
		return slices.DeleteFunc(choices, func(option int) bool { return option == int(a.drop.N) }), nil
	case add >= 0 && add < len(s.Options) && !slices.Contains(choices, add):
		return append(choices, add), nil
	}
	return choices, nil
}

func (p *Practice) prepareChoose(_ context.Context, c *command.Call, a *choose) (command.Work, error) {
	return command.Work{View: a.typed == "", Do: func(ctx context.Context) (chat.Reply, error) {
		s, err := p.signupFor(ctx, c, a.id)
		if err != nil {
			return chat.Reply{}, err
		}
		var r session.Ranking
		switch {
		case !s.Signup.Takes(c.Arrived):
			err = message.New("signup.over", s.Signup.Closes)
		case a.changes():
			r.Choices, err = p.rank(ctx, c, s.ID, a)
		default:
			r, err = p.Store.Ranking(ctx, s.ID, c.Person)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		reply := chat.Reply{Title: c.Plain(message.New("signup.title")), Parts: []chat.Part{rankingPart(c, s, r.Choices)}}
		if a.typed != "" {
			reply.Buttons = [][]chat.Button{{c.Button(message.New("signup.change"), &choose{id: s.ID})}}
			return reply, nil
		}
		reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(message.New("signup.how_to_rank"))})
		reply.Buttons = rankingButtons(c, s, r.Choices, int(a.page.N))
		return reply, nil
	}}, nil
}

// rank stores the change, and gives the choices as they then stand.
func (p *Practice) rank(ctx context.Context, c *command.Call, id string, a *choose) (choices []int, _ error) {
	name := p.displayName(ctx, c)
	_, err := p.update(ctx, id, func(s *session.Session, entries store.Entries) error {
		if !s.Signup.Takes(c.Arrived) {
			return message.New("signup.over", s.Signup.Closes)
		}
		before, err := entries.Ranking(ctx, c.Person)
		if err != nil {
			return err
		}
		if choices, err = a.apply(s.Signup, before.Choices); err != nil {
			return err
		}
		if (len(choices) == 0) != (len(before.Choices) == 0) {
			s.Ranked(p.Now())
		}
		if name != "" {
			if err := entries.Name(ctx, c.Person, name); err != nil {
				return err
			}
		}
		return entries.PutChoices(ctx, c.Person, choices)
	})
	return choices, err
}

func rankingPart(c *command.Call, s *session.Session, choices []int) chat.Part {
	lines := []message.Message{signupHeading(s).And("signup.nothing_yet")}
	if len(choices) > 0 {
		lines[0] = signupHeading(s).And("signup.saved", s.Signup.Closes)
	}
	for rank, option := range choices {
		lines = append(lines, message.New("signup.ranked", rank+1, s.Signup.Options[option]))
	}
	return figures.Lines(c.Language, lines, rankingRoom)
}

// rankingButtons has a page of the options that are not yet chosen, and the controls.
func rankingButtons(c *command.Call, s *session.Session, choices []int, page int) [][]chat.Button {
	pages := (len(s.Signup.Options) + optionsOnPage - 1) / optionsOnPage
	page = max(page, 0) % pages
	here := command.Given(page)
	var options, controls []chat.Button
	for option, name := range s.Signup.Options {
		if option/optionsOnPage == page && !slices.Contains(choices, option) {
			options = append(options, c.Button(message.Join(optionLabel(name)), &choose{id: s.ID, add: command.Given(option), page: here}))
		}
	}
	if pages > 1 {
		controls = append(controls, c.Button(message.New("signup.more", (page+1)%pages+1, pages), &choose{id: s.ID, page: command.Given(page + 1)}))
	}
	if len(choices) > 0 {
		controls = append(controls, c.Button(message.New("signup.undo"), &choose{id: s.ID, drop: command.Given(choices[len(choices)-1]), page: here}),
			c.Button(message.New("signup.clear"), &choose{id: s.ID, clear: "all"}))
	}
	return append(command.Rows(options), command.Rows(controls)...)
}

// optionLabel keeps both ends of a long name, since options often differ only at one.
func optionLabel(name string) string {
	if letters := []rune(name); len(letters) > 40 {
		return string(letters[:25]) + "…" + string(letters[len(letters)-14:])
	}
	return name
}
