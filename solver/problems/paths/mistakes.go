package paths

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noAugmenting          = pairs.NoAugmenting[*Instance]()
	noAugmentingOnClosure = pairs.NoAugmentingOn(closureEdges)
	lastVertexLeftOut     = pairs.LastVertexLeftOut[*Instance]()
	bothWays              = pairs.BothWays[*Instance]()
	repeatedEdges         = pairs.RepeatedEdges[*Instance]()
	matchingPrinted       = pairs.MatchingPrinted[*Instance]()
	loneVerticesLeftOut   = pairs.LoneVerticesLeftOut[*Instance]()
	keptApart             = judge.NewMistake("paths_overlap", otherQuestion)
	allowedToOverlap      = judge.NewMistake("paths_disjoint", otherQuestion)
	notCleared            = pairs.NotCleared[*Instance]()
)

// closureEdges are in a table, which a program meets row by row.
func closureEdges(_ *Instance, closure *reduction.Graph) []matching.Edge { return closure.Edges() }

func otherQuestion(p *Instance) int64 {
	return judge.Best(&Instance{Vertices: p.Vertices, Arcs: p.Arcs, Overlap: !p.Overlap})
}
