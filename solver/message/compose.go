package message

import (
	"errors"
	"strings"
)

// IsZero tells whether it says nothing.
func (m Message) IsZero() bool { return m.ID == "" && len(m.Args) == 0 }

// Join puts things together with nothing between them.
func Join(args ...any) Message { return Message{Args: args} }

// Lines puts each message that says something on a line of its own.
func Lines(lines ...Message) Message { return between("\n", lines) }

// Sentences is Lines for a single line.
func Sentences(sentences ...Message) Message { return between(New("join.sentences"), sentences) }

func between(gap any, messages []Message) (joined Message) {
	for _, m := range messages {
		if m.IsZero() {
			continue
		}
		if !joined.IsZero() {
			joined.Args = append(joined.Args, gap)
		}
		joined.Args = append(joined.Args, m)
	}
	return joined
}

// Line is m, and then a message on a new line.
func (m Message) Line(id string, args ...any) Message { return Lines(m, New(id, args...)) }

// And is m, and then a message on the same line.
func (m Message) And(id string, args ...any) Message { return Sentences(m, New(id, args...)) }

// List names the first few items, and says how many it left out.
func List[T any](items []T, most int) Message {
	return ListOf(items[:min(len(items), most)], len(items))
}

// ListOf is List for the first items of so many in all.
func ListOf[T any](first []T, all int) Message {
	messages := make([]Message, len(first))
	for i, item := range first {
		messages[i] = Join(item)
	}
	list := between(New("join.items"), messages)
	if all > len(first) {
		return New("join.more", list, all-len(first))
	}
	return list
}

// Ticked takes a sentence that is not from the messages, in which `ticks` mark code.
func Ticked(sentence string) (m Message) {
	for i, piece := range strings.Split(Clip(sentence, 600), "`") {
		if i%2 == 1 {
			m.Args = append(m.Args, New("join.code", piece))
		} else if piece != "" {
			m.Args = append(m.Args, piece)
		}
	}
	return m
}

// Of gives an error that is meant for people as a whole sentence.
func Of(err error) Message {
	m, ok := errors.AsType[Message](err)
	if !ok || m.Error() != err.Error() { // what wraps a message may add words of its own
		m = Ticked(err.Error())
	}
	if m.ID == Sentence {
		return m
	}
	return New(Sentence, m)
}

// Sentence is the id of a message that gives its argument a capital and a full stop.
const Sentence = "join.sentence"
