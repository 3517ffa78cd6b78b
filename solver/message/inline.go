package message

import (
	"cmp"
	"slices"
)

// Translations is one sentence in each language, for data that brings its own words, as a
// lesson does. It is written like a registered sentence.
type Translations map[Language]string

// inline is the id of a message whose last argument is its Translations.
const inline = "inline"

// With makes a Message of the sentence. It has no id of its own, so it cannot be stored.
func (t Translations) With(args ...any) Message {
	return New(inline, append(slices.Clip(args), t)...)
}

func (l Language) inlinePattern(m Message) string {
	t := m.Args[len(m.Args)-1].(Translations)
	return cmp.Or(t[l], t[English])
}
