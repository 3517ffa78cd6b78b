package costflow

import "github.com/bombgrid/bombgrid/solver/problem"

func (rules) Components() problem.Components { return nil }

// Resembles tells a network with about a tenth of its arcs changed, however it was renumbered
// or scaled, and whatever amount it asks for.
func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	if !ok {
		return false
	}
	own, others := r.traits(), o.traits()
	var arcs, lacking, extra int
	for t, count := range own {
		arcs, lacking = arcs+count, lacking+max(count-others[t], 0)
	}
	for t, count := range others {
		extra += max(count-own[t], 0)
	}
	return max(lacking, extra) <= (arcs+4)/10
}

// trait is what renumbering and scaling leave of an arc.
type trait struct {
	capacity, cost   int64
	leaves, delivers bool // the source, and to the sink
}

// traits counts those of the arcs that a flow could use, so that padding hides nothing.
func (r rules) traits() map[trait]int {
	fed, drained := r.reach(false), r.reach(true)
	var all []trait
	var capacities, costs int64
	for i, arc := range r.Arcs {
		if arc.Capacity > 0 && arc.From != arc.To && arc.To != r.Source && arc.From != r.Sink && fed[arc.From] && drained[arc.To] {
			all = append(all, trait{arc.Capacity, r.Costs[i], arc.From == r.Source, arc.To == r.Sink})
			capacities, costs = gcd(capacities, arc.Capacity), gcd(costs, r.Costs[i])
		}
	}
	counts := map[trait]int{}
	for _, t := range all {
		t.capacity, t.cost = t.capacity/capacities, t.cost/max(costs, 1)
		counts[t]++
	}
	return counts
}

// reach marks the vertices that the source reaches or, backwards, those that reach the sink.
func (r rules) reach(backwards bool) []bool {
	n, f, reached := r.Network.Network, make([]int64, len(r.Arcs)), make([]bool, r.Vertices)
	if backwards { // only the reverse of a full arc is in the residual graph
		n.Source = n.Sink
		for i, arc := range n.Arcs {
			f[i] = arc.Capacity
		}
	}
	for _, v := range n.Reached(f) {
		reached[v] = true
	}
	return reached
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
