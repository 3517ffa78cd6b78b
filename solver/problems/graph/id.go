package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// LongestName is in characters.
const LongestName = 100

// IsName tells whether a vertex may be called so.
func IsName(name string) bool {
	return name != "" && utf8.ValidString(name) && utf8.RuneCountInString(name) <= LongestName && !strings.ContainsFunc(name, unicode.IsControl)
}

// ID implements problem.Instance.
func (g *Instance) ID() string {
	var b idcode.Bits
	putSide(&b, g.Left)
	putSide(&b, g.Right)
	reduction.PutEdges(&b, g.Left.Size, g.Right.Size, g.Edges)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	g, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		g := &Instance{Left: readSide(b), Right: readSide(b)}
		g.Edges = reduction.ReadEdges(b, g.Left.Size, g.Right.Size)
		return g
	})
	if err != nil {
		return nil, err
	}
	return g, l.CheckGraph(max(g.Left.Size, g.Right.Size), len(g.Edges))
}

func putSide(b *idcode.Bits, s Side) {
	b.PutNumber(s.Size)
	b.PutNumber(s.First)
	b.PutFlag(len(s.Names) > 0)
	for _, name := range s.Names {
		b.PutNumber(len(name))
		for _, c := range []byte(name) {
			b.Put(uint64(c), 8)
		}
	}
}

func readSide(b *idcode.Bits) Side {
	s, seen := Side{Size: b.Number(), First: b.Number()}, map[string]bool{}
	for named := b.Flag(); named && len(s.Names) < s.Size && b.Sound(); {
		var name []byte
		for n := b.Number(); len(name) < n && b.Sound(); {
			name = append(name, byte(b.Get(8)))
		}
		b.Require(IsName(string(name)) && !seen[string(name)])
		s.Names, seen[string(name)] = append(s.Names, string(name)), true
	}
	return s
}
