package course

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// Learned lists the problem of each lesson that is finished or passed, and the kinds of round that it set.
func Learned(places []store.Bookmark) (topics []rating.Topic) {
	for _, place := range places {
		l := find(place.Lesson)
		if l == nil || l.Problem == "" || place.Finished.IsZero() && place.Passed.IsZero() {
			continue
		}
		topics = append(topics, rating.Topic{Problem: l.Problem})
		for _, s := range slices.Concat(l.Steps, l.Check) {
			if s.Task != "" && s.Instance == "" {
				topics = append(topics, rating.Topic{Problem: cmp.Or(s.Problem, l.Problem), Kind: s.Task})
			}
		}
	}
	return topics
}
