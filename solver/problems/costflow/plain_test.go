package costflow

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainCheapest sends along cheapest paths, which it finds by Bellman–Ford. Edges count from 2.
func plainCheapest(p *mutation.Console) {
	const infinity = 1 << 60
	var n, m, edges, sent, total int
	n, _, m = p.Sizes()
	source, sink, wanted := p.Number(), p.Number(), p.Number()
	room := 2 * (m + n + p.Room)
	from, to, spare, cost := make([]int, room), make([]int, room), make([]int, room), make([]int, room)
	distance, via := make([]int, room), make([]int, room)
	edges = 1
	for i := 1; i <= m; i++ {
		u, v := p.Pair()
		edges += 2
		from[edges-1], to[edges-1], spare[edges-1], cost[edges-1] = u, v, p.Number(), p.Number()
		from[edges], to[edges], cost[edges] = v, u, -cost[edges-1]
	}
	for sent < wanted {
		for v := 1; v <= n; v++ {
			distance[v] = infinity
		}
		distance[source] = 0
		for pass := 1; pass <= n-1; pass++ {
			for e := 2; e <= edges; e++ {
				if spare[e] > 0 && distance[from[e]] < infinity && distance[from[e]]+cost[e] < distance[to[e]] {
					distance[to[e]], via[to[e]] = distance[from[e]]+cost[e], e
				}
			}
		}
		if distance[sink] == infinity {
			break
		}
		amount := wanted - sent
		for v := sink; v != source; v = from[via[v]] {
			amount = min(amount, spare[via[v]])
		}
		for v := sink; v != source; v = from[via[v]] {
			spare[via[v]] -= amount
			spare[via[v]^1] += amount
		}
		sent, total = sent+amount, total+amount*distance[sink]
	}
	switch {
	case p.Format == "mincost":
		p.Print(sent, total)
	case sent >= wanted:
		p.Print(total)
	default:
		p.Print(-1)
	}
}
