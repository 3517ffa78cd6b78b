package allocation

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

// fillSeats finds the cheapest of the greatest flows in which a unit is a person: from the source to
// each person, along an allowed pair to an option, and through one of its seats to the sink.
func (a *Allocation) fillSeats(ctx context.Context, draw seeded.Stream) error {
	people, options := draw.Order(len(a.People)), draw.Order(len(a.Options))
	pairs := inDrawnOrder(a.Pairs, people, options)
	n, err := a.network(pairs, people, options), error(nil)
	var f flow.Flow
	if a.Weighted() {
		f, err = n.Cheapest(ctx, int64(len(people)))
	} else {
		f, err = n.Max(ctx)
	}
	if err != nil {
		return err
	}
	for arc, i := range pairs {
		if p := a.Pairs[i]; f[arc] > 0 {
			a.Given[p.Person], a.Chosen = p.Option, append(a.Chosen, p)
		}
	}
	a.Shortages = a.hallSets()
	return nil
}

// network numbers the people and the options as drawn. Its first arcs are the pairs.
func (a *Allocation) network(pairs, people, options []int32) flow.Costed {
	firstOption, source := int32(len(people)), int32(len(people)+len(options))
	arcs := len(pairs) + int(source)
	n := flow.Costed{Network: flow.Network{Vertices: int(source) + 2, Source: source, Sink: source + 1, Arcs: make([]flow.Arc, arcs)}, Costs: make([]int64, arcs)}
	for arc, i := range pairs {
		p := a.Pairs[i]
		n.Arcs[arc], n.Costs[arc] = flow.Arc{From: people[p.Person], To: firstOption + options[p.Option], Capacity: 1}, p.Cost
		if a.Most {
			n.Costs[arc] = -p.Cost
		}
	}
	byVertex := n.Arcs[len(pairs):]
	for _, v := range people {
		byVertex[v] = flow.Arc{From: source, To: v, Capacity: 1}
	}
	for option, v := range options {
		byVertex[firstOption+v] = flow.Arc{From: firstOption + v, To: n.Sink, Capacity: int64(min(a.Seats[option], len(people)))}
	}
	return n
}

// inDrawnOrder gives the pairs' indexes, sorted by their people's drawn numbers and then their options'.
func inDrawnOrder(pairs []table.Pair, people, options []int32) []int32 {
	order := make([]int32, len(pairs))
	for i := range order {
		order[i] = int32(i)
	}
	order = countingSort(order, len(options), func(i int32) int32 { return options[pairs[i].Option] })
	return countingSort(order, len(people), func(i int32) int32 { return people[pairs[i].Person] })
}

// countingSort is stable, and takes keys below a bound.
func countingSort(items []int32, bound int, key func(int32) int32) []int32 {
	next, sorted := make([]int32, bound+1), make([]int32, len(items))
	for _, item := range items {
		next[key(item)+1]++
	}
	for k := range bound {
		next[k+1] += next[k]
	}
	for _, item := range items {
		k := key(item)
		sorted[next[k]] = item
		next[k]++
	}
	return sorted
}
