package generate

// What the obvious greedy makes of an instance, and how far that is from the best.

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// sure is for work on an instance that is small and well formed, with no context that can end.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func bestOf(in reduce.Instance) int64 { return sure(reduce.Best(context.Background(), in)) }

// difficulty is what grades an instance.
type difficulty struct {
	choices     int // how many things there are to pick from
	beatsGreedy bool
	moves       int  // in the longest chain that it takes to mend greedy's answer
	sideCovers  bool // one side of the graph is a smallest cover, so the proof takes no thought
}

func (d difficulty) flaws(level Level) int {
	want := int(level) + 1
	flaws := 2 * max(want-d.moves, 0)
	if level < Hard {
		flaws += max(d.moves-want, 0)
	}
	if d.sideCovers {
		flaws++
	}
	return flaws
}

func difficultyOf(in reduce.Instance) difficulty {
	if a, ok := in.(*reduce.Assignment); ok {
		best := sure(a.Assign(context.Background()))
		columns, total := cheapestByRow(a)
		d := difficulty{choices: len(a.Costs), beatsGreedy: total != best.Total && cheapestCellFirst(a) != best.Total}
		for row, column := range columns {
			if column != best.Columns[row] {
				d.moves++
			}
		}
		return d
	}
	r := sure(in.(reduce.Reducible).Reduce(context.Background()))
	edges := edgesOf(r)
	greedy := firstPairs(r.Graph, edges)
	d := difficulty{choices: len(edges)}
	pairs, moves := mend(r.Graph, greedy)
	d.moves, d.beatsGreedy, d.sideCovers = moves, pairs > len(greedy), pairs == smallerSide(edges)
	if k, ok := in.(*reduce.Knights); ok {
		d.choices, d.beatsGreedy = max(k.FreeCells(), 1), firstKnights(k) < k.Answer(pairs)
	}
	return d
}

// edgesOf lists the edges as greedy meets them: by left vertex, or on a field in reading order.
func edgesOf(r *reduce.Reduction) (edges []matching.Edge) {
	lefts, _ := r.Size()
	for left := range int32(lefts) {
		for _, right := range r.Neighbours(left) {
			edges = append(edges, matching.Edge{Left: left, Right: right})
		}
	}
	if r.LeftCells != nil {
		slices.SortFunc(edges, func(a, b matching.Edge) int {
			a1, a2, b1, b2 := r.LeftCells[a.Left], r.RightCells[a.Right], r.LeftCells[b.Left], r.RightCells[b.Right]
			return cmp.Or(cmp.Compare(min(a1, a2), min(b1, b2)), cmp.Compare(max(a1, a2), max(b1, b2)))
		})
	}
	return edges
}

// firstPairs takes every edge that it can, in the order given.
func firstPairs(g *matching.Graph, edges []matching.Edge) (pairs []matching.Edge) {
	lefts, rights := g.Size()
	leftTaken, rightTaken := make([]bool, lefts), make([]bool, rights)
	for _, e := range edges {
		if !leftTaken[e.Left] && !rightTaken[e.Right] {
			leftTaken[e.Left], rightTaken[e.Right] = true, true
			pairs = append(pairs, e)
		}
	}
	return pairs
}

// mend follows shortest augmenting paths to a maximum, and gives its size and the longest of them.
func mend(g *matching.Graph, pairs []matching.Edge) (count, longest int) {
	pairs = slices.Clone(pairs)
	for {
		path := sure(sure(matching.FromPairs(g, pairs)).AugmentingPath(context.Background()))
		if path.Len() == 0 {
			return len(pairs), longest
		}
		longest = max(longest, path.Len())
		for i := range path.Len() {
			add := path.At(i).Add
			pairs = append(slices.DeleteFunc(pairs, func(e matching.Edge) bool { return e.Right == add.Right }), add)
		}
	}
}

// smallerSide counts the vertices that have an edge, on the side with fewer of them.
func smallerSide(edges []matching.Edge) int {
	lefts, rights := map[int32]bool{}, map[int32]bool{}
	for _, e := range edges {
		lefts[e.Left], rights[e.Right] = true, true
	}
	return min(len(lefts), len(rights))
}

// firstKnights puts a knight wherever it can, in reading order.
func firstKnights(k *reduce.Knights) (count int) {
	attacked, leaps := slices.Clone(k.Blocked), k.Leaps()
	for i := range attacked {
		if attacked[i] {
			continue
		}
		count++
		from := k.Cell(int32(i))
		for _, leap := range leaps {
			if to := (board.Pos{Row: from.Row + leap.Row, Col: from.Col + leap.Col}); k.Free(to) {
				attacked[to.Row*k.Cols+to.Col] = true
			}
		}
	}
	return count
}

// prefer orders two costs, the better one first.
func prefer(a *reduce.Assignment, x, y int64) int {
	if a.Greatest {
		return cmp.Compare(y, x)
	}
	return cmp.Compare(x, y)
}

// cheapestByRow gives each row in turn the best column that is left.
func cheapestByRow(a *reduce.Assignment) (columns []int32, total int64) {
	taken := make([]bool, a.Size)
	for row := range slices.Chunk(a.Costs, a.Size) {
		pick := none
		for column, cost := range row {
			if !taken[column] && (pick == none || prefer(a, cost, row[pick]) < 0) {
				pick = column
			}
		}
		taken[pick], columns, total = true, append(columns, int32(pick)), total+row[pick]
	}
	return columns, total
}

// cheapestCellFirst takes the best cell whose row and column are free, again and again.
func cheapestCellFirst(a *reduce.Assignment) (total int64) {
	cells := make([]int, len(a.Costs))
	for i := range cells {
		cells[i] = i
	}
	slices.SortFunc(cells, func(i, j int) int { return cmp.Or(prefer(a, a.Costs[i], a.Costs[j]), i-j) })
	rowTaken, columnTaken := make([]bool, a.Size), make([]bool, a.Size)
	for _, cell := range cells {
		if row, column := cell/a.Size, cell%a.Size; !rowTaken[row] && !columnTaken[column] {
			rowTaken[row], columnTaken[column], total = true, true, total+a.Costs[cell]
		}
	}
	return total
}
