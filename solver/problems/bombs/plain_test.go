package bombs

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainBombs is Kuhn's algorithm, with the row segments on the left and the column segments on the right.
func plainBombs(p *mutation.Console) {
	var n, m, lefts, rights, count int
	board, across, down := mutation.Square[int](p.Room), mutation.Square[int](p.Room), mutation.Square[int](p.Room)
	next, mate, seen := make([][]int, p.Room*p.Room), make([]int, p.Room*p.Room), make([]bool, p.Room*p.Room)
	var search func(u int) bool
	search = func(u int) bool {
		for _, v := range next[u] {
			if !seen[v] {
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
		for r := 1; r <= n; r++ {
			for c := 1; c <= m; c++ {
				board[r][c] = p.Number()
			}
		}
		lefts = 0
		for r := 1; r <= n; r++ {
			for c := 1; c <= m; c++ {
				if board[r][c] != '#' && (c == 1 || board[r][c-1] == '#') {
					lefts++
				}
				across[r][c] = lefts
			}
		}
		rights = 0
		for c := 1; c <= m; c++ {
			for r := 1; r <= n; r++ {
				if board[r][c] != '#' && (r == 1 || board[r-1][c] == '#') {
					rights++
				}
				down[r][c] = rights
			}
		}
		for u := 1; u <= lefts; u++ {
			next[u] = nil
		}
		for v := 1; v <= rights; v++ {
			mate[v] = 0
		}
		for r := 1; r <= n; r++ {
			for c := 1; c <= m; c++ {
				if board[r][c] == '*' {
					next[across[r][c]] = append(next[across[r][c]], down[r][c])
				}
			}
		}
		count = 0
		for u := 1; u <= lefts; u++ {
			for v := 1; v <= rights; v++ {
				seen[v] = false
			}
			if search(u) {
				count++
			}
		}
		p.Print(count)
	}
}
