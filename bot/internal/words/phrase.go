// Package words holds every sentence that a person reads, by message id, in the
// files under messages. The rest of the bot passes Phrases around, and a Language
// turns them into text at the last moment.
package words

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Phrase is something to say, in no language yet. The zero Phrase says nothing.
// As an error it is a person's mistake, which they are told of.
type Phrase struct {
	ID string `json:"id,omitempty"` // with none, it is its arguments one after another
	// Args fill {1}, {2} and so on, and are never read as markup. Each is a Phrase,
	// a chat.Text, a time, or anything that prints.
	Args []any `json:"args,omitempty"`
}

// Say makes a Phrase. If the message has plural forms, its first argument picks one.
func Say(id string, args ...any) Phrase { return Phrase{id, args} }

// Error gives the phrase in English.
func (p Phrase) Error() string { return Language{}.Plain(p) }

// IsZero tells whether it says nothing.
func (p Phrase) IsZero() bool { return p.ID == "" && len(p.Args) == 0 }

// Join puts things together with nothing between them.
func Join(args ...any) Phrase { return Phrase{Args: args} }

// Lines puts each phrase that says something on a line of its own.
func Lines(lines ...Phrase) Phrase { return between("\n", lines) }

// Sentences is Lines for a single line.
func Sentences(sentences ...Phrase) Phrase { return between(Say("join.sentences"), sentences) }

func between(gap any, phrases []Phrase) (joined Phrase) {
	for _, p := range phrases {
		if p.IsZero() {
			continue
		}
		if !joined.IsZero() {
			joined.Args = append(joined.Args, gap)
		}
		joined.Args = append(joined.Args, p)
	}
	return joined
}

// Line is p, and then a message on a new line.
func (p Phrase) Line(id string, args ...any) Phrase { return Lines(p, Say(id, args...)) }

// And is p, and then a message on the same line.
func (p Phrase) And(id string, args ...any) Phrase { return Sentences(p, Say(id, args...)) }

// List names the first few items, and says how many it left out.
func List[T any](items []T, most int) Phrase {
	return ListOf(items[:min(len(items), most)], len(items))
}

// ListOf is List for the first items of so many in all.
func ListOf[T any](first []T, all int) Phrase {
	phrases := make([]Phrase, len(first))
	for i, item := range first {
		phrases[i] = Join(item)
	}
	list := between(Say("join.items"), phrases)
	if all > len(first) {
		return Say("join.more", list, all-len(first))
	}
	return list
}

// Ticked takes a sentence that is not from the messages, in which `ticks` mark code.
func Ticked(sentence string) (p Phrase) {
	for i, piece := range strings.Split(Clip(sentence, 600), "`") {
		if i%2 == 1 {
			p.Args = append(p.Args, Say("join.code", piece))
		} else if piece != "" {
			p.Args = append(p.Args, piece)
		}
	}
	return p
}

// Of words an error that is meant for people, such as the reader's, as a sentence.
func Of(err error) Phrase {
	if p, ok := err.(Phrase); ok { //nolint:errorlint // what wraps a phrase adds words of its own
		return p
	}
	if m, ok := errors.AsType[message.Message](err); ok && m.Error() == err.Error() {
		return Say(sentence, From(m))
	}
	return Say(sentence, Ticked(err.Error()))
}

// sentence is the id of a message that gives its argument a capital and a full stop.
const sentence = "join.sentence"

// From gives what one of solver's packages says as a Phrase.
func From(m message.Message) Phrase {
	p := Phrase{m.ID, slices.Clone(m.Args)}
	for i, arg := range p.Args {
		if inner, ok := arg.(message.Message); ok {
			p.Args[i] = From(inner)
		}
	}
	return p
}

// Quoted makes a person's words fit to stand inside one line of a reply.
func Quoted(text string) string {
	return Clip(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool {
		return r == '`' || unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " "), 32)
}

// Clip shortens text to so many characters.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Span gives a duration as people type it: "2m", "1m30s".
func Span(d time.Duration) string {
	if day := 24 * time.Hour; d > day && d%day == 0 {
		return fmt.Sprint(int(d/day), "d")
	}
	text := d.Round(time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// MarshalJSON keeps numbers and phrases as they are, and any other argument as it
// prints. The id of a message that has been stored must stay in every release.
func (p Phrase) MarshalJSON() ([]byte, error) {
	type fields Phrase
	p.Args = slices.Clone(p.Args)
	for i, arg := range p.Args {
		switch arg.(type) {
		case int, Phrase:
		default:
			p.Args[i] = fmt.Sprint(arg)
		}
	}
	return json.Marshal(fields(p))
}

// UnmarshalJSON undoes MarshalJSON.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	var stored map[string]any
	err := json.Unmarshal(data, &stored)
	*p = phraseOf(stored)
	return err
}

func phraseOf(stored map[string]any) (p Phrase) {
	p.ID, _ = stored["id"].(string)
	p.Args, _ = stored["args"].([]any)
	for i, arg := range p.Args {
		switch arg := arg.(type) {
		case float64:
			p.Args[i] = int(arg)
		case map[string]any:
			p.Args[i] = phraseOf(arg)
		}
	}
	return p
}
