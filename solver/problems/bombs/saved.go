package bombs

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// Save stores bombs as a bit for each cell, since a board can have millions.
func (in *Instance) Save(given problem.Input) problem.Saved {
	saved := problem.Saved{ID: in.ID(), Format: in.Story.Format}
	if _, isPlacement := given.Under.(placing); !isPlacement || len(given.Attempt) == 0 {
		saved.Attempt = strings.Join(problem.Names(given.Under, given.Attempt), " ")
		return saved
	}
	saved.Cells = make([]byte, (in.Weight()+7)/8)
	for _, c := range given.Attempt {
		at := int(c.A)*in.Board.Cols() + int(c.B)
		saved.Cells[at/8] |= 1 << (at % 8)
	}
	return saved
}

func restore(saved problem.Saved) (problem.Input, error) {
	b, err := notation.ParseID(saved.ID)
	if err != nil {
		return problem.Input{}, err
	}
	var bombs []board.Pos
	for at := range 8 * len(saved.Cells) {
		if saved.Cells[at/8]>>(at%8)&1 != 0 {
			bombs = append(bombs, cellAt(b, at))
		}
	}
	return (&Instance{b, StoryOf(saved.Format)}).WithBombs(bombs), nil
}
