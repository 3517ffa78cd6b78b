package notation

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func named(t testing.TB, name string) Format {
	t.Helper()
	f, err := ParseFormat(name)
	if err != nil {
		if f, err = ParseSymbols(name); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func TestJudgeFormats(t *testing.T) {
	for _, c := range []struct{ format, in, out string }{
		{"game", "3 5\n*x*##\n**x**\n*#x#*\n1 3\n*X*\n0 0\n", "4\n1\n"},
		{"firenet", "3\n.X.\nX..\n...\n1\nX\n2\n..\n..\n0\n", "4\n0\n2\n"},
		{"firenet", ".x.", "2\n"},
		{"rooks", "2\n.X\nX.\n1\n.\n", "2\n1\n"},
		{"robots", "2\n2 3\no#o\n***\n1 3\n*#*\n", "Case :1\n2\nCase :2\n0\n"},
		{"battleships", "2\n2 3\no#o\n***\n1 3\n*o*\n", "1\n1\n"},
		{"muddy", "1 3\n*.*\n", "2\n"},
		{"muddy", "2\n1 3\n*.*\n2 2\n..\n..\n", "2\n0\n"},
		{"camera", "2 3\n.#.\n...\n", "3\n"},
		{"coingrid", "4\nooo.\n...o\n...o\n...o\n", "2\n1 1\n2 4\n"},
		{"coingrid", "1\n.\n", "0\n"},
		{"nrook", "1 1\n0\n", "1\n"},
		{"nrook", "2 2\n2 2\n0 0\n1 3\n0 1 0\n0 0\n", "1\n1\n"},
		{"nrook", "2 1\n0\n0\n", "1\n"},
		{"nrook", "0 2\n2 0\n", "2\n"},
		{"nrook", "0\n2\n0\n", "2\n"},
		{"nrook", "2\n1 1\n0\n1 1\n2\n", "1\n0\n"},
		{"guards", "2 3\n0 2 0\n1 1 2\n\nOutput\n2\n1 1\n1 3\n", "2\n1 1\n1 3\n"},
		{"-+|", "1 5\n-+-|-\n", "2\n"},
		{"_,/", "_,_\n_/_\n", "2\n"},
		{"abc", "aba\naca\n", "2\n"},
		{"01#", "1 3\n0 # 0\n2 3\n010\n1#0\n", "2\n2\n"},
		{"⬜🟫⬛", "⬜️⬛⬜\n🟫🟫⬛", "2\n"},
		{"", "2\n2 2\no*\n*o\n1 1\n#\n", "2\n0\n"},
		{"", "2\no.\n.o\n", "2\n"},
	} {
		f := named(t, c.format)
		puzzles, err := read(c.in, Options{Format: f})
		var out strings.Builder
		for i, p := range puzzles {
			if c.format != "" && (p.Format != f || p.Note != "") || c.format == "" && p.Format.Cover {
				t.Errorf("%s: %q was read as %+v, with the note %q", c.format, c.in, p.Format, p.Note)
			}
			err = errors.Join(err, p.Format.WriteAnswer(t.Context(), &out, i+1, solve(t, p.Board)))
		}
		if err != nil || out.String() != c.out {
			t.Errorf("%s: %q gives %q, %v; want %q", c.format, c.in, &out, err, c.out)
		}
	}
}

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

func TestEachReadingCanBeChosen(t *testing.T) {
	for text, want := range map[string]string{
		"2 3\no#o\n***": "--format robots, --format battleships",
		"2\no#\noo":     "--format robots, --format battleships",
		"2 3\n*.*\n.*.": "--format muddy, --symbols '.x*'",
		"*.\n.*":        "--format muddy, --symbols '.x*'",
		"*.x":           "--symbols '*x.', --symbols '.x*'",
		"*.#":           "--symbols '*.#', --symbols '.*#'",
		"2\n..\n..":     "--format firenet, --format muddy, --format coingrid",
	} {
		_, err := read(text, Options{})
		ambiguous, ok := errors.AsType[*AmbiguousError](err)
		if !ok {
			t.Errorf("%q: got %v, want a choice", text, err)
			continue
		}
		var flags []string
		for _, r := range ambiguous.Readings {
			flags = append(flags, r.Format.Flag())
			if r.Format.Name == "" && named(t, r.Format.Symbols()) != r.Format {
				t.Errorf("%q: the symbols %q do not give their format back", text, r.Format.Symbols())
			}
			got, err := read(text, Options{Format: r.Format})
			if err != nil || len(got) != 1 || solve(t, got[0].Board).Count() != r.Count {
				t.Errorf("%q with %s gives %q, %v; want a count of %d", text, r.Format.Flag(), sketch(got), err, r.Count)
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

func TestFormatNames(t *testing.T) {
	const all = "game, firenet, rooks, robots, battleships, muddy, camera, coingrid, nrook, guards"
	if _, err := ParseFormat("che`ss"); err == nil || !strings.HasSuffix(err.Error(), "`che'ss`; the formats are "+all) {
		t.Errorf("got %v, want the list of names", err)
	}
	Formats()[0].Name = "changed"
	if f := named(t, " Game "); f != Formats()[0] {
		t.Errorf("got %+v, want the first format", f)
	}
	if got := named(t, "firenet").Legend(); got != "`.` as empty, `X` as hard stone" {
		t.Errorf("the legend is %q", got)
	}
	if got := named(t, "'x#").Flag(); got != `--symbols ''\''x#'` {
		t.Errorf("the flag is %s", got)
	}
	for _, symbols := range []string{"", "ab", "abcd", "aab", "a b", "a`b", "a\nb", "a\xffb"} {
		if _, err := ParseSymbols(symbols); err == nil {
			t.Errorf("the symbols %q were accepted", symbols)
		}
	}
}
