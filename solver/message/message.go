// Package message is how every package says something to a person: as an id and its arguments,
// in no language yet. The sentences are in TOML files beside the code that says them.
package message

import (
	"fmt"
	"strings"
)

// Message is something to say. The zero Message says nothing. As an error it is a
// person's mistake, which they are told of.
type Message struct {
	ID string `json:"id,omitempty"` // with none, it is its arguments one after another
	// Args fill {1}, {2} and so on, and are never read as markup. Each is a Message, or anything that prints.
	Args []any `json:"args,omitempty"`
}

// New makes a Message. If it has plural forms, its first argument picks one.
func New(id string, args ...any) Message { return Message{id, args} }

// Error gives the message in English, with `ticks` around symbols and commands.
func (m Message) Error() string {
	if m.ID == "" || m.ID == Sentence {
		var joined strings.Builder
		for _, arg := range m.Args {
			fmt.Fprint(&joined, arg)
		}
		return joined.String()
	}
	var pairs []string
	for i, arg := range m.Args {
		pairs = append(pairs, fmt.Sprintf("{%d}", i+1), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(English.Pattern(m))
}
