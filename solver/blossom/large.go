package blossom

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/karpsipser"
)

// smallGraph is the most vertices for which every pair comes from a search, as in [Matching.Steps].
const smallGraph = 1000

// Guess adds the pairs of a large graph that need no search, and so leaves little for [Matching.Maximise].
// Call it before any search.
func (m *Matching) Guess(ctx context.Context) error {
	if len(m.Mate) <= smallGraph {
		return nil
	}
	return karpsipser.Extend(ctx, m.neighbours, m.Mate)
}
