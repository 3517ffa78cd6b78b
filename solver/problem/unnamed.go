package problem

import (
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Interpretation is one way to take input that names no format.
type Interpretation struct {
	// Formats all make the same cases of it. One that is only a board's symbols has no name.
	Formats []*Format
	// For a board, Legend says what each symbol stands for, and Symbols is what --symbols would take.
	Legend  message.Message
	Symbols string
}

// Ambiguous is the error of input that has several interpretations.
type Ambiguous struct {
	Interpretations []Interpretation
	// OfSymbols is set if a board's symbols are in doubt. It names each way, with its answer.
	OfSymbols error
	Digits    bool // those symbols are digits, which may also be costs
}

func (a *Ambiguous) Error() string {
	return cmp.Or(a.OfSymbols, error(message.New("formats.ambiguous"))).Error()
}

// BoardReader is a Codec that also reads boards as people draw them, with no judge in mind.
type BoardReader interface {
	// AnySymbols is the format that works out what the symbols mean. It may end in an *Ambiguous.
	AnySymbols() *Format
	// WithSymbols is the format that --symbols asks for.
	WithSymbols(symbols string) (*Format, error)
	// Interpret tells how AnySymbols takes a text's first board.
	Interpret(ctx context.Context, text []byte, l Limits) Interpretation
	// Blocks gives the contents of a message's code blocks. A first row is not taken for a language's name.
	Blocks(text string) []string

	// These go from the surest sign to the weakest.

	// LooksLikeBoard tells whether a text is plainly meant as a board, so that
	// no other format need be tried, and the bot may speak up unasked.
	LooksLikeBoard(text []byte) bool
	// StartsWithBoard tells whether a text starts with a board in the usual symbols.
	StartsWithBoard(ctx context.Context, text string) bool
	// Recognises tells whether AnySymbols can read a text, or say best what is wrong with it.
	Recognises(ctx context.Context, text string) bool
}

// NameReader is a Codec of people's words, into which nearly any text can be cut.
type NameReader interface {
	// IsHeading recognises a case that was made of lines such as "Time limit: 1 s".
	IsHeading(Instance) bool
}
