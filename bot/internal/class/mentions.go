package class

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Mentions reads a list of people, as adapters pass mentions on: <@id> or <@id|name>.
// It stops at the first piece that is no person, and gives that too.
func Mentions(text string) (people []string, unknown string) {
	for piece := range strings.SplitAfterSeq(text, ">") {
		if piece = strings.Trim(piece, " ,，、\n\u00a0\u3000"); piece == "" {
			continue
		}
		id, opens := strings.CutPrefix(piece, "<@")
		id, closes := strings.CutSuffix(id, ">")
		if id, _, _ = strings.Cut(strings.TrimPrefix(id, "!"), "|"); !opens || !closes || id == "" || strings.ContainsAny(id, "&< ") {
			return nil, piece
		}
		if !slices.Contains(people, id) {
			people = append(people, id)
		}
	}
	return people, ""
}

// Mention is a person's id, which prints as PersonOption reads it.
type Mention string

func (m Mention) String() string { return "<@" + string(m) + ">" }

// PersonOption is the option that takes one person.
func PersonOption(person *Mention) command.Option {
	o := command.Value("person", person, func(text string) (Mention, error) {
		if people, _ := Mentions(text); len(people) == 1 {
			return Mention(people[0]), nil
		}
		return "", message.New("progress.who", message.Quoted(text))
	}).Bare(nil)
	o.Kind = chat.PersonOption
	return o
}

// Name leaves a person who still goes by their id to the platform, which may know better.
func Name(person, name string) message.Message {
	if name == person {
		return message.Join(chat.Text{{Style: chat.Person, Text: person}})
	}
	return message.Join(name)
}
