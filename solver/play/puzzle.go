// Package play is what people can do with any problem: have an instance solved, have their
// own answer checked, and play it as the task of a round. It knows only package problem's contracts.
package play

import (
	"context"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Puzzle is an instance, perhaps with someone's attempt at it. It never changes.
type Puzzle struct {
	problem.Input
	*built
}

// built is what the puzzles of one instance share, and make only when it is needed.
type built struct {
	mu    sync.Mutex
	rules problem.Rules

	reduce     sync.Once
	components problem.Components
}

// New makes a puzzle of an input.
func New(in problem.Input) *Puzzle { return &Puzzle{in, new(built)} }

// Bare makes a puzzle of an instance alone.
func Bare(in problem.Instance) *Puzzle { return New(problem.Input{Instance: in}) }

// Open undoes Puzzle.Saved. An id alone will do.
func Open(p *problem.Problem, saved problem.Saved) (_ *Puzzle, err error) {
	var in problem.Input
	if p.Restore != nil {
		in, err = p.Restore(saved)
	} else {
		in.Instance, err = p.ParseID(saved.ID, problem.Chat)
	}
	if in.Note = message.Sentences(message.Ticked(saved.English), saved.Note); err != nil {
		return nil, err
	} else if saved.Attempt == "" {
		return New(in), nil
	}
	return New(in).With(context.Background(), saved.Attempt)
}

// Saved gives the puzzle as it is stored.
func (p *Puzzle) Saved() (saved problem.Saved) {
	if saver, ok := p.Instance.(problem.Saver); ok {
		saved = saver.Save(p.Input)
	} else {
		saved = problem.Saved{ID: p.ID(), Attempt: p.Draft().String()}
	}
	saved.Note = p.Note
	return saved
}

// Draft gives the attempt as people type it.
func (p *Puzzle) Draft() Draft { return problem.Names(p.Under, p.Attempt) }

// Rules gives the instance's, and builds them only once.
func (p *Puzzle) Rules(ctx context.Context) (problem.Rules, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.rules == nil {
		rules, err := p.Instance.Rules(ctx)
		if err != nil {
			return nil, err
		}
		p.rules = rules
	}
	return p.rules, nil
}

// attemptRules are those of the attempt, if there is one.
func (p *Puzzle) attemptRules(ctx context.Context) (problem.Rules, error) {
	if len(p.Attempt) > 0 {
		return p.Under, nil
	}
	return p.Rules(ctx)
}

// With gives the puzzle an attempt as it was typed, which may be an answer to the dual.
func (p *Puzzle) With(ctx context.Context, attempt string) (*Puzzle, error) {
	rules, err := p.Rules(ctx)
	if err != nil {
		return nil, err
	}
	answer, err := parse(rules, attempt)
	if d, ok := rules.(problem.Dual); ok && err != nil {
		dual := d.Dual()
		other, otherErr := parse(dual, attempt)
		if r, ok := dual.(problem.Recognizer); otherErr == nil || ok && r.Recognizes(attempt) {
			rules, answer, err = dual, other, otherErr
		}
	}
	return &Puzzle{problem.Input{Instance: p.Instance, Note: p.Note, Attempt: answer, Under: rules}, p.built}, err
}

func parse(r problem.Rules, text string) (problem.Answer, error) {
	return r.Parse(strings.ReplaceAll(text, "`", " "))
}

func (p *Puzzle) withAnswer(r problem.Rules, a problem.Answer) *Puzzle {
	return &Puzzle{problem.Input{Instance: p.Instance, Attempt: a, Under: r}, p.built}
}

// ToExplain is the puzzle as Explain takes it: with no note, and no attempt that has a fault.
func (p *Puzzle) ToExplain() *Puzzle {
	if len(p.Attempt) > 0 {
		if _, fault := p.Under.Check(p.Attempt); fault == nil {
			return p.withAnswer(p.Under, p.Attempt)
		}
	}
	return p.withAnswer(nil, nil)
}
