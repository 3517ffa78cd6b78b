// Package karpsipser finds most of the pairs of any graph with no search, by the rule of Karp and Sipser.
//
// A vertex that has one free neighbour left takes it, which some maximum matching does too. Only when
// there is no such vertex is a pair guessed. In a random graph, all but a few of the guesses are right.
//
// Why it is correct: it pairs only free neighbours, and the search for augmenting paths may start from any matching.
//
// What it costs: a few looks at each edge.
package karpsipser

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const none = -1

// Extend adds pairs to mate, in which a free vertex has -1. Each edge is listed at both its ends.
func Extend(ctx context.Context, neighbours [][]int32, mate []int32) error {
	g := graph{neighbours: neighbours, mate: mate, degree: make([]int32, len(mate)), leaves: make([]int32, 0, len(mate))}
	for v, list := range neighbours {
		if g.degree[v] = int32(len(list)); len(list) == 1 {
			g.leaves = append(g.leaves, int32(v))
		}
	}
	for v, w := range mate {
		if w != none {
			g.remove(int32(v))
		}
	}
	watch := work.NewWatch(ctx)
	for guessed := int32(0); int(guessed) < len(mate); {
		v := guessed
		if len(g.leaves) > 0 {
			v, g.leaves = g.leaves[0], g.leaves[1:]
		} else {
			guessed++
		}
		if g.degree[v] <= 0 {
			continue
		}
		if err := watch.After(g.pair(v)); err != nil {
			return err
		}
	}
	return nil
}

type graph struct {
	neighbours [][]int32
	mate       []int32
	degree     []int32 // counts a free vertex's edges to free ones, and is 0 or less for any other
	leaves     []int32 // the vertices whose degree has come to 1
}

// pair gives a vertex the free neighbour that has the fewest others, and counts the edges that it saw.
func (g *graph) pair(v int32) (seen int) {
	w, fewest := int32(none), uint32(1<<31-1)
	for _, u := range g.neighbours[v] {
		if others := uint32(g.degree[u] - 1); others < fewest && u != v {
			w, fewest = u, others
		}
	}
	if w == none { // it has only loops
		return len(g.neighbours[v])
	}
	g.mate[v], g.mate[w], g.degree[w] = w, v, 0
	g.remove(v)
	g.remove(w)
	return len(g.neighbours[v]) + len(g.neighbours[w])
}

func (g *graph) remove(v int32) {
	g.degree[v] = 0
	for _, u := range g.neighbours[v] {
		if g.degree[u]--; g.degree[u] == 1 {
			g.leaves = append(g.leaves, u)
		}
	}
}
