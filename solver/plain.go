package solver

import (
	"context"
	"iter"
	"slices"
)

const none = -1

type edge struct {
	at       Pos
	row, col int
}

// network is a board's graph with a matching on it.
type network struct {
	rows, cols       []Segment
	edges            []edge
	first            []int
	rowEdge, colEdge []int
}

func newNetwork(b *Board, bombs []Pos) *network {
	n := &network{rows: b.Segments(Across), cols: b.Segments(Down)}
	n.rowEdge, n.colEdge = slices.Repeat([]int{none}, len(n.rows)), slices.Repeat([]int{none}, len(n.cols))
	col, held := make([]int, b.rows*b.cols), map[Pos]bool{}
	for _, p := range bombs {
		held[p] = true
	}
	for c, s := range n.cols {
		for i := range s.Length {
			col[s.Cell(i).Row*b.cols+s.Cell(i).Col] = c
		}
	}
	for r, s := range n.rows {
		n.first = append(n.first, len(n.edges))
		for i := range s.Length {
			if p := s.Cell(i); b.At(p) == Empty {
				c := col[p.Row*b.cols+p.Col]
				if held[p] {
					n.rowEdge[r], n.colEdge[c] = len(n.edges), len(n.edges)
				}
				n.edges = append(n.edges, edge{p, r, c})
			}
		}
	}
	n.first = append(n.first, len(n.edges))
	return n
}

func (n *network) bombs() []Pos {
	var out []Pos
	for _, e := range n.rowEdge {
		if e != none {
			out = append(out, n.edges[e].at)
		}
	}
	return out
}

func (n *network) moves(path []int) []Move {
	var moves []Move
	for _, e := range path {
		m := Move{Add: n.edges[e].at}
		if out := n.colEdge[n.edges[e].col]; out != none {
			m.Out, m.Pushes = n.edges[out].at, true
		}
		moves = append(moves, m)
	}
	return moves
}

func (n *network) augment(r int) (tried []Pos, moves []Move) {
	seen := make([]bool, len(n.cols))
	rows, path := []int{r}, []int{n.first[r] - 1}
	for len(path) > 0 {
		top := len(path) - 1
		if path[top]++; path[top] == n.first[rows[top]+1] {
			rows, path = rows[:top], path[:top]
			continue
		}
		e := n.edges[path[top]]
		if seen[e.col] {
			continue
		}
		seen[e.col], tried = true, append(tried, e.at)
		if n.colEdge[e.col] == none {
			moves = n.moves(path)
			for _, i := range path {
				n.rowEdge[n.edges[i].row], n.colEdge[n.edges[i].col] = i, i
			}
			break
		}
		next := n.edges[n.colEdge[e.col]].row
		rows, path = append(rows, next), append(path, n.first[next]-1)
	}
	return tried, moves
}

// reach searches from every free row segment. via holds the edge into each column segment reached.
func (n *network) reach() (via []int, free int) {
	via = slices.Repeat([]int{none}, len(n.cols))
	var queue []int
	for r, e := range n.rowEdge {
		if e == none {
			queue = append(queue, r)
		}
	}
	for i := 0; i < len(queue); i++ {
		for e := n.first[queue[i]]; e < n.first[queue[i]+1]; e++ {
			if c := n.edges[e].col; via[c] == none {
				if via[c] = e; n.colEdge[c] == none {
					return via, c
				}
				queue = append(queue, n.edges[n.colEdge[c]].row)
			}
		}
	}
	return via, none
}

// Solution is an optimal placement.
type Solution struct {
	board *Board
	bombs []Pos
}

// Solve finds an optimal placement. It returns ctx's error if that ends first.
func Solve(ctx context.Context, b *Board) (*Solution, error) {
	n := newNetwork(b, nil)
	for r := range n.rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n.augment(r)
	}
	return &Solution{b, n.bombs()}, nil
}

// Count is the most bombs that the board takes.
func (s *Solution) Count() int { return len(s.bombs) }

