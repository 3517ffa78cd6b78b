package boards

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/syllabus"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

// A key's first letter tells which queue the work belongs in.
const largeKey, smallKey = "L", "s"

// personalKey names what is kept for one person about something, without naming them.
func personalKey(c *command.Call, about string) string {
	return fmt.Sprintf("p%.10x", sha256.Sum256([]byte(about+" "+c.Person)))
}

// keep stores puzzles for a button, and gives their key. It gives "" if it could
// not, and the answer then goes without that button.
func (b *Boards) keep(ctx context.Context, place chat.Place, puzzles ...problem.Puzzle) string {
	kept, weight := make([]problem.Kept, len(puzzles)), 0
	for i, p := range puzzles {
		kept[i], weight = p.Kept(), weight+p.Weight()
	}
	key := smallKey
	if weight > largeBytes {
		key = largeKey
	}
	if !b.Optional.Write(ctx, "keeping a board", func(ctx context.Context) error {
		data, err := json.Marshal(kept)
		if err != nil {
			return err
		}
		sum := sha256.Sum256(data)
		key += hex.EncodeToString(sum[:10])
		return b.Store.Keep(ctx, chat.WorkspaceOf(place), key, string(data), b.Now().Add(store.Retention))
	}) {
		return ""
	}
	return key
}

func (b *Boards) kept(ctx context.Context, c *command.Call, key string) ([]problem.Puzzle, error) {
	data, err := b.Store.Kept(ctx, c.Workspace(), key, b.Now())
	if errors.Is(err, store.ErrNotFound) {
		return nil, words.Say("input.expired")
	} else if err != nil {
		return nil, err
	}
	var kept []problem.Kept
	if err := json.Unmarshal([]byte(data), &kept); err != nil {
		return nil, err
	}
	puzzles := make([]problem.Puzzle, len(kept))
	for i := range kept {
		if puzzles[i], err = syllabus.Open(kept[i]); err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

// AddExplain adds an Explain button for the puzzle, and one for each further page.
// Which tells the puzzle from others in the same reply.
func (b *Boards) AddExplain(ctx context.Context, v command.Voice, place chat.Place, buttons []chat.Button, p problem.Puzzle, which words.Phrase, more ...problem.Page) []chat.Button {
	key := b.keep(ctx, place, p.Lesson())
	if key == "" {
		return buttons
	}
	for _, page := range append([]problem.Page{{Title: words.Say("explain.button")}}, more...) {
		buttons = addNew(buttons, v.Button(words.Sentences(page.Title, which), &explain{view: view{Source: Source{Kept: key}, page: page.Name}}))
	}
	return buttons
}

// Numbered suits AddExplain, for the puzzle at that index among so many.
func Numbered(index, all int) words.Phrase {
	if all == 1 {
		return words.Phrase{}
	}
	return words.Join(index + 1)
}

// addNew leaves out a button that would do what another does, which platforms refuse.
func addNew(buttons []chat.Button, button chat.Button) []chat.Button {
	if slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Action == button.Action }) {
		return buttons
	}
	return append(buttons, button)
}
