package draw

import (
	"cmp"
	"slices"
)

// layered is a graph whose edges each join one layer to the next.
type layered struct {
	layers       [][]int // of nodes, in the order that they are drawn
	place        []int   // of each node in its layer
	before, next [][]int // each node's neighbours
}

func (g *layered) add(layer int) (node int) {
	for len(g.layers) <= layer {
		g.layers = append(g.layers, nil)
	}
	node = len(g.place)
	g.place = append(g.place, len(g.layers[layer]))
	g.layers[layer] = append(g.layers[layer], node)
	g.before, g.next = append(g.before, nil), append(g.next, nil)
	return node
}

func (g *layered) join(from, to int) {
	g.next[from], g.before[to] = append(g.next[from], to), append(g.before[to], from)
}

// untangle orders the layers to cut crossings.
func (g *layered) untangle(known layouts) {
	g.place = slices.Clone(recall(known, g.bestPlaces, *g))
	for _, layer := range g.layers {
		slices.SortFunc(layer, func(a, b int) int { return g.place[a] - g.place[b] })
	}
}

// bestPlaces improves the order of a walk from each of the first nodes, and keeps the best. The fewest crossings are NP-hard to find.
func (g *layered) bestPlaces() []int {
	const starts, sweeps = 40, 3
	best, least := slices.Clone(g.place), g.crossings()
	for start := 0; start < min(starts, len(best)) && least > 0; start++ {
		g.sortByWalk(start)
		for range sweeps {
			for _, layer := range g.layers {
				g.sortByBarycentre(layer, g.before)
			}
			for _, layer := range slices.Backward(g.layers) {
				g.sortByBarycentre(layer, g.next)
			}
		}
		g.swapNeighbours()
		if n := g.crossings(); n < least {
			best, least = slices.Clone(g.place), n
		}
	}
	return best
}

// sortByWalk orders the nodes as a breadth-first search meets them, one component after another.
func (g *layered) sortByWalk(start int) {
	met, count := make([]int, len(g.place)), 0
	for i := range met {
		for queue := []int{(start + i) % len(met)}; len(queue) > 0; queue = queue[1:] {
			if node := queue[0]; met[node] == 0 {
				count++
				met[node], queue = count, append(append(queue, g.before[node]...), g.next[node]...)
			}
		}
	}
	for _, layer := range g.layers {
		slices.SortFunc(layer, func(a, b int) int { return met[a] - met[b] })
		g.number(layer)
	}
}

func (g *layered) number(layer []int) {
	for i, node := range layer {
		g.place[node] = i
	}
}

// sortByBarycentre moves each node to the mean place of its neighbours.
func (g *layered) sortByBarycentre(layer []int, neighbours [][]int) {
	centre := func(node int) float64 {
		if len(neighbours[node]) == 0 {
			return float64(g.place[node])
		}
		sum := 0
		for _, other := range neighbours[node] {
			sum += g.place[other]
		}
		return float64(sum) / float64(len(neighbours[node]))
	}
	slices.SortStableFunc(layer, func(a, b int) int { return cmp.Compare(centre(a), centre(b)) })
	g.number(layer)
}

// swapNeighbours swaps nodes that stand next to each other for as long as that helps.
func (g *layered) swapNeighbours() {
	cost := func(a, b int) int { return g.crossed(g.before, a, b) + g.crossed(g.next, a, b) }
	for again := true; again; {
		again = false
		for _, layer := range g.layers {
			for i := 1; i < len(layer); i++ {
				if a, b := layer[i-1], layer[i]; cost(b, a) < cost(a, b) {
					layer[i-1], layer[i], g.place[a], g.place[b], again = b, a, i, i-1, true
				}
			}
		}
	}
}

// crossed counts the crossings between the edges of two nodes, if a stands before b.
func (g *layered) crossed(neighbours [][]int, a, b int) (n int) {
	for _, x := range neighbours[a] {
		for _, y := range neighbours[b] {
			if g.place[x] > g.place[y] {
				n++
			}
		}
	}
	return n
}

func (g *layered) crossings() (n int) {
	for _, layer := range g.layers {
		for i, a := range layer {
			for _, b := range layer[i+1:] {
				n += g.crossed(g.next, a, b)
			}
		}
	}
	return n
}
