package flow

// EdmondsKarp is the textbook algorithm, to copy in a contest: it sends flow along a shortest
// augmenting path until there is none. It gives the greatest flow's value, and each arc's amount.
//
// Why it is correct: what is sent along an arc can be taken back along its reverse, so no early
// path is ever a mistake. When the sink is out of reach, the flow fills a cut, and none is greater.
//
// What it costs: each path takes one search, and shortest paths never get shorter, which bounds
// them by vertices × arcs whatever the capacities. [Network.Max] is for large networks.
func EdmondsKarp(vertices int, arcs []Arc, source, sink int32) (value int64, f Flow) {
	// The residual graph. Edge 2i runs along arc i and edge 2i+1 runs back, so e^1 is the reverse of e.
	leaving := make([][]int, vertices)
	var to []int32
	var spare []int64
	for i, arc := range arcs {
		leaving[arc.From] = append(leaving[arc.From], 2*i)
		leaving[arc.To] = append(leaving[arc.To], 2*i+1)
		to, spare = append(to, arc.To, arc.From), append(spare, arc.Capacity, 0)
	}
	for {
		seen, via := make([]bool, vertices), make([]int, vertices) // via is the edge that reached a vertex
		seen[source] = true
		for queue := []int32{source}; len(queue) > 0; queue = queue[1:] {
			for _, e := range leaving[queue[0]] {
				if spare[e] > 0 && !seen[to[e]] {
					seen[to[e]], via[to[e]] = true, e
					queue = append(queue, to[e])
				}
			}
		}
		if !seen[sink] {
			break
		}
		amount := spare[via[sink]]
		for v := sink; v != source; v = to[via[v]^1] {
			amount = min(amount, spare[via[v]])
		}
		for v := sink; v != source; v = to[via[v]^1] {
			spare[via[v]] -= amount
			spare[via[v]^1] += amount
		}
		value += amount
	}
	for i := range arcs {
		f = append(f, spare[2*i+1]) // what could be taken back is what was sent
	}
	return value, f
}
