package matching

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/tuned"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// None is the mate of a free vertex.
const None = bipartite.None

// Matching is a set of a graph's edges with no end in common. No method changes it.
type Matching struct{ g bipartite.Graph }

// Adopt is for solver's own packages, which build a graph and its matching in place. It copies nothing.
func Adopt(g bipartite.Graph) *Matching { return &Matching{g} }

func unmatched(g *Graph) *Matching {
	lefts, rights := g.Size()
	free := func(n int) []int32 { return work.Filled(nil, n, None) }
	return &Matching{bipartite.Graph{Edges: g.edges, LeftMate: free(lefts), RightMate: free(rights)}}
}

// clone gives a copy with mates of its own.
func (m *Matching) clone() *Matching {
	c := *m
	c.g.LeftMate, c.g.RightMate = slices.Clone(m.g.LeftMate), slices.Clone(m.g.RightMate)
	return &c
}

// Maximum finds a maximum matching. It returns ctx's error if that ends first.
func Maximum(ctx context.Context, g *Graph) (*Matching, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	m := unmatched(g)
	if err := new(tuned.Matcher).Match(work.NewWatch(ctx), &m.g, nil); err != nil {
		return nil, err
	}
	return m, nil
}

// Fault says why a list of pairs is no matching.
type Fault struct {
	At    Edge
	Other *Edge // an earlier pair with an end in common, or nil if At is not an edge of the graph
}

func (f *Fault) Error() string {
	if f.Other == nil {
		return fmt.Sprintf("%v is not an edge", f.At)
	}
	return fmt.Sprintf("%v and %v have an end in common", *f.Other, f.At)
}

// FromPairs gives the matching that has just these pairs, or a *Fault for the first that breaks a rule.
func FromPairs(g *Graph, pairs []Edge) (*Matching, error) {
	m := unmatched(g)
	for _, e := range pairs {
		switch {
		case e.Left < 0 || int(e.Left) >= len(m.g.LeftMate) || !slices.Contains(g.Neighbours(e.Left), e.Right):
			return nil, &Fault{At: e}
		case m.g.LeftMate[e.Left] != None:
			return nil, &Fault{e, &Edge{e.Left, m.g.LeftMate[e.Left]}}
		case m.g.RightMate[e.Right] != None:
			return nil, &Fault{e, &Edge{m.g.RightMate[e.Right], e.Right}}
		}
		m.g.Pair(e.Left, e.Right)
	}
	return m, nil
}

// Pairs yields the matching's edges, by their left ends.
func (m *Matching) Pairs() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for left, right := range m.g.LeftMate {
			if right != None && !yield(Edge{int32(left), right}) {
				return
			}
		}
	}
}

// Host gives the graph that the matching is on.
func (m *Matching) Host() *Graph { return &Graph{m.g.Edges, len(m.g.RightMate)} }

// Count counts the pairs.
func (m *Matching) Count() int { return m.g.Count() }
