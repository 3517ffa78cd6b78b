package generate

import "fmt"

func plainGraphByTable(p *console) { plainGraph(p, false) }
func plainGraphByLists(p *console) { plainGraph(p, true) }

// plainGraph is Kuhn's algorithm.
func plainGraph(p *console, byLists bool) {
	var n, m, edges, count int
	joined, next := square[bool](p.room), make([][]int, p.room)
	mate, seen := make([]int, p.room), make([]bool, p.room)
	matched, reached := make([]bool, p.room), make([]bool, p.room)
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
		reached[u] = true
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
	for p.more() {
		n, m, edges = p.sizes()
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
			u, v := p.pair()
			joined[u][v], next[u] = true, append(next[u], v)
		}
		count = 0
		for u := 1; u <= n; u++ {
			for v := 1; v <= m; v++ {
				seen[v] = false
			}
			if matched[u] = search(u); matched[u] {
				count++
			}
		}
		if p.Name == "matrixgame" {
			p.sayIf(count >= n, "Yes", "No")
			continue
		}
		p.say(count)
		for v := 1; v <= m; v++ {
			switch {
			case mate[v] == 0:
			case p.Name == "dance":
				p.say(mate[v], v)
			case p.Name == "yosupo":
				p.say(mate[v]-1, v-1)
			case p.Name == "pilots":
				p.say(mate[v], n+v)
			case p.Name == "pairs":
				p.say(mate[v], "-", v)
			}
		}
		if p.Name != "samiam" {
			continue
		}
		// König's cover.
		for u := 1; u <= n; u++ {
			reached[u] = false
		}
		for v := 1; v <= m; v++ {
			seen[v] = false
		}
		for u := 1; u <= n; u++ {
			if !matched[u] {
				search(u)
			}
		}
		for u := 1; u <= n; u++ {
			if !reached[u] {
				p.say(fmt.Sprint("r", u))
			}
		}
		for v := 1; v <= m; v++ {
			if seen[v] {
				p.say(fmt.Sprint("c", v))
			}
		}
	}
}
