package pairing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// rules take edges, such as 1-2. A Choice has its lower end in A.
type rules struct {
	in    *Instance
	edges *reduction.Graph // from each one's lower end to its higher
}

// Rules implements problem.Instance.
func (g *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	edges, err := reduction.Plain(ctx, g.Vertices, g.Vertices, g.upwards())
	return rules{g, edges}, err
}

func choice(u, v int32) problem.Choice { return reduction.ChoiceOf(edge(u, v)) }

func answerOf(pairs []blossom.Edge) (a problem.Answer) {
	for _, e := range pairs {
		a = append(a, choice(e.U, e.V))
	}
	return a
}

func pairsOf(a problem.Answer) (pairs []blossom.Edge) {
	for _, c := range a {
		pairs = append(pairs, blossom.Edge{U: c.A, V: c.B})
	}
	return pairs
}

func (r rules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{name}, Size: message.New("pairing.size", r.in.Vertices)}
}

func (r rules) Name(c problem.Choice) string {
	return fmt.Sprint(r.in.number(c.A), "-", r.in.number(c.B))
}

// Parse also takes what either judge wants printed.
func (r rules) Parse(text string) (a problem.Answer, _ error) {
	example := message.New("pairing.like")
	list, err := problem.ParseNumbers(text, example)
	if pairs, ok := r.readMates(list); ok && !strings.Contains(text, "-") {
		list = pairs
	} else if len(list)%2 == 1 && int(list[0]) == len(list)/2 { // the count comes first
		list = list[1:]
	}
	if len(list)%2 == 1 {
		return nil, problem.WriteItLike(message.New("problem.odd", list[len(list)-1]), example)
	}
	for ends := range slices.Chunk(list, 2) {
		c := choice(ends[0]-int32(r.in.First), ends[1]-int32(r.in.First))
		if c.A < 0 || int(c.A) >= r.in.Vertices || !slices.Contains(r.edges.Neighbours(c.A), c.B) {
			return nil, message.New("pairing.no_edge", ends[0], ends[1])
		}
		a = append(a, c)
	}
	return a.Distinct(), err
}

// readMates gives the ends of the pairs, if the list is their count and then mates that name each other.
// A perfect matching can read both as that and as pairs, and is as good either way if both are legal.
func (r rules) readMates(list []int32) (ends []int32, ok bool) {
	if r.in.First != 1 || len(list) != r.in.Vertices+1 {
		return nil, false
	}
	for v := int32(1); int(v) < len(list); v++ {
		switch mate := list[v]; {
		case mate == 0:
		case int(mate) >= len(list) || list[mate] != v:
			return nil, false
		case v < mate:
			ends = append(ends, v, mate)
		}
	}
	joined := true
	for pair := range slices.Chunk(ends, 2) {
		joined = joined && slices.Contains(r.edges.Neighbours(pair[0]-1), pair[1]-1)
	}
	return ends, len(ends) == 2*int(list[0]) && (joined || len(ends) < r.in.Vertices)
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	user := make(map[int32]problem.Choice, 2*len(a))
	for _, c := range a {
		for _, v := range [...]int32{c.A, c.B} {
			if other, used := user[v]; used {
				return int64(len(a)), &problem.Fault{Text: message.New("pairing.twice", r.Name(other), r.Name(c), r.in.number(v)), At: problem.Answer{other, c}}
			}
			user[v] = c
		}
	}
	return int64(len(a)), nil
}

// Choices groups the edges by their lower ends.
func (r rules) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	return reduction.Grouped(reduction.AnswerOf(r.edges.Edges()), func(c problem.Choice) int { return int(c.A) }), nil
}

// Complete leaves the fixed pairs no rivals.
func (r rules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	taken := make([]bool, r.in.Vertices)
	for _, c := range fixed {
		taken[c.A], taken[c.B] = true, true
	}
	rest := slices.DeleteFunc(slices.Clone(r.in.Edges), func(e matching.Edge) bool { return taken[e.Left] || taken[e.Right] })
	m, err := r.in.with(r.in.Vertices, rest).maximum(ctx, pairsOf(fixed))
	return answerOf(m.Pairs()), err
}

// Improve gives an augmenting path.
func (r rules) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	path, err := r.in.startingFrom(pairsOf(a)).AugmentingPath(ctx)
	return changeAlong(path), err
}

func changeAlong(path []int32) (c problem.Change) {
	for i := 1; i < len(path); i++ {
		if i%2 == 1 {
			c.Add = append(c.Add, choice(path[i-1], path[i]))
		} else {
			c.Drop = append(c.Drop, choice(path[i-1], path[i]))
		}
	}
	return c
}
