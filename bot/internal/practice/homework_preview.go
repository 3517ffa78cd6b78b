package practice

import (
	"context"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// drawnInPreview is how many tasks have room for their pictures.
const drawnInPreview = 2

// preview shows a leader a homework that the class has not seen: its first tasks, and a file with
// all of them. Read is the puzzles as they came from the leader's file, if they are at hand.
func (p *Practice) preview(ctx context.Context, c *command.Call, s *session.Session, text message.Message, read []*play.Puzzle) (chat.Reply, error) {
	if h := s.Homework; !h.Closes.IsZero() {
		text = text.Line("homework.times", h.Opens, h.Closes)
	}
	reply := c.Tell(withNote(text, s.Homework))
	if !s.HasTasks() {
		return reply, nil
	}
	var all strings.Builder
	for _, r := range s.Rounds {
		figure := r.Pose()
		heading, err := describeTask(ctx, &r)
		if err != nil {
			return chat.Reply{}, err
		}
		for range r.Puzzles() {
			if len(read) > 0 {
				heading, read = message.Sentences(heading, read[0].Note), read[1:]
			}
		}
		figure.Text = message.Lines(heading, figure.Text)
		part := figures.Part(figure, c.Language, fmt.Sprint("task-", r.Number), figures.TextRoom, p.Log)
		fmt.Fprintf(&all, "%s\n%s%s\n\n", part.Text, part.Grid, figure.File)
		if r.Number <= drawnInPreview {
			part.Text = c.Words(heading)
			reply.Parts = append(reply.Parts, part)
		}
	}
	reply.Parts = append(reply.Parts, c.Say("homework.preview_file").Parts...)
	reply.Files, reply.Illustrated = []chat.Attachment{{Name: "tasks.txt", Data: []byte(all.String())}}, true
	return reply, nil
}

func describeTask(ctx context.Context, r *session.Round) (message.Message, error) {
	puzzle := r.Puzzles()[0]
	rules, err := puzzle.Rules(ctx)
	if err != nil {
		return message.Message{}, err
	}
	return message.New("homework.task_read", r.Number, string(problems.Of(puzzle.ID())), r.Record().Kind, rules.Wording().Size), nil
}
