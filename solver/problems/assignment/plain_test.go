package assignment

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainAssignment is the Hungarian method, with column 0 for the row that is being placed.
func plainAssignment(p *mutation.Console) {
	const infinity = 1 << 60
	var size, total, column, least int
	cost, used := mutation.Square[int](p.Room), make([]bool, p.Room)
	rowPrice, colPrice, slack := make([]int, p.Room), make([]int, p.Room), make([]int, p.Room)
	mate, from := make([]int, p.Room), make([]int, p.Room)
	sign, first := 1, 1
	switch p.Format {
	case "houses":
		sign = -1
	case "assignment":
		first--
	}
	for p.More() {
		size, _, _ = p.Sizes()
		for i := 1; i <= size; i++ {
			for j := 1; j <= size; j++ {
				cost[i][j] = sign * p.Number()
			}
		}
		for j := 1; j <= size; j++ {
			rowPrice[j] = 0
			colPrice[j] = 0
			mate[j] = 0
		}
		for i := 1; i <= size; i++ {
			for j := 0; j <= size; j++ {
				slack[j] = infinity
			}
			for j := 0; j <= size; j++ {
				used[j] = false
			}
			mate[0] = i
			column = 0
			for mate[column] != 0 {
				row, next := mate[column], 0
				used[column] = true
				least = infinity
				for j := 1; j <= size; j++ {
					if reduced := cost[row][j] - rowPrice[row] - colPrice[j]; !used[j] && reduced < slack[j] {
						slack[j], from[j] = reduced, column
					}
					if !used[j] && slack[j] < least {
						least, next = slack[j], j
					}
				}
				for j := 0; j <= size; j++ {
					if used[j] {
						rowPrice[mate[j]] += least
						colPrice[j] -= least
					} else {
						slack[j] -= least
					}
				}
				column = next
			}
			for ; column != 0; column = from[column] {
				mate[column] = mate[from[column]]
			}
		}
		total = 0
		columnOf := make([]int, p.Room)
		for j := 1; j <= size; j++ {
			total, columnOf[mate[j]] = total+cost[mate[j]][j], j
		}
		p.Print(sign * total)
		for i := 1; p.Format != "houses" && i <= size; i++ {
			if p.Format != "assignment" {
				p.Print(i)
			}
			p.Print(columnOf[i] - 1 + first)
		}
	}
}
