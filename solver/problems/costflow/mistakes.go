package costflow

import (
	"math"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/judge"
)

var mistakes = []judge.Mistake[*Instance]{
	judge.NewMistake("cost_no_reverse", withoutReverseArcs),
	judge.NewMistake("cost_not_negated",
		func(in *Instance) int64 { return wrongPaths(in, true, 1) }, func(in *Instance) int64 { return wrongPaths(in, true, 0) }),
	judge.NewMistake("cost_overwritten", overwritten).Needing(judge.Repeats),
}

// overflow is no Mistake, since a test set would then have to show it, and neither judge's totals
// pass 32 bits. It fits people's own inputs.
var overflow = judge.Heuristic[*Instance]{Name: "cost_overflow", Fits: func(e judge.Evidence[*Instance]) bool {
	return !slices.ContainsFunc(e.Outcomes, func(o judge.Outcome[*Instance]) bool { return o.Verdict != judge.Right && !wrapped(o) }) && wrapped(e.Example)
}}

func wrapped(o judge.Outcome[*Instance]) bool {
	want, err := strconv.ParseInt(o.Want[0], 10, 64)
	return err == nil && want != int64(int32(want)) && slices.Equal(o.Claims, []string{strconv.Itoa(int(int32(want)))})
}

func withoutReverseArcs(in *Instance) int64 { return wrongPaths(in, false, 0) }

// wrongPaths sends along cheapest paths. If it opens reverse arcs, their costs have that factor in place of -1.
func wrongPaths(in *Instance, reverse bool, factor int64) (total int64) {
	type edge struct {
		to          int32
		spare, cost int64
	}
	edges, out := make([]edge, 0, 2*len(in.Arcs)), make([][]int, in.Vertices)
	for i, arc := range in.Arcs {
		edges = append(edges, edge{arc.To, arc.Capacity, in.Costs[i]}, edge{arc.From, 0, factor * in.Costs[i]})
		if out[arc.From] = append(out[arc.From], 2*i); reverse {
			out[arc.To] = append(out[arc.To], 2*i+1)
		}
	}
	left, via, queued := in.Amount, make([]int, in.Vertices), make([]bool, in.Vertices)
	for left > 0 {
		distance := slices.Repeat([]int64{math.MaxInt64}, in.Vertices)
		distance[in.Source] = 0
		for queue := []int32{in.Source}; len(queue) > 0; queue = queue[1:] {
			v := queue[0]
			queued[v] = false
			for _, e := range out[v] {
				// No judge has negative costs. In people's own inputs, they could make this go round for ever.
				if to, d := edges[e].to, distance[v]+max(edges[e].cost, 0); edges[e].spare > 0 && d < distance[to] {
					if distance[to], via[to] = d, e; !queued[to] {
						queued[to], queue = true, append(queue, to)
					}
				}
			}
		}
		if distance[in.Sink] == math.MaxInt64 {
			break
		}
		amount := left
		for v := in.Sink; v != in.Source; v = edges[via[v]^1].to {
			amount = min(amount, edges[via[v]].spare)
		}
		for v := in.Sink; v != in.Source; v = edges[via[v]^1].to {
			edges[via[v]].spare -= amount
			edges[via[v]^1].spare += amount
		}
		left, total = left-amount, total+amount*distance[in.Sink]
	}
	if in.hasAmount() && left > 0 {
		return impossible
	}
	return total
}

// overwritten keeps only the last arc between two vertices, as a table does.
func overwritten(in *Instance) int64 {
	last := map[[2]int32]int{}
	for i, arc := range in.Arcs {
		last[[2]int32{arc.From, arc.To}] = i
	}
	kept := in.keeping(func(i int) bool { return last[[2]int32{in.Arcs[i].From, in.Arcs[i].To}] == i })
	if kept.hasAmount() && kept.mustSend() < kept.Amount {
		return impossible
	}
	return judge.Best(kept)
}
