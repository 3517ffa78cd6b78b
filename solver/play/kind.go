package play

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// maxRoundID bounds what a round stores, since names make an id long.
const maxRoundID = 32 << 10

// Kind is a kind of round, in one problem.
type Kind struct {
	problem.Kind
	Puzzles int           // in one round
	Time    time.Duration // zero leaves it to the level
	Mixes   bool          // a mixed session has it
	// HidesOptimum makes Set give tasks that do not state it. A task of the kind Code never does.
	HidesOptimum bool

	of *problem.Problem
}

// At gives the kind as it is played at a level.
func (k Kind) At(level problem.Level) Kind {
	k.HidesOptimum = level >= problem.Hard
	return k
}

// Kinds lists a problem's kinds of round, the usual one first.
func Kinds(p *problem.Problem) (kinds []Kind) {
	for _, k := range p.Kinds {
		if k.Generate == nil {
			k.Generate = p.Random
		}
		if k.Name == problem.Improve || k.Name == problem.Cover {
			k.Generate = suiting(k)
		}
		switch k.Name {
		case problem.Code:
			kinds = append(kinds, Kind{Kind: k, Puzzles: 3, Time: 30 * time.Minute, of: p})
		case problem.Model:
			kinds = append(kinds, Kind{Kind: k, Puzzles: 1, Time: 8 * time.Minute, Mixes: true, of: p})
		default:
			kinds = append(kinds, Kind{Kind: k, Puzzles: 1, Mixes: true, of: p})
		}
	}
	return kinds
}

// KindNamed finds one of a problem's kinds of round.
func KindNamed(p *problem.Problem, name string) (_ Kind, found bool) {
	for _, k := range Kinds(p) {
		if k.Name == name {
			return k, true
		}
	}
	return Kind{}, false
}

// Set makes a task, or refuses puzzles that do not suit. The first has that number in a leader's file.
func (k Kind) Set(ctx context.Context, puzzles []*Puzzle, first int) (Task, error) {
	var stored []*Puzzle
	var values []int64
	var start problem.Answer
	for i, p := range puzzles {
		r, err := p.Rules(ctx)
		if err != nil {
			return nil, err
		}
		if w := r.Wording(); p.Weight() > problem.MaxRoundWeight || len(p.ID()) > maxRoundID {
			return nil, w.Say("too_large_for_round", first+i, w.Size)
		}
		// Only its id is stored, so the task is made from that even now.
		if p, err = Open(k.of, problem.Saved{ID: p.ID()}); err != nil {
			return nil, err
		}
		solution, err := p.Instance.Solve(ctx)
		if err != nil {
			return nil, err
		}
		best, err := solution.Answer(ctx)
		if err == nil && len(best) == 0 && k.Name != problem.Code {
			err = r.Wording().Say("nothing_to_pick", first+i)
		}
		var value int64
		if err == nil {
			start, value, err = prepare(ctx, k.Kind, p, solution.Value(), first+i)
		}
		if err != nil {
			return nil, err
		}
		stored, values = append(stored, p), append(values, value)
	}
	return k.task(ctx, stored, values, func(problem.Rules) (problem.Answer, error) { return start, nil })
}

// Load undoes Task.Record.
func (k Kind) Load(puzzles []*Puzzle, record Record) (Task, error) {
	var values []int64
	record.Values, k.HidesOptimum = strings.CutPrefix(record.Values, hiddenMark)
	for word := range strings.FieldsSeq(record.Values) {
		value, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	if len(values) != len(puzzles) || len(puzzles) == 0 {
		return nil, fmt.Errorf("%d values for %d puzzles", len(values), len(puzzles))
	}
	return k.task(context.Background(), puzzles, values, func(r problem.Rules) (problem.Answer, error) { return r.Parse(record.Given) })
}

func (k Kind) task(ctx context.Context, puzzles []*Puzzle, values []int64, start func(problem.Rules) (problem.Answer, error)) (Task, error) {
	r, err := puzzles[0].Rules(ctx)
	if err != nil {
		return nil, err
	}
	t := choosing{kind: k.Name, puzzle: puzzles[0], rules: r, best: values[0], goal: values[0]}
	switch k.Name {
	case problem.Code:
		return coding{k.Kind, puzzles, values, r.Wording()}, nil
	case problem.Cover:
		t.rules = proofOf(r)
	case problem.Improve:
		if t.given, err = start(r); err != nil {
			return nil, err
		}
		value, _ := r.Check(t.given)
		t.goal = value + min(max(t.best-value, -1), 1)
	}
	t.Wording, t.playable = t.rules.Wording(), t.rules.(problem.Playable)
	if k.Name == problem.Model {
		return modelling{hidden{choosing: t}, r.(problem.Modeller)}, nil
	}
	if k.HidesOptimum {
		t.goal = t.best
		return hidden{choosing: t}, nil
	}
	return t, nil
}
