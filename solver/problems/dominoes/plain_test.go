package dominoes

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainDominoes is Kuhn's algorithm from the cells of one colour.
func plainDominoes(p *mutation.Console) {
	var n, m, holes, free, count int
	blocked, seen, mate := mutation.Square[bool](p.Room), make([]bool, p.Room*p.Room), make([]int, p.Room*p.Room)
	var search func(u int) bool
	search = func(u int) bool {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c := (u-1)/m+1+d[0], (u-1)%m+1+d[1]
			if v := (r-1)*m + c; r >= 1 && r <= n && c >= 1 && c <= m && !blocked[r][c] && !seen[v] {
				if seen[v] = true; mate[v] == 0 || search(mate[v]) {
					mate[v] = u
					return true
				}
			}
		}
		return false
	}
	for p.More() {
		n, m, holes = p.Sizes()
		for r := 1; r <= n; r++ {
			for c := 1; c <= m; c++ {
				blocked[r][c] = false
			}
		}
		for v := 1; v <= n*m; v++ {
			mate[v] = 0
		}
		for i := 1; i <= holes; i++ {
			r, c := p.Pair()
			blocked[r][c] = true
		}
		free = 0
		count = 0
		for r := 1; r <= n; r++ {
			for c := 1; c <= m; c++ {
				if blocked[r][c] {
					continue
				}
				for v := 1; v <= n*m; v++ {
					seen[v] = false
				}
				if free++; (r+c)%2 == 0 && search((r-1)*m+c) {
					count++
				}
			}
		}
		switch p.Format {
		case "chessboard":
			p.PrintIf(2*count == free, "YES", "NO")
		case "antenna":
			p.Print(free - count)
		default:
			p.Print(count)
		}
		if p.Format != "dominoes" {
			continue
		}
		drawn := make([]byte, p.Room*p.Room)
		for v := 1; v <= n*m; v++ {
			switch first, second := min(v, mate[v]), max(v, mate[v]); {
			case first == 0:
			case second-first == m:
				drawn[first], drawn[second] = 'v', '^'
			default:
				drawn[first], drawn[second] = '>', '<'
			}
		}
		for r := 1; r <= n; r++ {
			var row []byte
			for c := 1; c <= m; c++ {
				symbol := max(drawn[(r-1)*m+c], '.')
				if blocked[r][c] {
					symbol = '#'
				}
				row = append(row, symbol)
			}
			p.Print(string(row))
		}
	}
}
