package pairing

import "github.com/bombgrid/bombgrid/solver/judge/mutation"

// plainPairing contracts a blossom by renaming its vertices' bases. As in the statements, m counts the edges.
func plainPairing(p *mutation.Console) {
	var n, m, count int
	n, _, m = p.Sizes()
	room := p.Room + m
	joined := mutation.Square[bool](room)
	mate, from, base := make([]int, room), make([]int, room), make([]int, room)
	outer, above, inside := make([]bool, room), make([]bool, room), make([]bool, room)
	meeting := func(u, v int) int {
		for i := 1; i <= n; i++ {
			above[i] = false
		}
		for u != 0 {
			above[base[u]] = true
			u = from[mate[base[u]]]
		}
		for !above[base[v]] {
			v = from[mate[base[v]]]
		}
		return base[v]
	}
	climb := func(u, v, top int) {
		for base[u] != top {
			inside[base[u]], inside[base[mate[u]]] = true, true
			from[u], v = v, mate[u]
			u = from[v]
		}
	}
	search := func(root int) bool {
		for i := 1; i <= n; i++ {
			outer[i] = false
			from[i] = 0
			base[i] = i
		}
		outer[root] = true
		queue := []int{root}
		for head := 0; head < len(queue); head++ {
			u := queue[head]
			for v := 1; v <= n; v++ {
				switch {
				case !joined[u][v] || base[u] == base[v]:
				case outer[v]:
					top := meeting(u, v)
					for i := 1; i <= n; i++ {
						inside[i] = false
					}
					climb(u, v, top)
					climb(v, u, top)
					for i := 1; i <= n; i++ {
						if inside[base[i]] {
							if base[i] = top; !outer[i] {
								outer[i], queue = true, append(queue, i)
							}
						}
					}
				case from[v] != 0:
				case mate[v] != 0:
					from[v], outer[mate[v]], queue = u, true, append(queue, mate[v])
				default:
					from[v] = u
					for v != 0 {
						u = from[v]
						mate[v], mate[u], v = u, v, mate[u]
					}
					return true
				}
			}
		}
		return false
	}
	for i := 1; i <= m; i++ {
		u, v := p.Pair()
		joined[u][v], joined[v][u] = true, true
	}
	for u := 1; u <= n; u++ {
		if mate[u] == 0 && search(u) {
			count++
		}
	}
	p.Print(count)
	for u := 1; u <= n; u++ {
		if p.Format == "blossom" {
			p.Print(mate[u])
		} else if u < mate[u] {
			p.Print(u-1, mate[u]-1)
		}
	}
}
