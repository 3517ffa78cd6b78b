package problem

import "github.com/bombgrid/bombgrid/solver/matching"

// Components are those of the graph that a puzzle reduces to, with how often each occurs.
type Components map[matching.Component]int

// rareEdges is the size from which two random graphs are practically never the same.
const rareEdges = 14

// size counts the edges in all, and in the largest component.
func (c Components) size() (edges, largest int) {
	for component, count := range c {
		edges, largest = edges+component.Edges*count, max(largest, component.Edges)
	}
	return edges, largest
}

// Rare tells whether the graph is too large for anyone to have it by chance.
func (c Components) Rare() bool {
	edges, _ := c.size()
	return edges >= rareEdges
}

// HeldBy tells whether another graph has all these components, so that its answer holds this one's,
// and does not have them by chance.
func (c Components) HeldBy(other Components) bool {
	for component, count := range c {
		if other[component] < count {
			return false
		}
	}
	others := 0
	for component := range other {
		if c[component] == 0 && component.Edges > 1 {
			others++
		}
	}
	return len(c) > 0 && others <= c.mostOthers()
}

// mostOthers is how many other kinds of component a graph can have, lone edges aside, before it could have these by chance.
func (c Components) mostOthers() int {
	edges, largest := c.size()
	if edges < 7 || largest < 4 { // any small board may have them
		return 0
	}
	// A random graph has a component of k edges only along with very many others, whose kinds grow faster than 2^k.
	return 1 << min(max(largest/2, 6), 30)
}
