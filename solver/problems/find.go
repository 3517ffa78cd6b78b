package problems

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Name is a problem's name, or "" for the first problem.
type Name string

// Problem gives the problem of that name.
func (n Name) Problem() *problem.Problem { return All[max(slices.Index(Names(), n), 0)] }

// Names lists the problems.
func Names() (names []Name) {
	for _, p := range All {
		names = append(names, Name(p.Name))
	}
	return names
}

// Playable lists the problems that have rounds.
func Playable() []Name {
	return slices.DeleteFunc(Names(), func(n Name) bool { return len(n.Problem().Kinds) == 0 })
}

// Of names the problem that an id is of.
func Of(id string) Name {
	name, _, _ := strings.Cut(id, "-")
	return Name(Name(strings.ToLower(name)).Problem().Name)
}

// Kinds names every kind of round.
func Kinds() (names []string) {
	for _, p := range All {
		for _, kind := range p.Kinds {
			if !slices.Contains(names, kind.Name) {
				names = append(names, kind.Name)
			}
		}
	}
	return names
}
