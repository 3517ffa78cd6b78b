// Package reduced is the problems of package reduce, as problems of the syllabus. In
// each an answer is a list of picks, so they share all but their rules.
package reduced

import (
	"context"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/formats"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// pick is one thing in an answer: an edge of the reduction, a row and its column, or
// in Left alone the index of a knight's cell.
type pick = matching.Edge

// rules is what differs between the problems.
type rules interface {
	// parse reads an answer, and refuses anything that could not be picked.
	parse(text string) ([]pick, error)
	// name is a pick's one spelling, in ASCII. tell is how a sentence has it.
	name(pick) string
	tell(pick) string
	// offer lists what can be picked, and lays it out if it lies on a board.
	offer() (groups [][]pick, board [][]string)
	// fault names the first rule that the picks break, and the edges that show it.
	fault([]pick) (message.Message, []matching.Edge)
	// value is what legal picks come to, in the problem's own terms.
	value([]pick) int
	// complete gives a best answer among those that have the fixed picks, which are legal.
	complete(ctx context.Context, fixed []pick) ([]pick, error)
	// better gives a smallest change that improves legal picks which are not the best.
	better(ctx context.Context, picks []pick) (add, drop []pick, err error)
	scene([]pick) diagram.Scene
}

// Problem is the one of that name in generate.Instance.
type Problem string

// Open implements problem.Problem.
func (Problem) Open(kept problem.Kept) (problem.Puzzle, error) {
	in, err := formats.ParseID(kept.ID, formats.Chat)
	if err != nil {
		return nil, err
	}
	if kept.Attempt == "" {
		return New(in, message.Message{}), nil
	}
	return New(in, message.Message{}).With(kept.Attempt)
}

// Random implements problem.Problem.
func (p Problem) Random(level generate.Level, size problem.Size, seed int64) (problem.Puzzle, error) {
	in, err := generate.Instance(string(p), level, size.Rows, size.Cols, seed)
	if err != nil {
		return nil, message.Of(err)
	}
	return New(in, message.Message{}), nil
}

// Kinds implements problem.Problem.
func (p Problem) Kinds() []problem.Kind {
	return []problem.Kind{{Name: placeKind, Puzzles: 1, Mixes: true, Make: p.Random, Set: set, Load: load}}
}

// instance is what the puzzles of one input share, with or without an attempt.
type instance struct {
	in      reduce.Instance
	variant string // picks its messages: problem.VARIANT.ask
	size    message.Message
	weight  int

	mu        sync.Mutex
	made      rules // nil until the reduction is needed
	reduction *reduce.Reduction

	reduced    sync.Once
	components problem.Components
}

type puzzle struct {
	*instance
	note    message.Message
	attempt []pick
}

// New makes a puzzle of any instance but a matrix. The note says how it was read.
func New(in reduce.Instance, note message.Message) problem.Puzzle {
	i := &instance{in: in}
	field := func(f reduce.Field, variant, other string, isOther bool) {
		i.variant, i.size, i.weight = choose(isOther, other, variant), message.New("reduced.field", f.Rows, f.Cols), len(f.Blocked)
	}
	switch in := in.(type) {
	case *reduce.Graph:
		i.variant, i.size, i.weight = "graph", message.New("reduced.graph", in.Left.Size, in.Right.Size), in.Left.Size+in.Right.Size+4*len(in.Edges)
	case *reduce.Dominoes:
		field(in.Field, "dominoes", "antennas", in.Overlap)
	case *reduce.Knights:
		field(in.Field, "knights", "giraffes", in.Giraffes)
	case *reduce.Paths:
		i.variant, i.size, i.weight = choose(in.Overlap, "routes", "paths"), message.New("reduced.dag", in.Vertices), in.Vertices+4*len(in.Arcs)
	case *reduce.Assignment:
		i.variant, i.size, i.weight = choose(in.Greatest, "houses", "assignment"), message.New("reduced.table", in.Size), 3*len(in.Costs)
	}
	return &puzzle{instance: i, note: note}
}

func choose[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// rules builds the reduction on first use, since reading a text must stay quick.
func (i *instance) rules(ctx context.Context) (_ rules, err error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if in, reducible := i.in.(reduce.Reducible); reducible && i.made == nil {
		if i.reduction, err = in.Reduce(ctx); err != nil {
			return nil, choose(ctx.Err() == nil, error(message.New("reduced.closure_too_large")), err)
		}
	}
	if i.made == nil {
		switch in := i.in.(type) {
		case *reduce.Graph:
			i.made = graph{edges{in, i.reduction, i.hasSteps()}, in}
		case *reduce.Dominoes:
			i.made = dominoes{edges{in, i.reduction, i.hasSteps()}, in}
		case *reduce.Knights:
			i.made = knights{in, i.reduction}
		case *reduce.Paths:
			i.made = paths{edges{in, i.reduction, i.hasSteps()}, in}
		case *reduce.Assignment:
			i.made = assignment{in}
		}
	}
	return i.made, nil
}

func (i *instance) hasSteps() bool { return i.weight <= maxRoundWeight }

// say gives one of the messages that each variant has.
func (i *instance) say(what string, args ...any) message.Message {
	return message.New("problem."+i.variant+"."+what, args...)
}

func names(r rules, picks []pick) problem.Answer {
	a := make(problem.Answer, len(picks))
	for i, p := range picks {
		a[i] = r.name(p)
	}
	return a
}

// listed keeps to so few that three puzzles fit in one message.
func listed(all int, item func(int) string) message.Message {
	var first []string
	for length := 0; len(first) < all && length < 90; {
		first = append(first, item(len(first)))
		length += len([]rune(first[len(first)-1])) + 2
	}
	if all == 0 {
		return message.New("reduced.nothing")
	}
	return message.ListOf(first, all)
}

func told(r rules, picks []pick) message.Message {
	return listed(len(picks), func(i int) string { return r.tell(picks[i]) })
}

func (p *puzzle) ID() string              { return formats.ID(p.in) }
func (p *puzzle) Weight() int             { return p.weight }
func (p *puzzle) Note() message.Message   { return p.note }
func (p *puzzle) AttemptSize() int        { return len(p.attempt) }
func (p *puzzle) Attempt() problem.Answer { return names(p.ready(), p.attempt) }

// ready gives the rules, which an attempt or a round has built already.
func (i *instance) ready() rules {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.made
}

func (p *puzzle) Kept() problem.Kept {
	return problem.Kept{ID: p.ID(), Attempt: p.Attempt().String()}
}

func (p *puzzle) With(attempt string) (problem.Puzzle, error) {
	r, err := p.rules(context.Background())
	if err != nil {
		return nil, err
	}
	picks, err := r.parse(strings.ReplaceAll(attempt, "`", " "))
	return &puzzle{p.instance, p.note, picks}, err
}

func (p *puzzle) Lesson() problem.Puzzle {
	if len(p.attempt) > 0 {
		if fault, _ := p.ready().fault(p.attempt); fault.IsZero() {
			return &puzzle{instance: p.instance, attempt: p.attempt}
		}
	}
	return &puzzle{instance: p.instance}
}
