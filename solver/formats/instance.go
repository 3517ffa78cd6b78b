package formats

import (
	"errors"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// sizes is what a case's header says.
type sizes struct{ rows, cols, pairs, line int }

// instance reads one case.
func (r *reader) instance() (reduce.Instance, error) {
	if r.body == costs && r.lacksSide() {
		return nil, fault(r.line, "formats.costs_side", r.Name)
	}
	s, err := r.sizes()
	if err != nil {
		return nil, err
	} else if r.body == costs {
		return r.assignment(s)
	}
	list := &edgeList{most: r.limits.Edges}
	left, right := r.firsts(s.rows)
	if list.left, list.right = (span{left, s.rows}), (span{right, s.cols}); r.ColumnFirst {
		list.left, list.right = list.right, list.left
	}
	if r.Problem == Paths {
		list.runs = []run{{}}
	}
	switch r.body {
	case countedPairs:
		err = r.countedPairs(s, list)
	case endedPairs:
		err = r.endedPairs(list)
	case lists:
		err = r.lists(s, list)
	default:
		err = r.eachRow(s, "formats.row_cells", func(row int) error {
			return r.row(s.cols, r.body == spacedGrid, func(column int) {
				list.edges = append(list.edges, matching.Edge{Left: int32(row), Right: int32(column)})
			})
		})
	}
	if err != nil {
		return nil, err
	}
	return r.build(s, list)
}

func (r *reader) build(s sizes, list *edgeList) (reduce.Instance, error) {
	switch r.Problem {
	case Graph:
		return &reduce.Graph{Left: reduce.Side{Size: s.rows, First: list.left.first}, Right: reduce.Side{Size: s.cols, First: list.right.first}, Edges: list.edges}, nil
	case Matrix:
		return &reduce.Matrix{Rows: s.rows, Cols: s.cols, Marked: list.edges}, nil
	case Paths:
		p := &reduce.Paths{Vertices: s.rows, Arcs: list.edges, Overlap: r.Overlap, MaxEdges: r.limits.Edges}
		arc, err := p.Cycle(r.ctx)
		if err == nil && arc >= 0 {
			err = fault(list.lineOf(arc), "formats.cycle", p.Arcs[arc].Left+1, p.Arcs[arc].Right+1)
		}
		return p, err
	}
	field := reduce.Field{Rows: s.rows, Cols: s.cols, Blocked: make([]bool, s.rows*s.cols)}
	for _, cell := range list.edges {
		if r.ColumnFirst {
			cell.Left, cell.Right = cell.Right, cell.Left
		}
		field.Blocked[int(cell.Left)*s.cols+int(cell.Right)] = true
	}
	if r.Problem == Knights {
		return &reduce.Knights{Field: field, Giraffes: r.Giraffes}, nil
	}
	return &reduce.Dominoes{Field: field, Overlap: r.Overlap}, nil
}

// sizes reads a header, and holds it to the limits.
func (r *reader) sizes() (s sizes, _ error) {
	var buffer [3]int64
	for letters := range strings.SplitSeq(r.header, "/") {
		numbers := buffer[:len(letters)]
		bare := r.load() && !strings.Contains(digits, string(r.rest[:1])) && strings.Contains(r.Format.symbols, string(r.rest[:1])) // a row stands here
		if err := r.numbers(numbers); bare || errors.Is(err, errShort) || errors.Is(err, errEnded) {
			return s, fault(r.line, "formats.header", r.Name, r.headerShape())
		} else if err != nil {
			return s, err
		}
		for i, n := range numbers {
			switch letters[i] {
			case 'r':
				s.rows = int(n)
			case 'c':
				s.cols = int(n)
			case 'n':
				s.rows, s.cols = int(n), int(n)
			case 't':
				s.cols = int(n) - s.rows
			case 'k':
				s.pairs = int(n)
			}
		}
	}
	s.line = r.line
	least := 1
	if r.body == lists {
		least = 0
	}
	if s.rows < least || s.cols < least || s.pairs < 0 {
		return s, fault(s.line, "formats.header_small", r.Name, r.headerShape())
	} else if r.body == spacedGrid && s.rows > r.limits.Edges/s.cols {
		return s, tooLarge(s.line, "formats.many_cells", message.Count(s.rows), message.Count(s.cols), message.Count(r.limits.Edges))
	}
	if err := r.limits.check(r.Problem, s); err != nil {
		return s, err
	}
	return s, r.budget.check(s.size(r.Problem))
}

// headerShape shows the header as statements do.
func (f Format) headerShape() string {
	return strings.TrimSpace(strings.NewReplacer("r", "n ", "c", "m ", "n", "n ", "t", "n+m ", "k", "k ", "/", "").Replace(f.header))
}

func (l Limits) check(problem string, s sizes) error {
	switch side := max(s.rows, s.cols); {
	case problem == Assignment && side > l.Side:
		return tooLarge(s.line, "formats.large_side", message.Count(side), message.Count(l.Side))
	case (problem == Dominoes || problem == Knights) && s.rows > l.Vertices/max(s.cols, 1):
		return tooLarge(s.line, "formats.many_cells", message.Count(s.rows), message.Count(s.cols), message.Count(l.Vertices))
	case side > l.Vertices:
		return tooLarge(s.line, "formats.large_side", message.Count(side), message.Count(l.Vertices))
	case s.pairs > l.Edges:
		return tooLarge(s.line, "formats.many_pairs", message.Count(l.Edges))
	}
	return nil
}

func (r *reader) countedPairs(s sizes, list *edgeList) error {
	for list.most, list.exact = s.pairs, true; len(list.edges) < s.pairs; {
		if err := list.addPair(&r.lines); errors.Is(err, errEnded) {
			return fault(s.line, "formats.few_pairs", message.Count(s.pairs), message.Count(len(list.edges)))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// endedPairs forgives a missing "-1 -1" only where the text ends, and the format was asked
// for: without it, any list that was cut short would fit.
func (r *reader) endedPairs(list *edgeList) error {
	for r.load() {
		if r.closes("-1") {
			return nil
		} else if err := list.addPair(&r.lines); err != nil {
			return err
		}
	}
	if r.manner != named {
		return ErrNoData
	}
	return r.failure()
}

func (r *reader) lists(s sizes, list *edgeList) error {
	return r.eachRow(s, "formats.row_list", func(row int) error {
		var count [1]int64
		err := r.numbers(count[:])
		if count[0] < 0 {
			return errShort
		}
		for i := int64(0); i < count[0] && err == nil; i++ {
			var right int64
			if right, err = r.take(); err == nil && (right < 1 || right > int64(s.cols)) {
				err = fault(r.line, "formats.neighbour_range", right, s.cols)
			} else if err == nil {
				err = list.add(r.line, int64(row+1), right)
			}
		}
		return err
	})
}

func (r *reader) assignment(s sizes) (reduce.Instance, error) {
	a := &reduce.Assignment{Size: s.rows, Greatest: r.Greatest}
	row := make([]int64, s.cols)
	return a, r.eachRow(s, "formats.row_numbers", func(i int) error {
		if i == 1 { // the header has proved true so far
			a.Costs = append(make([]int64, 0, s.rows*s.cols), a.Costs...)
		}
		err := r.numbers(row)
		a.Costs = append(a.Costs, row...)
		return err
	})
}

// eachRow reads the rows that a header announces, and words a row of the wrong length as misfit says.
func (r *reader) eachRow(s sizes, misfit string, read func(row int) error) error {
	for row := range s.rows {
		ownLine := r.load() && r.fresh
		switch err := read(row); {
		case errors.Is(err, errEnded):
			return fault(s.line, "formats.few_rows", message.Count(s.rows), message.Count(row))
		case errors.Is(err, errShort), err == nil && ownLine && len(r.rest) > 0:
			return fault(r.line, misfit, s.cols, row+1)
		case err != nil:
			return err
		}
	}
	return nil
}
