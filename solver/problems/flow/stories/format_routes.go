package stories

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// routesFormat is a list of teleporters, and asks for the count of routes and then for each one's length and rooms.
var routesFormat = &problem.Format{
	Name:   "routes",
	Title:  "Distinct Routes",
	Judges: []problem.Judge{{Number: "CSES 1711", Bounds: mapBounds}},
	Input:  mapInput("routes", false),
	Output: codec.Output[*Map]{WriteCase: answerRoutes, CheckCase: checkRoutes},
	Tests:  mapTests(false, noReverseArc, twoWayTeleporters, roomsOnce, endsOnly),
}

func answerRoutes(ctx context.Context, w *bufio.Writer, _ int, m *Map) error {
	s, err := m.solve(ctx)
	if err != nil {
		return err
	}
	codec.Line(w, s.Value())
	for _, route := range s.routes() {
		codec.Line(w, len(route))
		codec.LineFrom(w, 1, route...)
	}
	return nil
}

// checkRoutes lets a route come back to a room, as the judge's own answers do.
func checkRoutes(c *codec.Checker, m *Map) {
	unused := m.network()
	for route, routes := int64(1), c.Claim(); route <= routes && !c.Lost(); route++ {
		rooms := c.Number()
		first, _ := c.Index(c.Number(), codec.FromOne(m.Vertices))
		at := first
		for ; rooms > 1 && !c.Lost(); rooms-- {
			to, _ := c.Index(c.Number(), codec.FromOne(m.Vertices))
			switch arc, found := findArc(unused, at, to); {
			case !found:
				c.Broke(message.New("routes.output_no_teleporter", at+1, to+1))
			case unused.Arcs[arc].Capacity == 0:
				c.Broke(message.New("routes.output_twice", at+1, to+1))
			default:
				unused.Arcs[arc].Capacity--
			}
			at = to
		}
		if first != unused.Source || at != unused.Sink {
			c.Broke(message.New("routes.output_ends", route, m.Vertices))
		}
	}
}
