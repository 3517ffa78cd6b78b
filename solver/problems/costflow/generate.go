package costflow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// question is what a format asks of a network.
type question bool

const (
	greatest question = false // the greatest flow, between any two vertices
	parcels  question = true  // an amount, from the first vertex to the last
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return greatest.search(level).Find(level, size, seed)
}

// search finds graded networks. A size's rows are the vertices.
func (q question) search(level problem.Level) graded.Search[*Instance] {
	return graded.Search[*Instance]{
		Salt:   21,
		Sizes:  [...]problem.Size{{Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}, {Rows: 7, Cols: 7}, {Rows: 10, Cols: 10}},
		Grade:  func(in *Instance) graded.Difficulty { return difficulty(in, level) },
		Effort: (*Instance).effort,
		Draw: func(random seeded.Stream, _ problem.Level, size problem.Size) *Instance {
			in := shortArcs(random, size.Rows)
			if q == parcels {
				in.Amount = max(in.mustSend()-int64(random.Below(2)), 1)
			}
			return in
		},
	}
}

func empty(vertices int) *Instance {
	in := &Instance{Amount: flow.Unlimited}
	in.Vertices, in.Sink, in.Costs = vertices, int32(vertices-1), []int64{}
	return in
}

func (in *Instance) join(from, to int, capacity, cost int64) {
	in.Arcs, in.Costs = append(in.Arcs, flow.Arc{From: int32(from), To: int32(to), Capacity: capacity}), append(in.Costs, cost)
}

// mustSend is sendable, where there is no context.
func (in *Instance) mustSend() int64 { return graded.Must(in.sendable(context.Background())) }

// shortArcs lead a few vertices on, so that the picture is narrow. Each vertex has a way in and a way out.
func shortArcs(random seeded.Stream, vertices int) *Instance {
	ends := map[[2]int]bool{{0, 1}: true, {0, 2}: true, {vertices - 3, vertices - 1}: true, {vertices - 2, vertices - 1}: true}
	left := make([]bool, vertices)
	for v := 3; v < vertices-1; v++ {
		from := v - 1 - random.Below(3)
		ends[[2]int{from, v}], left[from] = true, true
	}
	onward := func(v int) { ends[[2]int{v, min(v+1+random.Below(3), vertices-1)}] = true }
	for v := 1; v < vertices-3; v++ {
		if !left[v] {
			onward(v)
		}
	}
	for len(ends) < vertices*5/3-1 {
		onward(random.Below(vertices - 2))
	}
	in := empty(vertices)
	for from := range vertices {
		for to := from + 1; to <= from+3; to++ {
			if ends[[2]int{from, to}] {
				in.join(from, to, int64(1+random.Below(4)), int64(1+random.Below(9)))
			}
		}
	}
	return in
}

// difficulty counts the cheapest paths. At every level, a flow that ignores the costs is too dear.
// At Easy no path undoes flow, and above it the answer needs one that does.
func difficulty(in *Instance, level problem.Level) graded.Difficulty {
	n, best := costed(in.Network), graded.Must(solve(context.Background(), in.Network, in.Amount))
	blindCost, _ := n.Cost(in.blind())
	paths := slices.Collect(n.CheapestPaths(in.Amount))
	suits := !slices.ContainsFunc(paths, takesBack)
	if level > problem.Easy {
		suits = !suits && withoutReverseArcs(in) != best.cost
	}
	return graded.Difficulty{Choices: len(n.Arcs), BeatsGreedy: suits && blindCost != best.cost, Moves: len(paths)}
}

// Effort implements problem.Measurable.
func (r rules) Effort() problem.Effort { return r.effort() }

// effort counts the cheapest paths that take flow back, unless greedy does as well without them.
func (in *Instance) effort() problem.Effort {
	e := problem.Effort{Choices: len(in.Arcs)}
	if withoutReverseArcs(in) == graded.Must(solve(context.Background(), in.Network, in.Amount)).cost {
		return e
	}
	for p := range costed(in.Network).CheapestPaths(in.Amount) {
		if takesBack(p) {
			e = e.With(len(p.Moves))
		}
	}
	return e
}

func takesBack(p flow.CostedPath) bool {
	return slices.ContainsFunc(p.Moves, func(m flow.Move) bool { return m.Back })
}

// blind sends all that is asked for along shortest paths, and ignores the costs.
func (in *Instance) blind() flow.Flow {
	f, left := make(flow.Flow, len(in.Arcs)), in.Amount
	for step := range in.Network.Network.Steps(nil) {
		amount := min(step.Amount, left)
		if f, left = (flow.CostedPath{Moves: step.Path, Amount: amount}).Apply(f), left-amount; left == 0 {
			break
		}
	}
	return f
}

// blindStart is that flow, unless it is a cheapest one.
func blindStart(ctx context.Context, instance problem.Instance, number int) (problem.Answer, error) {
	in := &Instance{instance.(*Instance).Simplified(), instance.(*Instance).Amount}
	best, err := solve(ctx, in.Network, in.Amount)
	if err != nil {
		return nil, err
	}
	f := in.blind()
	if cost, overflow := costed(in.Network).Cost(f); cost == best.cost || overflow >= 0 {
		return nil, message.New("problem.unfit_improve", number)
	}
	return network.AnswerOf(f), nil
}
