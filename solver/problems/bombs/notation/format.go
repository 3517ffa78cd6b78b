package notation

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Format is one judge's way of writing boards and answers, or a bare alphabet.
// The zero Format means "work it out". Formats can be compared with ==.
type Format struct {
	Name  string // as --format takes it; "" for a bare alphabet
	Title string // the judge problem's name
	Cover bool   // the problem asks for a cover rather than for bombs

	symbols alphabet
	square  bool // a lone number is a board's side, never a count of boards
	answer  answerStyle
}

// alphabet holds the symbols of an empty cell, a soft stone and a hard stone,
// with 0 for a kind of cell that the problem does not have.
type alphabet [3]rune

var cellKinds = [3]board.Cell{board.Empty, board.Soft, board.Hard}

type answerStyle uint8

const (
	countOnly answerStyle = iota
	caseLabel             // "Case :1", then the count
	coverList             // the count, then "1 row" or "2 column"
	bombList              // the count, then "row column"
)

// NewFormat describes a judge's boards by its symbols for an empty cell, a soft stone and a hard stone,
// with 0 for a kind that it does not have. If they are square, a lone number is a side.
func NewFormat(name, title string, symbols [3]rune, square bool) Format {
	return Format{Name: name, Title: title, symbols: symbols, square: square}
}

var game = Format{Name: "game", Title: "Game", symbols: alphabet{'*', 'x', '#'}}

// edgeMatrix reads a matrix in which 1 is an edge. Such a matrix is a board whose edges are its empty cells.
var edgeMatrix = Format{symbols: alphabet{'1', '0', '2'}}

var formats = [...]Format{
	game,
	{Name: "firenet", Title: "Fire Net", symbols: alphabet{'.', 0, 'X'}, square: true},
	{Name: "rooks", Title: "Attacking Rooks", symbols: alphabet{'.', 0, 'X'}, square: true},
	{Name: "robots", Title: "Place the Robots", symbols: alphabet{'o', '*', '#'}, answer: caseLabel},
	{Name: "battleships", Title: "Battle ships", symbols: alphabet{'*', 'o', '#'}},
	{Name: "muddy", Title: "Muddy Fields", Cover: true, symbols: alphabet{'*', 0, '.'}},
	{Name: "camera", Title: "Security Camera 3", Cover: true, symbols: alphabet{'.', 0, '#'}},
	{Name: "coingrid", Title: "Coin Grid", Cover: true, symbols: alphabet{'o', '.', 0}, square: true, answer: coverList},
	{Name: "nrook", Title: "N-Rook", symbols: alphabet{'0', '1', '2'}},
	{Name: "guards", Title: "Royal Guards", symbols: alphabet{'0', '1', '2'}, answer: bombList},
}

// Formats lists the judge formats, Game first.
func Formats() []Format { return slices.Clone(formats[:]) }

// ParseFormat finds a format by its name, in either case. "" gives the zero Format.
func ParseFormat(name string) (Format, error) {
	if name = strings.TrimSpace(name); name == "" {
		return Format{}, nil
	}
	names := make([]string, len(formats))
	for i, f := range formats {
		if strings.EqualFold(name, f.Name) {
			return f, nil
		}
		names[i] = f.Name
	}
	return Format{}, failure(message.New("read.no_format", paste.Shown(name), strings.Join(names, ", ")))
}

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

// Flag gives the command-line words that choose f, or "" for the zero Format.
func (f Format) Flag() string {
	switch {
	case f.Name != "":
		return "--format " + f.Name
	case f == Format{}:
		return ""
	}
	return "--symbols '" + strings.ReplaceAll(f.Symbols(), "'", `'\''`) + "'"
}

// Legend says what each symbol stands for: "`.` as empty, `X` as hard stone".
func (f Format) Legend() string { return f.LegendMessage().Error() }

// LegendMessage is Legend as a value.
func (f Format) LegendMessage() message.Message {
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

// WriteAnswer writes what f's judge expects for the board of that number,
// counted from 1. The zero Format and a bare alphabet write the count on a line.
func (f Format) WriteAnswer(ctx context.Context, w io.Writer, number int, s *board.Solution) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, f.CountLines(number, s.Count()))
	switch f.answer {
	case bombList:
		for p := range s.BombsSeq() {
			fmt.Fprintln(out, p.Row+1, p.Col+1)
		}
	case coverList:
		cover, err := s.CoverSeq(ctx)
		if err != nil {
			return err
		}
		for line := range cover {
			if line.Dir == board.Down {
				fmt.Fprintln(out, 2, line.Start.Col+1)
			} else {
				fmt.Fprintln(out, 1, line.Start.Row+1)
			}
		}
	}
	return out.Flush()
}

// Lists tells whether f's judge wants a list after the count.
func (f Format) Lists() bool { return f.answer == bombList || f.answer == coverList }

// CountLines gives what WriteAnswer writes before any list.
func (f Format) CountLines(number, count int) string {
	if f.answer == caseLabel {
		return fmt.Sprintf("Case :%d\n%d\n", number, count)
	}
	return strconv.Itoa(count) + "\n"
}

// Text writes a board as judge input: "n m", then the rows, each on its own line.
func Text(b *board.Board) string {
	return fmt.Sprintf("%d %d\n%s\n", b.Rows(), b.Cols(), b)
}
