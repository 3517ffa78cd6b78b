package tuned

// On a large graph the next vertex's list is far from the last one's, and most of
// the time goes in waiting for memory. Reads that do not depend on each other wait
// together. So the stages take vertices in batches, and make each step for all of
// them in a short loop with no branch to guess: where the lists are, then what is in
// them, then what is known about those neighbours.

import "github.com/bombgrid/bombgrid/solver/internal/bipartite"

const (
	batchSize = 64
	listCost  = 8 // what fetching a list of edges costs, in edges
)

// batch is the lists of some vertices, on their way into the cache.
type batch struct {
	to      []int32
	size    int
	spans   [batchSize]struct{ from, to int32 }
	ends    [batchSize]struct{ first, last int32 } // a neighbour at each end of a list, or near an empty one
	fetched int32                                  // or the compiler would drop the reads
}

// fetch takes up to batchSize vertices of a graph that has edges, and gives the cost of visiting their lists.
func (b *batch) fetch(lists *bipartite.Lists, vertices []int32) (cost int) {
	start, to := lists.Start, lists.To
	spans, ends := b.spans[:len(vertices)], b.ends[:len(vertices)]
	for i, v := range vertices {
		spans[i].from, spans[i].to = start[v], start[v+1]
	}
	for i, s := range spans {
		ends[i].first, ends[i].last = to[min(int(s.from), len(to)-1)], to[max(s.to-1, 0)]
		cost += int(s.to - s.from)
	}
	b.to, b.size = to, len(vertices)
	return cost + listCost*len(vertices)
}

// touch reads the values of the neighbours at the lists' ends.
func (b *batch) touch(values []int32) {
	var sum int32
	for _, e := range b.ends[:b.size] {
		sum += values[e.first] + values[e.last]
	}
	b.fetched = sum
}

// list gives the neighbours of the batch's vertex number i.
func (b *batch) list(i int) []int32 { return b.to[b.spans[i].from:b.spans[i].to] }
