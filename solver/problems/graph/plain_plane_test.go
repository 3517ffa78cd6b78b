package graph

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainPlane is Kuhn's algorithm on gophers and holes, or on red and blue points.
func plainPlane(p *mutation.Console) {
	var n, m, reach, count int
	ax, ay, bx, by := make([]int, p.Room), make([]int, p.Room), make([]int, p.Room), make([]int, p.Room)
	mate, seen := make([]int, p.Room), make([]bool, p.Room)
	joined := func(u, v int) bool {
		dx, dy := bx[v]-ax[u], by[v]-ay[u]
		if p.Format == "gopher" {
			return dx*dx+dy*dy < reach*reach
		}
		return dx > 0 && dy > 0
	}
	var search func(u int) bool
	search = func(u int) bool {
		for v := 1; v <= m; v++ {
			if joined(u, v) && !seen[v] {
				if seen[v] = true; mate[v] == 0 || search(mate[v]) {
					mate[v] = u
					return true
				}
			}
		}
		return false
	}
	for p.More() {
		n, m, _ = p.Sizes()
		reach = p.Number()
		for u := 1; u <= n; u++ {
			ax[u], ay[u] = p.Number(), p.Number()
		}
		for v := 1; v <= m; v++ {
			bx[v], by[v] = p.Number(), p.Number()
			mate[v] = 0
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
		if p.Format == "gopher" {
			count = n - count
		}
		p.Print(count)
	}
}
