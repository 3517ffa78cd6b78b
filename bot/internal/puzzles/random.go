package puzzles

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// maxShownID leaves room in a message for the id of any board of 50×50.
const maxShownID = 900

type random struct {
	problem problems.Name
	level   problem.Level
	size    problem.Size
	seed    command.Number
}

func (a *random) Syntax() command.Syntax {
	return command.Named("random", command.Level(&a.level), SizeOption(&a.size), command.Integer("seed", &a.seed), ProblemOption(&a.problem))
}

// SizeOption takes rows by columns.
func SizeOption(field *problem.Size) command.Option {
	return command.Value("size", field, problem.ParseSize).Bare(func(word string) bool {
		return command.StartsWithDigit(word) && strings.ContainsAny(word, "x×") && !strings.Contains(word, "-")
	})
}

// shortSeed is the seed that was given, or one that is easy to pass on.
func (b *Puzzles) shortSeed(seed command.Number) int64 {
	if seed.Given {
		return seed.N
	}
	return b.Seed() % 1_000_000
}

func (b *Puzzles) random(ctx context.Context, c *command.Call, a *random) (chat.Reply, error) {
	level, seed := cmp.Or(a.level, problem.Medium), b.shortSeed(a.seed)
	made, err := a.problem.Problem().Random(level, a.size, seed)
	if err != nil {
		return chat.Reply{}, err
	}
	puzzle := play.Bare(made)
	figure, err := puzzle.Pose(ctx, level, seed)
	if err != nil {
		return chat.Reply{}, err
	}
	if id := puzzle.ID(); len(id) <= maxShownID {
		figure.Text = figure.Text.Line("random.its_id", id)
	}
	reply := figures.Reply(figure, c.Language, "board", b.Log)
	if saved := (Source{Saved: b.save(ctx, c.Place, puzzle)}); saved.Saved != "" {
		reply.Buttons = [][]chat.Button{{c.Button(message.New("solve.reveal"), &reveal{saved}), c.Button(message.New("explain.button"), &explain{view: view{Source: saved}})}}
		if puzzle.Weight() <= problem.MaxRoundWeight {
			reply.Buttons[0] = slices.Insert(reply.Buttons[0], 0, c.MainButton(message.New("play.answer"), &try{Source: saved}))
		}
	}
	return reply, nil
}
