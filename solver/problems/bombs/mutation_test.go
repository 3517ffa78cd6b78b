package bombs

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	byTopic := map[string][]*problem.Format{}
	for _, f := range formats {
		byTopic[f.Topic] = append(byTopic[f.Topic], f)
	}
	mutation.Test(t,
		mutation.Solution{File: "plain_test.go", Solve: plainBombs, Raw: rawCells, Formats: byTopic[""], ValuesOnly: true},
		mutation.Solution{File: "plain_matrix_test.go", Solve: plainMatrixByTable, Raw: mutation.Listed, Formats: byTopic[matrixTopic]},
		mutation.Solution{File: "plain_matrix_test.go", Solve: plainMatrixByLists, Raw: mutation.Listed, Formats: byTopic[matrixTopic]})
}

func rawCells(in problem.Instance) (raw mutation.Raw) {
	b := boardFor(in)
	raw.Rows, raw.Cols = b.Rows(), b.Cols()
	for _, cell := range b.Cells() {
		raw.Numbers = append(raw.Numbers, int(cell))
	}
	return raw
}
