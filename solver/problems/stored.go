package problems

import (
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Open undoes Puzzle.Saved.
func Open(saved problem.Saved) (*play.Puzzle, error) { return play.Open(Of(saved.ID).Problem(), saved) }

// IDs names puzzles as they are stored, with spaces between.
func IDs(puzzles []*play.Puzzle) string {
	ids := make([]string, len(puzzles))
	for i, p := range puzzles {
		ids[i] = p.ID()
	}
	return strings.Join(ids, " ")
}

// Puzzles undoes IDs.
func Puzzles(ids string) (puzzles []*play.Puzzle, err error) {
	for id := range strings.FieldsSeq(ids) {
		p, err := Open(problem.Saved{ID: id})
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// Task loads a stored round's task.
func Task(ids string, r play.Record) (play.Task, error) {
	puzzles, err := Puzzles(ids)
	if err != nil {
		return nil, err
	}
	kind, found := play.KindNamed(Of(ids).Problem(), r.Kind)
	if !found {
		return nil, fmt.Errorf("no round is of kind %q", r.Kind)
	}
	return kind.Load(puzzles, r)
}
