// Package bipartite is how a graph and a matching on it lie in memory, and the
// search for an augmenting path that the lesson and the tuned matcher share.
package bipartite

// None is the mate of a free vertex.
const None = -1

// Lists holds every vertex's neighbours end to end (compressed sparse rows).
type Lists struct {
	Start []int32 // where each vertex's list begins, and where the last one ends
	To    []int32
}

// Of gives a vertex's neighbours.
func (l *Lists) Of(vertex int32) []int32 { return l.To[l.Start[vertex]:l.Start[vertex+1]] }

// Accumulate turns lengths into running totals.
func Accumulate(counts []int32) {
	var total int32
	for i, count := range counts {
		total += count
		counts[i] = total
	}
}

// Graph is a bipartite graph with a matching on it.
type Graph struct {
	Edges               Lists   // each left vertex's neighbours
	LeftMate, RightMate []int32 // the vertex with which each one is paired, or None
}

// Pair matches two vertices. Their old mates are the caller's business.
func (g *Graph) Pair(left, right int32) { g.LeftMate[left], g.RightMate[right] = right, left }

// Count counts the pairs.
func (g *Graph) Count() int {
	pairs := len(g.LeftMate)
	for _, mate := range g.LeftMate {
		pairs += int(mate >> 31) // None is the only negative value
	}
	return pairs
}

// AppendFree appends the vertices that have no mate.
func AppendFree(list, mates []int32) []int32 {
	for vertex, mate := range mates {
		if mate == None {
			list = append(list, int32(vertex))
		}
	}
	return list
}
