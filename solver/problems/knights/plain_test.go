package knights

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainKnights takes a maximum matching of the attacks away from the free cells.
func plainKnights(p *mutation.Console) {
	n, m, holes := p.Sizes()
	blocked, seen, mate := mutation.Square[bool](p.Room), mutation.Square[bool](p.Room), mutation.Square[[2]int](p.Room)
	long := 2
	if p.Format == "giraffes" {
		long = 3
	}
	var search func(from [2]int) bool
	search = func(from [2]int) bool {
		for _, d := range [...][2]int{{1, long}, {long, 1}, {-1, long}, {long, -1}, {1, -long}, {-long, 1}, {-1, -long}, {-long, -1}} {
			if r, c := from[0]+d[0], from[1]+d[1]; r >= 1 && r <= n && c >= 1 && c <= m && !blocked[r][c] && !seen[r][c] {
				if seen[r][c] = true; mate[r][c] == [2]int{} || search(mate[r][c]) {
					mate[r][c] = from
					return true
				}
			}
		}
		return false
	}
	for i := 1; i <= holes; i++ {
		r, c := p.Pair()
		blocked[r][c] = true
	}
	count := 0
	for r := 1; r <= n; r++ {
		for c := 1; c <= m; c++ {
			if blocked[r][c] {
				continue
			}
			if count++; p.Format == "giraffes" && r%2 == 0 || p.Format != "giraffes" && (r+c)%2 == 1 {
				continue
			}
			for i := 1; i <= n; i++ {
				for j := 1; j <= m; j++ {
					seen[i][j] = false
				}
			}
			if search([2]int{r, c}) {
				count--
			}
		}
	}
	p.Print(count)
}
