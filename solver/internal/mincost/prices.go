package mincost

// Goldberg's global update of the prices, for cost scaling. A vertex's rank is by how many times ε its price must fall
// to give it a path to a vertex that is short of flow, along edges that cost less than nothing.
//
// Why it is correct: ranks are distances, in which an edge is as long as its tail may fall further than its head
// before it costs less than -ε. To cap them all at one level keeps that true.
//
// What it costs: one search by Dial's algorithm, as far as the last vertex that has an excess.

// lowest bounds the prices at each update. Until the next, they fall by less than 2 << precision
// for each of 2 × vertices changes, and so stay far within 64 bits.
const lowest = -1 << 60

// ranks has a list of vertices for each rank. A vertex stays in the list of a rank that it has left.
type ranks struct {
	rank, lists []int32
	entries     []entry
}

type entry struct{ vertex, next int32 }

func (r *ranks) enter(v, rank int32) {
	for int(rank) >= len(r.lists) {
		r.lists = append(r.lists, none)
	}
	r.entries = append(r.entries, entry{v, r.lists[rank]})
	r.rank[v], r.lists[rank] = rank, int32(len(r.entries)-1)
}

func (r *scaling) updatePrices() error {
	rank, price, edges := r.rank, r.price, r.edges
	limit, waiting, level := int32(min(len(price)<<phaseBits, 1<<24)), 0, int32(0)
	r.lists, r.entries = r.lists[:0], r.entries[:0]
	for v, excess := range r.excess {
		if rank[v] = limit; excess < 0 {
			r.enter(int32(v), 0)
		} else if excess > 0 {
			waiting++
		}
	}
	for waiting > 0 && int(level) < len(r.lists) {
		at := r.lists[level]
		if at == none {
			level++
			continue
		}
		v := r.entries[at].vertex
		if r.lists[level] = r.entries[at].next; rank[v] != level {
			continue
		} else if r.excess[v] > 0 {
			waiting--
		}
		leaving, here := edges[r.first[v]:r.first[v+1]], price[v]
		for _, e := range leaving {
			further := int64(level) + max((price[e.to]-e.cost-here)>>(r.shift&63)+1, 0)
			if further < int64(rank[e.to]) && edges[e.reverse].spare > 0 {
				r.enter(e.to, int32(further))
			}
		}
		if err := r.watch.After(1 + len(leaving)); err != nil {
			return err
		}
	}
	for v := range price {
		if price[v] -= int64(min(rank[v], level)) << r.shift; price[v] < lowest {
			return errOverflow
		}
	}
	copy(r.current, r.first)
	return nil
}
