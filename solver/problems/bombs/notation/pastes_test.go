package notation

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

type sample struct {
	Name, Text, Note string
	Boards           [][]string
	Counts           []int
}

func loadPastes(t testing.TB) (pastes struct{ Reads, Refused, Silent []sample }) {
	t.Helper()
	data, err := os.ReadFile("testdata/pastes.json")
	if err == nil {
		err = json.Unmarshal(data, &pastes)
	}
	if err != nil {
		t.Fatal(err)
	}
	return pastes
}

// readFrom gives every board, and the error that ended the input unless that is io.EOF.
func readFrom(in io.Reader, o Options) ([]Puzzle, error) {
	var puzzles []Puzzle
	for r := newJudgesReader(in, o); ; {
		p, err := r.Next()
		if errors.Is(err, io.EOF) {
			return puzzles, nil
		}
		if err != nil {
			return puzzles, err
		}
		puzzles = append(puzzles, p)
	}
}

func read(text string, o Options) ([]Puzzle, error) { return readFrom(strings.NewReader(text), o) }

// readAsked reads with no format, and answers the question about a grid of digits with N-Rook.
func readAsked(text string) (_ []Puzzle, asked bool, _ error) {
	got, err := read(text, Options{})
	if question, ok := errors.AsType[*AmbiguousError](err); ok && question.Digits {
		got, err = read(text, Options{Format: question.Interpretations[0].Format})
		return got, true, err
	}
	return got, false, err
}

// sketch writes boards with slashes between rows and a space between boards.
func sketch(puzzles []Puzzle) string {
	boards := make([]string, len(puzzles))
	for i, p := range puzzles {
		boards[i] = strings.ReplaceAll(p.Board.String(), "\n", "/")
	}
	return strings.Join(boards, " ")
}

func mustBoard(t testing.TB, rows string) *board.Board {
	t.Helper()
	b, err := board.FromRows(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func solve(t testing.TB, b *board.Board) *board.Solution {
	t.Helper()
	s, err := board.Solve(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPastesThatAreRead(t *testing.T) {
	for _, p := range loadPastes(t).Reads {
		t.Run(p.Name, func(t *testing.T) {
			got, asked, err := readAsked(p.Text)
			if err != nil || len(got) != len(p.Boards) {
				t.Fatalf("got %q, %v; want %q", sketch(got), err, p.Boards)
			}
			for i, puzzle := range got {
				if want := strings.Join(p.Boards[i], "\n"); puzzle.Board.String() != want {
					t.Errorf("board %d is %q, want %q", i+1, puzzle.Board, want)
				}
				if count := solve(t, puzzle.Board).Count(); count != p.Counts[i] {
					t.Errorf("board %d gives %d, want %d", i+1, count, p.Counts[i])
				}
				if (noteOf(puzzle) != "" || asked) != (p.Note == "say how it was read") {
					t.Errorf("the note is %q, and the paste says %q", noteOf(puzzle), p.Note)
				}
			}
		})
	}
}

func TestPastesThatAreRefused(t *testing.T) {
	says := map[string][]string{
		"short row":                 {"row 2 has 4 cells, 5 expected", "line 3"},
		"stars eaten by formatting": {"row 1 has 1 cell, 3 expected", "code block"},
		"missing row":               {"2 rows, 3 expected"},
		"extra row":                 {"3 rows, 2 expected"},
		"sides swapped":             {"the size says 5 by 3 but the board is 3 by 5: rows come first"},
		"typo":                      {"`?` at row 2, column 3", "`*` as empty, `x` as soft stone, `#` as hard stone"},
		"ragged, no size line":      {"row 2 has 4 cells, 5 expected"},
		"second board is bad":       {"board 2, row 2"},
		"Robots or Battle ships":    {"Place the Robots", "gives 2", "Battle ships", "gives 1"},
		"stars and dots":            {"which symbol is the empty cell", "`*` as empty", "`.` as empty"},
		"line breaks lost":          {"no board found", "code block"},
		"negative size":             {"the size says -3 by 5"},
		"size far past the limit":   {"limit of 4,000,000 cells"},
	}
	for _, p := range loadPastes(t).Refused {
		t.Run(p.Name, func(t *testing.T) {
			got, err := read(p.Text, Options{MaxCells: 4_000_000})
			if err == nil || len(says[p.Name]) == 0 {
				t.Fatalf("got %q, %v; want an error that says %q", sketch(got), err, says[p.Name])
			}
			for _, want := range says[p.Name] {
				if !strings.Contains(err.Error(), want) {
					t.Errorf("%q does not say %q", err, want)
				}
			}
			if (len(got) > 0) != (p.Name == "second board is bad") {
				t.Errorf("got %q before the error", sketch(got))
			}
		})
	}
}

func TestPastesThatAreNoBoard(t *testing.T) {
	for _, p := range loadPastes(t).Silent {
		if slices.ContainsFunc(Blocks(p.Text), LooksLikeBoard) || LooksLikeBoard(p.Text) {
			t.Errorf("%s: taken for a board", p.Name)
		}
	}
}
