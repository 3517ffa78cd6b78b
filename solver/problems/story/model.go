package story

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	source, sink = "s", "t"

	bare      = -1      // the number of an edge that has none
	unlimited = 1 << 20 // more than all the other numbers together
)

// ends are those of an edge. Between two sides it leads from the first.
type ends struct{ from, to string }

type edge struct {
	ends
	number int // its capacity or weight
}

func (e edge) atTerminal() bool { return e.from == source || e.to == sink }

func (e ends) String() string { return e.from + "-" + e.to }

func (e edge) String() string {
	if e.number == bare {
		return e.ends.String()
	}
	return e.ends.String() + "=" + numberName(e.number)
}

func numberName(n int) string {
	if n == unlimited {
		return "inf"
	}
	return strconv.Itoa(n)
}

// model is someone's answer. It has no sides until those and the method are settled.
type model struct {
	sides  []kind // one or two
	method method
	edges  []edge
}

func (m model) first() []string { return m.sides[0].things }
func (m model) last() []string  { return m.sides[len(m.sides)-1].things }

// slots lists the edges that the model could have.
func (m model) slots() (rows [][]ends) {
	var fed, drained []ends
	for _, from := range m.first() {
		var row []ends
		for _, to := range m.last() {
			if from != to {
				row = append(row, ends{from, to})
			}
		}
		rows, fed = append(rows, row), append(fed, ends{source, from})
	}
	for _, to := range m.last() {
		drained = append(drained, ends{to, sink})
	}
	if m.method.network() {
		rows = slices.Concat([][]ends{fed}, rows, [][]ends{drained})
	}
	return rows
}

// slot finds an edge's place in the model. Only an arc has a direction.
func (m model) slot(e ends) (_ ends, fits bool) {
	if !m.holds(e) && !m.method.network() {
		e = ends{e.to, e.from}
	}
	return e, m.holds(e)
}

func (m model) holds(e ends) bool {
	switch {
	case e.from == source:
		return m.method.network() && slices.Contains(m.first(), e.to)
	case e.to == sink:
		return m.method.network() && slices.Contains(m.last(), e.from)
	}
	return e.from != e.to && slices.Contains(m.first(), e.from) && slices.Contains(m.last(), e.to)
}

func (m model) misfits(edges []edge) []edge {
	return slices.DeleteFunc(slices.Clone(edges), func(e edge) bool {
		_, fits := m.slot(e.ends)
		return fits
	})
}

func (m model) index(e ends) int {
	return slices.IndexFunc(m.edges, func(other edge) bool { return other.ends == e })
}

// capacity takes a bipartite graph for the usual network of a matching.
func (m model) capacity(e ends) int {
	switch i := m.index(e); {
	case !m.method.network() && (e.from == source || e.to == sink):
		return 1
	case i < 0:
		return 0
	case !m.method.network():
		return unlimited
	default:
		return m.edges[i].number
	}
}

func (m model) total(counts func(edge) bool) (sum int) {
	for _, e := range m.edges {
		if counts(e) {
			sum += e.number
		}
	}
	return sum
}

// plainest drops the edges that can make no difference, and weights that only count edges.
func (m model) plainest() model {
	useless := 0
	if m.method == cheapest {
		useless = unlimited
	}
	m.edges = slices.DeleteFunc(slices.Clone(m.edges), func(e edge) bool { return e.number == useless })
	if m.method == heaviest && !slices.ContainsFunc(m.edges, func(e edge) bool { return e.number != 1 }) {
		m.method = maxMatching
	}
	return m
}

