package stories

import (
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// The spoiler lock knows a story again if its lines come in another order, if little has changed,
// or if it has the same network, however that is numbered and in whichever format.

func (r mapRules) ArcCount() int           { return len(r.net.Arcs) }
func (r mapRules) AsFlow() flow.Network    { return r.net }
func (r dinnerRules) ArcCount() int        { return r.in.Weight() }
func (r dinnerRules) AsFlow() flow.Network { return r.in.network(nil) }
func (r gridRules) ArcCount() int          { return 3 * len(r.in.Numbers) }
func (r gridRules) AsFlow() flow.Network   { return r.in.network() }

func sameNetwork(ours flow.Network, other problem.Rules) bool {
	theirs, ok := network.Other(ours, other)
	return ok && (network.Same(ours, theirs) || network.Same(network.Tightened(ours), network.Tightened(theirs)))
}

// nearlyAll tells whether two lists have the same items, in any order, but for one in each eight.
func nearlyAll[T comparable](a, b []T) bool {
	counts, differ := map[T]int{}, 0
	for _, item := range a {
		counts[item]++
	}
	for _, item := range b {
		if counts[item]--; counts[item] < 0 {
			differ++
		}
	}
	return max(differ, len(a)-len(b)+differ) <= len(a)/8
}

func (r mapRules) Components() problem.Components { return network.Components(r.net) }
func (cells) Components() problem.Components      { return problem.Components{} }

func (r mapRules) shared() mapRules { return r }

// Resembles takes streets for teleporters too, since the answer to either shows much of the other's.
func (r mapRules) Resembles(other problem.Rules) bool {
	o, ok := other.(interface{ shared() mapRules })
	if !ok || o.shared().ArcCount() > 100*r.ArcCount() {
		return sameNetwork(r.net, other)
	}
	theirs := o.shared().in
	return nearlyAll(r.in.streets(), theirs.streets()) || sameNetwork(r.net, other) ||
		r.in.TwoWay != theirs.TwoWay && network.Same(r.in.asStreets(), theirs.asStreets())
}

func (m *Map) asStreets() flow.Network { return (&Map{m.Vertices, m.Edges, true}).network() }

func (m *Map) streets() (streets problem.Answer) {
	for _, e := range m.Edges {
		streets = append(streets, street(e.Left, e.Right))
	}
	return streets
}

func (r dinnerRules) Resembles(other problem.Rules) bool {
	o, ok := other.(dinnerRules)
	return sameNetwork(r.AsFlow(), other) || ok && (nearlyAll(r.in.Groups, o.in.Groups) && nearlyAll(r.in.Tables, o.in.Tables) || nearlyAll(r.in.Groups, o.in.Tables) && nearlyAll(r.in.Tables, o.in.Groups))
}

// Resembles compares the pairs of neighbouring numbers, which turning or mirroring a grid keeps.
func (r gridRules) Resembles(other problem.Rules) bool {
	o, ok := other.(gridRules)
	return sameNetwork(r.AsFlow(), other) || ok && len(o.in.Numbers) <= 2*len(r.in.Numbers) && nearlyAll(r.in.Numbers, o.in.Numbers) && r.in.sharesMostSides(o.in)
}

func (g *Grid) sharesMostSides(other *Grid) bool {
	sides, all, lost := map[[2]int64]int{}, 0, 0
	for cell, number := range other.Numbers {
		for next := range other.neighbours(cell) {
			sides[[2]int64{number, other.Numbers[next]}]++
		}
	}
	for cell, number := range g.Numbers {
		for next := range g.neighbours(cell) {
			side := [2]int64{number, g.Numbers[next]}
			if all, sides[side] = all+1, sides[side]-1; sides[side] < 0 {
				lost++
			}
		}
	}
	return 3*lost <= all
}
