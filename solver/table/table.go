// Package table reads people's tables and literals: who may have which option, and at what cost.
//
// It works in two stages. The files cells*.go turn a text or a workbook into a grid of cells,
// whatever it means. The others decide what the grid is, and ask where that would be a guess:
// interpret in read.go lists the steps, from frame.go through columns.go and kinds.go to group.go.
package table

import (
	"embed"

	"github.com/bombgrid/bombgrid/solver/message"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

// Table is what was read.
type Table struct {
	Kind Kind
	// People has everyone, also those who chose nothing. Rows and columns with no names are numbered from 1.
	People, Options []string
	// Pairs are those that are allowed, each once, in the order of the input.
	Pairs []Pair
	// Seats has a number for each option, which may be 0.
	Seats []int
	// Buddies says that there is one group. Options is then People, and each pair has Person < Option.
	Buddies bool
	// Most says that the greatest total is wanted. Places is where the decimal point of a Cost goes.
	Most   bool
	Places int
	// Plain says that nothing but spaces or hyphens part the names, so that it may be any text.
	Plain bool
	// Reading says in one line how the table was read, and Notes what was replaced or passed over.
	Reading message.Message
	Notes   []message.Message
}

// Weighted tells whether the pairs have ranks or costs, and so a total.
func (t *Table) Weighted() bool { return t.Kind == Ranks || t.Kind == Costs }

// Pair says that a person may have an option.
type Pair struct {
	Person, Option int32
	// Cost is 0 for Choices and Matrix, a rank from 1, or a cost times 10 to the power of Places.
	// Its size times the number of people and options is at most 2^59.
	Cost int64
}

// Kind is what a table's cells hold.
type Kind uint8

// The kinds.
const (
	Choices Kind = iota // lists, pairs or ticks
	Matrix              // 0 and 1, where 1 allows the pair
	Ranks
	Costs
)

// Options say what the table itself may not. Each is as a person typed it, or "" if they did not.
type Options struct {
	Goal    string // least or most
	Seats   string // "2", or "Mon=2, Tue=3"
	As      string // sides or buddies
	Heading string // yes or no
	Columns string // the headings or letters of the people's column, and then the choices', between commas
	Limits  Limits

	// AsGraph takes lists of numbers as neighbours and not as costs, and gives no name a meaning of its own.
	AsGraph bool
}

// The values of the options.
const (
	least, most    = "least", "most"
	sides, buddies = "sides", "buddies"
	yes, no        = "yes", "no"
)

// With gives the options with the answer to a Question.
func (o Options) With(option, value string) Options {
	*map[string]*string{"goal": &o.Goal, "seats": &o.Seats, "as": &o.As, "heading": &o.Heading, "columns": &o.Columns}[option] = value
	return o
}

// Limits bounds what is read.
type Limits struct {
	Names int // of people, and of options
	Pairs int
	Bytes int // of the input, and of a workbook once unpacked
}

// The limits of match in each place.
var (
	Chat        = Limits{Names: 5000, Pairs: 2_000_000, Bytes: 8 << 20}
	CommandLine = Limits{Names: 5000, Pairs: 2_000_000, Bytes: 28_125_000}
)

// Question is the error of a table that cannot be read without a guess.
type Question struct {
	Option  string          // goal, as, heading or columns
	Ask     message.Message // whole sentences, which name no flag
	Answers []Answer        // at most five; for columns, others may be typed
}

const mostAnswers = 5

// Answer is one value of a Question's option.
type Answer struct {
	Value string // short, and never a person's words: columns are given by their letters
	Label message.Message
}

func (q *Question) Error() string { return q.Ask.Error() }
