package matching

import "iter"

// Step is one left vertex's turn in the textbook algorithm.
type Step struct {
	Left  int32
	Held  bool      // it had a mate already, so there was no search
	Tried []Edge    // the edges that the search tried, in order
	Moves []Move    // the path that it found, if any
	After *Matching // the matching afterwards, good only until the next step
}

// Steps yields what [Kuhn] does, one turn at a time, when it starts from m.
func (m *Matching) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		now := m.clone()
		seen := make([]bool, len(m.g.RightMate))
		for left, mate := range m.g.LeftMate {
			step := Step{Left: int32(left), Held: mate != None, After: now}
			if !step.Held {
				step.Tried, step.Moves = now.takeTurn(step.Left, seen)
			}
			for _, e := range step.Tried {
				seen[e.Right] = false
			}
			if !yield(step) {
				return
			}
		}
	}
}

// AfterSteps gives the maximum matching on which Steps ends.
func (m *Matching) AfterSteps() *Matching {
	for step := range m.Steps() {
		m = step.After
	}
	return m
}

// visit is a left vertex on the path of a depth-first search. A slice of visits
// stands in for recursion, which would go a million calls deep on some graphs.
type visit struct {
	left int32
	next int32 // the edge to try next
}

func (m *Matching) visit(left int32) visit { return visit{left, m.g.Edges.Start[left]} }

// advance gives the next right vertex that the visit has to try, or None.
func (m *Matching) advance(v *visit) int32 {
	if v.next == m.g.Edges.Start[v.left+1] {
		return None
	}
	v.next++
	return m.g.Edges.To[v.next-1]
}

// takeTurn searches for an augmenting path from a free left vertex, and makes its moves.
func (m *Matching) takeTurn(left int32, seen []bool) (tried []Edge, moves []Move) {
	for path := []visit{m.visit(left)}; len(path) > 0; {
		last := &path[len(path)-1]
		right := m.advance(last)
		if right == None {
			path = path[:len(path)-1]
			continue
		}
		if seen[right] {
			continue
		}
		seen[right], tried = true, append(tried, Edge{last.left, right})
		if holder := m.g.RightMate[right]; holder != None {
			path = append(path, m.visit(holder))
			continue
		}
		for _, v := range path {
			right := m.g.Edges.To[v.next-1]
			moves = append(moves, Move{Edge{v.left, right}, m.g.RightMate[right]})
			m.g.Pair(v.left, right)
		}
		break
	}
	return tried, moves
}
