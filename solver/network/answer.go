package network

import (
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// An answer has a choice for each arc that it names: A is the arc's index, and Amount what it
// carries. An arc that is left out carries nothing, and the amounts of one that comes again add up.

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
	lacking := slices.Clone(f)
	for _, old := range a {
		lacking[old.A] -= old.Amount
	}
	c.Drop = slices.DeleteFunc(slices.Clone(a), func(old problem.Choice) bool { return lacking[old.A] == 0 })
	c.Add = slices.DeleteFunc(AnswerOf(f), func(now problem.Choice) bool { return lacking[now.A] == 0 })
	return c
}

// Choices is that of problem.Playable: each arc's amounts, in a group for each vertex that arcs leave.
// A wide arc offers powers of two, which add up to any amount.
func (n Network) Choices(draft problem.Answer) (groups []problem.Answer, _ [][]string) {
	const narrow = 9
	groups = make([]problem.Answer, n.Vertices)
	for i, arc := range n.Arcs {
		for amount := int64(1); amount > 0 && amount <= arc.Capacity; {
			groups[arc.From] = append(groups[arc.From], problem.Choice{A: int32(i), Amount: amount})
			if arc.Capacity <= narrow {
				amount++
			} else {
				amount *= 2
			}
		}
	}
	for _, c := range draft { // whatever was typed can be tapped away
		if from := n.Arcs[c.A].From; !slices.Contains(groups[from], c) {
			groups[from] = append(groups[from], c)
		}
	}
	return slices.DeleteFunc(groups, func(group problem.Answer) bool { return group == nil }), nil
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
