package course

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// withheld tells whether showing an exercise would give away an open round.
func (k *Course) withheld(ctx context.Context, c *command.Call, e *exercise) bool {
	return k.Withheld(ctx, c, []*play.Puzzle{e.puzzle})[0]
}

// InChecks tells for each puzzle whether solving it would answer a check or a test set that the caller has open.
// No check shows an id, but its text can be pasted.
func (k *Course) InChecks(ctx context.Context, c *command.Call, puzzles []*play.Puzzle) []bool {
	var places []store.Bookmark
	var tests []string
	k.Optional.Read(ctx, "looking for open checks", func(ctx context.Context) (err error) {
		if places, err = Places(ctx, k.Store, c); err == nil {
			tests, err = k.ownTests(ctx, c, places)
		}
		return err
	})
	held := make([]bool, len(puzzles))
	for i, asked := range puzzles {
		held[i] = len(tests) > 0 && slices.Contains(tests, asked.Fingerprint())
	}
	for _, place := range places {
		if place.Puzzle == "" {
			continue
		}
		open, err := play.Open(problems.Of(place.Puzzle).Problem(), problem.Saved{ID: place.Puzzle})
		for i, asked := range puzzles {
			held[i] = held[i] || err == nil && (open.Resembles(asked) || open.Components().Rare() && open.HeldBy(asked))
		}
	}
	return held
}

// ownTests gives the fingerprints of the inputs in the caller's open test sets.
func (k *Course) ownTests(ctx context.Context, c *command.Call, places []store.Bookmark) (inputs []string, _ error) {
	for _, place := range places {
		if place.TestSeed == 0 {
			continue
		}
		l := find(place.Lesson)
		for _, format := range l.Judges {
			saved, err := k.Store.Saved(ctx, chat.Workspace{Platform: c.Place.Platform}, l.testSetKey(c, format), k.Now())
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return nil, err
			}
			inputs = append(inputs, strings.Fields(saved)...)
		}
	}
	return inputs, nil
}
