package reduction

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Marks are what to show on an instance, as edges and vertices of its graph.
type Marks struct {
	// Pairs are the matched edges. In someone's answer they may share ends.
	Pairs  []matching.Edge
	Whole  bool            // Pairs are a whole answer
	Pieces Vertices        // an independent set
	Wrong  []matching.Edge // those that break a rule

	Cover Vertices // König's cover
	Ring  Vertices // a Hall set and its neighbours, or the left vertex whose turn it is
	// RingMeans, if set, is the key's whole entry for the ring: its symbol, its look and what it means here.
	RingMeans message.Message

	Tried          []matching.Edge // by a search
	Added, Dropped []matching.Edge // by an augmenting path; Pairs is the matching before it

	// Class, if set, tells of every edge whether all, some or no maximum matchings have it.
	Class func(matching.Edge) matching.Class

	WithGraph bool // draw the graph beside the instance, where that is legible
}

// Vertices are some vertices of each side.
type Vertices struct{ Left, Right []int32 }
