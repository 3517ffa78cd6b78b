package pairs

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// GradedGraphs finds bipartite graphs of which neither side is a smallest cover.
var GradedGraphs = graded.Search[List]{
	Sizes: [...]problem.Size{{Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}, {Rows: 9, Cols: 9}, {Rows: 12, Cols: 12}},
	Draw:  aroundCover,
	Grade: func(l List) graded.Difficulty {
		d, _ := Grade(graded.Must(reduction.Plain(context.Background(), l.Rows, l.Cols, l.Pairs)))
		return d
	},
}

// GradedLike is GradedGraphs for instances that ask like's question.
func GradedLike[I Instance[I]](like I) graded.Search[I] {
	return graded.Search[I]{Sizes: GradedGraphs.Sizes, Grade: Difficulty[I], Effort: Effort[I], Draw: func(random seeded.Stream, level problem.Level, size problem.Size) I {
		return like.WithList(aroundCover(random, level, size))
	}}
}

// aroundCover picks a cover that is smaller than either side, and draws only edges that touch it.
func aroundCover(random seeded.Stream, level problem.Level, size problem.Size) List {
	lefts, rights := size.Rows, size.Cols
	cover := min(lefts, rights) - 1
	coverLefts := 1 + random.Below(cover-1)
	coverRights := cover - coverLefts
	if level >= problem.Hard {
		return unforced(random, size)
	}
	var edges []matching.Edge
	for left := coverLefts; left < lefts; left++ {
		edges = append(edges, Pair(left, random.Below(coverRights)))
	}
	for right := coverRights; right < rights; right++ {
		edges = append(edges, Pair(random.Below(coverLefts), right))
	}
	for left := range coverLefts {
		edges = append(edges, Pair(left, random.Below(rights)))
	}
	for right := range coverRights {
		edges = append(edges, Pair(random.Below(lefts), right))
	}
	for range int(level) * cover / 4 {
		if left, right := random.Below(lefts), random.Below(rights); left < coverLefts || right < coverRights {
			edges = append(edges, Pair(left, right))
		}
	}
	return List{lefts, rights, Distinct(Renumbered(edges, random.Order(lefts), random.Order(rights)))}
}

// unforced is aroundCover with two edges at nearly every vertex, so that hardly a move is forced. The cover's
// vertices on a side form a chain, with a vertex of the other side between each two, which makes long paths.
func unforced(random seeded.Stream, size problem.Size) List {
	lefts, rights := size.Rows, size.Cols
	cover := min(lefts, rights) - 1
	coverLefts := 1 + cover/5 + random.Below(cover-1-2*(cover/5))
	coverRights := cover - coverLefts
	ends := func(i, among int) [2]int {
		if i+1 < among {
			return [2]int{i, i + 1}
		}
		first := random.Below(among)
		return [2]int{first, (first + 1 + random.Below(max(among-1, 1))) % among}
	}
	var edges []matching.Edge
	for i := range lefts - coverLefts {
		for _, right := range ends(i, coverRights) {
			edges = append(edges, Pair(coverLefts+i, right))
		}
	}
	for i := range rights - coverRights {
		for _, left := range ends(i, coverLefts) {
			edges = append(edges, Pair(left, coverRights+i))
		}
	}
	for range 1 + cover/3 {
		edges = append(edges, Pair(random.Below(coverLefts), random.Below(coverRights)))
	}
	return List{lefts, rights, Distinct(Renumbered(edges, random.Order(lefts), random.Order(rights)))}
}
