package chat

import "context"

// Messenger is a Poster whose platform lets a bot write to someone who has not just asked.
// Discord is none: it wants each direct message to follow an action of that person's.
type Messenger interface {
	// Message sends a direct message. Its key and its errors are as for Post.
	Message(ctx context.Context, person, key string, reply Reply) error
}
