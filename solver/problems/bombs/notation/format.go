package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Format is one judge's way of writing boards, or a bare alphabet.
// The zero Format means "work it out". Formats can be compared with ==.
type Format struct {
	Name  string // as --format takes it; "" for a bare alphabet
	Title string // the judge problem's name

	symbols alphabet
	square  bool // a lone number is a board's side, never a count of boards
}

// alphabet holds the symbols of an empty cell, a soft stone and a hard stone,
// with 0 for a kind of cell that the problem does not have.
type alphabet [3]rune

var cellKinds = [3]board.Cell{board.Empty, board.Soft, board.Hard}

// NewFormat describes a judge's boards by its symbols for an empty cell, a soft stone and a hard stone,
// with 0 for a kind that it does not have. If they are square, a lone number is a side.
func NewFormat(name, title string, symbols [3]rune, square bool) Format {
	return Format{Name: name, Title: title, symbols: symbols, square: square}
}

var game = Format{Name: "game", Title: "Game", symbols: alphabet{'*', 'x', '#'}}

// edgeMatrix reads a matrix in which 1 is an edge. Such a matrix is a board whose edges are its empty cells.
var edgeMatrix = Format{symbols: alphabet{'1', '0', '2'}}

var threeSymbols = lazy(`^[^\pC\pZ\x60\x{fffd}]{3}$`)

// ParseSymbols makes a bare alphabet from three characters: empty, soft, hard.
func ParseSymbols(symbols string) (Format, error) {
	s := []rune(paste.FoldString(symbols))
	if !threeSymbols().MatchString(string(s)) || len(slices.Compact(slices.Sorted(slices.Values(s)))) != 3 {
		return Format{}, failure(message.New("read.bad_symbols", paste.Shown(symbols)))
	}
	return Format{symbols: alphabet(s)}, nil
}

// Symbols gives the format's symbols in the order empty, soft, hard. For a
// bare alphabet, ParseSymbols takes them back.
func (f Format) Symbols() string {
	return strings.ReplaceAll(string(f.symbols[:]), "\x00", "")
}

// Alphabet gives the symbols as NewFormat takes them.
func (f Format) Alphabet() [3]rune { return f.symbols }

// Legend says what each symbol stands for: "`.` as empty, `X` as hard stone".
func (f Format) Legend() message.Message {
	if f == edgeMatrix {
		return message.New("read.as_edge")
	}
	return f.symbols.legend()
}

func (a alphabet) legend() (all message.Message) {
	for kind, part := range [...]message.Message{message.New("read.as_empty", string(a[0])), message.New("read.as_soft", string(a[1])), message.New("read.as_hard", string(a[2]))} {
		if a[kind] != 0 && all.ID != "" {
			all = message.New("read.list", all, part)
		} else if a[kind] != 0 {
			all = part
		}
	}
	return all
}

// Text writes a board as judge input: "n m", then the rows, each on its own line.
func Text(b *board.Board) string {
	return fmt.Sprintf("%d %d\n%s\n", b.Rows(), b.Cols(), b)
}
