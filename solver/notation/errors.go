package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

var (
	// ErrNoBoard means that the input was text, but held no board.
	ErrNoBoard = errors.New("no board found: write one row a line, with `*` for an empty cell, " +
		"`x` for a soft stone and `#` for a hard stone; in chat, put it in a code block")
	// ErrNotText means that the input was a picture or some other binary file.
	ErrNotText = errors.New("that is not text: type or paste it, or save it as a plain text file (UTF-8 or UTF-16)")
)

// Error is a bad board or a passed limit. Its numbers count from 1, and are 0
// where they do not apply.
type Error struct {
	Board, Row, Col int
	Line            int  // of the input
	TooLarge        bool // a limit was passed

	cause string // the message after the board's number
}

// Error gives a whole message, fit to show.
func (e *Error) Error() string { return "board " + strconv.Itoa(e.Board) + e.cause }

// Reading is one way to take a board's symbols, and the answer that it gives.
type Reading struct {
	Format Format // as Options.Format, it makes a Reader take the input this way
	Count  int
}

// AmbiguousError is a board whose symbols can be taken in several ways.
type AmbiguousError struct {
	Board    int
	Readings []Reading // five at most
}

// Error names each reading with its count.
func (e *AmbiguousError) Error() string {
	ways := make([]string, len(e.Readings))
	for i, r := range e.Readings {
		how := "with " + r.Format.Legend()
		if r.Format.Title != "" {
			how = "as " + r.Format.Title + " (" + r.Format.Legend() + ")"
		}
		ways[i] = fmt.Sprintf("%s it gives %d", how, r.Count)
	}
	return fmt.Sprintf("board %d: which symbol is the empty cell? It can be read in %d ways: %s",
		e.Board, len(ways), strings.Join(ways, "; "))
}

// quote shows a short, harmless piece of the input between backticks.
func quote(text string) string {
	const longest = 24
	var shown []rune
	for _, c := range text {
		if len(shown) == longest {
			shown = append(shown, '…')
			break
		}
		switch {
		case c == '`':
			c = '\''
		case unicode.IsSpace(c):
			c = ' '
		case !unicode.IsGraphic(c):
			c = unicode.ReplacementChar
		}
		shown = append(shown, c)
	}
	if len(shown) == 0 {
		return "` `"
	}
	return "`" + string(shown) + "`"
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// grouped writes a number that is not negative with commas: 4,000,000.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
