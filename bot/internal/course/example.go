package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"

	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// example is what a step is about.
type example struct {
	*problem.Example
	puzzle *play.Puzzle
}

// newExample gives the facts and views that every instance has, and any that its maker adds:
//
//	best    a fact: the best value. A view: a best answer.
//	answer  a fact: the choices of that answer.
func newExample(ctx context.Context, s step, random *rand.Rand) (*example, error) {
	made, err := s.make(ctx, random)
	if err != nil {
		return nil, err
	}
	puzzle := play.Bare(made.Instance)
	rules, err := puzzle.Rules(ctx)
	if err != nil {
		return nil, err
	}
	solution, err := made.Instance.Solve(ctx)
	if err != nil {
		return nil, err
	}
	best, err := solution.Answer(ctx)
	if err != nil {
		return nil, err
	}
	facts := map[string]any{"best": int(solution.Value()), "answer": problem.Told(rules, best)}
	views := map[string]problem.Figure{
		"":     {Scene: rules.Scene(problem.View{})},
		"best": {Scene: rules.Scene(problem.View{Answer: best, Best: true})},
	}
	maps.Copy(facts, made.Facts)
	maps.Copy(views, made.Views)
	made.Facts, made.Views = facts, views
	return &example{made, puzzle}, nil
}

// maxDraws is far more than any maker needs.
const maxDraws = 2000

func (s step) make(ctx context.Context, random *rand.Rand) (*problem.Example, error) {
	if s.Instance != "" {
		in, err := s.read(ctx)
		return &problem.Example{Instance: in}, err
	}
	p := problems.Name(s.Problem).Problem()
	if p.Name != s.Problem {
		return nil, fmt.Errorf("there is no problem %q", s.Problem)
	}
	if s.Example == "" {
		level, err := problem.ParseLevel(cmp.Or(s.Level, problem.Easy.String()))
		if err != nil {
			return nil, err
		}
		generate := p.Random
		if kind, found := play.KindNamed(p, s.Task); found {
			generate = kind.Generate
		}
		in, err := generate(level, problem.Size{}, random.Int64())
		return &problem.Example{Instance: in}, err
	}
	maker := p.Examples[s.Example]
	if maker == nil {
		return nil, fmt.Errorf("%s has no example %q", p.Name, s.Example)
	}
	for range maxDraws {
		e, err := maker(ctx, random.Int64())
		if err == nil && s.suits(e) || err != nil && !errors.Is(err, problem.ErrUnsuitable) {
			return e, err
		}
	}
	return nil, fmt.Errorf("no example %q with an exercise %q in %d draws", s.Example, s.Build, maxDraws)
}

// fewestWays keeps an exercise from being a choice among a few.
const fewestWays = 10

func (s step) suits(e *problem.Example) bool {
	return s.Build == "" || e.Exercises[s.Build] != nil && e.Exercises[s.Build].Ways() >= fewestWays
}

// read gives a literal instance.
func (s source) read(ctx context.Context) (problem.Instance, error) {
	if s.Format == "" {
		return problems.Of(s.Instance).Problem().ParseID(s.Instance, problem.Chat)
	}
	format, found := problems.FindFormat(s.Format)
	if !found {
		return nil, fmt.Errorf("there is no format %q", s.Format)
	}
	for in, err := range format.Input.Read(ctx, strings.NewReader(s.Instance), problem.ReadOptions{Limits: problem.Chat}) {
		return in.Instance, err
	}
	return nil, errors.New("the instance is empty")
}
