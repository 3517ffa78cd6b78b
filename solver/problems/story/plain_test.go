package story

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// A picture is the numbers that a student sees: the rows of each table, or a board's picked cells.
type picture [2][][]int

func pictureOf(in *Instance) (p picture) {
	for i, t := range in.tables {
		for row := range slices.Chunk(t.Numbers, t.Cols) {
			var numbers []int
			for _, n := range row {
				numbers = append(numbers, int(n))
			}
			p[i] = append(p[i], numbers)
		}
	}
	if in.board != nil {
		for _, cell := range in.board.picked {
			p[0] = append(p[0], []int{cell / in.board.cols, cell % in.board.cols})
		}
	}
	return p
}

const impossible = math.MinInt32

// mostOf tries every way to give each of n things one of so many values.
func mostOf(n, values int, score func(v []int) int) int {
	best, v := impossible, make([]int, n)
	for i := 0; i < n; {
		best = max(best, score(v))
		for i = 0; i < n; i++ {
			if v[i] = (v[i] + 1) % values; v[i] > 0 {
				break
			}
		}
	}
	return best
}

// given is the best way to give each of some things a different one of the others, or else none at that price.
func given(things, others [][]int, none int, gain func(a, b []int) (int, bool)) int {
	return mostOf(len(things), len(others)+1, func(v []int) (sum int) {
		for i, j := range v {
			if j == len(others) {
				sum += none
			} else if worth, ok := gain(things[i], others[j]); ok && slices.Index(v, j) == i {
				sum += worth
			} else {
				return impossible
			}
		}
		return sum
	})
}

// peaceful is the most things of which no two clash.
func peaceful(things [][]int, clash func(a, b []int) bool) int {
	return mostOf(len(things), 2, func(v []int) (count int) {
		for i := range v {
			for j := range i {
				if v[i]+v[j] == 2 && clash(things[i], things[j]) {
					return impossible
				}
			}
			count += v[i]
		}
		return count
	})
}

// fewestToServe lets each thing be served by its first number or by its second.
func fewestToServe(p picture) int {
	return -mostOf(len(p[0]), 2, func(v []int) int {
		var used uint
		for i, side := range v {
			used |= 1 << (2*p[0][i][side] + side)
		}
		return -bits.OnesCount(used)
	})
}

// fewestGroups shares things out so that every two in a group can go one after the other.
func fewestGroups(things [][]int, before func(a, b []int) bool) int {
	return -mostOf(len(things), len(things), func(v []int) int {
		for i := range v {
			for j := range i {
				if v[i] == v[j] && !before(things[i], things[j]) && !before(things[j], things[i]) {
					return impossible
				}
			}
		}
		return -slices.Max(v) - 1
	})
}

// sent is the most that can go from the first table to the second, whose last columns are their limits.
func sent(p picture, most func(a, b []int) int) int {
	var from func(pair int) int
	from = func(pair int) (best int) {
		if pair == len(p[0])*len(p[1]) {
			return 0
		}
		a, b := p[0][pair/len(p[1])], p[1][pair%len(p[1])]
		has, takes := &a[len(a)-1], &b[len(b)-1]
		for amount := range min(*has, *takes, most(a, b)) + 1 {
			*has, *takes = *has-amount, *takes-amount
			best = max(best, amount+from(pair+1))
			*has, *takes = *has+amount, *takes+amount
		}
		return best
	}
	return from(0)
}

