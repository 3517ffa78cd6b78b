package knights

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// tests gives the tests of a format that has the same piece as like.
func tests(like Instance, mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return pairs.Tests(&like, pairs.Generators{
		Draw:    pairs.Source.Holes,
		Tiny:    pairs.Source.Tiny,
		Corners: pairs.Source.Corners,
		Hard:    func(s pairs.Source) []pairs.List { return append(s.LargeFields(), s.OpenFields()...) },
		Fixed:   like.fixedFields,
		OnField: true,
	}, search(like), mistakes)
}

// List implements pairs.Instance.
func (k *Instance) List() pairs.List { return pairs.OfField(k.Field) }

// WithList implements pairs.Instance.
func (k *Instance) WithList(l pairs.List) *Instance {
	return &Instance{Field: l.Field(), Giraffes: k.Giraffes}
}

// fixedFields are those on which the first pairs that a search makes for k's piece must be changed.
func (k *Instance) fixedFields(s pairs.Source) (lists []pairs.List) {
	greedyIsRight := func(in *Instance) bool { return pairs.GreedyOnField(in) == judge.Best(in) }
	for _, size := range s.BothWaysUp([2]int{5, 7}, [2]int{5, 8}, [2]int{6, 9}, [2]int{5, 12}, [2]int{7, 10}) {
		l := pairs.List{Rows: 1, Cols: 1}
		for greedyIsRight(k.WithList(l)) {
			l = s.Scattered(size.Rows, size.Cols, size.Rows*size.Cols/(4+s.Below(8)))
		}
		lists = append(lists, l)
	}
	// A search must come back to the first row or column, which takes a field with few free cells.
	return append(lists, pairs.WithTransposes(pairs.Pictured("###.#/####./...##/..#.#/.....", "#..##./.##.##/#.#..#/.##.##/.#.###/.##.#.",
		"...#../....#./.#..../.....#/.#....", "...../...../...../....."))...)
}
