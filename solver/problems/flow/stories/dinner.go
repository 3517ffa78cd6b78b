package stories

import (
	"context"
	"io"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Dinner asks to seat groups of people at tables, with no two of a group at one table. Its value is the most
// people who can be seated. The source gives each group its people, an arc of capacity 1 leads from
// each group to each table, and each table gives the sink as many as it has seats.
//
// Why nothing is better: a table takes at most k people from k groups, and no more than it has seats.
// The groups on the source's side of a minimum cut outnumber that by just as many as are left standing.
type Dinner struct{ Groups, Tables []int64 } // their sizes

// Weight implements problem.Instance. It counts the arcs, which the text only implies.
func (d *Dinner) Weight() int { return len(d.Groups)*len(d.Tables) + 2*(len(d.Groups)+len(d.Tables)) }

func (d *Dinner) checkLimits(l problem.Limits) error {
	return checkDinnerSize(l, len(d.Groups), len(d.Tables))
}

func checkDinnerSize(l problem.Limits, groups, tables int) error {
	if groups > l.Edges/max(tables, 1) {
		return message.New("roundtable.too_large", message.Count(groups), message.Count(tables), message.Count(l.Edges))
	}
	return l.CheckGraph(max(groups, tables), 0)
}

// network has the groups, the tables, the source and the sink. Its arcs are in order, so those
// from groups to tables come first. It leaves no room for the people who are seated already.
func (d *Dinner) network(seated problem.Answer) flow.Network {
	groups, tables := int32(len(d.Groups)), int32(len(d.Tables))
	n := flow.Network{Vertices: int(groups + tables + 2), Source: groups + tables, Sink: groups + tables + 1, Arcs: make([]flow.Arc, 0, groups*tables+groups+tables)}
	for i := range groups * tables {
		n.Arcs = append(n.Arcs, flow.Arc{From: i / tables, To: groups + i%tables, Capacity: 1})
	}
	for table, size := range d.Tables {
		n.Arcs = append(n.Arcs, flow.Arc{From: groups + int32(table), To: n.Sink, Capacity: size})
	}
	for group, size := range d.Groups {
		n.Arcs = append(n.Arcs, flow.Arc{From: n.Source, To: int32(group), Capacity: size})
	}
	for arc, amount := range d.flowOf(seated) {
		n.Arcs[arc].Capacity -= amount
	}
	return n
}

// flowOf sends a unit through the network for each person who is seated: one of group A, at table B.
func (d *Dinner) flowOf(seated problem.Answer) flow.Flow {
	groups, tables := len(d.Groups), len(d.Tables)
	f := make(flow.Flow, groups*tables+groups+tables)
	for _, c := range seated {
		f[int(c.A)*tables+int(c.B)]++
		f[groups*tables+int(c.B)]++
		f[groups*tables+tables+int(c.A)]++
	}
	return f
}

func (d *Dinner) tablesOf(seated problem.Answer) [][]int32 {
	tables := make([][]int32, len(d.Groups))
	for _, c := range seated {
		tables[c.A] = append(tables[c.A], c.B)
	}
	return tables
}

// crowded gives the groups that a greatest flow leaves on the source's side, how many people
// they have, and how many of those the tables can take. There are none if everybody is seated.
func (d *Dinner) crowded(m maximum) (groups []int32, people, room int64) {
	for group, reached := range m.sourceSide()[:len(d.Groups)] {
		if reached {
			groups, people = append(groups, int32(group)), people+d.Groups[group]
		}
	}
	for _, seats := range d.Tables {
		room += min(seats, int64(len(groups)))
	}
	return groups, people, room
}

type dinnerSolution struct {
	maximum
	of *Dinner
}

func (d *Dinner) solve(ctx context.Context, seated problem.Answer) (dinnerSolution, error) {
	best, err := maximise(ctx, d.network(seated))
	return dinnerSolution{best, d}, err
}

// Solve implements problem.Instance.
func (d *Dinner) Solve(ctx context.Context) (problem.Solution, error) { return d.solve(ctx, nil) }

func (s dinnerSolution) seating() (a problem.Answer) {
	tables := len(s.of.Tables)
	for i, amount := range s.amounts[:len(s.of.Groups)*tables] {
		if amount > 0 {
			a = append(a, problem.Choice{A: int32(i / tables), B: int32(i % tables)})
		}
	}
	return a
}

func (s dinnerSolution) Answer(context.Context) (problem.Answer, error) { return s.seating(), nil }

func (s dinnerSolution) WriteJSON(_ context.Context, w io.Writer) error {
	crowded, _, _ := s.of.crowded(s.maximum)
	return problem.WriteJSON(w, struct {
		flowJSON
		Possible bool      `json:"possible"`
		Tables   [][]int32 `json:"tables"`
		Crowded  []int32   `json:"crowded"`
	}{s.json(), crowded == nil, eachFromOne(s.of.tablesOf(s.seating())), fromOne(crowded)})
}
