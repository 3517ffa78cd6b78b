package class

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// NamedLeader tells whether an admin has made the person a leader.
func (k *Classes) NamedLeader(ctx context.Context, in chat.Workspace, person string) (bool, error) {
	leaders, err := k.Store.Leaders(ctx, in)
	return slices.ContainsFunc(leaders, func(l store.Leader) bool { return l.Person == person }), err
}

// NoteAdmin keeps admins off the rosters, since only their own requests tell who they are.
func (k *Classes) NoteAdmin(ctx context.Context, c *command.Call, admin bool) {
	if !c.Visiting {
		k.Optional.Write(ctx, "noting an admin", func(ctx context.Context) error { return k.Store.NoteAdmin(ctx, c.Workspace(), c.Person, admin) })
	}
}

// Leads tells whether the caller is a leader of a workspace, which need not be the request's.
func (k *Classes) Leads(ctx context.Context, c *command.Call, w chat.Workspace) (bool, error) {
	if w == c.Workspace() {
		return c.IsLeader(ctx)
	}
	named, err := k.NamedLeader(ctx, w, c.Person)
	directory, ok := k.Poster(w.Platform).(chat.Directory)
	if named || err != nil || !ok {
		return named, err
	}
	ctx, cancel := context.WithTimeout(ctx, directoryWait)
	defer cancel()
	admin, err := directory.IsAdmin(ctx, w.ID, c.Person)
	if err != nil {
		k.Log.Warn("could not look a person up", "platform", w.Platform, "error", err)
	}
	return admin, nil
}

// LeadsAClass tells whether the caller does so in any workspace.
func (k *Classes) LeadsAClass(ctx context.Context, c *command.Call) (bool, error) {
	classes, err := k.led(ctx, c)
	return len(classes) > 0, err
}

// led lists the classes that the caller leads, as far as the platform confirms that they can read them.
func (k *Classes) led(ctx context.Context, c *command.Call) (led []store.Class, _ error) {
	workspaces, err := k.Store.WorkspacesLed(ctx, c.Place.Platform, c.Person)
	if err == nil {
		workspaces, err = keep(workspaces, func(w chat.Workspace) (bool, error) { return k.Leads(ctx, c, w) })
	}
	for _, w := range workspaces {
		classes, err := k.Store.Classes(ctx, w)
		if err != nil {
			return nil, err
		}
		for _, class := range classes {
			if reads, _ := k.canRead(ctx, class, c.Person); reads {
				led = append(led, class)
			}
		}
	}
	return led, err
}
