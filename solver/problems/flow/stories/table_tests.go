package stories

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// The tests of the two stories that are given as rows of numbers.

func drawNumbers(s seeded.Stream, count, least, most int) []int64 {
	numbers := make([]int64, count)
	for i := range numbers {
		numbers[i] = int64(least + s.Below(most-least+1))
	}
	return numbers
}

func within(numbers []int64, b problem.Bounds) bool {
	return len(numbers) > 0 && slices.Min(numbers) >= b.MinCost && slices.Max(numbers) <= b.MaxCost
}

// lowered gives copies with one number a half or one less.
func lowered(numbers []int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for i, n := range numbers {
			for _, less := range [...]int64{n / 2, n - 1} {
				if n > 1 && !yield(slices.Replace(slices.Clone(numbers), i, i+1, less)) {
					return
				}
			}
		}
	}
}

func dinnerTests(mistakes ...judge.Mistake[*Dinner]) judge.Tests[*Dinner] {
	draw := func(s judge.Source, side int, _ judge.Feature) *Dinner {
		groups, tables := s.Sides(side)
		return tightDinner(s.Stream, groups, tables, s.Below(3))
	}
	tiny := func(s judge.Source) *Dinner { return tightDinner(s.Stream, 1+s.Below(5), 1+s.Below(5), s.Below(3)) }
	return judge.Tests[*Dinner]{
		Seeded: judge.Generators[*Dinner]{Draw: draw, Corners: dinnerCorners, Hard: hardDinners}.Generate,
		Fixed: func(t *judge.TestSet[*Dinner]) {
			for _, size := range [...][2]int{{1, 3}, {3, 1}, {2, 2}, {2, 5}, {5, 2}, {4, 4}, {3, 8}, {8, 3}, {9, 12}, {12, 9}} {
				t.Add(tightDinner(t.Stream, size[0], size[1], 0))
				t.Add(tightDinner(t.Stream, size[0], size[1], 2))
			}
			for range 16 {
				t.Add(tiny(t.Source))
			}
		},
		Tiny:       tiny,
		Random:     levels(problem.Size{Rows: 3, Cols: 3}, func(s seeded.Stream, size problem.Size) *Dinner { return tightDinner(s, size.Rows, size.Cols, 0) }, greedySeating),
		Allowed:    (*Dinner).allowed,
		Size:       func(d *Dinner) problem.Size { return problem.Size{Rows: len(d.Groups), Cols: len(d.Tables)} },
		Smaller:    (*Dinner).smaller,
		Mistakes:   mistakes,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(d *Dinner) bool { return max(len(d.Groups), len(d.Tables)) > judge.SmallSide })),
	}
}

// tightDinner takes its sizes from a seating that fills every seat. If there are moves, large groups meet at
// large tables, and each move gives a person or a seat to a larger group or table, which may make it impossible.
func tightDinner(s seeded.Stream, groups, tables, moves int) *Dinner {
	d := &Dinner{make([]int64, groups), make([]int64, tables)}
	for group := range groups {
		for table := range tables {
			sits := group*tables+table*groups < groups*tables+s.Below(groups+tables)
			if moves == 0 {
				sits = s.Below(3) > 0
			}
			if sits || table == group%tables || group == table%groups {
				d.Groups[group]++
				d.Tables[table]++
			}
		}
	}
	for range moves {
		sizes := [...][]int64{d.Groups, d.Tables}[s.Below(2)]
		from := s.Below(len(sizes))
		if sizes[from] > 1 && from > 0 {
			sizes[from]--
		}
		sizes[s.Below(max(from, 1))]++
	}
	seeded.Shuffle(s, d.Groups)
	seeded.Shuffle(s, d.Tables)
	return d
}

func dinnerCorners(judge.Source) []*Dinner {
	return []*Dinner{{[]int64{1}, []int64{1}}, {[]int64{2}, []int64{5}}, {[]int64{1, 1}, []int64{1}}, {[]int64{1, 2}, []int64{1000, 1000}}}
}

func hardDinners(s judge.Source) []*Dinner {
	m, n, most := s.Rows, s.Cols, int(s.MaxCost)
	return []*Dinner{
		tightDinner(s.Stream, m, n, 0), tightDinner(s.Stream, m, n, 9),
		{drawNumbers(s.Stream, m, 1, n/2), drawNumbers(s.Stream, n, 1, m)},
		{drawNumbers(s.Stream, m, n, n), drawNumbers(s.Stream, n, m, most)},
		{drawNumbers(s.Stream, m, 1, most), drawNumbers(s.Stream, n, 1, most)},
	}
}

