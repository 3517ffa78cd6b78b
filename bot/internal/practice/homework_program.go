package practice

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// programRound is the one round of a homework that is a program. A lesson has none.
func (a *homeworkSet) programRound() ([]session.Round, error) {
	if a.kind != session.ProgramKind {
		return nil, nil
	}
	format := a.own.Format
	if format == "" { // the problem's first that has tests
		formats := append(a.problems(), problems.All[0])[0].Formats
		if i := slices.IndexFunc(formats, func(f *problem.Format) bool { return f.Tests != nil }); i >= 0 {
			format = formats[i].Name
		} else {
			return nil, message.New("program.alone")
		}
	}
	suite, err := problems.Suite(format)
	if err != nil {
		return nil, message.Of(err)
	}
	return []session.Round{{Number: 1, Program: &session.Program{Suite: suite.Name, Key: rand.Text()}}}, nil
}

// formatName names a program's format as its judge does, and as `tests` takes it.
func formatName(p *session.Program) message.Message {
	suite, err := problems.Suite(p.Suite)
	if err != nil {
		return message.Join(p.Suite)
	}
	return message.New("program.format", input.Title(suite.Format), cmp.Or(p.Suite, suite.Format.Name))
}

func showProgram(c *command.Call, s *session.Session, text message.Message, e session.Entry) chat.Reply {
	text = text.Line("program.state", formatName(s.Program()), stateOf(e)).Line("program.steps")
	return c.Offer(text, inputButton(c.Localizer, s, 1), handInButton(c.Localizer))
}

func handInButton(v command.Localizer) chat.Button {
	return v.MainButton(message.New("program.hand_in"), puzzles.HandIn())
}

// sendTestSet gives a person their own, and notes its inputs so that the bot does not solve them.
func (p *Practice) sendTestSet(ctx context.Context, c *command.Call, s *session.Session) (chat.Reply, error) {
	suite, err := problems.Suite(s.Program().Suite)
	if err != nil {
		return chat.Reply{}, err
	}
	set, err := suite.Generate(ctx, s.Program().SeedOf(c.Person))
	if err != nil {
		return chat.Reply{}, err
	}
	if err := p.Store.Save(ctx, chat.WorkspaceOf(s.Place), testSetKey(c, s.ID), puzzles.Fingerprints(set), p.Now().Add(session.MaxHomework)); err != nil {
		return chat.Reply{}, err
	}
	zip, err := testzip.HomeworkZip(c.Language, suite.Name, s.ID, set)
	reply := c.Offer(message.New("program.sent", s.Homework.Title, len(set)), handInButton(c.Localizer))
	reply.Files = []chat.Attachment{{Name: "bombgrid-homework.zip", Data: zip}}
	return reply, err
}

func testSetKey(c *command.Call, sessionID string) string { return c.PersonalKey("tests " + sessionID) }

// ownTests gives the fingerprints of the inputs in the person's test sets, for homework that is open.
func (p *Practice) ownTests(ctx context.Context, c *command.Call, secrets []session.Secret) (inputs []string) {
	for _, s := range secrets {
		if len(s.Puzzles) == 0 {
			p.Optional.Read(ctx, "looking up a test set", func(ctx context.Context) error {
				saved, err := p.Store.Saved(ctx, chat.WorkspaceOf(s.Place), testSetKey(c, s.Session), p.Now())
				if inputs = append(inputs, strings.Fields(saved)...); errors.Is(err, store.ErrNotFound) {
					return nil
				}
				return err
			})
		}
	}
	return inputs
}

// HandIn implements puzzles.Rounds.
func (p *Practice) HandIn(ctx context.Context, c *command.Call, answers testzip.Answers) (chat.Reply, error) {
	s, err := p.namedIn(ctx, c, session.HomeworkMode, answers.Homework)
	if err != nil {
		return chat.Reply{}, err
	}
	program := s.Program()
	if program == nil || s.Phase == session.Waiting {
		return chat.Reply{}, message.New("session.unknown_round")
	}
	suite, err := problems.Suite(program.Suite)
	if err != nil {
		return chat.Reply{}, err
	}
	inClass := *c // so that a badge from a direct message is the class's to see
	if chat.WorkspaceOf(s.Place) != c.Workspace() {
		inClass.Place, inClass.Name, inClass.Profile = s.Place, "", nil
	}
	passed, report, err := p.Puzzles.JudgeUnseen(ctx, &inClass, suite, program.SeedOf(c.Person), answers)
	if err != nil {
		return chat.Reply{}, err
	}
	t, err := p.record(ctx, c, turn{mode: p.modes[s.Mode], session: s, round: s.Round(1)}, func(t *turn) error {
		t.round.Enter(&t.entry, program.Grade(passed), c.Arrived, t.late)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Tell(t.around(c, p.inClass(ctx, c, s, message.New("join.bold", s.Homework.Title)), report)), nil
}
