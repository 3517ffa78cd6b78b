package formats_test

import (
	"fmt"
	"io"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// randomCase makes a case for f with that many random pairs, some of them repeated.
func randomCase(random *rand.Rand, f formats.Format, rows, cols, pairs int) reduce.Instance {
	if f.Bounds.Square {
		cols = rows
	}
	field, order := reduce.Field{Rows: rows, Cols: cols}, random.Perm(rows)
	if f.Problem == formats.Dominoes || f.Problem == formats.Knights {
		field.Blocked = make([]bool, rows*cols)
	}
	var edges []matching.Edge
	for range pairs {
		a, b := random.IntN(rows), random.IntN(cols)
		if len(field.Blocked) > 0 {
			field.Blocked[a*cols+b] = true
		} else if f.Problem != formats.Paths {
			edges = append(edges, matching.Edge{Left: int32(a), Right: int32(b)})
		} else if a != b {
			edges = append(edges, matching.Edge{Left: int32(order[min(a, b)]), Right: int32(order[max(a, b)])})
		}
	}
	switch f.Problem {
	case formats.Graph:
		return &reduce.Graph{Left: reduce.Side{Size: rows, First: 1}, Right: reduce.Side{Size: cols, First: 1}, Edges: edges}
	case formats.Matrix:
		return &reduce.Matrix{Rows: rows, Cols: cols, Marked: edges}
	case formats.Dominoes:
		return &reduce.Dominoes{Field: field, Overlap: f.Overlap}
	case formats.Knights:
		return &reduce.Knights{Field: field, Giraffes: f.Giraffes}
	case formats.Paths:
		return &reduce.Paths{Vertices: rows, Arcs: edges, Overlap: f.Overlap}
	}
	a := &reduce.Assignment{Size: rows, Greatest: f.Greatest}
	for range rows * rows {
		a.Costs = append(a.Costs, f.Bounds.MinCost+random.Int64N(f.Bounds.MaxCost-f.Bounds.MinCost+1))
	}
	return a
}

// mostApart tries every way to choose sets that share no bit.
func mostApart(sets []uint, used uint) (most int) {
	for i, set := range sets {
		if set&used == 0 {
			most = max(most, 1+mostApart(sets[i+1:], used|set))
		}
	}
	return most
}

// fewestCovering tries every way to cover the bits of left, with or without overlaps.
func fewestCovering(sets []uint, left uint, overlap bool, known map[uint]int) int {
	fewest, ok := known[left]
	if ok || left == 0 {
		return fewest
	}
	fewest = 1 + fewestCovering(sets, left&(left-1), overlap, known) // the lowest bit alone
	for _, set := range sets {
		if set&(left&-left) != 0 && (overlap || set&^left == 0) {
			fewest = min(fewest, 1+fewestCovering(sets, left&^set, overlap, known))
		}
	}
	known[left] = fewest
	return fewest
}

func edgeSets(edges []matching.Edge) (sets []uint) {
	for _, e := range edges {
		sets = append(sets, 1<<e.Left|1<<(16+e.Right))
	}
	return sets
}

// cellSets gives the free cells, and each two of them that lie near by far from each other.
func cellSets(f reduce.Field, near, far int) (free uint, sets []uint) {
	for i, blocked := range f.Blocked {
		for j := 0; j < i && !blocked; j++ {
			down, across := i/f.Cols-j/f.Cols, max(i%f.Cols-j%f.Cols, j%f.Cols-i%f.Cols)
			if !f.Blocked[j] && min(down, across) == near && max(down, across) == far {
				sets = append(sets, 1<<i|1<<j)
			}
		}
		if !blocked {
			free |= 1 << i
		}
	}
	return free, sets
}

func mostAtPeace(free uint, attacks []uint) int {
	for i, pair := range attacks {
		if free&pair == pair {
			one := pair & -pair
			return max(mostAtPeace(free&^one, attacks[i:]), mostAtPeace(free&^(pair-one), attacks[i:]))
		}
	}
	return bits.OnesCount(free)
}

func allPaths(p *reduce.Paths, at int32, path uint) []uint {
	sets := []uint{path | 1<<at}
	for _, arc := range p.Arcs {
		if arc.Left == at {
			sets = append(sets, allPaths(p, arc.Right, sets[0])...)
		}
	}
	return sets
}

func bestTotal(a *reduce.Assignment, row int, used uint) int64 {
	var totals []int64
	for col := 0; col < a.Size; col++ {
		if used>>col&1 == 0 {
			totals = append(totals, a.Costs[row*a.Size+col]+bestTotal(a, row+1, used|1<<col))
		}
	}
	if totals == nil {
		return 0
	} else if a.Greatest {
		return slices.Max(totals)
	}
	return slices.Min(totals)
}

// brute gives the number or word that the judge wants, with no matching in sight.
func brute(f formats.Format, in reduce.Instance) any {
	switch in := in.(type) {
	case *reduce.Graph:
		return mostApart(edgeSets(in.Edges), 0)
	case *reduce.Matrix:
		if f.Name == "matrixgame" {
			return map[bool]string{true: "Yes", false: "No"}[mostApart(edgeSets(in.Marked), 0) == in.Rows]
		}
		return 32 - mostAtPeace(1<<32-1, edgeSets(in.Marked)) // the lines that are not spared
	case *reduce.Dominoes:
		free, tiles := cellSets(in.Field, 0, 1)
		if in.Overlap {
			return fewestCovering(tiles, free, true, map[uint]int{})
		} else if f.Name == "chessboard" {
			return map[bool]string{true: "YES", false: "NO"}[2*mostApart(tiles, 0) == bits.OnesCount(free)]
		}
		return mostApart(tiles, 0)
	case *reduce.Knights:
		return mostAtPeace(cellSets(in.Field, 1, map[bool]int{true: 3, false: 2}[in.Giraffes]))
	case *reduce.Paths:
		var sets []uint
		for v := range int32(in.Vertices) {
			sets = append(sets, allPaths(in, v, 0)...)
		}
		return fewestCovering(sets, 1<<in.Vertices-1, in.Overlap, map[uint]int{})
	}
	return bestTotal(in.(*reduce.Assignment), 0, 0)
}

func TestEveryFormatAgreesWithBruteForce(t *testing.T) {
	for i, f := range formats.All() {
		t.Run(f.Name, func(t *testing.T) {
			random, side := rand.New(rand.NewPCG(13, uint64(i))), 6
			if f.Problem == formats.Dominoes || f.Problem == formats.Knights {
				side = 4
			}
			for range 2000 {
				in := randomCase(random, f, 1+random.IntN(side), 1+random.IntN(side), random.IntN(11))
				output, err := answer(t, f, f.Input(in))
				words := strings.Fields(output)
				if f.Name == "paths" {
					slices.Reverse(words)
				}
				if want := fmt.Sprint(brute(f, in)); err != nil || words[0] != want {
					t.Fatalf("%s gives %q, %v; want %s", f.Input(in), output, err, want)
				}
				if p, ok := in.(*reduce.Paths); ok {
					p.MaxEdges = formats.Chat.Edges
				}
				if again, err := formats.ParseID(formats.ID(in), formats.Chat); f.Problem != formats.Matrix && !reflect.DeepEqual(again, in) {
					t.Fatalf("%s gives %v, %v; want %v", formats.ID(in), again, err, in)
				}
			}
		})
	}
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	for _, f := range formats.All() {
		pairs, cases := f.Bounds.MaxPairs, min(f.Bounds.Cases, 20)
		if pairs == 0 {
			pairs = f.Bounds.Rows * f.Bounds.Cols / 10
		} else if pairs > 100_000 {
			cases = 1
		}
		b.Run(f.Name+"/cases="+strconv.Itoa(cases), func(b *testing.B) {
			in := randomCase(rand.New(rand.NewPCG(1, 2)), f, f.Bounds.Rows, f.Bounds.Cols, pairs)
			text := f.Input(slices.Repeat([]reduce.Instance{in}, cases)...)
			for b.Loop() {
				for in, err := range f.Read(b.Context(), strings.NewReader(text), formats.Chat) {
					if err != nil || f.WriteAnswer(b.Context(), io.Discard, in) != nil {
						b.Fatal("it was not solved: ", err)
					}
				}
			}
		})
	}
}

func BenchmarkReadEdges(b *testing.B) {
	f := find(b, "graph")
	text := f.Input(randomCase(rand.New(rand.NewPCG(1, 2)), f, formats.Chat.Vertices, formats.Chat.Vertices, formats.Chat.Edges))
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := readAll(b, f, text); err != nil {
			b.Fatal(err)
		}
	}
}
