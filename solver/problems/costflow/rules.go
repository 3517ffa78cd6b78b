package costflow

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// rules take an amount for each arc, such as 1-2:5. Only a flow that sends the goal has a cost to compare.
type rules struct {
	Instance // simplified
	goal     int64
}

// Rules implements problem.Instance.
func (in *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	goal, err := in.sendable(ctx)
	return rules{Instance{in.Simplified(), in.Amount}, goal}, err
}

// hasCut tells whether the network, and not the amount, is what bounds the flow.
func (r rules) hasCut() bool { return r.goal < r.Amount }

func (r rules) Wording() problem.Wording {
	w := problem.Wording{Tables: []string{name}, Size: message.New("costflow.size", r.Vertices, r.Vertex(r.Source), r.Vertex(r.Sink))}
	if r.hasAmount() {
		w.Tables, w.Size = []string{"costflow_amount", name}, message.New("costflow_amount.size", r.Amount, r.Vertex(r.Source), r.Vertex(r.Sink), r.Vertices)
		if r.hasCut() {
			w.Tables = []string{"costflow_short", name}
		}
	}
	w.Remark = func(a problem.Answer) message.Message { return w.Say("sends", r.goal, problem.Told(r, a)) }
	return w
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	sent, fault := r.Network.Check(a)
	cost, overflow := costed(r.Network).Cost(r.FlowOf(a))
	switch {
	case fault != nil:
	case overflow >= 0:
		fault = &problem.Fault{Text: message.New("costflow.huge_answer")}
	case sent > r.goal:
		fault = &problem.Fault{Text: message.New("costflow.too_much", sent, r.goal)}
	case sent < r.goal:
		fault = &problem.Fault{Text: r.Wording().Say("too_little", sent, r.goal), Unfinished: true, Improvable: true}
	}
	return cost, fault
}

func (r rules) Scene(v problem.View) scene.Scene { return r.Draw(r.MarkView(v)) }

func (r rules) takenBack(p flow.CostedPath) message.Message {
	return r.TakenBack(flow.Step{Path: p.Moves, Amount: p.Amount})
}
