package course

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/message"
)

// text is some of a lesson's words, in each language. It has a message's markup, and names
// up to nine of the example's facts in braces: "Only {best} bombs fit". It is nil if the file has none.
type text message.Translations

// UnmarshalText takes every file for English. Translate puts a translation in its place.
func (t *text) UnmarshalText(words []byte) error {
	*t = text{message.English: string(words)}
	return nil
}

func (t text) english() string { return t[message.English] }

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([a-z_]+)\}`) })

// facts names those that the text has a place for, in alphabetical order.
func (t text) facts() (names []string) {
	for _, match := range placeholder().FindAllStringSubmatch(t.english(), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// say fills in the facts.
func (t text) say(facts map[string]any) message.Message {
	if t == nil {
		return message.Message{}
	}
	var args []any
	var renamed []string
	for i, name := range t.facts() {
		args, renamed = append(args, facts[name]), append(renamed, "{"+name+"}", fmt.Sprintf("{%d}", i+1))
	}
	numbered, replacer := message.Translations{}, strings.NewReplacer(renamed...)
	for language, words := range t {
		numbered[language] = replacer.Replace(words)
	}
	return numbered.With(args...)
}

// translate adds a language to each text. The translation must have just the same texts and facts.
func translate(texts map[string]text, language message.Language, translation map[string]text) error {
	for place, t := range translation {
		if t != nil && texts[place] == nil {
			return fmt.Errorf("%s is not in the lesson", place)
		}
	}
	for place, t := range texts {
		switch other := translation[place]; {
		case t == nil:
		case other == nil:
			return fmt.Errorf("%s is missing", place)
		case !slices.Equal(other.facts(), t.facts()):
			return fmt.Errorf("%s has the facts %v, and in English %v", place, other.facts(), t.facts())
		default:
			t[language] = other.english()
		}
	}
	return nil
}
