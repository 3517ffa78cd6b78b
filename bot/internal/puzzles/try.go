package puzzles

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

const draftLife = 24 * time.Hour

// try is a puzzle that someone answers on their own, with no clock and no points.
type try struct {
	Source
	picks.Tap
}

func (a *try) Syntax() command.Syntax {
	return command.Named("try", append([]command.Option{command.Text("id", &a.Text).Hidden(), command.Text("kept", &a.Saved).Hidden(),
		command.Text("cells", &a.Cells).Hidden()}, a.Options()...)...)
}

// Pose is the action that lets a person try the puzzle with that id, of at most 80
// characters, or with "" a fresh easy board.
func Pose(id string) command.Args { return &try{Source: Source{Text: id}} }

func (b *Puzzles) prepareTry(early context.Context, c *command.Call, a *try) (command.Work, error) {
	if !a.Given(c) {
		fresh, err := problems.Name("").Problem().Random(problem.Easy, problem.Size{}, b.Seed())
		if err != nil {
			return command.Work{}, err
		}
		a.Text = fresh.ID()
	}
	work, err := b.WithPuzzles(c, a.Source, func(ctx context.Context, puzzles []*play.Puzzle, _ message.Message) (chat.Reply, error) {
		return b.try(ctx, c, a, puzzles[:1])
	})
	if work.View = true; err == nil && a.Do == picks.TypeIt { // a form cannot wait for the work
		work.Reply, err = work.Do(early)
		work.Do = nil
	}
	return work, err
}

func (b *Puzzles) try(ctx context.Context, c *command.Call, a *try, puzzles []*play.Puzzle) (chat.Reply, error) {
	if b.Rounds.Withheld(ctx, c, puzzles)[0] {
		return chat.Reply{}, message.New("solve.withheld")
	}
	task, err := play.Kinds(problems.Of(puzzles[0].ID()).Problem())[0].Set(ctx, puzzles, 1)
	if err != nil {
		return chat.Reply{}, err
	}
	if a.Saved == "" {
		if a.Saved = b.save(ctx, c.Place, puzzles...); a.Saved == "" {
			return chat.Reply{}, errors.New("the puzzle could not be kept")
		}
	}
	saved, key := Source{Saved: a.Saved}, c.PersonalKey(a.Saved)
	draft, err := b.Store.Saved(ctx, c.Workspace(), key, b.Now())
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, err
	}
	answer, err := task.Read(draft)
	if a.Do == picks.TypeIt {
		return chat.Reply{Form: picks.Form(task.Editor(answer), c.Localizer, message.New("try.title"), &try{Source: saved})}, err
	}
	if a.Tap != (picks.Tap{}) {
		if answer, err = a.Apply(task, draft); err == nil {
			err = b.Store.Save(ctx, c.Workspace(), key, answer.String(), b.Now().Add(draftLife))
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	verdict := task.Preview(answer)
	if a.HandsIn(task) {
		verdict = task.Judge(answer)
	}
	reply := picks.Controls(task.Editor(answer), c.Localizer, answer, func(t picks.Tap) command.Args { return &try{saved, t} })
	figure := task.Draw(answer, verdict)
	if len(answer) == 0 { // it may be their first
		figure.Text = message.Lines(figure.Text, task.Rules())
	}
	if verdict.Grade == problem.Right {
		reply = chat.Reply{Buttons: [][]chat.Button{reply.Buttons[0][len(reply.Buttons[0])-1:]}} // only Start over
	} else if reply.Picks == nil {
		figure.Text = figure.Text.Line("play.too_large_to_tap")
	}
	reply.Buttons[0] = append(reply.Buttons[0], c.Button(message.New("explain.button"), &explain{view: view{Source: saved}}))
	reply.Title, reply.Parts = c.Plain(message.New("try.title")), figures.Reply(figure, c.Language, "answer", b.Log).Parts
	return reply, nil
}
