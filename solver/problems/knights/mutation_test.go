package knights

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainKnights, Raw: mutation.Listed, Formats: formats})
}
