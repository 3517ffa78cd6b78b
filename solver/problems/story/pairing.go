package story

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// pairing is the plans of a story in which things are paired. A model's plans are its matchings or flows.
type pairing struct {
	options []option
	limits  map[string]int // how often a thing may be first in a pair, and how often second; once, if it is not here
	base    int            // the value of doing nothing
	needed  int            // if set, a plan has just so many pairs
}

// option is one pair, allowed or not.
type option struct {
	// things are the two that it pairs, and then any others that it involves. An edge between any two stands for it.
	things []string
	most   int // how often it may be taken
	worth  int
}

// pairs makes the story one of pairing, with an option for each of the first things and each of the second.
func (d *draft) pairs(firsts, seconds []thing, of func(a, b thing) option) *pairing {
	p := &pairing{limits: map[string]int{}}
	for _, a := range firsts {
		for _, b := range seconds {
			if o := of(a, b); a.name != b.name {
				o.things = append([]string{a.name, b.name}, o.things...)
				p.options = append(p.options, o)
			}
		}
	}
	d.plans = p
	return p
}

// pairIf is an option that only its things' limits bound, if it is allowed at all.
func pairIf(allowed bool, worth int, involves ...string) option {
	if !allowed {
		return option{things: involves}
	}
	return option{involves, unlimited, worth}
}

// limit takes the things' limits from a column.
func (p *pairing) limit(things []thing, column int) {
	for _, t := range things {
		p.limits[t.name] = t.at[column]
	}
}

// chains tells whether a thing can be second in one pair and first in another, and so needs two vertices.
func (p *pairing) chains() bool {
	return slices.ContainsFunc(p.options, func(a option) bool {
		return slices.ContainsFunc(p.options, func(b option) bool { return min(a.most, b.most) > 0 && a.things[1] == b.things[0] })
	})
}

func (p *pairing) allowsAll() bool {
	return !slices.ContainsFunc(p.options, func(o option) bool { return o.most == 0 })
}

func (p *pairing) limitOf(name string) int { return cmp.Or(p.limits[name], 1) }

// A plan is options by their index, in order, and each as often as it is taken.
type plan []int

// like counts the options that have the same key as the last one.
func like[K comparable](taken plan, key func(option int) K) (count int) {
	for _, i := range taken {
		if key(i) == key(taken[len(taken)-1]) {
			count++
		}
	}
	return count
}

// breach gives the key and the arguments of the sentence that says which rule the last option breaks.
func (p *pairing) breach(taken plan) (key string, args []any) {
	o := p.options[taken[len(taken)-1]]
	for end, key := range [...]string{"but_first", "but_second"} {
		if name := o.things[end]; o.most > 0 && like(taken, func(i int) string { return p.options[i].things[end] }) > p.limitOf(name) {
			return key, []any{name, p.limitOf(name)}
		}
	}
	if like(taken, func(i int) int { return i }) > o.most {
		return "but", arguments(o.things)
	}
	return "", nil
}

// grow visits each plan that has one more option, and goes on from those for which visit is true.
func (p *pairing) grow(taken plan, visit func(plan) bool) {
	first := 0
	if len(taken) > 0 {
		first = taken[len(taken)-1]
	}
	for i := first; i < len(p.options); i++ {
		if more := append(slices.Clip(taken), i); visit(more) {
			p.grow(more, visit)
		}
	}
}

func (p *pairing) value(taken plan) int {
	value := p.base
	for _, i := range taken {
		value += p.options[i].worth
	}
	return value
}

func (p *pairing) values() (values []int) {
	p.grow(nil, func(taken plan) bool {
		key, _ := p.breach(taken)
		if key == "" && len(taken) >= p.needed {
			values = append(values, p.value(taken))
		}
		return key == ""
	})
	return values
}

func (p *pairing) edges(in *Instance) (edges []edge) {
	for _, o := range p.options {
		e := edge{ends{o.things[0], o.things[1]}, bare}
		if in.method.weighted() {
			e.number = o.worth
		} else if in.method.network() {
			e.number = o.most
		}
		if o.most > 0 {
			edges = append(edges, e)
		}
	}
	if in.method.network() {
		for _, name := range slices.Backward(in.own().first()) {
			edges = slices.Insert(edges, 0, edge{ends{source, name}, p.limitOf(name)})
		}
		for _, name := range in.own().last() {
			edges = append(edges, edge{ends{name, sink}, p.limitOf(name)})
		}
	}
	return edges
}

