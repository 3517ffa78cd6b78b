package bot

import (
	"context"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

func bareRandom(word string) string {
	if startsWithDigit(word) && strings.ContainsAny(word, "x×") {
		return "size"
	}
	return ""
}

// level reads the level option, whose choices are checked already.
func (c *call) level(otherwise generate.Level) generate.Level {
	if level, err := generate.ParseLevel(c.options["level"]); err == nil && c.options["level"] != "" {
		return level
	}
	return otherwise
}

// shortSeed reads the seed option, or picks one that is easy to pass on.
func (c *call) shortSeed() (int64, error) {
	seed, given, err := c.integer("seed")
	if !given {
		seed = c.seed() % 1_000_000
	}
	return seed, err
}

func prepareRandom(c *call) (work, error) {
	seed, err := c.shortSeed()
	if err != nil {
		return nil, err
	}
	level := c.level(generate.Medium)
	rows, cols := level.Side(), level.Side()
	if text, given := c.options["size"]; given {
		if rows, cols, err = generate.ParseSize(text); err != nil {
			return nil, mistake{sentence(err)}
		}
	}
	return func(ctx context.Context) (Reply, error) {
		board, err := generate.Board(level, rows, cols, seed)
		if err != nil {
			return Reply{}, mistake{sentence(err)}
		}
		text := say("How many bombs fit on this %v %v board? (seed %v)", level, size(board), seed).
			line("Its id works wherever a board does: `%v`", notation.ID(board))
		shown := presentation{text: text, scene: render.Scene{Board: board}, alt: fmt.Sprintf("An unsolved %s board", size(board))}
		reply := Reply{Parts: []Part{c.draw(shown, "board", maxDrawnBytes)}}
		if key := c.keep(ctx, c.Place, notation.Puzzle{Board: board}); key != "" {
			reply.Buttons = [][]Button{{{Label: "Reveal", Action: "reveal kept=" + key}, {Label: "Explain", Action: "explain kept=" + key}}}
		}
		return reply, nil
	}, nil
}
