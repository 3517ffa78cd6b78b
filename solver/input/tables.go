package input

import (
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/table"
)

// PuzzlesIn gives the puzzles that matching a table would solve, whatever its seats.
func PuzzlesIn(t *table.Table) (puzzles []*play.Puzzle) {
	for _, p := range problems.All {
		if p.OfTable == nil {
			continue
		}
		if in := p.OfTable(t); in != nil {
			puzzles = append(puzzles, play.Bare(in))
		}
	}
	return puzzles
}
