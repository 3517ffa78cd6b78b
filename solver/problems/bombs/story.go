package bombs

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Story is how a judge puts the puzzle, where that is not as the most bombs. The zero Story is the bombs' own.
type Story struct {
	Format, Title string
	Cover         bool // it asks for the fewest segments that hold every empty cell
	Swaps         bool // it asks whether swaps of rows and columns can fill the diagonal
}

// StoryOf gives the story of the format with that name.
func StoryOf(format string) Story {
	for _, f := range formats {
		if c, ok := f.Input.(boardInput); ok && f.Name == format {
			return c.story
		} else if c, ok := f.Input.(matrixCodec); ok && f.Name == format {
			return c.story
		}
	}
	return Story{}
}

// tables name where the story's sentences are: its format's own, those for any cover, and then the bombs'.
func (s Story) tables() []string {
	if s.Cover {
		return []string{s.Format, "picks", name}
	}
	return []string{name}
}

// reword puts the story's own sentences in place of those of the table "bombs", with the same arguments.
func (s Story) reword(m message.Message) message.Message {
	if !s.Cover {
		return m
	}
	args := slices.Clone(m.Args)
	for i, arg := range args {
		if inner, ok := arg.(message.Message); ok {
			args[i] = s.reword(inner)
		}
	}
	if key, ours := strings.CutPrefix(m.ID, name+"."); ours {
		return problem.Wording{Tables: s.tables()}.Say(key, args...)
	}
	return message.New(m.ID, args...)
}

// scene draws marks on the board, in the story's words.
func (in *Instance) scene(m Marks) scene.Scene {
	m.Board, m.Picks = in.Board, in.Story.Cover
	s := m.Scene()
	s.Legend = in.Story.reword(s.Legend)
	return s
}
