// Package notation turns text into boards and placements, and back.
package notation

import (
	"io"
	"strings"

	"github.com/bombgrid/bombgrid/solver"
)

// Options says how to read, and how much.
type Options struct {
	Format    Format // the zero Format works it out
	MaxCells  int    // in one board
	MaxBoards int    // 0: no limit
}

// Puzzle is one board as it was read.
type Puzzle struct {
	Board  *solver.Board
	Bombs  []solver.Pos // the cells written B or b, which are Empty on the Board
	Format Format       // the reading used; Cover is true only if a cover format was named
	Note   string       // a sentence on how it was read; "" for plain Game or a named format
}

// Reader reads boards one after another.
type Reader struct {
	in     io.Reader
	words  []string
	boards int
}

// NewReader reads boards from a message, a file or a stream.
func NewReader(r io.Reader, _ Options) *Reader { return &Reader{in: Decode(r)} }

// Next gives the next board: io.EOF after the last, or ErrNoBoard if there was none.
func (r *Reader) Next() (Puzzle, error) {
	text, err := io.ReadAll(r.in)
	if err != nil {
		return Puzzle{}, err
	}
	r.words = append(r.words, strings.Fields(strings.ReplaceAll(string(text), "`", " "))...)
	var rows []string
	for ; len(r.words) > 0; r.words = r.words[1:] {
		if strings.Trim(r.words[0], "*x#") == "" {
			rows = append(rows, r.words[0])
		} else if len(rows) > 0 {
			break
		}
	}
	if len(rows) == 0 && r.boards == 0 {
		return Puzzle{}, ErrNoBoard
	} else if len(rows) == 0 {
		return Puzzle{}, io.EOF
	}
	r.boards++
	b, err := solver.FromRows(rows...)
	if err != nil {
		return Puzzle{}, &Error{Board: r.boards, cause: err.Error()}
	}
	return Puzzle{Board: b, Format: formats[0]}, nil
}

// Blocks gives the contents of a message's fenced code blocks.
func Blocks(text string) []string {
	var blocks []string
	for i, part := range strings.Split(text, "```") {
		if i%2 == 1 {
			blocks = append(blocks, part)
		}
	}
	return blocks
}

// Meant tells whether a block or a file is a board, or plainly was meant as one.
func Meant(text string) bool {
	return strings.Contains(text, "*") && strings.Trim(text, "*x#B0123456789 \r\n") == ""
}
