package flow

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// rules take an amount for each arc, such as 1-2:5. An arc that is left out carries nothing.
type rules struct{ flow.Network }

// Rules implements problem.Instance.
func (in *Instance) Rules(context.Context) (problem.Rules, error) { return rules{in.simplified()}, nil }

func (r rules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{name}, Size: message.New("flow.size", r.Vertices, r.Source+1, r.Sink+1)}
}

func (rules) Name(c problem.Choice) string { return fmt.Sprint(c.A+1, "-", c.B+1, ":", c.Amount) }

// arcOf gives the index of a choice's arc.
func (r rules) arcOf(c problem.Choice) (_ int, found bool) {
	return slices.BinarySearchFunc(r.Arcs, flow.Arc{From: c.A, To: c.B}, byEnds)
}

// Parse reads numbers in threes. An arc that comes twice has its amounts added, as parallel arcs do.
func (r rules) Parse(text string) (a problem.Answer, _ error) {
	numbers, err := parseNumbers(text)
	if err != nil {
		return nil, err
	}
	place := map[int]int{} // in the answer, of each arc
	for three := range slices.Chunk(numbers, 3) {
		if len(three) < 3 {
			return nil, problem.WriteItLike(message.New("flow.no_amount"), message.New("flow.like"))
		}
		c := problem.Choice{A: int32(three[0] - 1), B: int32(three[1] - 1), Amount: three[2]}
		arc, found := r.arcOf(c)
		if !found || max(three[0], three[1]) > int64(r.Vertices) {
			return nil, message.New("flow.no_arc", three[0], three[1])
		}
		if i, again := place[arc]; !again {
			place[arc], a = len(a), append(a, c)
		} else if sum := total(a[i].Amount); sum.add(c.Amount) {
			a[i].Amount = int64(sum)
		} else {
			return nil, message.New("flow.not_an_amount", c.Amount)
		}
	}
	return a, nil
}

// parseNumbers keeps points and minus signs that start a word, so that 2.5 and -2 are refused and not misread.
func parseNumbers(text string) (numbers []int64, _ error) {
	apart := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(":=,;[]()", c) }
	for word := range strings.FieldsFuncSeq(strings.NewReplacer("->", "-", ">", "-", "→", "-", "–", "-").Replace(width.Fold.String(text)), apart) {
		if word == "-" {
			continue
		}
		for part := range strings.SplitSeq(word, "-") {
			n, err := strconv.ParseUint(part, 10, 63)
			if err != nil {
				return nil, problem.WriteItLike(message.New("flow.not_an_amount", message.Quoted(word)), message.New("flow.like"))
			}
			numbers = append(numbers, int64(n))
		}
	}
	return numbers, nil
}

// flowOf spreads an answer over all the arcs.
func (r rules) flowOf(a problem.Answer) flow.Flow {
	f := make(flow.Flow, len(r.Arcs))
	for _, c := range a {
		arc, _ := r.arcOf(c)
		f[arc] = c.Amount
	}
	return f
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	for _, c := range a {
		if arc, _ := r.arcOf(c); c.Amount > r.Arcs[arc].Capacity {
			return 0, &problem.Fault{Text: message.New("flow.over_capacity", c.A+1, c.B+1, c.Amount, r.Arcs[arc].Capacity), At: problem.Answer{c}}
		}
	}
	f := r.flowOf(a)
	for v, surplus := range r.Surplus(f) {
		if v := int32(v); surplus != 0 && v != r.Source && v != r.Sink {
			return r.Value(f), unbalanced(a, v)
		}
	}
	return r.Value(f), nil
}

func unbalanced(a problem.Answer, v int32) *problem.Fault {
	var enters, leaves int64
	at := slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return (c.A == v) == (c.B == v) })
	for _, c := range at {
		if c.B == v {
			enters += c.Amount
		} else {
			leaves += c.Amount
		}
	}
	return &problem.Fault{Text: message.New("flow.unbalanced", v+1, enters, leaves), At: at}
}