// read makes as much of a model as an answer has, and says what must be settled before it can be judged.
func (in *Instance) read(a problem.Answer) (m model, lack message.Message) {
	sides, chosen, edges := in.parts(a)
	switch {
	case len(sides) > 2:
		return m, message.New("story.many_sides")
	case len(chosen) > 1:
		return m, message.New("story.many_methods")
	case len(sides) == 0:
		return m, message.New("story.ask_sides")
	case len(chosen) == 0:
		return m, message.New("story.ask_method")
	case len(sides) == 1 && !chosen[0].network():
		return m, message.New("story.ask_second_side")
	}
	m = model{sides: sides, method: chosen[0]}
	if len(sides) == 2 {
		if turned := (model{sides: []kind{sides[1], sides[0]}, method: m.method}); len(turned.misfits(edges)) < len(m.misfits(edges)) {
			m = turned
		}
	}
	for _, e := range edges {
		lack = firstSaid(lack, m.add(e))
	}
	if i := slices.IndexFunc(m.edges, func(e edge) bool { return e.number == bare }); i >= 0 && m.method.numbered() {
		key := "ask_weight"
		if m.method.network() {
			key = "ask_capacity"
		}
		lack = firstSaid(lack, message.New("story."+key, m.edges[i].String()))
	}
	if len(m.edges) == 0 {
		lack = firstSaid(lack, m.askEdges())
	}
	return m, lack
}

// add says why an edge cannot be added. A number replaces the bare edge, which is tapped first.
func (m *model) add(given edge) message.Message {
	slot, fits := m.slot(given.ends)
	e := edge{slot, given.number}
	switch i := m.index(slot); {
	case !fits && m.method.network():
		return message.New("story.misfit_arc", given.String())
	case !fits:
		return message.New("story.misfit_edge", given.String())
	case e.number != bare && !m.method.numbered():
		return message.New("story.needless_number", given.String())
	case i < 0:
		m.edges = append(m.edges, e)
	case m.edges[i].number == bare:
		m.edges[i] = e
	case e.number != bare && e.number != m.edges[i].number:
		return message.New("story.two_numbers", m.edges[i].String(), e.String())
	}
	return message.Message{}
}

// eitherWay tells whether the source could still feed either side. The first arc settles that, since a list of picks has no order.
func (m model) eitherWay() bool {
	return m.method.network() && len(m.edges) == 0 && m.sides[0].word != m.sides[len(m.sides)-1].word
}

func (m model) askEdges() message.Message {
	switch {
	case m.eitherWay():
		return message.New("story.ask_first_arc")
	case m.method.network():
		return message.New("story.ask_arcs")
	}
	return message.New("story.ask_edges")
}

func firstSaid(a, b message.Message) message.Message {
	if a.IsZero() {
		return b
	}
	return a
}

// own is the story's own model.
func (in *Instance) own() model {
	m := model{method: in.method, edges: in.edges}
	for _, word := range in.sides {
		m.sides = append(m.sides, in.kinds[in.kindIndex(word)])
	}
	return m
}

// hasSidesOf ignores their order.
func (m model) hasSidesOf(sides []kind) bool {
	sorted := func(sides []kind) []kind {
		return slices.SortedFunc(slices.Values(sides), func(a, b kind) int { return cmp.Compare(a.word, b.word) })
	}
	return slices.EqualFunc(sorted(m.sides), sorted(sides), func(a, b kind) bool { return a.word == b.word })
}

// mirrored is the same model with its sides exchanged and every edge turned round.
func (m model) mirrored() model {
	turned := model{sides: slices.Clone(m.sides), method: m.method}
	slices.Reverse(turned.sides)
	other := map[string]string{source: sink, sink: source}
	for _, e := range m.edges {
		turned.edges = append(turned.edges, edge{ends{cmp.Or(other[e.to], e.to), cmp.Or(other[e.from], e.from)}, e.number})
	}
	return turned
}

// changesTo counts the edges to add, drop or renumber.
func (m model) changesTo(other model) int {
	changes := len(other.edges)
	for _, e := range m.edges {
		if slices.Contains(other.edges, e) {
			changes--
		} else if other.index(e.ends) < 0 {
			changes++
		}
	}
	return changes
}
