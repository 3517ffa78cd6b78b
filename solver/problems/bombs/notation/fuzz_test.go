package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"

	"github.com/bombgrid/bombgrid/solver/grid"
)

func addPastes(f *testing.F, add func(text string)) {
	pastes := loadPastes(f)
	for _, p := range slices.Concat(pastes.Reads, pastes.Refused, pastes.Silent) {
		add(p.Text)
	}
	add(program)
	add("try 3x5-5v54k3 a1 (2, 3) c2h")
}

func checkMessage(t *testing.T, message string) {
	t.Helper()
	if len(message) > 600 || !utf8.ValidString(message) || strings.ContainsFunc(message, unicode.IsControl) ||
		strings.Count(message, "`")%2 != 0 || strings.Contains(message, "``") {
		t.Fatalf("the message %q is not fit to show", message)
	}
}

func FuzzReader(f *testing.F) {
	addPastes(f, func(text string) { f.Add(text, uint8(0)) })
	choices := append([]Format{{}, named(f, "-,/"), named(f, "0a⬛")}, judges...)
	for i := range choices {
		f.Add("2\n2 2\n0 1\n2 0\n.X\n-,\n", uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		o := Options{Format: choices[int(choice)%len(choices)], MaxCells: 200}
		got, err := read(text, o)
		if err != nil {
			checkMessage(t, err.Error())
		}
		if err == nil && len(got) == 0 {
			t.Fatalf("got %d boards, %v", len(got), err)
		}
		for _, p := range got {
			again, err := read(Text(p.Board)+ID(p.Board), Options{MaxCells: o.MaxCells})
			if err != nil || len(again) != 2 || !sameBoard(again[0].Board, p.Board) || !sameBoard(again[1].Board, p.Board) {
				t.Fatalf("%q reads back as %q, %v", p.Board, sketch(again), err)
			}
		}
		if ambiguous, ok := errors.AsType[*AmbiguousError](err); ok && (len(ambiguous.Interpretations) < 2-count(ambiguous.Digits) || len(ambiguous.Interpretations) > 5) {
			t.Fatalf("got %d interpretations", len(ambiguous.Interpretations))
		}
		// How a file arrives may decide whether it is seen to be binary, but nothing else.
		slow, slowErr := readFrom(iotest.OneByteReader(strings.NewReader(text)), o)
		if !errors.Is(err, paste.ErrNotText) && !errors.Is(slowErr, paste.ErrNotText) && !strings.Contains(text, "\x00") &&
			(sketch(slow) != sketch(got) || fmt.Sprint(slowErr) != fmt.Sprint(err)) {
			t.Fatalf("whole: %q, %v; byte by byte: %q, %v", sketch(got), err, sketch(slow), slowErr)
		}
	})
}

func FuzzBlocks(f *testing.F) {
	addPastes(f, func(text string) { f.Add(text) })
	f.Fuzz(func(t *testing.T, text string) {
		rest := text
		for _, block := range Blocks(text) {
			_, after, found := strings.Cut(rest, block)
			if !found || strings.Contains(block, fence) || strings.TrimSpace(block) == "" {
				t.Fatalf("%q is not the next block", block)
			}
			rest = after
			if _, err := read(block, Options{MaxCells: 10_000}); errors.Is(err, problem.ErrNoBoard) && LooksLikeBoard(block) {
				t.Fatalf("%q is meant as a board, but holds none", block)
			}
		}
	})
}

func FuzzCells(f *testing.F) {
	addPastes(f, func(text string) { f.Add(text) })
	f.Fuzz(func(t *testing.T, text string) {
		rest, list := grid.CutCells(text)
		if !strings.Contains(text, list) || list == "" && rest != text {
			t.Fatalf("cut into %q and %q", rest, list)
		}
		cells, err := grid.ParseCells(text, 3, 5)
		if again, _ := grid.ParseCells(fmt.Sprint(cells), 3, 5); !slices.Equal(again, cells) {
			t.Fatalf("%v reads back as %v", cells, again)
		}
		if err != nil {
			checkMessage(t, err.Error())
		}
	})
}
