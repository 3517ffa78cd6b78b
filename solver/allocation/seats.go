package allocation

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

// firstPairs is how many of each person's pairs the first network has.
const firstPairs = 8

// fillSeats finds the cheapest of the greatest flows in which a unit is a person: from the source to
// each person, along an allowed pair to an option, and through one of its seats to the sink.
//
// A full table of costs has millions of pairs, of which few matter. So the network starts with each
// person's best, and takes in others only while they break the proof that its flow is the best.
func (a *Allocation) fillSeats(ctx context.Context, draw seeded.Stream) error {
	s := seating{Allocation: a, people: draw.Order(len(a.People)), options: draw.Order(len(a.Options)), admitted: make([]bool, len(a.Pairs))}
	s.order = inDrawnOrder(a.Pairs, s.people, s.options)
	known := s.guess()
	var f flow.Flow
	var pairs []table.Pair
	for each := firstPairs; s.admit(known, each); each = min(4*each, len(s.options)) {
		var n flow.Costed
		var err error
		n, pairs = s.network()
		if f, known, err = solve(ctx, n); err != nil {
			return err
		}
	}
	for arc, p := range pairs {
		if f[arc] > 0 {
			a.give(p)
		}
	}
	a.Shortages = a.hallSets()
	return nil
}

func (a *Allocation) give(p table.Pair) { a.Given[p.Person], a.Chosen = p.Option, append(a.Chosen, p) }

// costOf is less for a better pair.
func (a *Allocation) costOf(p table.Pair) int64 {
	if a.Most {
		return -p.Cost
	}
	return p.Cost
}

// seating is a table as a network, whose vertices are the people and then the options, each as drawn.
type seating struct {
	*Allocation
	people, options []int32 // the drawn number of each
	order           []int32 // the pairs' indexes, as inDrawnOrder gives them
	admitted        []bool  // by pair: whether it is in the network
}

func (s seating) arc(p table.Pair) (_ flow.Arc, cost int64) {
	return flow.Arc{From: s.people[p.Person], To: int32(len(s.people)) + s.options[p.Option], Capacity: 1}, s.costOf(p)
}

// network has the admitted pairs as its first arcs.
func (s seating) network() (n flow.Costed, pairs []table.Pair) {
	for _, i := range s.order {
		if s.admitted[i] {
			pairs = append(pairs, s.Pairs[i])
		}
	}
	firstOption, source := int32(len(s.people)), int32(len(s.people)+len(s.options))
	arcs := len(pairs) + int(source)
	n = flow.Costed{Network: flow.Network{Vertices: int(source) + 2, Source: source, Sink: source + 1, Arcs: make([]flow.Arc, arcs)}, Costs: make([]int64, arcs)}
	for i, p := range pairs {
		n.Arcs[i], n.Costs[i] = s.arc(p)
	}
	byVertex := n.Arcs[len(pairs):]
	for _, v := range s.people {
		byVertex[v] = flow.Arc{From: source, To: v, Capacity: 1}
	}
	for option, v := range s.options {
		byVertex[firstOption+v] = flow.Arc{From: firstOption + v, To: n.Sink, Capacity: int64(min(s.Seats[option], len(s.people)))}
	}
	return n, pairs
}

// proof shows that a flow is the best. It still holds with a further arc, unless that leads out of the
// reached vertices, and so may add flow, or costs less than the prices rise along it, and so may save.
type proof struct {
	reached []bool
	prices  []int64
}

// guess is what stands for a proof before there is a flow. Each option's price is its least cost, so
// that people start with the options that suit them better than others, and not all with the same.
func (s seating) guess() proof {
	vertices := len(s.people) + len(s.options)
	p := proof{make([]bool, vertices), slices.Repeat([]int64{flow.MaxCosts}, vertices)}
	for _, pair := range s.Pairs {
		arc, cost := s.arc(pair)
		p.reached[arc.From], p.prices[arc.From], p.prices[arc.To] = true, 0, min(p.prices[arc.To], cost)
	}
	return p
}

func solve(ctx context.Context, n flow.Costed) (f flow.Flow, p proof, err error) {
	if f, err = n.Cheapest(ctx, int64(n.Vertices)); err != nil {
		return nil, p, err
	}
	p.reached = make([]bool, n.Vertices)
	for _, v := range n.Reached(f) {
		p.reached[v] = true
	}
	p.prices, err = n.Prices(ctx, f)
	return f, p, err
}

// admit takes in up to so many pairs of each person, those that break the proof most, and tells whether there were any.
func (s seating) admit(known proof, each int) (some bool) {
	type candidate struct {
		reducedCost int64
		turn, pair  int32
	}
	var list []candidate
	for at, i := range s.order {
		if arc, cost := s.arc(s.Pairs[i]); !s.admitted[i] {
			if cost += known.prices[arc.From] - known.prices[arc.To]; cost < 0 || known.reached[arc.From] && !known.reached[arc.To] {
				// Among equals each person starts at another option, or all would take the same few.
				list = append(list, candidate{cost, (arc.To + arc.From) % int32(len(s.options)), i})
			}
		}
		if at+1 < len(s.order) && s.Pairs[s.order[at+1]].Person == s.Pairs[i].Person {
			continue
		}
		slices.SortFunc(list, func(c, d candidate) int { return cmp.Or(cmp.Compare(c.reducedCost, d.reducedCost), int(c.turn-d.turn)) })
		for _, c := range list[:min(each, len(list))] {
			s.admitted[c.pair], some = true, true
		}
		list = list[:0]
	}
	return some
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
