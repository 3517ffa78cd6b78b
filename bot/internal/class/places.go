package class

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// NotePlace keeps a thread with its channel, and a channel's name for buttons in direct messages.
func (k *Classes) NotePlace(ctx context.Context, c *command.Call) error {
	switch {
	case c.Place.Direct || c.Visiting:
	case c.ClassParent() != "":
		isNew, err := k.Store.NotePlace(ctx, c.Place, c.Parent, "")
		if err != nil || !isNew {
			return err
		}
		return k.Languages.Load(ctx)
	case c.ChannelTitle != "":
		_, err := k.Store.NotePlace(ctx, c.Place, "", message.Quoted(c.ChannelTitle))
		return err
	}
	return nil
}

// placeAgain is how long PlaceThreads waits for a platform or a database that does not answer.
const placeAgain = time.Minute

// PlaceThreads asks the platforms about channels that have sessions from before there were
// classes, so that a thread's results join its channel's. It ends when it has heard of them all.
func (k *Classes) PlaceThreads(ctx context.Context) {
	for ctx.Err() == nil {
		var err error
		for platform, poster := range k.posters.Range {
			if directory, ok := poster.(chat.Directory); ok {
				err = errors.Join(err, k.placeThreads(ctx, platform.(string), directory))
			}
		}
		if err == nil || ctx.Err() != nil {
			return
		}
		k.Log.Warn("could not look up a channel; trying on", "error", err)
		select {
		case <-ctx.Done():
		case <-time.After(placeAgain):
		}
	}
}

func (k *Classes) placeThreads(ctx context.Context, platform string, directory chat.Directory) error {
	places, err := k.Store.UnknownPlaces(ctx, platform)
	if err != nil || len(places) == 0 {
		return err
	}
	for _, place := range places {
		channel, err := directory.Channel(ctx, place.Channel)
		if err != nil && !errors.Is(err, chat.ErrUnreachable) {
			return err
		}
		if channel.Private { // such a thread is a class of its own
			channel.Parent = ""
		}
		if _, err := k.Store.NotePlace(ctx, place, channel.Parent, message.Quoted(channel.Name)); err != nil {
			return err
		}
	}
	return k.Languages.Load(ctx)
}
