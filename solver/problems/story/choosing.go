package story

import (
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// choosing is the plans of a story in which things are chosen. A model's plans are its cuts,
// and by König's theorem those of a bipartite graph are its vertex covers.
type choosing struct {
	items []item
	ties  []tie
}

// item is a thing to choose, with its worth if it is chosen and if it is not.
type item struct {
	name    string
	in, out int
}

// tie puts a price on one way to decide about two items.
type tie struct {
	a, b     string
	aIn, bIn bool
	cost     int      // unlimited forbids it
	about    []string // what the story's sentence names, before the two items
}

// choose makes the story one of choosing among the things of its sides, each of which counts one.
func (d *draft) choose() *choosing {
	c := new(choosing)
	for _, word := range d.sides {
		for _, name := range d.things(word) {
			c.items = append(c.items, item{name: name, in: 1})
		}
	}
	d.plans = c
	return c
}

// either wants at least one of two items, for the sake of a third thing if there is one.
func (c *choosing) either(a, b string, about ...string) {
	c.ties = append(c.ties, tie{a: a, b: b, cost: unlimited, about: about})
}

// notBoth forbids each pair of things that clash.
func (c *choosing) notBoth(firsts, seconds []thing, clash func(a, b thing) bool) {
	for _, a := range firsts {
		for _, b := range seconds {
			if clash(a, b) {
				c.ties = append(c.ties, tie{a: a.name, b: b.name, aIn: true, bIn: true, cost: unlimited})
			}
		}
	}
}

// A set has a bit for each item.
type set uint

// bit is empty for the source and the sink.
func (c *choosing) bit(name string) set {
	return 1 << (1 + slices.IndexFunc(c.items, func(i item) bool { return i.name == name })) >> 1
}

func (c *choosing) all() set { return 1<<len(c.items) - 1 }

func (c *choosing) setOf(names []string) (s set) {
	for _, name := range names {
		s |= c.bit(name)
	}
	return s
}

// judge gives a plan's value, or a tie that forbids it.
func (c *choosing) judge(chosen set) (value int, broken *tie) {
	for i, item := range c.items {
		if chosen>>i&1 == 1 {
			value += item.in
		} else {
			value += item.out
		}
	}
	for i, t := range c.ties {
		if t.aIn == (chosen&c.bit(t.a) != 0) && t.bIn == (chosen&c.bit(t.b) != 0) {
			if value += t.cost; t.cost == unlimited {
				return 0, &c.ties[i]
			}
		}
	}
	return value, nil
}

func (c *choosing) values() (values []int) {
	for chosen := range c.all() + 1 {
		if value, broken := c.judge(chosen); broken == nil {
			values = append(values, value)
		}
	}
	return values
}

func (c *choosing) edges(in *Instance) (edges []edge) {
	for _, t := range c.ties {
		if !in.method.network() {
			edges = append(edges, edge{ends{t.a, t.b}, bare})
		}
	}
	return edges
}

func (*choosing) optimum(_ model, amounts []int) int { return slices.Min(amounts) }

// interpretations differ in which vertices count as chosen when they are on the source's side of the cut, and which on the sink's.
func (c *choosing) interpretations(in *Instance, m model) (interpretations [][]outcome, _ message.Message) {
	if said := c.mismatch(in, m); !said.IsZero() {
		return nil, said
	}
	cuts := c.cuts(m)
	var fed set
	for _, name := range m.first() {
		if m.capacity(ends{source, name}) > 0 {
			fed |= c.bit(name)
		}
	}
	plans, first := c.outcomes(in), c.setOf(m.first())
	ways := []set{first, fed, c.all() ^ first, c.all() ^ fed, 0, c.all()}
	for i, turned := range ways {
		if slices.Index(ways, turned) < i {
			continue
		}
		outcomes := slices.Clone(plans)
		for chosen := range c.all() + 1 {
			o, cut := &outcomes[chosen], cuts[chosen^turned]
			o.permitted, o.amount, o.needless = cut.capacity < unlimited, cut.capacity, cut.needless
		}
		interpretations = append(interpretations, outcomes)
	}
	return interpretations, message.Message{}
}

// outcomes gives what the story makes of each set.
func (c *choosing) outcomes(in *Instance) []outcome {
	outcomes := make([]outcome, c.all()+1)
	for chosen := range c.all() + 1 {
		value, broken := c.judge(chosen)
		outcomes[chosen] = outcome{plan: func() message.Message { return c.told(in, chosen) }, size: bits.OnesCount(uint(chosen)), value: value}
		if broken != nil {
			outcomes[chosen].breach = in.say("but", arguments(append(slices.Clip(broken.about), broken.a, broken.b))...)
		}
	}
	return outcomes
}

// mismatch says why a model's cuts cannot be read as plans at all.
func (c *choosing) mismatch(in *Instance, m model) message.Message {
	var vertices []string
	for _, side := range m.sides {
		vertices = append(vertices, side.things...)
	}
	for _, item := range c.items {
		if !slices.Contains(vertices, item.name) {
			return message.New("story.no_vertex", in.say("does", item.name), item.name)
		}
	}
	for i, name := range vertices {
		if slices.Index(vertices, name) < i {
			return message.New("story.two_vertices", in.say("does", name), name)
		} else if !slices.ContainsFunc(c.items, func(i item) bool { return i.name == name }) {
			return message.New("story.stray_vertex", name)
		}
	}
	if m.method.weighted() {
		return message.New("story.picks_edges", in.say("does", c.items[0].name))
	}
	return message.Message{}
}

type cut struct {
	capacity int
	needless bool // see outcome
}

// cuts gives the cut for each set of vertices that stay with the source.
func (c *choosing) cuts(m model) []cut {
	var arcs model
	for _, e := range slices.Concat((model{sides: m.sides, method: maxFlow}).slots()...) {
		if capacity := m.capacity(e); capacity > 0 {
			arcs.edges = append(arcs.edges, edge{e, capacity})
		}
	}
	cuts := make([]cut, c.all()+1)
	for _, e := range arcs.edges {
		neverFull := !e.atTerminal() && e.number >= min(arcs.total(func(before edge) bool { return before.to == e.from }),
			arcs.total(func(after edge) bool { return after.from == e.to }))
		from, to := c.bit(e.from), c.bit(e.to)
		for near := range c.all() + 1 {
			if near&from == from && near&to == 0 {
				cuts[near].capacity += e.number
				cuts[near].needless = cuts[near].needless || neverFull
			}
		}
	}
	return cuts
}

func (c *choosing) told(in *Instance, chosen set) message.Message {
	var names []string
	for i, item := range c.items {
		if chosen>>i&1 == 1 {
			names = append(names, item.name)
		}
	}
	if names == nil {
		return in.say("does", message.New("story.nothing"))
	}
	plan := in.say("does", message.List(names, len(names)))
	if !slices.ContainsFunc(c.ties, func(t tie) bool { return !t.aIn || !t.bIn }) { // what is left out breaks no rule
		return plan
	}
	return message.New("story.only", plan)
}
