// Package syllabus lists the problems, and finds the one that a text, an id or a
// stored round belongs to.
package syllabus

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
)

// Name is a problem's name. It starts the ids of its puzzles, but for the first problem's.
type Name string

type entry struct {
	name Name
	problem.Problem
}

// The first problem is meant wherever none is named.
var problems = []entry{{"bombs", bombs.Problem{}}}

func find(match func(entry) bool) problem.Problem {
	return problems[max(slices.IndexFunc(problems, match), 0)].Problem
}

// Problem gives the problem of that name.
func (n Name) Problem() problem.Problem { return find(func(e entry) bool { return e.name == n }) }

func owner(id string) problem.Problem {
	name, _, _ := strings.Cut(id, "-")
	return Name(name).Problem()
}

// Formats names every problem's formats.
func Formats() (names []string) {
	for _, p := range problems {
		names = append(names, p.Formats()...)
	}
	return names
}

// Kinds names every kind of round.
func Kinds() (names []string) {
	for _, p := range problems {
		for _, kind := range p.Kinds() {
			if !slices.Contains(names, kind.Name) {
				names = append(names, kind.Name)
			}
		}
	}
	return names
}

// Read is Problem.Read, by the problem that the format is for.
func Read(ctx context.Context, text []byte, format string) iter.Seq2[problem.Puzzle, error] {
	return find(func(e entry) bool { return slices.Contains(e.Formats(), format) }).Read(ctx, text, format)
}

// Open undoes Puzzle.Kept.
func Open(kept problem.Kept) (problem.Puzzle, error) { return owner(kept.ID).Open(kept) }

// IDs names puzzles as they are stored, with spaces between.
func IDs(puzzles []problem.Puzzle) string {
	ids := make([]string, len(puzzles))
	for i, p := range puzzles {
		ids[i] = p.ID()
	}
	return strings.Join(ids, " ")
}

// Puzzles undoes IDs.
func Puzzles(ids string) (puzzles []problem.Puzzle, err error) {
	for id := range strings.FieldsSeq(ids) {
		p, err := Open(problem.Kept{ID: id})
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// Task loads a stored round's task.
func Task(ids string, r problem.Record) (problem.Task, error) {
	puzzles, err := Puzzles(ids)
	if err != nil {
		return nil, err
	}
	for _, kind := range owner(ids).Kinds() {
		if kind.Name == r.Kind && len(puzzles) > 0 {
			return kind.Load(puzzles, r)
		}
	}
	return nil, fmt.Errorf("no round is of kind %q with %d puzzles", r.Kind, len(puzzles))
}
