package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/message"
)

// coverWords has, for each message of Explain that speaks of bombs, the one for a
// judge that asks for a cover, such as Muddy Fields. It takes the same arguments.
var coverWords = map[string]string{
	"bombs.n_bombs": "cover.n_picks", "bombs.from_yours": "cover.from_yours", "bombs.segments": "cover.segments", "bombs.graph": "cover.graph",
	"bombs.steps_rule": "cover.steps_rule", "bombs.step_held": "cover.step_held", "bombs.step_stuck": "cover.step_stuck",
	"bombs.step_free": "cover.step_free", "bombs.step_detour": "cover.step_detour", "bombs.step_path": "cover.step_path",
	"bombs.proof_empty": "cover.proof_empty", "bombs.proof": "cover.proof", "bombs.alt_proof": "cover.alt_proof",
	"bombs.search": "cover.search", "bombs.search_none": "cover.search_none", "bombs.cells": "cover.cells", "legend.bomb": "cover.legend",
}

func inCoverWords(p message.Message) message.Message {
	if id, ok := coverWords[p.ID]; ok {
		p.ID = id
	}
	p.Args = slices.Clone(p.Args)
	for i, arg := range p.Args {
		if inner, ok := arg.(message.Message); ok {
			p.Args[i] = inCoverWords(inner)
		}
	}
	return p
}

func asCover(e problem.Explanation) problem.Explanation {
	e.Text, e.Legend, e.Alt = inCoverWords(e.Text), inCoverWords(e.Legend), inCoverWords(e.Alt)
	if animation := e.Animation; animation != nil {
		e.Animation = func(ctx context.Context) ([]byte, message.Message, error) {
			gif, legend, err := animation(ctx)
			return gif, inCoverWords(legend), err
		}
	}
	return e
}
