package practice

import (
	"context"
	"maps"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// namePatience is for how long a name that could not be had is asked for again.
const namePatience = time.Hour

// member is a player whose name the platform has not told yet.
type member struct {
	workspace chat.Workspace
	person    string
}

type nameQuery struct {
	profile func(context.Context) (chat.Profile, error)
	since   time.Time
}

// displayName is "" if the platform does not say at once, which must not hold up
// an answer. The name is then filled in later.
func (p *Practice) displayName(ctx context.Context, c *command.Call) string {
	name, err := c.DisplayName(ctx)
	if err != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.nameless[member{c.Workspace(), c.Person}] = nameQuery{c.Profile, p.Now()}
	}
	return name
}

// fillNames asks for the missing names one at a time, and stops at the first failure.
func (p *Practice) fillNames(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, retryEvery)
	defer cancel()
	p.mu.Lock()
	maps.DeleteFunc(p.nameless, func(_ member, q nameQuery) bool { return p.Now().Sub(q.since) > namePatience })
	people := maps.Clone(p.nameless)
	p.mu.Unlock()
	for m, query := range people {
		profile, err := query.profile(ctx)
		if name := message.Quoted(profile.Name); err == nil && name != "" {
			err = p.Store.FillName(ctx, m.workspace, m.person, name)
		}
		if err != nil {
			return err
		}
		p.mu.Lock()
		delete(p.nameless, m)
		p.mu.Unlock()
	}
	return nil
}
