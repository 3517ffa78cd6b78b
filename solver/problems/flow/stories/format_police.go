package stories

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// policeFormat is a list of streets, and asks for the count of those to close and then for them.
var policeFormat = &problem.Format{
	Name:   "police",
	Title:  "Police Chase",
	Judges: []problem.Judge{{Number: "CSES 1695", Bounds: mapBounds}},
	Input:  mapInput("police", true),
	Output: codec.Output[*Map]{WriteCase: answerPolice, CheckCase: checkPolice},
	Tests:  mapTests(true, noReverseArc, fullStreets, oneWayStreets, endsOnly),
}

func answerPolice(ctx context.Context, w *bufio.Writer, _ int, m *Map) error {
	s, err := m.solve(ctx)
	if err != nil {
		return err
	}
	codec.Line(w, s.Value())
	for _, c := range s.cut() {
		codec.LineFrom(w, 1, c.A, c.B)
	}
	return nil
}

func checkPolice(c *codec.Checker, m *Map) {
	open := m.network()
	for left := c.Claim(); left > 0 && !c.Lost(); left-- {
		a, _ := c.Index(c.Number(), codec.FromOne(m.Vertices))
		b, _ := c.Index(c.Number(), codec.FromOne(m.Vertices))
		there, found := findArc(open, a, b)
		back, _ := findArc(open, b, a)
		switch {
		case !found:
			c.Broke(message.New("police.output_no_street", a+1, b+1))
		case open.Arcs[there].Capacity == 0:
			c.Broke(message.New("police.output_twice", a+1, b+1))
		default:
			rest := open.Arcs[there].Capacity - 1
			open.Arcs[there].Capacity, open.Arcs[back].Capacity = rest, rest
		}
	}
	if route := shortestRoute(open); route != nil {
		c.Broke(message.New("police.output_open", message.Clip(spell(route), longestRoute)))
	}
}
