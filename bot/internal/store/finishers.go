package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Finishers lists a workspace's people who had reached the end of a lesson by the given time.
func (s *Store) Finishers(ctx context.Context, w chat.Workspace, lesson int, by time.Time) ([]string, error) {
	return all(ctx, s.db, itself[string], `SELECT person FROM lessons t `+shared+`AND lesson = $3 AND finished BETWEEN 1 AND $4`, w.Platform, w.ID, lesson, millis(by))
}

// HardestStep is the step of a lesson at which the most of a workspace's people went wrong, or 0.
func (s *Store) HardestStep(ctx context.Context, w chat.Workspace, lesson int) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COALESCE((SELECT step FROM slips t `+shared+`AND lesson = $3
		GROUP BY step ORDER BY COUNT(*) DESC, SUM(tries) DESC, step LIMIT 1), 0)`, w.Platform, w.ID, lesson)
}
