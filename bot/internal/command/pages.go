package command

import (
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Page is one part of a list that is too long for a message.
type Page[T any] struct {
	Items  []T
	Before int // how many items are on earlier pages

	number, size, total int
}

// PageOf gives the page with that number, from 0, or else the nearest that there is.
func PageOf[T any](list []T, size int, number Number) Page[T] {
	n := int(min(max(number.N, 0), int64(max(len(list)-1, 0)/size)))
	return Page[T]{slices.Clip(list[n*size : min((n+1)*size, len(list))]), n * size, n, size, len(list)}
}

// Turn gives buttons for the pages before and after. The message label takes the numbers of their first and last items.
func (p Page[T]) Turn(v Localizer, label string, action func(page Number) Args) (buttons []chat.Button) {
	for _, to := range []int{p.number - 1, p.number + 1} {
		if first := to * p.size; first >= 0 && first < p.total {
			buttons = append(buttons, v.Button(message.New(label, first+1, min(first+p.size, p.total)), action(Given(to))))
		}
	}
	return buttons
}
