package notation

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
)

// judges is what package bombs gives a Reader to choose from.
var judges = []Format{
	game,
	NewFormat("firenet", "Fire Net", alphabet{'.', 0, 'X'}, true),
	NewFormat("rooks", "Attacking Rooks", alphabet{'.', 0, 'X'}, true),
	NewFormat("robots", "Place the Robots", alphabet{'o', '*', '#'}, false),
	NewFormat("battleships", "Battle ships", alphabet{'*', 'o', '#'}, false),
	NewFormat("muddy", "Muddy Fields", alphabet{'*', 0, '.'}, false),
	NewFormat("camera", "Security Camera 3", alphabet{'.', 0, '#'}, false),
	NewFormat("coingrid", "Coin Grid", alphabet{'o', '.', 0}, true),
	NewFormat("nrook", "N-Rook", alphabet{'0', '1', '2'}, false),
	NewFormat("guards", "Royal Guards", alphabet{'0', '1', '2'}, false),
}

func newJudgesReader(r io.Reader, o Options) *Reader {
	o.Judges = judges
	return NewReader(r, o)
}

func named(t testing.TB, nameOrSymbols string) Format {
	t.Helper()
	if i := slices.IndexFunc(judges, func(f Format) bool { return f.Name == nameOrSymbols }); i >= 0 {
		return judges[i]
	}
	f, err := ParseSymbols(nameOrSymbols)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func noteOf(p Puzzle) string { return message.Sentences(p.Notes...).Error() }

func TestNamedFormatRefuses(t *testing.T) {
	for _, c := range []struct{ format, in, says string }{
		{"firenet", "*x*\n**#", "`*` at row 1, column 1 (line 1) is not one of the symbols; use `.` as empty, `X` as hard stone"},
		{"firenet", "3\n..\n..\n", "row 1 has 2 cells, 3 expected"},
		{"game", "1 2\n*.", "`.` at row 1, column 2"},
		{"nrook", "2 2\n0 0\n0 0\n0 0\n", "3 rows, 2 expected"},
		{"nrook", "2 2\n0 3\n0 0\n", "`3` at row 1, column 2"},
		{"coingrid", ID(mustBoard(t, "*#*")), "hard stones"},
	} {
		if got, err := read(c.in, Options{Format: named(t, c.format)}); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: %q gives %q, %v; want an error that says %q", c.format, c.in, sketch(got), err, c.says)
		}
	}
}

func TestEachInterpretationCanBeChosen(t *testing.T) {
	for text, want := range map[string]string{
		"2 3\no#o\n***": "robots, battleships",
		"2\no#\noo":     "robots, battleships",
		"2 3\n*.*\n.*.": "muddy, .x*",
		"*.\n.*":        "muddy, .x*",
		"*.x":           "*x., .x*",
		"*.#":           "*.#, .*#",
		"2\n..\n..":     "firenet, muddy, coingrid",
	} {
		_, err := read(text, Options{})
		ambiguous, ok := errors.AsType[*AmbiguousError](err)
		if !ok {
			t.Errorf("%q: got %v, want a choice", text, err)
			continue
		}
		var flags []string
		for _, r := range ambiguous.Interpretations {
			flags = append(flags, cmp.Or(r.Format.Name, r.Format.Symbols()))
			if r.Format.Name == "" && named(t, r.Format.Symbols()) != r.Format {
				t.Errorf("%q: the symbols %q do not give their format back", text, r.Format.Symbols())
			}
			got, err := read(text, Options{Format: r.Format})
			if err != nil || len(got) != 1 || solve(t, got[0].Board).Count() != r.Count {
				t.Errorf("%q with %s gives %q, %v; want a count of %d", text, cmp.Or(r.Format.Name, r.Format.Symbols()), sketch(got), err, r.Count)
			}
		}
		if got := strings.Join(flags, ", "); got != want {
			t.Errorf("%q: the choice is %s, want %s", text, got, want)
		}
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewReader(&endless{text: "no board here\n"}, Options{}).NextContext(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestSymbols(t *testing.T) {
	if got := named(t, "firenet").Legend().Error(); got != "`.` as empty, `X` as hard stone" {
		t.Errorf("the legend is %q", got)
	}
	for _, symbols := range []string{"", "ab", "abcd", "aab", "a b", "a`b", "a\nb", "a\xffb"} {
		if _, err := ParseSymbols(symbols); err == nil {
			t.Errorf("the symbols %q were accepted", symbols)
		}
	}
}
