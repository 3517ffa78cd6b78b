package dominoes

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// tests gives the tests of a format that asks for the same number as like.
func tests(like Instance, mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return pairs.Tests(&like, generators, search(like), mistakes)
}

var generators = pairs.Generators{
	Draw: pairs.Source.Holes, Tiny: pairs.Source.Tiny, Corners: pairs.Source.Corners, Hard: hardFields, Fixed: fixedFields, OnField: true,
}

// List implements pairs.Instance.
func (d *Instance) List() pairs.List { return pairs.OfField(d.Field) }

// WithList implements pairs.Instance.
func (d *Instance) WithList(l pairs.List) *Instance {
	return &Instance{Field: l.Field(), Overlap: d.Overlap}
}

func hardFields(s pairs.Source) []pairs.List {
	lists := s.LargeFields()
	// One winding corridor gives the deepest search.
	corridor := pairs.List{Rows: s.Rows, Cols: s.Cols}
	for row := 1; row < s.Rows; row += 2 {
		for col := range s.Cols - 1 {
			corridor.Pairs = append(corridor.Pairs, pairs.Pair(row, col+row/2%2))
		}
	}
	if corridor.Within(s.Bounds) {
		lists = append(lists, corridor)
	}
	return append(lists, s.OpenFields()...)
}

func fixedFields(s pairs.Source) (lists []pairs.List) {
	for _, size := range s.BothWaysUp([2]int{2, 5}, [2]int{3, 8}, [2]int{4, 7}, [2]int{5, 10}, [2]int{6, 9}) {
		lists = append(lists, tileable(s, size.Rows, size.Cols))
	}
	for _, size := range s.BothWaysUp([2]int{3, 7}, [2]int{4, 5}) {
		lists = append(lists, s.Scattered(size.Rows, size.Cols, size.Rows))
	}
	// One domino fits only over the edge, and the others only if a search comes back to the last cell.
	return append(lists, pairs.WithTransposes(pairs.Pictured("./#/././.", "../.#/../#./..", "#./../../#./..", "../.#"))...)
}

// tileable can be covered whole, corners included, so a single domino that is missed shows.
func tileable(s pairs.Source, rows, cols int) pairs.List {
	corners := []int{0, cols - 1, (rows - 1) * cols, rows*cols - 1}
	for {
		l := s.Scattered(rows, cols, rows*cols%2+2*s.Below(2+rows*cols/12))
		d := &Instance{Field: l.Field()}
		if 2*pairs.Matched(d) == d.FreeCells() && !slices.ContainsFunc(corners, func(i int) bool { return d.Blocked[i] }) {
			return l
		}
	}
}

// yesOrNoTests are for a format that asks whether the field can be covered whole,
// where chance alone would nearly always say no.
func yesOrNoTests(mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	g := generators
	g.Draw, g.Tiny = nearlyTileable, pairs.HalfOfTiny(nearlyTileable)
	g.Hard = func(s pairs.Source) (lists []pairs.List) {
		for range 6 {
			lists = append(lists, nearlyTileable(s, s.Rows, s.Cols))
		}
		return append(lists, hardFields(s)...)
	}
	return pairs.Tests(&Instance{}, g, search(Instance{}), mistakes)
}

// nearlyTileable frees the cells of random dominoes, and half the time spoils that in a way that no counting shows.
func nearlyTileable(s pairs.Source, rows, cols int) pairs.List {
	spoil := s.Below(2) == 0
	f := pairs.RandomField(s.Stream, rows, cols, 100)
	for _, i := range s.Order(rows * cols) {
		p := f.Cell(i)
		if q := beside(p)[s.Below(2)]; q.Row < rows && q.Col < cols && !f.Free(p) && !f.Free(q) {
			f.Blocked[i], f.Blocked[f.Index(q)] = false, false
		}
	}
	for colour := 0; spoil && colour < 2; colour++ {
		order := s.Order(rows * cols)
		ofColour := func(p grid.Pos) bool { return f.Free(p) && (p.Row+p.Col)%2 == colour }
		if at := slices.IndexFunc(order, func(i int32) bool { return ofColour(f.Cell(i)) }); at >= 0 {
			f.Blocked[order[at]] = true
		}
	}
	return s.Mixed(pairs.OfField(f))
}
