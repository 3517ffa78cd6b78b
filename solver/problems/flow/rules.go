package flow

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// rules take an amount for each arc of a simplified network, such as 1-2:5.
type rules struct{ network.Network }

// Rules implements problem.Instance.
func (in *Instance) Rules(context.Context) (problem.Rules, error) { return rules{in.Simplified()}, nil }

func (r rules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{name}, Size: message.New("flow.size", r.Vertices, r.Vertex(r.Source), r.Vertex(r.Sink))}
}

// Scene shows a greatest flow with its cut.
func (r rules) Scene(v problem.View) scene.Scene {
	if v.Best {
		return r.Draw(r.MarkCut(r.FlowOf(v.Answer)))
	}
	return r.Draw(r.MarkView(v))
}

// Grade implements problem.Grader.
func (r rules) Grade(a problem.Answer, best int64) problem.Grade {
	value, fault := r.Check(a)
	if fault != nil || value <= 0 {
		return problem.Nothing
	}
	return problem.GradeOfShare(int(best-value), value, best)
}

// Components implements problem.Comparable.
func (r rules) Components() problem.Components { return network.Components(r.Network.Network) }

// Resembles implements problem.Comparable.
func (r rules) Resembles(other problem.Rules) bool {
	theirs, ok := network.Other(r.Network.Network, other)
	return ok && network.Resembles(r.Network.Network, theirs)
}
