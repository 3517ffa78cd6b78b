package course

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// If one draw in a hundred suits, all of maxDraws fail for fewer than one student in a hundred million.
func TestExamplesAreFoundInFewDraws(t *testing.T) {
	const wanted, drawsEach = 5, 100
	seen := map[[3]string]bool{}
	for _, l := range lessons() {
		for _, s := range slices.Concat(l.Steps, l.Check) {
			s.source = cmp.Or(s.source, l.source)
			key := [3]string{s.Problem, s.Example, s.Build}
			if s.Example == "" || seen[key] {
				continue
			}
			seen[key] = true
			maker, draws := problems.Name(s.Problem).Problem().Examples[s.Example], 0
			for found := 0; found < wanted && draws <= 10*wanted*drawsEach; draws++ {
				e, err := maker(t.Context(), int64(draws))
				if !errors.Is(err, problem.ErrUnsuitable) {
					if must(t, err); s.suits(e) {
						found++
					}
				}
			}
			if draws > wanted*drawsEach {
				t.Errorf("%v suits one draw in %d", key, draws/wanted)
			}
		}
	}
}
