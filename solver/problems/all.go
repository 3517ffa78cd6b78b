// Package problems lists the problems, and finds the one that a name, an id or a stored round belongs to.
package problems

import (
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/costflow"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/problems/flow"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/knights"
	"github.com/bombgrid/bombgrid/solver/problems/pairing"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/problems/story"
)

// All is every problem. The first is meant wherever none is named.
var All = []*problem.Problem{
	bombs.Problem,
	graph.Problem,
	dominoes.Problem,
	knights.Problem,
	paths.Problem,
	assignment.Problem,
	flow.Problem,
	costflow.Problem,
	pairing.Problem,
	story.Problem,
}
