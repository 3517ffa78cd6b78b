package bot

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/play"
)

// roundsAndChecks keeps a person's open checks secret from them, and takes their programs, as the rounds do.
type roundsAndChecks struct {
	puzzles.Rounds
	lessons *course.Course
}

func (r roundsAndChecks) Withheld(ctx context.Context, c *command.Call, asked []*play.Puzzle) []bool {
	withheld := r.Rounds.Withheld(ctx, c, asked)
	for i, held := range r.lessons.InChecks(ctx, c, asked) {
		withheld[i] = withheld[i] || held
	}
	return withheld
}

func (r roundsAndChecks) IsOwnHomework(ctx context.Context, c *command.Call, asked *play.Puzzle) bool {
	return r.Rounds.IsOwnHomework(ctx, c, asked) && !r.lessons.InChecks(ctx, c, []*play.Puzzle{asked})[0]
}

func (r roundsAndChecks) HandIn(ctx context.Context, c *command.Call, answers testzip.Answers) (chat.Reply, error) {
	if reply, taken, err := r.lessons.HandIn(ctx, c, answers); taken {
		return reply, err
	}
	return r.Rounds.HandIn(ctx, c, answers)
}