func (d *Dinner) allowed(b problem.Bounds) bool {
	return len(d.Groups) <= b.Rows && len(d.Tables) <= b.Cols && within(d.Groups, b) && within(d.Tables, b)
}

// smaller takes out groups and tables, and then people and seats.
func (d *Dinner) smaller(problem.Bounds) iter.Seq[*Dinner] {
	return func(yield func(*Dinner) bool) {
		for c := range pairs.Cuts(len(d.Groups), len(d.Tables)) {
			if !yield(&Dinner{judge.Without(d.Groups, c.Rows), judge.Without(d.Tables, c.Cols)}) {
				return
			}
		}
		for groups := range lowered(d.Groups) {
			if !yield(&Dinner{groups, d.Tables}) {
				return
			}
		}
		for tables := range lowered(d.Tables) {
			if !yield(&Dinner{d.Groups, tables}) {
				return
			}
		}
	}
}

func gridTests(mistakes ...judge.Mistake[*Grid]) judge.Tests[*Grid] {
	draw := func(s judge.Source, side int, _ judge.Feature) *Grid {
		rows, cols := s.Sides(side)
		return drawGrid(s.Stream, rows, cols, 1, 5*side)
	}
	return judge.Tests[*Grid]{
		Seeded: judge.Generators[*Grid]{Draw: draw, Corners: gridCorners, Hard: hardGrids}.Generate,
		Fixed: func(t *judge.TestSet[*Grid]) {
			for _, size := range [...][2]int{{1, 2}, {1, 5}, {2, 2}, {2, 3}, {2, 5}, {3, 3}, {3, 4}, {4, 7}, {6, 8}} {
				t.Add(drawGrid(t.Stream, size[0], size[1], 1, 30))
				t.Add(drawGrid(t.Stream, size[1], size[0], 1, 30))
			}
		},
		Tiny:   func(s judge.Source) *Grid { return drawGrid(s.Stream, 1+s.Below(4), 1+s.Below(4), 1, 9) },
		Random: levels(problem.Size{Rows: 3, Cols: 3}, func(s seeded.Stream, size problem.Size) *Grid { return drawGrid(s, size.Rows, size.Cols, 1, 9) }, largestFirst, oneColour),
		Allowed: func(g *Grid, b problem.Bounds) bool {
			return g.Rows <= b.Rows && g.Cols <= b.Cols && within(g.Numbers, b)
		},
		Size:       func(g *Grid) problem.Size { return problem.Size{Rows: g.Rows, Cols: g.Cols} },
		Smaller:    (*Grid).smaller,
		Mistakes:   mistakes,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(g *Grid) bool { return len(g.Numbers) > 10*judge.SmallSide })),
	}
}

func drawGrid(s seeded.Stream, rows, cols, least, most int) *Grid {
	return &Grid{rows, cols, drawNumbers(s, rows*cols, least, most)}
}

func gridCorners(s judge.Source) []*Grid {
	most := int(s.MaxCost)
	return []*Grid{{1, 1, []int64{s.MaxCost}}, {1, 4, []int64{2, 1, 1, 2}}, drawGrid(s.Stream, 1, s.Cols, 1, most), drawGrid(s.Stream, s.Rows, 1, 1, most)}
}

// hardGrids end with numbers that are nearly equal, which give the longest augmenting paths.
func hardGrids(s judge.Source) []*Grid {
	most := int(s.MaxCost)
	return []*Grid{
		drawGrid(s.Stream, s.Rows, s.Cols, 1, most), drawGrid(s.Stream, s.Rows, s.Cols, most, most),
		drawGrid(s.Stream, s.Rows-1, s.Cols, 1, 3), drawGrid(s.Stream, s.Rows, s.Cols, most/2, most),
	}
}

// smaller takes out rows and columns, and then lowers numbers.
func (g *Grid) smaller(problem.Bounds) iter.Seq[*Grid] {
	return func(yield func(*Grid) bool) {
		for c := range pairs.Cuts(g.Rows, g.Cols) {
			if !yield(&Grid{g.Rows - c.Rows.Length, g.Cols - c.Cols.Length, pairs.CellsWithout(c, g.Numbers, g.Cols)}) {
				return
			}
		}
		for numbers := range lowered(g.Numbers) {
			if !yield(&Grid{g.Rows, g.Cols, numbers}) {
				return
			}
		}
	}
}
