package formats

import (
	"errors"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/knights"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// ID gives an instance's id. A matrix has its board's, or "" if it is too large to be a board.
func ID(in reduce.Instance) string {
	m, isMatrix := in.(*reduce.Matrix)
	if !isMatrix {
		return in.(problem.Instance).ID()
	}
	if m.Rows*m.Cols <= matching.MaxEdges {
		if b, err := m.Board(); err == nil {
			return notation.ID(b)
		}
	}
	return ""
}

func problemOfID(word string) *problem.Problem {
	name, isID := idcode.Prefix(word)
	for _, p := range [...]*problem.Problem{graph.Problem, dominoes.Problem, knights.Problem, paths.Problem, assignment.Problem} {
		if isID && p.Name == name {
			return p
		}
	}
	return nil
}

// IsID tells whether a word has the shape of an id other than a board's, sound or not.
func IsID(word string) bool { return problemOfID(word) != nil }

// ParseID gives the instance that an id names, unless that is a board's id.
func ParseID(id string, l Limits) (reduce.Instance, error) {
	p := problemOfID(strings.TrimSpace(paste.FoldString(id)))
	if p == nil {
		return nil, fault(0, "formats.not_an_id", paste.Shown(id))
	}
	in, err := p.ParseID(id, problem.Limits{Vertices: l.Vertices, Edges: l.Edges, Side: l.Side})
	if why, ok := errors.AsType[message.Message](err); ok {
		return nil, &Error{said: why, TooLarge: why.ID != "formats.id_mistyped"}
	}
	return in, err
}
