package bombs

import (
	"fmt"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
)

func plainMatrixByTable(p *mutation.Console) { plainMatrix(p, false) }
func plainMatrixByLists(p *mutation.Console) { plainMatrix(p, true) }

// plainMatrix is Kuhn's algorithm, with the rows on the left and the columns on the right.
func plainMatrix(p *mutation.Console, byLists bool) {
	var n, m, edges, count int
	joined, next := mutation.Square[bool](p.Room), make([][]int, p.Room)
	mate, seen := make([]int, p.Room), make([]bool, p.Room)
	matched, reached := make([]bool, p.Room), make([]bool, p.Room)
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
			if matched[u] = search(u); matched[u] {
				count++
			}
		}
		if p.Format == "matrixgame" {
			p.PrintIf(count >= n, "Yes", "No")
			continue
		}
		p.Print(count)
		if p.Format != "samiam" {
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
				p.Print(fmt.Sprint("r", u))
			}
		}
		for v := 1; v <= m; v++ {
			if seen[v] {
				p.Print(fmt.Sprint("c", v))
			}
		}
	}
}
