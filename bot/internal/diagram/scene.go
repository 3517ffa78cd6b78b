// Package diagram draws the problems other than the bomb puzzle, as pictures that can
// be read 360 pixels wide and as text. Neither holds any word: only numbers, cell
// names and symbols, which the message explains.
package diagram

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Scene is an instance and what to show on it. Edges and vertices are those of the
// Reduction or, for an assignment, its rows (left) and columns (right).
type Scene struct {
	Instance  reduce.Instance   // any but a *reduce.Matrix, which is shown as a board
	Reduction *reduce.Reduction // nil for an assignment

	// Pairs are matched edges, dominoes, the arcs of paths, chosen cells, or knights'
	// cells that attack each other. They may share ends.
	Pairs  []matching.Edge
	Whole  bool            // Pairs are a whole answer, so among antennas each cell outside them has its own
	Pieces Vertices        // the cells on which knights stand
	Wrong  []matching.Edge // those that break a rule, or for knights an attack between two Pieces

	Cover Vertices // König's cover
	Ring  Vertices // ringed: a Hall set and its neighbours, or the left vertex whose turn it is

	Tried          []matching.Edge // by a search
	Added, Dropped []matching.Edge // by an augmenting path; Pairs is the matching before it
	// Class, if set, tells of every edge whether all, some or no maximum matchings have it.
	Class func(matching.Edge) matching.Class

	RowPrices, ColumnPrices []int64 // of an assignment
}

// Vertices are some vertices of each side.
type Vertices struct{ Left, Right []int32 }
