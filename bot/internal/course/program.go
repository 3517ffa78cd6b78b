package course

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// A program passes a lesson only on a test set of the student's own, since those of `tests` come with their answers.

// testSetID stands in a lesson's test set where a homework's has its id.
func (l *lesson) testSetID() string { return fmt.Sprint("lesson", l.ID) }

func (l *lesson) testSetKey(c *command.Call, format string) string {
	return c.PersonalKey("tests " + l.testSetID() + " " + format)
}

// testsWithheld is how long the bot declines to solve the inputs of a test set that is not yet passed.
const testsWithheld = 60 * 24 * time.Hour

func (v view) programButton() chat.Button {
	return v.Button(message.New("course.program"), &learn{lesson: command.Given(v.Lesson), do: sendTests})
}

// testSet sends the student's own in one of the lesson's formats, or else asks which.
func (k *Course) testSet(ctx context.Context, c *command.Call, l *lesson, format string) (chat.Reply, error) {
	if !slices.Contains(l.Judges, format) {
		var buttons []chat.Button
		for _, name := range l.Judges {
			f, _ := problems.FindFormat(name) // the tests see to it
			buttons = append(buttons, c.Button(message.Join(f.Title), &learn{lesson: command.Given(l.ID), do: sendTests, choice: name}))
		}
		reply := c.Offer(message.New("course.which_program"), buttons...)
		reply.Parts[0].Text = append(reply.Parts[0].Text, view{Localizer: c.Localizer}.recommended(l)...)
		return reply, nil
	}
	suite, err := problems.Suite(format)
	if err != nil {
		return chat.Reply{}, err
	}
	seed, err := k.Store.TestSeed(ctx, c.Place.Platform, c.Person, l.ID, k.Seed())
	if err != nil {
		return chat.Reply{}, err
	}
	set, err := suite.Generate(ctx, seed)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := k.Store.Save(ctx, chat.Workspace{Platform: c.Place.Platform}, l.testSetKey(c, format), puzzles.Fingerprints(set), k.Now().Add(testsWithheld)); err != nil {
		return chat.Reply{}, err
	}
	zip, err := testzip.HomeworkZip(c.Language, suite.Name, l.testSetID(), set)
	reply := c.Offer(message.New("course.tests_sent", len(set)), c.MainButton(message.New("program.hand_in"), puzzles.HandIn()))
	reply.Files = []chat.Attachment{{Name: fmt.Sprintf("bombgrid-%s-%s.zip", l.testSetID(), format), Data: zip}}
	return reply, err
}

// HandIn judges a program's answers, if they are to a lesson's test set.
func (k *Course) HandIn(ctx context.Context, c *command.Call, answers testzip.Answers) (_ chat.Reply, taken bool, _ error) {
	i := slices.IndexFunc(lessons(), func(l *lesson) bool { return l.Program && l.testSetID() == answers.Homework })
	if i < 0 {
		return chat.Reply{}, false, nil
	}
	suite, err := problems.Suite(answers.Format)
	if err != nil {
		return chat.Reply{}, true, message.Of(err)
	}
	places, err := Places(ctx, k.Store, c)
	seed := placeIn(places, lessons()[i].ID).TestSeed
	if err == nil && seed == 0 {
		err = message.New("course.no_tests", lessons()[i].ID)
	}
	if err != nil {
		return chat.Reply{}, true, err
	}
	_, report, err := k.Puzzles.JudgeUnseen(ctx, c, suite, seed, answers)
	return c.Tell(report), true, err
}

// PassByProgram passes the lessons for which a program that passed an unseen test set in that format will do, and says so.
func (k *Course) PassByProgram(ctx context.Context, c *command.Call, format string) (said message.Message, _ error) {
	for _, l := range lessons() {
		if !l.Program || !slices.Contains(l.Judges, format) {
			continue
		}
		notice, err := k.Learning(ctx, c, l.ID)
		if err == nil {
			err = k.Store.PassLesson(ctx, c.Place.Platform, c.Person, store.Bookmark{Lesson: l.ID, Step: len(l.Steps) + 1, Seed: k.Seed()}, k.Now())
		}
		if err != nil {
			return said, err
		}
		said = message.Lines(said, message.New("course.passed_by_program", l.ID, l.Title.say(nil)), notice)
	}
	return said, nil
}
