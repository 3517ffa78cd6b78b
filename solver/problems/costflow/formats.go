package costflow

import (
	"errors"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{mincostFormat, parcelsFormat}

func (in *Instance) hasAmount() bool       { return in.Amount != flow.Unlimited }
func (in *Instance) runsFirstToLast() bool { return in.Source == 0 && int(in.Sink) == in.Vertices-1 }

// costSum adds up costs without their signs, and so bounds the cost of any path.
type costSum int64

func (s *costSum) add(cost int64) (fits bool) {
	*s += costSum(max(cost, -cost))
	return *s <= flow.MaxCosts
}

// readArcs reads the rows that a header announces, and refuses a network that has no answer.
func readArcs(r *codec.Reader, h network.Header, amount int64) (*Instance, error) {
	var lines []int
	var sum costSum
	h.Costs = true
	n, err := network.Read(r, h, func(row []int64) error {
		if lines = append(codec.Room(lines, h.Arcs), r.Line()); !sum.add(row[3]) {
			return message.New("costflow.huge_cost")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if mayOverflow(n) { // huge capacities often stand for no bound, so only the answer can tell
		_, err = solve(r.Context(), n, amount)
	} else {
		err = costed(n).CheckCycles(r.Context())
	}
	if fault, ok := errors.AsType[arcFault](worded(n, err)); ok {
		err = codec.Fault(lines[fault.arc], fault.why.ID, fault.why.Args...)
	}
	return &Instance{n, amount}, err
}

// mayOverflow tells whether the cost would pass 64 bits if every arc were full.
func mayOverflow(n network.Network) bool {
	full := make(flow.Flow, len(n.Arcs))
	for i, arc := range n.Arcs {
		full[i] = arc.Capacity
	}
	_, overflow := costed(n).Cost(full)
	return overflow >= 0
}
