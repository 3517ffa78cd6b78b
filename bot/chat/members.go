package chat

import "context"

// Members is a Poster whose platform has many workspaces, between which people move.
type Members interface {
	// IsMember tells whether a person belongs to a workspace, and so can see what is posted there.
	IsMember(ctx context.Context, workspace, person string) (bool, error)
}
