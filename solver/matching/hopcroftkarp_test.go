package matching

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEachPhaseTakesShortestPathsAndLeavesLongerOnes(t *testing.T) {
	rng, most := rand.New(rand.NewPCG(1, 0)), 0
	for range 3000 {
		lefts, rights := 1+rng.IntN(20), 1+rng.IntN(20)
		edges := make([]Edge, rng.IntN(3*lefts))
		for i := range edges {
			edges[i] = Edge{rng.Int32N(int32(lefts)), rng.Int32N(int32(rights))}
		}
		g, err := NewGraph(t.Context(), lefts, rights, edges)
		if err != nil {
			t.Fatal(err)
		}
		phases, count, depth := unmatched(g).HopcroftKarp(), 0, 0
		for _, phase := range phases {
			if _, err := FromPairs(g, slices.Collect(phase.Before.Pairs())); err != nil || phase.Before.Count() != count {
				t.Fatalf("%v: %d pairs after %d paths: %v", edges, phase.Before.Count(), count, err)
			}
			for _, path := range phase.Paths {
				shortest, err := phase.Before.AugmentingPath(t.Context())
				if err != nil || len(path) != shortest.Len() || 2*len(path) != len(phase.Layers) || len(phase.Layers) <= depth {
					t.Fatalf("%v: the path %v in the layers %v, after %d layers: %v", edges, path, phase.Layers, depth, err)
				}
			}
			count, depth = count+len(phase.Paths), len(phase.Layers)
		}
		if best, err := Maximum(t.Context(), g); err != nil || best.Count() != count {
			t.Fatalf("%v: it stops at %d pairs: %v", edges, count, err)
		}
		most = max(most, len(phases))
	}
	if most < 5 {
		t.Errorf("no graph took more than %d phases", most)
	}
}
