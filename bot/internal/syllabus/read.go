// Package syllabus reads the puzzles of a text.
package syllabus

import (
	"context"
	"iter"

	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Read is input.Puzzles, by a format's name.
func Read(ctx context.Context, text []byte, format string) iter.Seq2[*play.Puzzle, error] {
	f, _ := problems.FindFormat(format)
	return input.Puzzles(ctx, text, f, nil)
}
