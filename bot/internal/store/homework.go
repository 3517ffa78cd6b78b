package store

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
)

// Finishers lists the people who had reached the end of a lesson by the given time.
func (s *Store) Finishers(ctx context.Context, w chat.Workspace, lesson int, by time.Time) ([]string, error) {
	return all(ctx, s.db, itself[string], `SELECT person FROM lessons WHERE platform = $1 AND workspace = $2 AND lesson = $3 AND finished BETWEEN 1 AND $4`,
		w.Platform, w.ID, lesson, millis(by))
}

// HardestStep is the step of a lesson at which the most people went wrong, or 0.
func (s *Store) HardestStep(ctx context.Context, w chat.Workspace, lesson int) (int, error) {
	step, err := one(ctx, s.db, itself[int], `SELECT step FROM slips WHERE platform = $1 AND workspace = $2 AND lesson = $3
		GROUP BY step ORDER BY COUNT(*) DESC, SUM(tries) DESC, step LIMIT 1`, w.Platform, w.ID, lesson)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	return step, err
}
