// Package syllabus lists the problems, and finds the one that a text, an id or a
// stored round belongs to.
package syllabus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
	"github.com/bombgrid/bombgrid/bot/internal/problem/reduced"
)

// Name is a problem's name. It starts the ids of its puzzles, but for the first problem's.
type Name string

type entry struct {
	name Name
	problem.Problem
}

// The first problem is meant wherever none is named.
var problems = []entry{{"bombs", bombs.Problem{}}, {"graph", reduced.Problem("graph")}, {"dominoes", reduced.Problem("dominoes")},
	{"knights", reduced.Problem("knights")}, {"paths", reduced.Problem("paths")}, {"assignment", reduced.Problem("assignment")}}

// Problem gives the problem of that name.
func (n Name) Problem() problem.Problem {
	return problems[max(slices.Index(Names(), n), 0)].Problem
}

// Names lists the problems.
func Names() (names []Name) {
	for _, p := range problems {
		names = append(names, p.name)
	}
	return names
}

// Of names the problem that an id is of.
func Of(id string) Name {
	name, _, _ := strings.Cut(id, "-")
	return problems[max(slices.Index(Names(), Name(strings.ToLower(name))), 0)].name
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

// Open undoes Puzzle.Kept.
func Open(kept problem.Kept) (problem.Puzzle, error) { return Of(kept.ID).Problem().Open(kept) }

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
	for _, kind := range Of(ids).Problem().Kinds() {
		if kind.Name == r.Kind && len(puzzles) > 0 {
			return kind.Load(puzzles, r)
		}
	}
	return nil, fmt.Errorf("no round is of kind %q with %d puzzles", r.Kind, len(puzzles))
}
