package network

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	arrows       = strings.NewReplacer("->", "-", ">", "-", "→", "-", "–", "-", "*", "")
	spacedHyphen = paste.Lazy(`(\w)[ \t]*-[ \t]*(\w)`)
)

// Words splits a typed answer into arcs such as 1-2, lone vertices, amounts, and costs with their $.
// Points and minus signs stay in their words, so that 2.5, -2 and 1-2-3 are refused and not misread.
func Words(text string) []string {
	text = spacedHyphen().ReplaceAllString(arrows.Replace(width.Fold.String(text)), "$1-$2")
	words := strings.FieldsFunc(strings.ReplaceAll(text, "$", " $"), func(c rune) bool {
		return unicode.IsSpace(c) || strings.ContainsRune(":=,;[]()`、", c)
	})
	return slices.DeleteFunc(words, func(word string) bool { return word == "-" })
}

// Finder gives a function that undoes Vertex, in any case.
func (n Network) Finder() func(word string) (int32, error) {
	named := make(map[string]int32, len(n.Names))
	for v, name := range n.Names {
		named[strings.ToLower(name)] = int32(v)
	}
	return func(word string) (int32, error) {
		v, found := named[strings.ToLower(word)]
		if number, err := strconv.ParseInt(word, 10, 32); err == nil && n.Names == nil {
			v = int32(number - n.Number(0))
			found = v >= 0 && int(v) < n.Vertices
		}
		if !found {
			return 0, message.New("network.not_a_vertex", message.Quoted(word))
		}
		return v, nil
	}
}

// Parse implements problem.Rules. An arc may come more than once, as parallel arcs do, and its amounts add up.
func (n Network) Parse(text string) (a problem.Answer, _ error) {
	find, listed := n.Finder(), map[problem.Choice]bool{}
	var sum Total
	for words := Words(text); len(words) > 0; words = words[1:] {
		arc, rest, err := n.TakeArc(words, find)
		if words = rest; err == nil && len(words) == 0 {
			err = message.New("network.no_amount")
		}
		if err != nil {
			return nil, problem.WriteItLike(message.Of(err), n.like())
		}
		carried, _, _ := strings.Cut(words[0], "/") // a picture has the capacity after it
		amount, err := strconv.ParseUint(carried, 10, 63)
		if err != nil || !sum.Add(int64(amount)) {
			return nil, problem.WriteItLike(message.New("network.not_an_amount", message.Quoted(words[0])), n.like())
		}
		c := problem.Choice{A: int32(arc), Amount: int64(amount)}
		for ; listed[c] && c.Amount > 0; c.Amount *= 2 { // an answer holds a choice only once
			delete(listed, c)
		}
		listed[c], a = true, append(a, c)
	}
	return slices.DeleteFunc(a, func(c problem.Choice) bool { return !listed[c] }).Distinct(), nil
}

func (n Network) like() message.Message {
	if len(n.Arcs) == 0 {
		return message.New("network.like", "1-2:1")
	}
	return message.New("network.like", n.Name(problem.Choice{Amount: min(n.Arcs[0].Capacity, 5)}))
}

// TakeArc reads an arc's name from the start of some Words, with the network's Finder.
func (n Network) TakeArc(words []string, find func(string) (int32, error)) (arc int, rest []string, err error) {
	var names [2]string
	var joined bool
	if names[0], names[1], joined = strings.Cut(words[0], "-"); joined {
		rest = words[1:]
	} else if len(words) > 1 {
		names[1], rest = words[1], words[2:]
	}
	if slices.Contains(names[:], "") || strings.Contains(names[1], "-") {
		return 0, nil, message.New("network.not_an_arc", message.Quoted(words[0]))
	}
	var ends [2]int32
	for i, name := range names {
		if ends[i], err = find(name); err != nil {
			return 0, nil, err
		}
	}
	from, to := n.Vertex(ends[0]), n.Vertex(ends[1])
	first, end := n.Between(ends[0], ends[1])
	switch {
	case first == end:
		return 0, nil, message.New("network.no_arc", from, to)
	case len(rest) > 0 && rest[0][0] == '$' && n.Costs != nil:
		cost, err := strconv.ParseInt(rest[0][1:], 10, 64)
		if i, found := slices.BinarySearch(n.Costs[first:end], cost); found && err == nil {
			return first + i, rest[1:], nil
		}
		return 0, nil, message.New("network.no_such_cost", from, to, message.Quoted(rest[0][1:]))
	case end-first > 1:
		return 0, nil, message.New("network.which_cost", from, to, n.Arc(first))
	}
	return first, rest, nil
}
