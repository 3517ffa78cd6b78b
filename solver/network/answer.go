package network

import (
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// An answer has a choice for each arc that it names: A is the arc's index, and Amount what it
// carries. An arc that is left out carries nothing.

// Name implements problem.Rules, as in 1-2:5.
func (n Network) Name(c problem.Choice) string {
	return n.Arc(int(c.A)) + ":" + strconv.FormatInt(c.Amount, 10)
}

// FlowOf spreads an answer over all the arcs.
func (n Network) FlowOf(a problem.Answer) flow.Flow {
	f := make(flow.Flow, len(n.Arcs))
	for _, c := range a {
		f[c.A] += c.Amount
	}
	return f
}

// AnswerOf lists the arcs that carry something.
func AnswerOf(f flow.Flow) (a problem.Answer) {
	for arc, amount := range f {
		if amount > 0 {
			a = append(a, problem.Choice{A: int32(arc), Amount: amount})
		}
	}
	return a
}

// ChangeTo turns an answer into a flow.
func ChangeTo(a problem.Answer, f flow.Flow) (c problem.Change) {
	rest := slices.Clone(f)
	for _, old := range a {
		if old.Amount == f[old.A] {
			rest[old.A] = 0
		} else {
			c.Drop = append(c.Drop, old)
		}
	}
	c.Add = AnswerOf(rest)
	return c
}

// Triples lists a flow for JSON: the ends and the amount of each arc that carries something.
func (n Network) Triples(f flow.Flow) [][3]int64 {
	triples := [][3]int64{}
	for _, c := range AnswerOf(f) {
		triples = append(triples, [3]int64{n.Number(n.Arcs[c.A].From), n.Number(n.Arcs[c.A].To), c.Amount})
	}
	return triples
}

// Check implements problem.Rules. The value is what leaves the source. A vertex out of balance
// leaves an answer unfinished, as any flow is while someone enters it arc by arc.
func (n Network) Check(a problem.Answer) (int64, *problem.Fault) {
	f := n.FlowOf(a)
	for _, c := range a {
		if arc := n.Arcs[c.A]; f[c.A] > arc.Capacity {
			return 0, &problem.Fault{Text: message.New("network.over_capacity", n.Vertex(arc.From), n.Vertex(arc.To), f[c.A], arc.Capacity), At: problem.Answer{c}}
		}
	}
	for v, surplus := range n.Surplus(f) {
		if v := int32(v); surplus != 0 && v != n.Source && v != n.Sink {
			return n.Value(f), n.unbalanced(a, v)
		}
	}
	return n.Value(f), nil
}

func (n Network) unbalanced(a problem.Answer, v int32) *problem.Fault {
	var enters, leaves int64
	at := slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return (n.Arcs[c.A].From == v) == (n.Arcs[c.A].To == v) })
	for _, c := range at {
		if n.Arcs[c.A].To == v {
			enters += c.Amount
		} else {
			leaves += c.Amount
		}
	}
	return &problem.Fault{Text: message.New("network.unbalanced", n.Vertex(v), enters, leaves), At: at, Unfinished: true}
}
