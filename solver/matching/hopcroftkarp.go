package matching

import "slices"

// Phase is one round of Hopcroft–Karp.
type Phase struct {
	Before *Matching
	// Layers are left and right vertices in turn, by their distance from a free left vertex.
	Layers [][]int32
	Paths  [][]Move // shortest augmenting paths with no vertex in common; the last phase has none
}

// HopcroftKarp is the textbook algorithm for large graphs, started from m. It gives all its
// phases, so the last one's Before is a maximum matching.
//
// Why it is correct: it stops only when a search from all the free left vertices finds no augmenting path.
//
// What it costs: a phase tries each edge twice at most, and leaves only longer paths. After
// √V phases, at most √V disjoint ones can remain, so there are about 2√V phases in all.
// It recurses as deep as a path is long; [Maximum] is what solves large graphs here.
func (m *Matching) HopcroftKarp() (phases []Phase) {
	for {
		phase := Phase{Before: m, Layers: m.layers()}
		m, phase.Paths = m.alongLayers(phase.Layers)
		if phases = append(phases, phase); len(phase.Paths) == 0 {
			return phases
		}
	}
}

// layers searches breadth first from all the free left vertices: to the right over any edge,
// and back over a matched one. It stops at the first layer that has a free right vertex.
func (m *Matching) layers() (layers [][]int32) {
	var lefts []int32
	for left, mate := range m.g.LeftMate {
		if mate == None {
			lefts = append(lefts, int32(left))
		}
	}
	seen := make([]bool, len(m.g.RightMate))
	for len(lefts) > 0 && !slices.Contains(lefts, None) {
		var rights, mates []int32
		for _, left := range lefts {
			for _, right := range m.g.Edges.Of(left) {
				if !seen[right] {
					seen[right], rights, mates = true, append(rights, right), append(mates, m.g.RightMate[right])
				}
			}
		}
		if layers = append(layers, lefts); len(rights) > 0 {
			layers = append(layers, rights)
		}
		lefts = mates
	}
	return layers
}

// alongLayers is [Kuhn]'s search, with two changes: it only goes from one layer to the next,
// and a right vertex is tried once in the whole phase.
func (m *Matching) alongLayers(layers [][]int32) (after *Matching, paths [][]Move) {
	after = m.clone()
	layerOf := make([]int, len(m.g.RightMate)) // 0 for a right vertex that is in none, or was tried
	for i := 1; i < len(layers); i += 2 {
		for _, right := range layers[i] {
			layerOf[right] = i
		}
	}
	var augment func(left int32, layer int) []Move
	augment = func(left int32, layer int) []Move {
		for _, right := range m.g.Edges.Of(left) {
			if layerOf[right] != layer+1 {
				continue
			}
			layerOf[right] = 0
			mate, rest := m.g.RightMate[right], []Move(nil)
			if mate != None {
				rest = augment(mate, layer+2)
			}
			if mate == None || rest != nil {
				after.g.Pair(left, right)
				return slices.Insert(rest, 0, Move{Edge{left, right}, mate})
			}
		}
		return nil
	}
	for left, mate := range m.g.LeftMate {
		if mate != None {
			continue
		}
		if path := augment(int32(left), 0); path != nil {
			paths = append(paths, path)
		}
	}
	return after, paths
}
