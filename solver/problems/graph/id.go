package graph

import (
	"slices"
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
	if g.story != noStory {
		putStory(&b, g.story)
	}
	putSide(&b, g.Left)
	putSide(&b, g.Right)
	reduction.PutEdges(&b, g.Left.Size, g.Right.Size, g.Edges)
	return b.ID(name)
}

// putStory starts an id with what no plain graph has: an empty left side that is numbered from 2 or more.
func putStory(b *idcode.Bits, s story) { putSide(b, Side{First: 1 + int(s)}) }

// ID implements problem.Instance.
func (p *Plane) ID() string {
	var b idcode.Bits
	putStory(&b, p.story)
	if p.story == gophers {
		b.PutNumber(p.seconds)
		b.PutNumber(p.speed)
		b.PutNumber(len(p.right))
	}
	b.PutNumber(len(p.left))
	for _, at := range slices.Concat(p.left, p.right) {
		b.PutSigned(at.x)
		b.PutSigned(at.y)
	}
	return b.ID(name)
}

// bounded is an instance that knows whether it is within the limits.
type bounded interface {
	problem.Instance
	within(problem.Limits) error
}

func (g *Instance) within(l problem.Limits) error {
	return l.CheckGraph(max(g.Left.Size, g.Right.Size), len(g.Edges))
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	in, err := problem.ParseID(id, name, readInstance)
	if err != nil {
		return nil, err
	}
	return in, in.within(l)
}

func readInstance(b *idcode.Bits) bounded {
	g := &Instance{Left: readSide(b)}
	if g.Left.Size == 0 && g.Left.First > 1 {
		if g.story = story(g.Left.First - 1); g.story != courses {
			return readPlaneID(b, g.story)
		}
		g.Left = readSide(b)
	}
	g.Right = readSide(b)
	g.Edges = reduction.ReadEdges(b, g.Left.Size, g.Right.Size)
	return g
}

func readPlaneID(b *idcode.Bits, s story) *Plane {
	p, rights := &Plane{story: s}, 0
	if s == gophers {
		p.seconds, p.speed, rights = b.Number(), b.Number(), b.Number()
	}
	lefts := b.Number()
	if s == points {
		rights = lefts
	}
	if b.Require((s == gophers || s == points) && min(lefts, rights) > 0) && b.Holds(lefts+rights, 2) {
		all := make([]point, lefts+rights)
		for i := range all {
			all[i] = point{b.Signed(), b.Signed()}
			b.Require(s == points || all[i].inField())
		}
		p.left, p.right = all[:lefts], all[lefts:]
	}
	return p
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
