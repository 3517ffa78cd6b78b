package bombs

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// matrixTests are those of a bipartite graph, since each marked cell is an edge.
func matrixTests(story Story, g pairs.Generators, mistakes ...judge.Mistake[*Matrix]) judge.Tests[*Matrix] {
	like := &Matrix{Story: story}
	return pairs.Tests(like, g, pairs.GradedLike(like), mistakes)
}

// List implements pairs.Instance.
func (m *Matrix) List() pairs.List { return pairs.List{Rows: m.Rows, Cols: m.Cols, Pairs: m.Marked} }

// WithList implements pairs.Instance.
func (m *Matrix) WithList(l pairs.List) *Matrix {
	return &Matrix{Rows: l.Rows, Cols: l.Cols, Marked: l.Pairs, Story: m.Story}
}
