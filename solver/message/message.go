// Package message lets solver's packages say things to people as values, so that a
// program can put them in another language. It holds their English.
package message

import (
	"fmt"
	"maps"
	"strings"
	"sync"
)

// Message is an id and the arguments for its {1}, {2} and so on. An argument may be
// a Message itself. As an error it starts in lower case and has no full stop.
type Message struct {
	ID   string
	Args []any
}

// New makes a Message.
func New(id string, args ...any) Message { return Message{id, args} }

// Count is n as an argument, with commas if it is large: 4,000,000.
func Count(n int) any {
	if n < 1000 {
		return n
	}
	return fmt.Sprintf("%v,%03d", Count(n/1000), n%1000)
}

// Error gives the message in English, with `ticks` around symbols and commands.
func (m Message) Error() string {
	pattern := english()[m.ID]
	if one, ok := english()[m.ID+".one"]; ok && m.Args[0] == 1 {
		pattern = one
	}
	var pairs []string
	for i, arg := range m.Args {
		pairs = append(pairs, fmt.Sprintf("{%d}", i+1), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(pattern)
}

// English gives every message by its id. An id that ends in ".one" is the form of
// another for when its first argument is 1.
func English() map[string]string { return maps.Clone(english()) }

var english = sync.OnceValue(func() map[string]string {
	all := reading()
	maps.Copy(all, generating())
	maps.Copy(all, formats())
	maps.Copy(all, downloads())
	return all
})
