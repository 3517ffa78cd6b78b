package paths

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainPaths matches each vertex to the next on its path. As in the statements, m counts the arcs.
func plainPaths(p *mutation.Console) {
	var n, m, count int
	room := p.Room
	for _, k := range p.Cases {
		room = max(room, len(k.Pairs)+5)
	}
	leads, seen := mutation.Square[bool](room), make([]bool, room)
	before, after := make([]int, room), make([]int, room)
	var search func(u int) bool
	search = func(u int) bool {
		for v := 1; v <= n; v++ {
			if leads[u][v] && !seen[v] {
				if seen[v] = true; before[v] == 0 || search(before[v]) {
					before[v], after[u] = u, v
					return true
				}
			}
		}
		return false
	}
	for p.More() {
		n, _, m = p.Sizes()
		for u := 1; u <= n; u++ {
			for v := 1; v <= n; v++ {
				leads[u][v] = false
			}
		}
		for v := 1; v <= n; v++ {
			before[v] = 0
		}
		for i := 1; i <= m; i++ {
			u, v := p.Pair()
			leads[u][v] = true
		}
		for via := 1; p.Format == "treasure" && via <= n; via++ {
			for u := 1; u <= n; u++ {
				for v := 1; leads[u][via] && v <= n; v++ {
					leads[u][v] = leads[u][v] || leads[via][v]
				}
			}
		}
		count = 0
		for u := 1; u <= n; u++ {
			for v := 1; v <= n; v++ {
				seen[v] = false
			}
			if search(u) {
				count++
			}
		}
		for u := 1; p.Format == "paths" && u <= n; u++ {
			if before[u] != 0 {
				continue
			}
			var path []any
			v := u
			for v != 0 {
				path, v = append(path, v), after[v]
			}
			p.Print(path...)
		}
		p.Print(n - count)
	}
}
