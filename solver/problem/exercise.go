package problem

import (
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Exercise is something to build on an Example, pick by pick, other than an answer to its
// problem: the cells that a search tries, say. The order of the picks does not matter.
type Exercise struct {
	// Picks are what there is to tap, in groups. Each is ASCII with no space.
	Picks [][]string
	// Layout places the picks, if they lie on a board. Any other word in it is a blocked cell.
	Layout [][]string
	Answer []string // a right one
	// Fault says why some picks are wrong, or is zero. If it is nil, only Answer is right.
	Fault func(picks []string) message.Message
	// Draw, if set, shows some picks on the example. It must not tell whether they are right.
	Draw func(picks []string) scene.Scene
}

// Spelled gives the items as picks.
func Spelled[T any](items []T) (picks []string) {
	for _, item := range items {
		picks = append(picks, fmt.Sprint(item))
	}
	return picks
}

// Picked undoes Spelled: it gives those of the items that are among the picks.
func Picked[T any](items []T, picks []string) []T {
	return Where(items, func(item T) bool { return slices.Contains(picks, fmt.Sprint(item)) })
}

// Where gives the items that pass a test, in their order.
func Where[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// Connected tells whether each item leads to every other, by way of those that touch.
func Connected[T comparable](items []T, touch func(a, b T) bool) bool {
	reached := slices.Clone(items[:min(1, len(items))])
	for i := 0; i < len(reached); i++ {
		reached = append(reached, Where(items, func(item T) bool { return touch(reached[i], item) && !slices.Contains(reached, item) })...)
	}
	return len(reached) == len(items)
}

// Flipped gives those of all the items that are either held or flipped, but not both.
func Flipped[T comparable](all, held, flipped []T) []T {
	return Where(all, func(item T) bool { return slices.Contains(held, item) != slices.Contains(flipped, item) })
}

// Exactly is the exercise of picking just some items out of all.
func Exactly[T any](some, all []T) *Exercise {
	return &Exercise{Picks: [][]string{Spelled(all)}, Answer: Spelled(some)}
}

// Ways counts the sets of picks that are as large as the Answer.
func (x *Exercise) Ways() (ways float64) {
	ways, all := 1, len(slices.Concat(x.Picks...))
	for i := range x.Answer {
		ways *= float64(all-i) / float64(i+1)
	}
	return ways
}
