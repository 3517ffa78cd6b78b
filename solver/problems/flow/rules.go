package flow

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// rules take an amount for each arc of a simplified network, such as 1-2:5.
type rules struct {
	network.Network
	words problem.Wording
}

// Rules implements problem.Instance.
func (in *Instance) Rules(context.Context) (problem.Rules, error) {
	size := message.New("flow.size", in.Vertices, in.Vertex(in.Source), in.Vertex(in.Sink))
	return rules{in.Simplified(), problem.Wording{Tables: []string{name}, Size: size}}, nil
}

func (r rules) Wording() problem.Wording { return r.words }

// Scene shows a greatest flow with its cut.
func (r rules) Scene(v problem.View) scene.Scene {
	m := r.MarkView(v)
	if v.Best {
		for _, vertex := range r.Reached(m.Flow) {
			m.Vertices[vertex] |= scene.Covered
		}
	}
	return r.Draw(m)
}
