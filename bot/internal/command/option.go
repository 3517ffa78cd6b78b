// Package command turns what a person typed or pressed into typed arguments, and
// holds the table that says who may run each command and who may see its reply.
package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Args is a pointer to a command's arguments. Its Syntax binds each option to a
// field, and so serves both to read a command and to write one into a button.
type Args interface{ Syntax() Syntax }

// Syntax is a command's name, of one word or two, and its options.
type Syntax struct {
	Name    string
	Options []Option
}

// Named makes a Syntax.
func Named(name string, options ...Option) Syntax { return Syntax{name, options} }

// Option is one named value of a command.
type Option struct {
	Name    string
	About   message.Message // zero for one that only buttons and forms carry
	Kind    chat.OptionKind
	Choices []string
	// Suggestions stands in for Choices that are too many to list.
	Suggestions func() []chat.Suggestion

	set      func(string) error
	check    func(string) error
	encode   func() string // "" if it is not set
	bare     bool
	meant    func(word string) bool
	rest     bool
	wordy    bool
	counts   bool
	blocks   bool
	verbatim bool
}

// Value is an option that parse reads and that prints as it is typed. An error of
// parse is for the person. The message "option.NAME" describes it.
func Value[T comparable](name string, field *T, parse func(string) (T, error)) Option {
	return Option{Name: name, About: message.New("option." + name),
		set: func(text string) (err error) {
			*field, err = parse(text)
			return err
		},
		check: func(text string) error {
			_, err := parse(text)
			return err
		},
		encode: func() string {
			if *field == *new(T) {
				return ""
			}
			return fmt.Sprint(name, "=", *field)
		}}
}

// Text is an option that takes anything.
func Text[T ~string](name string, field *T) Option {
	return Value(name, field, func(text string) (T, error) { return T(text), nil })
}

// Choice is an option with a few values, which need no key.
func Choice[T comparable](name string, field *T, choices ...T) Option {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	o := Value(name, field, func(text string) (none T, _ error) {
		if i := slices.Index(names, strings.ToLower(strings.TrimSpace(text))); i >= 0 {
			return choices[i], nil
		}
		return none, message.New("options.no_choice", name, message.Quoted(text), message.List(names, len(names)))
	})
	o.Choices = names
	return o.Bare(nil)
}

// Level is the option that says how hard.
func Level(field *problem.Level) Option {
	return Choice("level", field, problem.Easy, problem.Medium, problem.Hard, problem.Expert)
}

// Number is a whole number, for an option whose zero is not its absence.
type Number struct {
	N     int64
	Given bool
}

// Given makes a Number.
func Given(n int) Number { return Number{int64(n), true} }

func (n Number) String() string { return strconv.FormatInt(n.N, 10) }

// Integer is an option that takes a whole number.
func Integer(name string, field *Number) Option {
	o := Value(name, field, func(text string) (Number, error) {
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return Number{}, message.New("options.no_number", name, message.Quoted(text))
		}
		return Number{n, true}, nil
	})
	o.Kind = chat.IntegerOption
	return o
}

// File is the option by which a platform takes an attachment, which then comes in
// the request's Files. Typed, its name alone sets wanted, if that is not nil.
func File(wanted *bool) Option {
	if wanted == nil {
		wanted = new(bool)
	}
	o := Value("file", wanted, func(string) (bool, error) { return true, nil })
	o.Kind, o.encode = chat.FileOption, func() string {
		if *wanted {
			return o.Name
		}
		return ""
	}
	return o
}

// Described names the message that describes the option.
func (o Option) Described(about message.Message) Option { o.About = about; return o }

// Hidden keeps the option for buttons and forms.
func (o Option) Hidden() Option { return o.Described(message.Message{}) }

// Rest gives the option all the text that no other takes, as it was typed.
func (o Option) Rest() Option { o.rest = true; return o }

// Blocks gives the option the text's code blocks, in a command that has no Rest option.
func (o Option) Blocks() Option { o.blocks = true; return o }

// Wordy lets a value run on over spaces, in a command that has a Rest option.
func (o Option) Wordy() Option { o.wordy = true; return o }

// Counts is Wordy for a number, or for a list that gives one to each name, such as Mon=2, Tue=3.
func (o Option) Counts() Option { o.wordy, o.counts = true, true; return o }

// Bare lets the option take words without its key, wherever its parser accepts them.
// With meant it takes only those whose first word passes, and gives its error for them.
func (o Option) Bare(meant func(word string) bool) Option {
	o.bare, o.meant = true, meant
	return o
}

// StartsWithDigit suits Bare.
func StartsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// Encode writes arguments as the command that gives them, for a button or a form.
func Encode(args Args) string {
	s := args.Syntax()
	text := s.Name
	for _, o := range s.Options {
		word := o.encode()
		// Room in a button is short, and a choice needs no key.
		if o.Choices != nil && o.meant == nil && !o.About.IsZero() {
			word = strings.TrimPrefix(word, o.Name+"=")
		}
		if word != "" {
			text += " " + word
		}
	}
	return text
}
