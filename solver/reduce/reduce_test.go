package reduce

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

const trials = 2000

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomField(random *rand.Rand) Field {
	f := Field{Rows: 1 + random.IntN(4), Cols: 1 + random.IntN(4)}
	for range f.Rows * f.Cols {
		f.Blocked = append(f.Blocked, random.IntN(4) == 0)
	}
	return f
}

func apart(a, b board.Pos) [2]int {
	down, across := max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
	return [2]int{min(down, across), max(down, across)}
}

// A placement and a proof of the same size show each other to be the best.
func TestFieldsAgreeWithTheirProofs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range trials {
		f := randomField(random)
		in, step := []Reducible{&Dominoes{Field: f}, &Dominoes{Field: f, Overlap: true}, &Knights{Field: f}, &Knights{Field: f, Giraffes: true}}[i%4], [][2]int{{0, 1}, {0, 1}, {1, 2}, {1, 3}}[i%4]
		s := must(reduction.Solve(t.Context(), in))
		cover, others, err := f.Split(t.Context(), s)
		used := map[board.Pos]bool{}
		for _, pair := range f.Pairs(s) {
			if used[pair[0]] || used[pair[1]] || !f.Free(pair[0]) || !f.Free(pair[1]) || apart(pair[0], pair[1]) != step {
				t.Fatalf("%+v: the pair %v breaks a rule", in, pair)
			}
			used[pair[0]], used[pair[1]] = true, true
		}
		for _, a := range others {
			if slices.ContainsFunc(others, func(b board.Pos) bool { return apart(a, b) == step }) {
				t.Fatalf("%+v: the cover misses an edge at %v", in, a)
			}
		}
		want := len(others)
		if i%4 == 0 {
			want = len(cover)
		}
		if err != nil || 2*len(cover) != len(used) || len(cover)+len(others) != f.FreeCells() || must(Best(t.Context(), in)) != int64(want) {
			t.Fatalf("%+v: cover %v, others %v, %d matched: %v", in, cover, others, len(used), err)
		}
	}
}

// fewestPaths tries every way to put paths together.
func fewestPaths(p *Paths) int {
	var all []uint
	var walk func(v int32, taken uint)
	walk = func(v int32, taken uint) {
		all = append(all, taken|1<<v)
		for _, arc := range p.Arcs {
			if arc.Left == v {
				walk(arc.Right, taken|1<<v)
			}
		}
	}
	for v := range p.Vertices {
		walk(int32(v), 0)
	}
	fewest := make([]int, 1<<p.Vertices)
	for set := uint(1); set < uint(len(fewest)); set++ {
		fewest[set] = bits.OnesCount(set)
		for _, path := range all {
			if path&set != 0 && (p.Overlap || path&^set == 0) {
				fewest[set] = min(fewest[set], fewest[set&^path]+1)
			}
		}
	}
	return fewest[len(fewest)-1]
}

func TestPathsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range trials {
		p := &Paths{Vertices: 1 + random.IntN(7), Overlap: i%2 == 0}
		order := random.Perm(p.Vertices)
		for range random.IntN(10) {
			if a, b := random.IntN(p.Vertices), random.IntN(p.Vertices); a < b {
				p.Arcs = append(p.Arcs, matching.Edge{Left: int32(order[a]), Right: int32(order[b])})
			}
		}
		paths, visits := must(p.Paths(t.Context(), must(reduction.Solve(t.Context(), p)).Matching)), make([]int, p.Vertices)
		for _, path := range paths {
			for j, v := range path {
				if visits[v]++; j > 0 && !slices.Contains(p.Arcs, matching.Edge{Left: path[j-1], Right: v}) {
					t.Fatalf("%+v: %v is no path", p, path)
				}
			}
		}
		if want := fewestPaths(p); len(paths) != want || must(Best(t.Context(), p)) != int64(want) || slices.Min(visits) == 0 || !p.Overlap && slices.Max(visits) > 1 || must(p.Cycle(t.Context())) >= 0 {
			t.Fatalf("%+v: %v, want %d paths", p, paths, want)
		}
	}
}

func TestPathsRefuseCyclesAndHugeClosures(t *testing.T) {
	p := &Paths{Vertices: 5, Arcs: []matching.Edge{{Left: 0, Right: 1}, {Left: 1, Right: 2}, {Left: 2, Right: 1}, {Left: 2, Right: 3}, {Left: 3, Right: 4}}}
	if arc := must(p.Cycle(t.Context())); arc != 1 && arc != 2 {
		t.Errorf("arc %d is on no cycle", arc)
	}
	p = &Paths{Vertices: 5, Arcs: slices.Delete(p.Arcs, 2, 3), Overlap: true, MaxEdges: 9}
	if _, err := Best(t.Context(), p); err == nil || !strings.Contains(err.Error(), "reach each other") {
		t.Errorf("ten pairs with a limit of nine: %v", err)
	}
}

func TestPricesProveAnAssignment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	for i := range trials {
		a, sign := &Assignment{Size: random.IntN(9), Greatest: i%2 == 0}, int64(1-2*((i+1)%2))
		for spread := []int64{2, 20, matching.MaxCost}[i%3]; len(a.Costs) < a.Size*a.Size; {
			a.Costs = append(a.Costs, random.Int64N(2*spread)-spread)
		}
		best := must(a.Assign(t.Context()))
		var chosen, prices int64
		for row, column := range best.Columns {
			chosen, prices = chosen+a.Costs[row*a.Size+int(column)], prices+best.RowPrices[row]+best.ColumnPrices[row]
			for c, price := range best.ColumnPrices {
				if sign*(a.Costs[row*a.Size+c]-best.RowPrices[row]-price) < 0 {
					t.Fatalf("%+v: %+v has a cell beyond its prices", a, best)
				}
			}
		}
		if chosen != best.Total || prices != best.Total || len(slices.Compact(slices.Sorted(slices.Values(best.Columns)))) != a.Size {
			t.Fatalf("%+v: %+v", a, best)
		}
	}
}

func TestAMatrixIsABoardWithNoHardStone(t *testing.T) {
	m := &Matrix{2, 3, []matching.Edge{{Left: 0, Right: 2}, {Left: 1, Right: 2}, {Left: 0, Right: 2}}}
	if board := must(m.Board()); string(board.Cells()) != "xx*xx*" || must(Best(t.Context(), m)) != 1 {
		t.Error(board)
	}
}
