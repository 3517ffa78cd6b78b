package chat

// Command is one thing that can follow "/bombgrid".
type Command struct {
	Name    string // one word, or two for a command in a group, such as "practice start"
	Summary string // at most 100 characters
	Options []Option
}

// Option is one named value of a Command. None is required: a command that lacks
// one opens a form or says what to add.
type Option struct {
	Name    string
	Summary string // at most 100 characters
	Kind    OptionKind
	Choices []string // if set, the only values that it takes
	// Completes is set if it has too many values to list, and so completes them as people type.
	Completes bool
}

// Suggestion is one way to complete an option.
type Suggestion struct{ Label, Value string } // each of at most 100 characters

// OptionKind is the type of an Option.
type OptionKind uint8

// The types of option.
const (
	TextOption OptionKind = iota
	IntegerOption
	FileOption
	PersonOption // its value is a mention, <@id>
)
