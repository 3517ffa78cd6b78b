package course

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// example is a generated puzzle and what the solver knows of it, under the names
// that the lessons' files use.
type example struct {
	problem *problem.Problem
	puzzle  *play.Puzzle
	facts   map[string]any            // an int, or anything to put in a sentence
	views   map[string]problem.Figure // whose Text is a legend; "" is the puzzle alone
	lineUps map[string][]choice
}

// choice is one button of a question.
type choice struct {
	label  message.Message
	right  bool
	reason message.Message // why it is wrong, if there is more to say than the step's help
}

// errUnsuitable means that a puzzle does not show what the lesson is about.
var errUnsuitable = errors.New("the puzzle does not suit the lesson")

// makers must give the same example for a seed in every release, since seeds are stored.
var makers = map[string]func(ctx context.Context, seed int64) (*example, error){
	"rooks": rooks, "stones": stones, "turns": turns, "search": search,
	"crowd": crowd, "classes": classes, "dominoes": dominoes, "knights": knights, "paths": paths, "costs": costs,
}

// maxDraws is far more than any maker needs.
const maxDraws = 1000

// firstSuitable draws puzzles until one suits.
func firstSuitable(ctx context.Context, maker string, random *rand.Rand) (*example, error) {
	for range maxDraws {
		if e, err := makers[maker](ctx, random.Int64()); !errors.Is(err, errUnsuitable) {
			return e, err
		}
	}
	return nil, fmt.Errorf("no example of %s in %d draws", maker, maxDraws)
}

// maxChoices fill one row of buttons.
const maxChoices = 5

// lineUp puts the right answer beside the first few wrong ones.
func lineUp[T any](right T, wrong []T) []choice {
	choices := []choice{{label: message.Join(right), right: true}}
	for _, item := range wrong[:min(len(wrong), maxChoices-1)] {
		choices = append(choices, choice{label: message.Join(item)})
	}
	return choices
}

// list names all the items, since a student may have to count them.
func list[T any](items []T) message.Message { return message.List(items, len(items)) }

// split sorts items by a test, and keeps their order.
func split[T any](items []T, test func(T) bool) (pass, fail []T) {
	for _, item := range items {
		if test(item) {
			pass = append(pass, item)
		} else {
			fail = append(fail, item)
		}
	}
	return pass, fail
}

func mapped[T, U any](items []T, f func(T) U) (out []U) {
	for _, item := range items {
		out = append(out, f(item))
	}
	return out
}
