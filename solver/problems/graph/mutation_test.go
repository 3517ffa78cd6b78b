package graph

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t,
		mutation.Solution{File: "plain_test.go", Solve: plainGraphByTable, Raw: mutation.Listed, Formats: formats},
		mutation.Solution{File: "plain_test.go", Solve: plainGraphByLists, Raw: mutation.Listed, Formats: formats})
}
