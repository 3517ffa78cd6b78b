package problem

import (
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Example is an instance that shows one idea, and what a lesson can say, draw and ask about
// it. Lessons' files use the names in its maps.
type Example struct {
	Instance  Instance
	Facts     map[string]any      // an int, or anything else to put in a sentence
	Views     map[string]Figure   // a Text follows the lesson's own words; "" is the instance alone
	Questions map[string][]Option // exactly one option of each is right
	// Exercises holds those that the instance suits. A lesson draws again until it has the one that it names.
	Exercises map[string]*Exercise
}

// An ExampleMaker gives the same example for a seed in every release, with its options in the
// same order, since students' seeds and choices are stored.
type ExampleMaker func(ctx context.Context, seed int64) (*Example, error)

// ErrUnsuitable is how an ExampleMaker asks for another seed.
var ErrUnsuitable = errors.New("the instance does not show the idea")

// Option is one answer that a question offers.
type Option struct {
	Label  message.Message
	Right  bool
	Reason message.Message // why it is wrong, if there is more to say than the lesson does
}

// MaxOptions fill one row of buttons.
const MaxOptions = 5

// Options puts the right answer before the first few wrong ones.
func Options[T any](right T, wrong []T) []Option {
	options := []Option{{Label: message.Join(right), Right: true}}
	for _, item := range wrong[:min(len(wrong), MaxOptions-1)] {
		options = append(options, Option{Label: message.Join(item)})
	}
	return options
}

// ListFact names all the items, since a student may have to count them.
func ListFact[T any](items []T) message.Message { return message.List(items, len(items)) }