func (p *pairing) optimum(m model, amounts []int) int {
	if m.method == cheapest {
		return slices.Min(amounts)
	}
	return slices.Max(amounts)
}

// interpretations has two, since between copies of the same things an edge may be read either way round.
func (p *pairing) interpretations(in *Instance, m model) (interpretations [][]outcome, _ message.Message) {
	if path := m.strayPath(); path != "" {
		return nil, message.New("story.stray_path", path)
	}
	for _, e := range m.edges {
		if !e.atTerminal() && !slices.ContainsFunc(p.options, func(o option) bool {
			return slices.Contains(o.things, e.from) && slices.Contains(o.things, e.to)
		}) {
			return nil, message.New("story.stray_edge", e.ends.String())
		}
	}
	return [][]outcome{p.outcomes(in, m, false), p.outcomes(in, m, true)}, message.Message{}
}

// strayPath finds where a network of one side lets flow through a vertex other than as one end of one pair.
func (m model) strayPath() string {
	for _, a := range m.edges {
		for _, b := range m.edges {
			if len(m.sides) == 1 && a.to == b.from && (a.from == source) == (b.to == sink) {
				return a.from + "-" + b.ends.String()
			}
		}
	}
	return ""
}

// standsFor gives the edge that would stand for an option, which the model need not have.
func (m model) standsFor(o option, backwards bool) ends {
	var ahead, behind []ends
	for i, a := range o.things {
		for _, b := range o.things[i+1:] {
			ahead, behind = append(ahead, ends{a, b}), append(behind, ends{b, a})
		}
	}
	if backwards {
		ahead, behind = behind, ahead
	}
	for _, e := range append(ahead, behind...) {
		if slices.Contains(m.first(), e.from) && slices.Contains(m.last(), e.to) {
			return e
		}
	}
	return ends{}
}

// outcomes has every plan that both the story and the model allow, and those with one more option.
// That is enough, since part of an allowed plan never breaks a limit.
func (p *pairing) outcomes(in *Instance, m model, backwards bool) []outcome {
	edges := make([]ends, len(p.options))
	for i, o := range p.options {
		edges[i] = m.standsFor(o, backwards)
	}
	outcomeOf := func(taken plan) outcome {
		return outcome{plan: func() message.Message { return p.told(in, taken) }, size: len(taken), value: p.value(taken), permitted: true,
			partial: len(taken) < p.needed, imperfect: m.method == cheapest && len(taken) < max(len(m.first()), len(m.last()))}
	}
	outcomes := []outcome{outcomeOf(nil)}
	p.grow(nil, func(taken plan) bool {
		o, e := outcomeOf(taken), edges[taken[len(taken)-1]]
		if key, args := p.breach(taken); key != "" {
			o.breach = in.say(key, args...)
		}
		o.permitted = like(taken, func(i int) ends { return edges[i] }) <= m.capacity(e) &&
			like(taken, func(i int) string { return edges[i].from }) <= m.capacity(ends{source, e.from}) &&
			like(taken, func(i int) string { return edges[i].to }) <= m.capacity(ends{e.to, sink})
		if o.amount = len(taken); o.permitted && m.method.weighted() {
			o.amount = 0
			for _, i := range taken {
				o.amount += m.edges[m.index(edges[i])].number
			}
		}
		outcomes = append(outcomes, o)
		return o.permitted && o.breach.IsZero()
	})
	return outcomes
}

func (p *pairing) told(in *Instance, taken plan) message.Message {
	if len(taken) == 0 {
		return message.New("story.do_nothing")
	}
	var parts []message.Message
	for len(taken) > 0 {
		times := like(taken, func(i int) int { return i })
		part := in.say("does", arguments(p.options[taken[len(taken)-1]].things)...)
		if times > 1 {
			part = message.New("story.times", part, times)
		}
		parts, taken = slices.Insert(parts, 0, part), taken[:len(taken)-times]
	}
	if last := len(parts) - 1; last > 0 {
		return message.New("story.together", message.List(parts[:last], last), parts[last])
	}
	return parts[0]
}
