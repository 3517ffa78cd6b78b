package problem

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Wording is how to speak of one instance.
type Wording struct {
	// Tables name where its sentences are, the most particular first. Whatever they lack comes from
	// the table "problem", in this package's messages, which also lists those that each problem must have.
	Tables []string
	Size   message.Message // such as "this graph of 5 vertices"

	// The rest may be nil.

	// Tell is how a sentence names a choice, in place of Rules.Name.
	Tell func(Choice) string
	// Items lists a legal answer in larger pieces than its choices, such as whole paths.
	Items func(context.Context, Answer) ([]string, error)
	// Remark is what to say of a best answer, in place of listing it.
	Remark func(Answer) message.Message
	// Edit writes an answer for the form in which people change it, in place of a list.
	Edit func(Answer) string
}

// Say gives the sentence with that key.
func (w Wording) Say(key string, args ...any) message.Message {
	if i := slices.IndexFunc(w.Tables, func(table string) bool { return message.Exists(table + "." + key) }); i >= 0 {
		return message.New(w.Tables[i]+"."+key, args...)
	}
	return message.New("problem."+key, args...)
}

// Quantity gives a value with its unit, such as "3 paths".
func (w Wording) Quantity(value int64) message.Message { return w.Say("n", int(value)) }

// Listed names the first of so many items. It keeps to so few that three puzzles fit in one message.
func Listed(all int, item func(int) string) message.Message {
	if all == 0 {
		return message.New("problem.nothing")
	}
	var first []string
	for length := 0; len(first) < all && length < 90; {
		first = append(first, message.Clip(item(len(first)), 70))
		length += utf8.RuneCountInString(first[len(first)-1]) + 2
	}
	return message.ListOf(first, all)
}

// Tell names a choice as a sentence does.
func Tell(r Rules, c Choice) string {
	if tell := r.Wording().Tell; tell != nil {
		return tell(c)
	}
	return r.Name(c)
}

// Told lists the first choices of an answer, as a sentence does.
func Told(r Rules, a Answer) message.Message {
	return Listed(len(a), func(i int) string { return Tell(r, a[i]) })
}
