package stories

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// A story's id starts with a 0, which no network's does, and then says which story it is.
const (
	mapStory = iota
	dinnerStory
	gridStory
)

func startID(story int) *idcode.Bits {
	var b idcode.Bits
	b.PutNumber(0)
	b.PutNumber(story)
	return &b
}

// IsID tells a story's id from a network's.
func IsID(id string) bool {
	b := idcode.Open(strings.ToLower(strings.TrimSpace(strings.Map(paste.Fold, id))))
	return b.Number() == 0 && b.Sound()
}

// story is what the instances have in common.
type story interface {
	problem.Instance
	checkLimits(problem.Limits) error
}

// ParseID undoes a story's ID.
func ParseID(id string, l problem.Limits) (problem.Instance, error) {
	in, err := problem.ParseID(id, name, func(b *idcode.Bits) story {
		b.Require(b.Number() == 0)
		switch b.Number() {
		case mapStory:
			return mapFromBits(b)
		case dinnerStory:
			return &Dinner{Groups: getNumbers(b), Tables: getNumbers(b)}
		}
		g := &Grid{Cols: b.Number(), Numbers: getNumbers(b)}
		if b.Require(g.Cols > 0 && len(g.Numbers)%g.Cols == 0) {
			g.Rows = len(g.Numbers) / g.Cols
		}
		return g
	})
	if err != nil {
		return nil, err
	}
	return in, in.checkLimits(l)
}

// ID implements problem.Instance.
func (m *Map) ID() string {
	b := startID(mapStory)
	b.PutFlag(m.TwoWay)
	b.PutNumber(m.Vertices)
	b.PutNumber(len(m.Edges))
	for _, e := range m.Edges {
		b.PutBelow(int(e.Left), m.Vertices)
		b.PutBelow(int(e.Right), m.Vertices)
	}
	return b.ID(name)
}

func mapFromBits(b *idcode.Bits) *Map {
	m := &Map{TwoWay: b.Flag(), Vertices: b.Number()}
	for edges := b.Number(); b.Require(m.Vertices >= 2) && len(m.Edges) < edges; {
		m.Edges = append(m.Edges, matching.Edge{Left: int32(b.Below(m.Vertices)), Right: int32(b.Below(m.Vertices))})
	}
	return m
}

// ID implements problem.Instance.
func (d *Dinner) ID() string {
	b := startID(dinnerStory)
	putNumbers(b, d.Groups)
	putNumbers(b, d.Tables)
	return b.ID(name)
}

// ID implements problem.Instance.
func (g *Grid) ID() string {
	b := startID(gridStory)
	b.PutNumber(g.Cols)
	putNumbers(b, g.Numbers)
	return b.ID(name)
}

func putNumbers(b *idcode.Bits, numbers []int64) {
	b.PutNumber(len(numbers))
	for _, n := range numbers {
		b.PutNumber(int(n))
	}
}

func getNumbers(b *idcode.Bits) (numbers []int64) {
	for count := b.Number(); b.Require(count > 0) && len(numbers) < count; {
		n := int64(b.Number())
		b.Require(n <= matching.MaxCost)
		numbers = append(numbers, n)
	}
	return numbers
}
