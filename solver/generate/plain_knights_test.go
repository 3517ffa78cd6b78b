package generate

// plainKnights takes a maximum matching of the attacks away from the free cells.
func plainKnights(p *console) {
	n, m, holes := p.sizes()
	blocked, seen, mate := square[bool](p.room), square[bool](p.room), square[[2]int](p.room)
	long := 2
	if p.Giraffes {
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
		r, c := p.pair()
		blocked[r][c] = true
	}
	count := 0
	for r := 1; r <= n; r++ {
		for c := 1; c <= m; c++ {
			if blocked[r][c] {
				continue
			}
			if count++; p.Giraffes && r%2 == 0 || !p.Giraffes && (r+c)%2 == 1 {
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
	p.say(count)
}
