package blossom

// Barrier gives the Tutte–Berge set of a matching that has been maximised, and the odd parts
// that are left when the set is taken out of the graph.
//
// Why no matching is larger: an odd part cannot pair off within itself, so one of its vertices is
// free or has its mate in the barrier. At least len(parts) - len(barrier) vertices are always free.
//
// Why this one has no more: the barrier is the inner vertices of the trees that failed. An outer vertex
// there has edges only to those and within its blossom, so each blossom, or lone outer vertex, is an odd
// part. A tree has one more of them than inner vertices, and one free vertex.
func (m *Matching) Barrier() (barrier []int32, parts [][]int32) {
	number := make([]int32, len(m.Mate)) // of each base's part, from 1
	for v := range int32(len(m.Mate)) {
		switch base := m.baseOf(v); m.label[v] {
		case inner:
			barrier = append(barrier, v)
		case outer:
			if number[base] == 0 {
				parts = append(parts, nil)
				number[base] = int32(len(parts))
			}
			parts[number[base]-1] = append(parts[number[base]-1], v)
		}
	}
	return barrier, parts
}
