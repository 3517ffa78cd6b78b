// Package stories has the formats of the problem flow whose input is not itself a network: streets
// to close, routes through rooms, a round table and a grid of numbers. Each is reduced to a
// network, and is answered, checked and drawn in its own terms.
package stories

import (
	"cmp"
	"context"
	"embed"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

// name is that of the problem, which starts its ids.
const name = "flow"

// Formats lists the stories.
var Formats = []*problem.Format{policeFormat, routesFormat, roundtableFormat, gridsumFormat}

// All gives the stories their rounds.
var All = []problem.Story{{Format: policeFormat, Kinds: kinds}, {Format: routesFormat, Kinds: kinds}, {Format: roundtableFormat, Kinds: kinds}, {Format: gridsumFormat, Kinds: kinds}}

var kinds = []problem.Kind{{Name: problem.Place}, {Name: problem.Improve, Prepare: Stuck}}

// Stuck is Improve's start for routes, which are not legal choice by choice. It leaves the other stories to take theirs greedily.
func Stuck(_ context.Context, in problem.Instance, number int) (problem.Answer, error) {
	m, isMap := in.(*Map)
	if !isMap || m.TwoWay {
		return nil, nil
	}
	n := m.network()
	f := network.Stuck(n)
	if f == nil {
		return nil, message.New("problem.unfit_improve", number)
	}
	return teleportersOf(n, f), nil
}

// maximum is a story's network, with a greatest flow through it.
type maximum struct {
	flow.Network
	amounts flow.Flow
}

func maximise(ctx context.Context, n flow.Network) (maximum, error) {
	amounts, err := network.Network{Network: n}.Greatest(ctx, nil)
	return maximum{n, amounts}, err
}

func (m maximum) Value() int64 { return m.Network.Value(m.amounts) }

// sourceSide tells which vertices are on the source's side of a minimum cut.
func (m maximum) sourceSide() []bool {
	side := make([]bool, m.Vertices)
	for _, v := range m.Reached(m.amounts) {
		side[v] = true
	}
	return side
}

// flowJSON starts every story's JSON. Its vertices count from 1.
type flowJSON struct {
	Flow int64      `json:"flow"`
	Arcs [][3]int64 `json:"arcs"`
	Cut  []int32    `json:"cut"`
}

func (m maximum) json() flowJSON {
	return flowJSON{m.Value(), network.Network{Network: m.Network}.Triples(m.amounts), fromOne(m.Reached(m.amounts))}
}

func fromOne(indexes []int32) []int32 {
	numbers := make([]int32, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}

func eachFromOne(lists [][]int32) [][]int32 {
	numbered := make([][]int32, len(lists))
	for i, list := range lists {
		numbered[i] = fromOne(list)
	}
	return numbered
}

// pairsJSON gives the two numbers of each choice.
func pairsJSON(a problem.Answer) [][2]int32 {
	list := make([][2]int32, len(a))
	for i, c := range a {
		list[i] = [2]int32{c.A + 1, c.B + 1}
	}
	return list
}

func byEnds(a, b problem.Choice) int { return cmp.Or(cmp.Compare(a.A, b.A), cmp.Compare(a.B, b.B)) }

func sum(numbers []int64) (total int64) {
	for _, n := range numbers {
		total += n
	}
	return total
}
