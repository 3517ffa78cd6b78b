package matching

// Which edges can be pairs (the Dulmage-Mendelsohn decomposition). Draw an arrow
// from left vertex A to left vertex B if A has an edge to B's mate: A can move
// there if B moves on.
//
// Why it is correct: two maximum matchings differ by chains of such moves, of
// three kinds. A chain starts at a free left vertex and ends by taking another's
// mate away; or it ends at a free right vertex; or it is a cycle. So an edge can
// become a pair exactly if its left end can be reached from a free one, or its arrow
// leads on to a free right vertex, or its arrow lies on a cycle. With one more vertex,
// the hub, that stands for all free right vertices and has an arrow to every left
// one, the second kind is a cycle too. An arrow lies on a cycle exactly if both its
// ends are in one strongly connected component.
//
// What it costs: two searches, so linear.

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// Class says in how many maximum matchings an edge is a pair.
type Class uint8

// The classes.
const (
	Never Class = iota
	Sometimes
	Always
)

// Classes knows the class of every edge.
type Classes struct {
	group  []int32 // for each left vertex; the same within a strongly connected component
	holder []int32 // each right vertex's mate
}

// The groups. The other components count down from firstCycle.
const (
	unvisited   = 0
	hub         = 1
	dispensable = -1 // free, or reached from a free vertex
	stuck       = -2 // alone in its component, so it cannot move
	firstCycle  = -3
)

// Of gives the class of one of the graph's edges.
func (c *Classes) Of(e Edge) Class {
	switch group := c.group[e.Left]; {
	case group == stuck:
		if c.holder[e.Right] == e.Left {
			return Always
		}
	case group == dispensable || group == c.behind(e.Right):
		return Sometimes
	}
	return Never
}

// behind gives the group that an arrow into a right vertex leads to.
func (c *Classes) behind(right int32) int32 {
	if holder := c.holder[right]; holder != None {
		return c.group[holder]
	}
	return hub
}

// Classes sorts the edges into those that are in every, some or no maximum matching.
func (m *Matching) Classes(ctx context.Context) (*Classes, error) {
	w := work.NewWatch(ctx)
	found, err := m.exhaust(w)
	if err != nil {
		return nil, err
	}
	c := &Classes{make([]int32, len(m.g.LeftMate)), m.g.RightMate}
	for _, left := range found.Queue { // no arrow leads out of these, so they are set aside
		c.group[left] = dispensable
	}
	if err := c.findComponents(w, m, found.Queue[:0]); err != nil {
		return nil, err
	}
	return c, nil
}

// findComponents is Gabow's path-based search, starting from the hub. While a vertex's component
// is still open, its group is its place in open, an empty list at first, counted from the hub.
func (c *Classes) findComponents(w *work.Watch, m *Matching, open []int32) error {
	group := c.group
	path := make([]visit, 0, len(group))
	firsts := append(make([]int32, 0, len(group)+1), hub) // the first place of each open component
	enter := func(left int32) {
		path, open = append(path, m.visit(left)), append(open, left)
		group[left] = hub + int32(len(open))
		firsts = append(firsts, group[left])
	}
	leave := func(left int32) {
		path = path[:len(path)-1]
		if place := group[left]; place == firsts[len(firsts)-1] {
			group[left] = stuck // unless others were opened after it
			for _, member := range open[place-hub:] {
				group[left], group[member] = firstCycle-left, firstCycle-left
			}
			open, firsts = open[:place-hub-1], firsts[:len(firsts)-1]
		}
	}
	for root := range int32(len(group)) {
		if group[root] == unvisited {
			enter(root)
		}
		for len(path) > 0 {
			last := &path[len(path)-1]
			if right := m.advance(last); right == None {
				leave(last.left)
			} else if place := c.behind(right); place == unvisited {
				enter(c.holder[right])
			} else if place >= hub {
				for firsts[len(firsts)-1] > place { // a cycle: the components on it are one
					firsts = firsts[:len(firsts)-1]
				}
			}
			if err := w.After(1); err != nil {
				return err
			}
		}
	}
	for _, left := range open {
		group[left] = hub
	}
	return nil
}
