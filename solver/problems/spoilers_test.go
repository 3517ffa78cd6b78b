package problems

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func typedAs(t *testing.T, format, text string) *play.Puzzle {
	f, _ := FindFormat(format)
	return play.Bare(must(readCases(t, f.Input, text))[0])
}

// renumbered shuffles the lines of a list of edges, and the numbers of its vertices but for the first and the last.
func renumbered(random *rand.Rand, text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	var n, u, v int
	must(fmt.Sscan(lines[0], &n))
	number := slices.Concat([]int{-2, -1}, random.Perm(n-2), []int{n - 2})
	edges := lines[1:]
	for i, line := range edges {
		must(fmt.Sscan(line, &u, &v))
		edges[i] = fmt.Sprint(number[u]+2, " ", number[v]+2)
	}
	random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return strings.Join(lines, "\n")
}

// asMaxflow types a story's network out by hand, renumbered, and with a large number for each arc that has no real bound.
func asMaxflow(random *rand.Rand, r problem.Rules, unbounded bool) string {
	n := r.(network.Flowing).AsFlow()
	number := random.Perm(n.Vertices)
	text := fmt.Sprintln(n.Vertices, len(n.Arcs), number[n.Source]+1, number[n.Sink]+1)
	for _, arc := range n.Arcs {
		if unbounded && arc.From != n.Source && arc.To != n.Sink {
			arc.Capacity = 1e9
		}
		text += fmt.Sprintln(number[arc.From]+1, number[arc.To]+1, arc.Capacity)
	}
	return text
}

func TestAStoryIsKnownRenumberedOrRetyped(t *testing.T) {
	for _, format := range []string{"police", "routes", "roundtable", "gridsum", "courses", "gopher", "points"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			random, alike := rand.New(rand.NewPCG(1, 2)), 0
			var earlier []*play.Puzzle
			for seed := range int64(12) {
				in, text, _ := RandomInput(format, problem.Medium+problem.Level(seed%2), problem.Size{}, seed)
				task, copies := play.Bare(in), map[string]string{}
				switch r := must(task.Rules(t.Context())); format {
				case "police", "routes":
					copies["police"], copies["routes"] = renumbered(random, text), renumbered(random, text)
					fallthrough
				case "roundtable", "gridsum":
					copies["maxflow"] = asMaxflow(random, r, format == "gridsum")
				default:
					groups, _ := r.(problem.Playable).Choices(nil)
					edges, number := slices.Concat(groups...), random.Perm(20)
					copies["graph"] = fmt.Sprintln(20, 20, len(edges))
					for _, c := range edges {
						copies["graph"] += fmt.Sprintln(number[c.B]+1, number[c.A]+1)
					}
				}
				for as, text := range copies {
					if asked := typedAs(t, as, text); !task.Resembles(asked) && !task.HeldBy(asked) {
						t.Errorf("seed %d is not known as %s:\n%s", seed, as, text)
					}
				}
				for _, other := range earlier {
					if task.Resembles(other) || task.HeldBy(other) {
						alike++
					}
				}
				earlier = append(earlier, task)
			}
			if alike > 6 { // small ones have few patterns
				t.Errorf("%d of 66 pairs are taken for each other", alike)
			}
		})
	}
}
