package problems

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Name is a problem's or a story's name, or "" for the first problem.
type Name string

// Problem gives the problem of that name. For a story's, it gives that story's problem with the story's random instances.
func (n Name) Problem() *problem.Problem {
	for _, p := range All {
		for _, story := range p.Stories {
			if story.Format.Name == string(n) {
				return told(*p, story)
			}
		}
	}
	return All[max(slices.Index(Names(), n), 0)]
}

func told(p problem.Problem, story problem.Story) *problem.Problem {
	p.Kinds, p.Random = story.Kinds, func(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
		in, _, err := RandomInput(story.Format.Name, level, size, seed)
		if err != nil {
			return nil, err
		}
		return p.ParseID(in.ID(), problem.Chat) // as a round stores it
	}
	return &p
}

// Posable lists what people can ask to be posed: the playable problems, and then their stories.
func Posable() []Name {
	names := Playable()
	for _, p := range All {
		for _, story := range p.Stories {
			names = append(names, Name(story.Format.Name))
		}
	}
	return names
}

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
