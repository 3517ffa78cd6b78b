package problem

import "github.com/bombgrid/bombgrid/solver/matching"

// Components are those of the graph that a puzzle reduces to, with how often each occurs.
type Components map[matching.Component]int

// rareEdges is the size from which two random graphs are practically never the same.
const rareEdges = 14

// Rare tells whether the graph is too large for anyone to have it by chance.
func (c Components) Rare() bool {
	edges := 0
	for component, count := range c {
		edges += component.Edges * count
	}
	return edges >= rareEdges
}

// HeldBy tells whether another graph has all these components, so that its answer holds this one's.
//
// A large random graph has every small component by chance, and then very many others too. The
// kinds of component of k edges grow faster than 2^k, so up to 2^(k/2) others are no chance.
func (c Components) HeldBy(other Components) bool {
	largest := 0
	for component, count := range c {
		if other[component] < count {
			return false
		}
		largest = max(largest, component.Edges)
	}
	return largest > 0 && len(other)-len(c) <= 1<<min(largest/2, 30)
}
