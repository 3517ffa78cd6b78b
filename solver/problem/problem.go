// Package problem says what a problem gives the rest of the program. Each problem is a folder
// under problems, and nothing outside that folder knows one problem from another.
//
// A Problem makes Instances. An Instance can be solved, and has Rules by which someone's
// Answer is checked and drawn. What else Rules may be able to do is in optional.go.
//
// Throughout, an error that is a message.Message is a person's mistake, and is shown to them.
package problem

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

// Problem is one question, such as the fewest paths through a graph.
type Problem struct {
	// Name is stored, and starts its ids. The first problem's ids need none.
	Name string
	// ParseID undoes Instance.ID.
	ParseID func(id string, l Limits) (Instance, error)
	// Restore undoes Saver.Save, for a problem that has one.
	Restore func(Saved) (Input, error)
	// Random may be nil if it has no Kinds.
	Random  Generator
	Formats []*Format
	// Kinds lists its kinds of round, the usual one first. It has some only if its Rules are Playable.
	Kinds []Kind
	// Stories are the formats whose random instances people can ask for by name, in place of the problem's own.
	Stories []Story
	// Examples are for lessons that need more of an instance than its best answer.
	Examples map[string]ExampleMaker
	// OfTable, if set, gives the instance that matching a table would solve, or nil. It is for the spoiler lock.
	OfTable func(*table.Table) Instance
}

// Story is a format that puts its problem in other words, and the kinds of round that suit it.
type Story struct {
	Format *Format
	Kinds  []Kind
}

// A Generator makes the same instance from the same arguments, in every release.
type Generator func(level Level, size Size, seed int64) (Instance, error)

// Instance is one input of a problem, as it was read. It never changes.
type Instance interface {
	// ID is one word that holds the whole instance. People can type it in its place, for ever.
	ID() string
	// Weight is about how many bytes its text takes.
	Weight() int
	Solve(context.Context) (Solution, error)
	// Rules may take as long as building a graph does, which reading an input must not.
	Rules(context.Context) (Rules, error)
}

// Input is an instance as someone gave it.
type Input struct {
	Instance
	// Note says how it was read, where that was not plain.
	Note message.Message
	// Attempt is their own answer, if there is one, and Under the rules that it is written for.
	Attempt Answer
	Under   Rules
}

// Saved is how an Input behind a button is stored.
type Saved struct {
	ID      string          `json:"id"`
	Cells   []byte          `json:"bombs,omitempty"` // an attempt as a bit for each cell in reading order, the lowest first
	Attempt string          `json:"attempt,omitempty"`
	Format  string          `json:"format,omitempty"`
	Note    message.Message `json:"said,omitzero"`
	English string          `json:"note,omitempty"` // the note, as format 1 stored it
}

// Saver is an Instance of which more must be stored than its id and an attempt's text.
type Saver interface{ Save(Input) Saved }
