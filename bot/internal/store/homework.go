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

// OpenHomework is one that can still be answered.
type OpenHomework struct {
	ID     string
	Closes time.Time
}

// OpenHomeworks lists a workspace's first few outside direct messages, the most urgent first.
func (s *Store) OpenHomeworks(ctx context.Context, w chat.Workspace, now time.Time, most int) ([]OpenHomework, error) {
	return all(ctx, s.db, func(h *OpenHomework) []any { return []any{&h.ID, asTime(&h.Closes)} }, `SELECT id, closes FROM sessions
		WHERE platform = $1 AND workspace = $2 AND phase <> 'ended' AND homework AND NOT direct AND closes > $3 ORDER BY closes, id LIMIT $4`,
		w.Platform, w.ID, millis(now), most)
}
