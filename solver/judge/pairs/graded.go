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
	Sizes: [...]problem.Size{{Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}, {Rows: 9, Cols: 9}},
	Draw:  aroundCover,
	Grade: func(l List) graded.Difficulty {
		d, _ := Grade(graded.Must(reduction.Plain(context.Background(), l.Rows, l.Cols, l.Pairs)))
		return d
	},
}

// GradedLike is GradedGraphs for instances that ask like's question.
func GradedLike[I Instance[I]](like I) graded.Search[I] {
	return graded.Search[I]{Sizes: GradedGraphs.Sizes, Grade: Difficulty[I], Draw: func(random seeded.Stream, level problem.Level, size problem.Size) I {
		return like.WithList(aroundCover(random, level, size))
	}}
}

// aroundCover picks a cover that is smaller than either side, and draws only edges that touch it.
func aroundCover(random seeded.Stream, level problem.Level, size problem.Size) List {
	lefts, rights := size.Rows, size.Cols
	cover := min(lefts, rights) - 1
	coverLefts := 1 + random.Below(cover-1)
	coverRights := cover - coverLefts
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
