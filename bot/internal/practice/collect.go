package practice

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// collectDrafts hands in the drafts of the rounds that have closed, the earliest first. It follows
// every change to a session, in the same transaction, so no result is ever written without them.
func (p *Practice) collectDrafts(ctx context.Context, s *session.Session, entries store.Entries) error {
	for i := range s.Rounds {
		r := &s.Rounds[i]
		if !r.Closed || r.Task == nil || !r.HidesOptimum() {
			continue
		}
		drafts, err := entries.Drafts(ctx, r.Number)
		if err != nil {
			return err
		}
		for _, e := range drafts {
			if err := p.collect(ctx, entries, &turn{mode: p.modes[s.Mode], session: s, round: r, entry: e}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Practice) collect(ctx context.Context, entries store.Entries, t *turn) error {
	before := t.entry
	if changed, err := t.session.Collect(t.round, &t.entry, p.Now()); err != nil || !changed {
		return err
	}
	return p.enter(ctx, entries, t, before, before.Drafted)
}
