// Package matching pairs the left and right vertices of a bipartite graph, each
// at most once. Both sides are numbered from 0.
//
// A vertex without a mate is free. An augmenting path leads from a free left
// vertex to a free right one over edges that are in turn outside and inside the
// matching. Swapping the two kinds gains a pair, and a matching is a maximum
// exactly when it has no such path (Berge's theorem).
//
// Read kuhn.go first, then graph.go, matching.go, steps.go, path.go, cover.go and classes.go.
// The other textbook algorithms are in hopcroftkarp.go and hungarian.go.
package matching

// Kuhn is the textbook algorithm, to copy in a contest. It takes each left vertex's
// neighbours, and gives the size of a maximum matching and each right vertex's mate, or -1.
//
// Why it is correct: a left vertex that has a mate keeps one, and one with no
// augmenting path now will never have one. So after every turn none is left.
//
// What it costs: a turn tries each right vertex once at most, so vertices × edges.
// It recurses as deep as a path is long; [Maximum] is for large graphs.
func Kuhn(neighbours [][]int, rights int) (count int, mate []int) {
	mate, seen := make([]int, rights), make([]bool, rights)
	for right := range mate {
		mate[right] = -1
	}
	var augment func(left int) bool
	augment = func(left int) bool {
		for _, right := range neighbours[left] {
			if seen[right] {
				continue
			}
			seen[right] = true
			if mate[right] == -1 || augment(mate[right]) { // it is free, or its mate can move on
				mate[right] = left
				return true
			}
		}
		return false
	}
	for left := range neighbours {
		clear(seen)
		if augment(left) {
			count++
		}
	}
	return count, mate
}
