package formats

// The rules of each kind of list.

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

func edgeSet(edges []matching.Edge) map[matching.Edge]bool {
	set := make(map[matching.Edge]bool, len(edges))
	for _, e := range edges {
		set[e] = true
	}
	return set
}

func (f Format) checkPairs(o *output, g *reduce.Graph) {
	left, right := g.Left, g.Right
	if f.answer == pairList {
		left, right = reduce.Side{Size: left.Size}, reduce.Side{Size: right.Size}
		left.First, right.First = f.firsts(left.Size)
	}
	edges, lefts, rights := edgeSet(g.Edges), byName(left), byName(right)
	leftUsed, rightUsed := make([]bool, left.Size), make([]bool, right.Size)
	for count := o.claim(); count > 0; count-- {
		a, b := f.nextPair(o)
		u, isLeft := lefts[graph.NameKey(a)]
		v, isRight := rights[graph.NameKey(b)]
		switch {
		case o.lost:
			return
		case !isLeft || !isRight || !edges[matching.Edge{Left: u, Right: v}]:
			o.broke(message.New("output.no_edge", paste.Shown(a), paste.Shown(b)))
		case leftUsed[u]:
			o.broke(message.New("output.left_twice", paste.Shown(a)))
		case rightUsed[v]:
			o.broke(message.New("output.right_twice", paste.Shown(b)))
		default:
			leftUsed[u], rightUsed[v] = true, true
		}
	}
}

func byName(s reduce.Side) map[string]int32 {
	vertices := make(map[string]int32, s.Size)
	for v := range int32(s.Size) {
		vertices[graph.NameKey(s.Name(v))] = v
	}
	return vertices
}

func (f Format) nextPair(o *output) (left, right string) {
	if f.answer == pairList {
		left, right = o.word(), o.word()
		o.parse(left)
		o.parse(right)
		return left, right
	}
	line := strings.TrimSpace(o.line())
	left, rights, _ := splitPairs(line)
	if len(rights) != 1 {
		o.giveUp(message.New("output.not_pair", paste.Shown(line)))
		return "", ""
	}
	return trimName(left), trimName(rights[0])
}

func checkLines(o *output, m *reduce.Matrix) {
	shot := map[byte][]bool{'r': make([]bool, m.Rows), 'c': make([]bool, m.Cols)}
	for count := o.claim(); count > 0 && !o.lost; count-- {
		word := o.word()
		if len(word) < 2 || shot[word[0]] == nil {
			o.giveUp(message.New("output.not_line", paste.Shown(word)))
		} else if i, ok := o.index(o.parse(word[1:]), 1, len(shot[word[0]])); ok {
			shot[word[0]][i] = true
		}
	}
	rows, cols := shot['r'], shot['c']
	if i := slices.IndexFunc(m.Marked, func(e matching.Edge) bool { return !rows[e.Left] && !cols[e.Right] }); i >= 0 {
		o.broke(message.New("output.missed", m.Marked[i].Left+1, m.Marked[i].Right+1))
	}
}

func (f Format) checkTiles(o *output, d *reduce.Dominoes) {
	count, given := o.claim(), f.cells(shape(d))
	drawn := make([]string, d.Rows)
	for row := range drawn {
		if drawn[row] = o.word(); len(drawn[row]) != d.Cols {
			o.giveUp(message.New("output.row_width", row+1, d.Cols))
			return
		}
	}
	otherHalf := map[byte]struct {
		down, across int
		symbol       byte
	}{'>': {0, 1, '<'}, '<': {0, -1, '>'}, 'v': {1, 0, '^'}, '^': {-1, 0, 'v'}}
	halves := int64(0)
	for i, blocked := range d.Blocked {
		row, col := i/d.Cols, i%d.Cols
		other, isHalf := otherHalf[drawn[row][col]]
		switch r, c := row+other.down, col+other.across; {
		case drawn[row][col] == given[row][col]:
		case blocked || !isHalf:
			o.broke(message.New("output.changed_cell", row+1, col+1, string(given[row][col])))
		case r < 0 || r == d.Rows || c < 0 || c == d.Cols || drawn[r][c] != other.symbol:
			o.broke(message.New("output.half_tile", row+1, col+1))
		default:
			halves++
		}
	}
	if halves/2 != count {
		o.broke(message.New("output.miscounted", count, halves/2))
	}
}

// checkPaths goes by lines, since only they part one path from the next.
func checkPaths(o *output, p *reduce.Paths) {
	arcs, seen, paths := edgeSet(p.Arcs), make([]bool, p.Vertices), int64(0)
	words := strings.Fields(o.line())
	for ; strings.TrimSpace(o.rest) != ""; words, paths = strings.Fields(o.line()), paths+1 {
		from := int32(matching.None)
		for _, word := range words {
			to, ok := o.index(o.parse(word), 1, p.Vertices)
			if ok && seen[to] {
				o.broke(message.New("output.vertex_twice", to+1))
			} else if ok && from != matching.None && !arcs[matching.Edge{Left: from, Right: to}] {
				o.broke(message.New("output.no_arc", from+1, to+1))
			}
			seen[to], from = true, to
		}
	}
	if len(words) != 1 || paths == 0 {
		o.Fault = message.Message{} // A count that came first would pass for a path, and break some rule.
		o.giveUp(message.New("output.count_last"))
		return
	}
	count := o.parse(words[0])
	o.note(words[0])
	if v := slices.Index(seen, false); v >= 0 {
		o.broke(message.New("output.left_out", v+1))
	} else if count != paths {
		o.broke(message.New("output.miscounted", count, paths))
	}
}

func (f Format) checkAssignment(o *output, a *reduce.Assignment) {
	total, sum := o.claim(), int64(0)
	first, _ := f.firsts(a.Size)
	rowUsed, columnUsed := make([]bool, a.Size), make([]bool, a.Size)
	for i := range int32(a.Size) {
		row := i
		if f.answer == cellList {
			row, _ = o.index(o.number(), first, a.Size)
		}
		column, _ := o.index(o.number(), first, a.Size)
		if rowUsed[row] {
			o.broke(message.New("output.row_twice", int(row)+first))
		} else if columnUsed[column] {
			o.broke(message.New("output.column_twice", int(column)+first))
		}
		rowUsed[row], columnUsed[column] = true, true
		sum += a.Costs[int(row)*a.Size+int(column)]
	}
	if sum != total {
		o.broke(message.New("output.wrong_sum", total, sum))
	}
}
