package bombs

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Story is how a judge puts the puzzle, where that is not as the most bombs. The zero Story is the bombs' own.
type Story struct {
	Format, Title string
	Cover         bool // it asks for the fewest segments that hold every empty cell
	Lines         bool // nothing cuts a row or a column, so each is one segment
	Coins         bool // its empty cells are coins, and its soft stones bare cells
	Swaps         bool // it asks whether swaps of rows and columns can fill the diagonal
}

// StoryOf gives the story of the format with that name.
func StoryOf(format string) Story {
	for _, f := range formats {
		if c, ok := f.Input.(interface{ told() Story }); ok && f.Name == format {
			return c.told()
		}
	}
	return Story{}
}

func (c boardInput) told() Story  { return c.story }
func (c matrixCodec) told() Story { return c.story }

// dress draws a story with Coins as its judge does: a coin on each empty cell, and nothing on the others.
func (s Story) dress(drawn scene.Scene) scene.Scene {
	for _, panel := range drawn.Panels {
		if g, ok := panel.(*scene.Grid); ok && s.Coins {
			bare := g.Looks
			g.Looks = func() []scene.Look {
				looks := bare()
				for i, look := range looks {
					if looks[i] = look | scene.Coin; look.Has(scene.Stone) {
						looks[i] = look &^ scene.Stone
					}
				}
				return looks
			}
		}
	}
	return drawn
}

// tables name where the story's sentences are: its format's own, those for any cover, and then the bombs'.
func (s Story) tables() []string {
	switch {
	case s.Lines:
		return []string{s.Format, "lines", "runs", name}
	case s.Cover:
		return []string{s.Format, "runs", name}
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
		} else if line, ok := arg.(board.Segment); ok && s.Lines {
			args[i] = lineName(line)
		}
	}
	if key, ours := strings.CutPrefix(m.ID, name+"."); ours {
		return problem.Wording{Tables: s.tables()}.Say(key, args...)
	}
	return message.New(m.ID, args...)
}

func lineName(line board.Segment) message.Message {
	if line.Dir == board.Down {
		return message.New("lines.column", grid.ColumnName(line.Start.Col))
	}
	return message.New("lines.row", line.Start.Row+1)
}

// id is reword for a message that has no arguments yet.
func (s Story) id(id string) string { return s.reword(message.Message{ID: id}).ID }

// scene draws marks on the board, in the story's words.
func (in *Instance) scene(m Marks) scene.Scene {
	m.Board, m.Picks = in.Board, in.Story.Cover
	s := m.Scene()
	s.Legend = in.Story.reword(s.Legend)
	return in.Story.dress(s)
}