// bruteForce answers each story's question as it is worded, from its picture alone.
var bruteForce = map[string]func(p picture) int{
	"shifts": func(p picture) int {
		return given(p[1], p[0], 0, func(shift, free []int) (int, bool) { return 1, shift[0] >= free[0] && shift[1] <= free[1] })
	},
	"lockers": func(p picture) int {
		return -given(p[0], p[1], -1, func(a, b []int) (int, bool) { return 0, a[0] <= b[0] && a[1] <= b[1] || a[1] <= b[0] && a[0] <= b[1] })
	},
	"repairs": func(p picture) int {
		return -given(p[0], [][]int{{1}, {2}, {3}, {4}}, -1, func(a, day []int) (int, bool) { return 0, a[0] <= day[0] && day[0] <= a[1] })
	},
	"prizes": func(p picture) int {
		return given(p[0], [][]int{{1}, {2}, {3}, {4}, {5}}, 0, func(a, prize []int) (int, bool) { return 1, a[0] == prize[0] || a[1] == prize[0] })
	},
	"courts": func(p picture) int {
		return peaceful(p[0], func(a, b []int) bool { return a[0] == b[0] || a[1] == b[1] })
	},
	"cards": func(p picture) int {
		var moves [][]int
		for i, a := range p[0] {
			for _, b := range p[0][:i] {
				if slices.Contains([]int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29}, a[0]+b[0]) {
					moves = append(moves, []int{a[0], b[0]})
				}
			}
		}
		return peaceful(moves, func(a, b []int) bool { return slices.Contains(a, b[0]) || slices.Contains(a, b[1]) })
	},
	"weeds":  fewestToServe,
	"drinks": fewestToServe,
	"hall": func(p picture) int {
		all := slices.Concat(p[0], p[1])
		return len(all) - peaceful(all, func(a, b []int) bool { return max(a[0], b[0]) < min(a[1], b[1]) })
	},
	"menu": func(p picture) int {
		return mostOf(4, 2, func(served []int) (pleased int) {
			for _, wish := range p[0] {
				pleased += served[wish[0]-1] * (1 - served[wish[1]-1])
			}
			return pleased
		})
	},
	"tents": func(p picture) int {
		return peaceful(p[0], func(a, b []int) bool { return (a[0]-b[0])*(a[0]-b[0])+(a[1]-b[1])*(a[1]-b[1]) == 1 })
	},
	"codes": func(p picture) int {
		return peaceful(p[0], func(a, b []int) bool {
			return slices.ContainsFunc([]int{0, 1, 2, 3}, func(i int) bool { return slices.Equal(a[:i], b[:i]) && slices.Equal(a[i+1:], b[i+1:]) })
		})
	},
	"buses": func(p picture) int { return fewestGroups(p[0], func(a, b []int) bool { return b[0]-a[1] >= 1 }) },
	"crates": func(p picture) int {
		return fewestGroups(p[0], func(a, b []int) bool { return a[0] > b[0] && a[1] > b[1] })
	},
	"taxis": func(p picture) int {
		return -given(p[1], p[0], -999, func(a, b []int) (int, bool) { return -apart(a[0], b[0]) - apart(a[1], b[1]), true })
	},
	"bikes": func(p picture) int {
		return given(p[1], p[0], 0, func(a, b []int) (int, bool) { return min(a[1], b[1]), apart(a[0], b[0]) < 2 })
	},
	"talks": func(p picture) int {
		return -given(p[0], [][]int{{1}, {2}, {3}}, -999, func(a, day []int) (int, bool) { return -a[1] * apart(a[0], day[0]), true })
	},
	"bakeries": func(p picture) int {
		return sent(p, func(a, b []int) int { return map[bool]int{true: 99}[apart(a[0], b[0]) < 3] })
	},
	"workshops": func(p picture) int { return sent(p, func(_, _ []int) int { return 1 }) },
	"orders": func(p picture) int {
		return mostOf(len(p[1]), 2, func(bought []int) (profit int) {
			for i, price := range p[1] {
				profit -= bought[i] * price[0]
			}
			for _, order := range p[0] {
				profit += order[0] * bought[order[1]-1] * bought[order[2]-1]
			}
			return profit
		})
	},
	"cloud": func(p picture) int {
		return -mostOf(len(p[0]), 2, func(server []int) (saved int) {
			for i, costs := range p[0] {
				saved -= costs[server[i]]
			}
			for i, link := range p[1] {
				saved -= link[0] * (server[i] ^ server[i+1])
			}
			return saved
		})
	},
}

// solved gives the answers that a model can mean, by the algorithms that a student would run.
func solved(m model) (answers []int) {
	amount := 0
	switch first, last := m.first(), m.last(); {
	case m.method.network():
		var arcs []flow.Arc
		for _, e := range m.edges {
			arc := flow.Arc{From: int32(2 + slices.Index(first, e.from)), To: int32(2 + (len(m.sides)-1)*len(first) + slices.Index(last, e.to)), Capacity: int64(e.number)}
			if e.from == source {
				arc.From, arc.To = 0, int32(2+slices.Index(first, e.to))
			} else if e.to == sink {
				arc.From, arc.To = int32(2+(len(m.sides)-1)*len(first)+slices.Index(last, e.from)), 1
			}
			arcs = append(arcs, arc)
		}
		value, _ := flow.EdmondsKarp(2+len(first)+len(last), arcs, 0, 1)
		amount = int(value)
	case m.method.weighted():
		n, sign, absent := max(len(first), len(last)), -1, 0
		if m.method == cheapest {
			sign, absent = 1, unlimited
		}
		costs := slices.Repeat([]int64{int64(absent)}, n*n)
		for _, e := range m.edges {
			costs[slices.Index(first, e.from)*n+slices.Index(last, e.to)] = int64(sign * e.number)
		}
		amount = sign * int(matching.Hungarian(n, costs, func(matching.Stage, *matching.HungarianState) {}).Total)
	default:
		neighbours := make([][]int, len(first))
		for _, e := range m.edges {
			i := slices.Index(first, e.from)
			neighbours[i] = append(neighbours[i], slices.Index(last, e.to))
		}
		amount, _ = matching.Kuhn(neighbours, len(last))
	}
	for _, formula := range m.formulas() {
		answers = append(answers, formula(amount))
	}
	return answers
}

func TestEachReductionAnswersItsStory(t *testing.T) {
	eachInstance(t, 150, func(t *testing.T, in *Instance) {
		want := bruteForce[in.name](pictureOf(in))
		if got := solved(in.own())[0]; got != want || in.best != want {
			t.Errorf("the model gives %d and the plans %d, but the answer is %d", got, in.best, want)
		}
	})
}
