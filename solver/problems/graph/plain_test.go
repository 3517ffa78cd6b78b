package graph

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

func plainGraphByTable(p *mutation.Console) { plainGraph(p, false) }
func plainGraphByLists(p *mutation.Console) { plainGraph(p, true) }

// plainGraph is Kuhn's algorithm.
func plainGraph(p *mutation.Console, byLists bool) {
	var n, m, edges, count int
	joined, next := mutation.Square[bool](p.Room), make([][]int, p.Room)
	mate, seen := make([]int, p.Room), make([]bool, p.Room)
	var search func(u int) bool
	take := func(u, v int) bool {
		if seen[v] {
			return false
		}
		if seen[v] = true; mate[v] != 0 && !search(mate[v]) {
			return false
		}
		mate[v] = u
		return true
	}
	search = func(u int) bool {
		for _, v := range next[u] {
			if byLists && take(u, v) {
				return true
			}
		}
		for v := 1; !byLists && v <= m; v++ {
			if joined[u][v] && take(u, v) {
				return true
			}
		}
		return false
	}
	for p.More() {
		n, m, edges = p.Sizes()
		for u := 1; u <= n; u++ {
			next[u] = nil
			for v := 1; v <= m; v++ {
				joined[u][v] = false
			}
		}
		for v := 1; v <= m; v++ {
			mate[v] = 0
		}
		for i := 1; i <= edges; i++ {
			u, v := p.Pair()
			joined[u][v], next[u] = true, append(next[u], v)
		}
		count = 0
		for u := 1; u <= n; u++ {
			for v := 1; v <= m; v++ {
				seen[v] = false
			}
			if search(u) {
				count++
			}
		}
		if p.Format == "courses" {
			p.PrintIf(count == n, "YES", "NO")
			continue
		}
		p.Print(count)
		for v := 1; v <= m; v++ {
			switch {
			case mate[v] == 0:
			case p.Format == "dance":
				p.Print(mate[v], v)
			case p.Format == "yosupo":
				p.Print(mate[v]-1, v-1)
			case p.Format == "pilots":
				p.Print(mate[v], n+v)
			case p.Format == "pairs":
				p.Print(mate[v], "-", v)
			}
		}
	}
}
