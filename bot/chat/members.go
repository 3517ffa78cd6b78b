package chat

import "context"

// Members is a Poster whose platform has many workspaces, between which people move.
type Members interface {
	// IsMember tells whether a person belongs to a workspace, and so can see what is posted there.
	IsMember(ctx context.Context, workspace, person string) (bool, error)
}

// Directory is a Poster that answers for the workspaces, where direct messages are outside them all.
type Directory interface {
	// Channel gives ErrUnreachable for one that is gone, or closed to the bot.
	Channel(ctx context.Context, id string) (Channel, error)
	// CanRead tells whether a person can see what is posted in a place.
	CanRead(ctx context.Context, place Place, person string) (bool, error)
	// IsAdmin tells whether a person may manage a workspace.
	IsAdmin(ctx context.Context, workspace, person string) (bool, error)
}