// Bombs lists the placement in reading order.
func (s *Solution) Bombs() []Pos { return slices.Clone(s.bombs) }

// Cover gives Count segments that hold every empty cell between them, row segments first.
func (s *Solution) Cover(ctx context.Context) ([]Segment, error) {
	n := newNetwork(s.board, s.bombs)
	via, _ := n.reach()
	var cover []Segment
	for r, e := range n.rowEdge {
		if e != none && via[n.edges[e].col] == none {
			cover = append(cover, n.rows[r])
		}
	}
	for c, e := range via {
		if e != none {
			cover = append(cover, n.cols[c])
		}
	}
	return cover, ctx.Err()
}

// Class says in how many optimal placements a cell holds a bomb.
type Class uint8

// The classes. A stone is Never.
const (
	Never Class = iota
	Sometimes
	Always
)

// Classes gives the class of every cell, in reading order.
func (s *Solution) Classes(ctx context.Context) ([]Class, error) {
	b := s.board
	classes := make([]Class, b.rows*b.cols)
	count := func(cells []byte) int {
		other, err := Solve(context.WithoutCancel(ctx), &Board{b.rows, b.cols, cells})
		if err != nil {
			return 0
		}
		return other.Count()
	}
	for _, e := range newNetwork(b, nil).edges {
		at, cells := e.at.Row*b.cols+e.at.Col, b.Cells()
		cells[at] = byte(Soft)
		if count(cells) < s.Count() {
			classes[at] = Always
			continue
		}
		for _, dir := range []Dir{Across, Down} {
			seg, _ := b.SegmentAt(e.at, dir)
			for i := range seg.Length {
				cells[seg.Cell(i).Row*b.cols+seg.Cell(i).Col] = byte(Soft)
			}
		}
		if count(cells) == s.Count()-1 {
			classes[at] = Sometimes
		}
	}
	return classes, ctx.Err()
}

// Move is one link of an augmenting path: a bomb is added, and may push out the
// bomb in its column segment. The next move refills that bomb's row segment.
type Move struct {
	Add    Pos
	Out    Pos  // set only if Pushes
	Pushes bool // false on a path's last move, which gains the bomb
}

// Improve gives the fewest moves that add one bomb to a legal placement, or none
// if it is optimal. An illegal placement gives its *Fault.
func Improve(ctx context.Context, b *Board, bombs []Pos) ([]Move, error) {
	if fault := Check(b, bombs); fault != nil {
		return nil, fault
	}
	n := newNetwork(b, bombs)
	via, c := n.reach()
	var path []int
	for c != none {
		path = append(path, via[c])
		e := n.rowEdge[n.edges[via[c]].row]
		if c = none; e != none {
			c = n.edges[e].col
		}
	}
	slices.Reverse(path)
	return n.moves(path), ctx.Err()
}

// Step is one row segment's turn in the textbook augmenting-path algorithm.
type Step struct {
	Segment Segment // the row segment whose turn it is
	Held    bool    // it had a bomb already, so there was no search
	Tried   []Pos   // the cells that the search tried, in order
	Moves   []Move  // the path that it found, if any
	Bombs   []Pos   // the placement afterwards, in reading order
}

// Steps runs the textbook algorithm from a legal placement, which may be empty:
// row segments in reading order, their cells from left to right, depth first.
// An illegal placement gives its *Fault.
func Steps(b *Board, start []Pos) (iter.Seq[Step], error) {
	if fault := Check(b, start); fault != nil {
		return nil, fault
	}
	return func(yield func(Step) bool) {
		n := newNetwork(b, start)
		for r, s := range n.rows {
			step := Step{Segment: s, Held: n.rowEdge[r] != none}
			if !step.Held {
				step.Tried, step.Moves = n.augment(r)
			}
			if step.Bombs = n.bombs(); !yield(step) {
				return
			}
		}
	}, nil
}
