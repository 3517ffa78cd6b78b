package stories

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainStories builds each story's network in linked lists, and augments along shortest paths.
func plainStories(p *mutation.Console) {
	var n, m, source, sink, total, value int
	room := p.Room*p.Room + 5
	head, via := make([]int, room), make([]int, room)
	to, next, spare := []int{0, 0}, []int{0, 0}, []int{0, 0}
	add := func(u, v, forward, back int) {
		to, next, spare = append(to, v, u), append(next, head[u], head[v]), append(spare, forward, back)
		head[u], head[v] = len(to)-2, len(to)-1
	}
	switch p.Format {
	case "police", "routes":
		n, _, m = p.Sizes()
		source, sink = 1, n
		for i := 1; i <= m; i++ {
			if u, v := p.Pair(); p.Format == "police" {
				add(u, v, 1, 1)
			} else {
				add(u, v, 1, 0)
			}
		}
	case "roundtable":
		m, n, _ = p.Sizes()
		source, sink = m+n+1, m+n+2
		for i := 1; i <= m; i++ {
			size := p.Number()
			total += size
			add(source, i, size, 0)
			for j := 1; j <= n; j++ {
				add(i, m+j, 1, 0)
			}
		}
		for j := 1; j <= n; j++ {
			add(m+j, sink, p.Number(), 0)
		}
	default:
		m, n, _ = p.Sizes()
		source, sink = m*n+1, m*n+2
		for i := 1; i <= m; i++ {
			for j := 1; j <= n; j++ {
				number, cell := p.Number(), (i-1)*n+j
				if total += number; (i+j)%2 == 1 {
					add(cell, sink, number, 0)
					continue
				}
				add(source, cell, number, 0)
				for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
					if row, col := i+step[0], j+step[1]; row >= 1 && row <= m && col >= 1 && col <= n {
						add(cell, (row-1)*n+col, 1<<30, 0)
					}
				}
			}
		}
	}
	for {
		for v := 1; v <= sink; v++ {
			via[v] = 0
		}
		via[source] = 1
		queue := []int{source}
		for len(queue) > 0 && via[sink] == 0 {
			e := head[queue[0]]
			for e != 0 {
				if spare[e] > 0 && via[to[e]] == 0 {
					via[to[e]], queue = e, append(queue, to[e])
				}
				e = next[e]
			}
			queue = queue[1:]
		}
		if via[sink] == 0 {
			break
		}
		amount, v := 1<<30, sink
		for v != source {
			amount, v = min(amount, spare[via[v]]), to[via[v]^1]
		}
		v = sink
		for v != source {
			spare[via[v]] -= amount
			spare[via[v]^1] += amount
			v = to[via[v]^1]
		}
		value += amount
	}
	switch p.Format {
	case "roundtable":
		p.PrintIf(value == total, "1", "0")
	case "gridsum":
		p.Print(total - value)
	default:
		p.Print(value)
	}
}
