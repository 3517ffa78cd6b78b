package course

import (
	"context"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// Places gives the caller's bookmarks, the one last used first. It leaves out any in a
// lesson that this release lacks.
func Places(ctx context.Context, s *store.Store, c *command.Call) ([]store.Bookmark, error) {
	places, err := s.Bookmarks(ctx, c.Place.Platform, c.Person)
	return slices.DeleteFunc(places, func(b store.Bookmark) bool { return find(b.Lesson) == nil }), err
}

// WhereLeftOff is the lesson last used or, once that is over and passed, the next one that was
// never passed. It is 0 if there is none.
func WhereLeftOff(places []store.Bookmark) int {
	ids := IDs()
	if len(places) == 0 {
		return ids[0]
	}
	if last := places[0]; !atEnd(last) || last.Question > 0 || last.Passed.IsZero() {
		return last.Lesson
	}
	next := slices.Index(ids, places[0].Lesson) + 1
	for _, id := range slices.Concat(ids[next:], ids[:next]) {
		if placeIn(places, id).Passed.IsZero() {
			return id
		}
	}
	return 0
}

// placeIn gives the zero Bookmark for a lesson that was never opened.
func placeIn(places []store.Bookmark, lesson int) store.Bookmark {
	if i := slices.IndexFunc(places, func(b store.Bookmark) bool { return b.Lesson == lesson }); i >= 0 {
		return places[i]
	}
	return store.Bookmark{}
}

func atEnd(place store.Bookmark) bool { return place.Step > Steps(place.Lesson) }

// goID tells one go at a lesson from another, in few characters.
func goID(place store.Bookmark) string { return strconv.FormatInt(place.Seed%(1<<30), 36) }

func (k *Course) move(ctx context.Context, c *command.Call, from, to store.Bookmark, wrong bool) (moved bool, _ error) {
	return k.Store.MoveBookmark(ctx, c.Place.Platform, c.Person, from, to, wrong)
}
