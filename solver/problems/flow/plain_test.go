package flow

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainFlow takes shortest augmenting paths in a table of spare capacities.
func plainFlow(p *mutation.Console) {
	var n, m, source, sink, total int
	spare, before, queue := mutation.Square[int](p.Room), make([]int, p.Room), make([]int, p.Room)
	n, _, m = p.Sizes()
	source, sink = p.Number(), p.Number()
	for i := 1; i <= m; i++ {
		u, v := p.Pair()
		spare[u][v] += p.Number()
	}
	for {
		for v := 1; v <= n; v++ {
			before[v] = 0
		}
		before[source], queue[1] = source, source
		last := 1
		for first := 1; first <= last; first++ {
			u := queue[first]
			for v := 1; v <= n; v++ {
				if before[v] == 0 && spare[u][v] > 0 {
					last++
					before[v], queue[last] = u, v
				}
			}
		}
		if before[sink] == 0 {
			break
		}
		amount, v := spare[before[sink]][sink], sink
		for v != source {
			amount, v = min(amount, spare[before[v]][v]), before[v]
		}
		v = sink
		for v != source {
			spare[before[v]][v] -= amount
			spare[v][before[v]] += amount
			v = before[v]
		}
		total += amount
	}
	p.Print(total)
}
