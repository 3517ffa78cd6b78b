package stories

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noReverseArc = judge.NewMistake("routes_kept",
		func(m *Map) int64 { return search{}.run(m).routes }, func(m *Map) int64 { return search{depthFirst: true}.run(m).routes })
	fullStreets = judge.NewMistake("full_streets",
		func(m *Map) int64 { return search{undo: true}.run(m).full }, func(m *Map) int64 { return search{undo: true, depthFirst: true}.run(m).full })
	oneWayStreets     = judge.NewMistake("one_way_streets", otherWays)
	twoWayTeleporters = judge.NewMistake("two_way_teleporters", otherWays)
	roomsOnce         = judge.NewMistake("rooms_once", splitRooms)
	endsOnly          = judge.NewMistake("ends_only", edgesAtEnds)

	greedySeating = judge.NewMistake("greedy_seating", seatGreedily(false, false), seatGreedily(false, true), seatGreedily(true, true))
	seatsCounted  = judge.NewMistake("seats_counted", countSeats, countSeatsAndTables)

	oneColour          = judge.NewMistake("one_colour_sum", betterColour)
	largestFirst       = judge.NewMistake("largest_first", takeLargestFirst)
	cutPrinted         = judge.NewMistake("cut_printed", func(g *Grid) int64 { return sum(g.Numbers) - judge.Best(g) })
	noReverseArcOnGrid = judge.NewMistake("grid_flow_kept", pushOnce)
)

// search is a student's search for routes, which meets the edges as they are listed.
type search struct {
	depthFirst bool
	undo       bool // it has reverse arcs; otherwise an edge that is used is gone
}

type found struct{ routes, full int64 }

func (s search) run(m *Map) (f found) {
	// Edge i gives the arcs 2i, along it, and 2i+1, back.
	var heads []int32
	var spare []int
	leaving := make([][]int, m.Vertices)
	for i, e := range m.Edges {
		heads, spare = append(heads, e.Right, e.Left), append(spare, 1, 0)
		if m.TwoWay {
			spare[2*i+1] = 1
		}
		leaving[e.Left], leaving[e.Right] = append(leaving[e.Left], 2*i), append(leaving[e.Right], 2*i+1)
	}
	for ; ; f.routes++ {
		via := s.reach(leaving, heads, spare)
		if via[m.Vertices-1] == matching.None {
			break
		}
		for v := int32(m.Vertices - 1); v != 0; v = heads[via[v]^1] {
			if spare[via[v]]--; s.undo {
				spare[via[v]^1]++
			} else {
				spare[via[v]^1] = 0
			}
		}
	}
	for i := range m.Edges {
		if spare[2*i] != 1 {
			f.full++
		}
	}
	return f
}

// reach gives the arc by which the search first enters each vertex.
func (s search) reach(leaving [][]int, heads []int32, spare []int) []int {
	via, tried := slices.Repeat([]int{matching.None}, len(leaving)), make([]int, len(leaving))
	for open := []int32{0}; len(open) > 0; {
		at := 0
		if s.depthFirst {
			at = len(open) - 1
		}
		switch v := open[at]; {
		case tried[v] < len(leaving[v]):
			arc := leaving[v][tried[v]]
			if tried[v]++; spare[arc] > 0 && heads[arc] != 0 && via[heads[arc]] == matching.None {
				via[heads[arc]], open = arc, append(open, heads[arc])
			}
		case s.depthFirst:
			open = open[:at]
		default:
			open = open[1:]
		}
	}
	return via
}

func otherWays(m *Map) int64 { return judge.Best(&Map{m.Vertices, m.Edges, !m.TwoWay}) }

// splitRooms lets one route through each room, by an edge from its way in to its way out.
func splitRooms(m *Map) int64 {
	split := &Map{Vertices: 2*m.Vertices - 2}
	for v := 1; v < m.Vertices-1; v++ {
		split.Edges = append(split.Edges, pairs.Pair(2*v-1, 2*v))
	}
	for _, e := range m.Edges {
		if e.Right != 0 && int(e.Left) != m.Vertices-1 {
			split.Edges = append(split.Edges, matching.Edge{Left: 2 * e.Left, Right: 2*e.Right - 1})
		}
	}
	return judge.Best(split)
}

func edgesAtEnds(m *Map) int64 {
	n := m.network()
	var first, last int64
	for _, arc := range n.Arcs {
		if arc.From == n.Source {
			first += arc.Capacity
		}
		if arc.To == n.Sink {
			last += arc.Capacity
		}
	}
	return min(first, last)
}

// seatGreedily gives each group the first tables with a free seat. It may sort the groups and the tables first, the largest first.
func seatGreedily(sortGroups, sortTables bool) func(*Dinner) int64 {
	ordered := func(sizes []int64, sort bool) []int64 {
		if sizes = slices.Clone(sizes); sort {
			slices.Sort(sizes)
			slices.Reverse(sizes)
		}
		return sizes
	}
	return func(d *Dinner) (seated int64) {
		free := ordered(d.Tables, sortTables)
		for _, standing := range ordered(d.Groups, sortGroups) {
			for table := range free {
				if standing > 0 && free[table] > 0 {
					standing, free[table], seated = standing-1, free[table]-1, seated+1
				}
			}
		}
		return seated
	}
}

func countSeats(d *Dinner) int64 { return min(sum(d.Groups), sum(d.Tables)) }

func countSeatsAndTables(d *Dinner) int64 {
	if slices.Max(d.Groups) > int64(len(d.Tables)) {
		return 0
	}
	return countSeats(d)
}

func betterColour(g *Grid) int64 {
	var black int64
	for cell, number := range g.Numbers {
		if g.isBlack(cell) {
			black += number
		}
	}
	return max(black, sum(g.Numbers)-black)
}

func takeLargestFirst(g *Grid) (total int64) {
	left, order := slices.Clone(g.Numbers), make([]int, len(g.Numbers))
	for cell := range order {
		order[cell] = cell
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(g.Numbers[b], g.Numbers[a]) })
	for _, cell := range order {
		if total += left[cell]; left[cell] > 0 {
			for next := range g.neighbours(cell) {
				left[next] = 0
			}
		}
	}
	return total
}

// pushOnce sends what it can from each black cell to its neighbours, in reading order, and never takes any back.
func pushOnce(g *Grid) int64 {
	left, total := slices.Clone(g.Numbers), sum(g.Numbers)
	for cell := range left {
		for next := range g.neighbours(cell) {
			if amount := min(left[cell], left[next]); g.isBlack(cell) {
				left[cell], left[next], total = left[cell]-amount, left[next]-amount, total-amount
			}
		}
	}
	return total
}
