package bombs

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
)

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
		f, err := anySymbols, error(nil)
		if i := slices.IndexFunc(formats, func(f *problem.Format) bool { return f.Name == c.format }); i >= 0 {
			f = formats[i]
		} else if c.format != "" {
			f, err = boardInput{}.WithSymbols(c.format)
		}
		var out strings.Builder
		number := 0
		for in, unread := range f.Input.Read(t.Context(), strings.NewReader(c.in), problem.ReadOptions{Limits: problem.Chat}) {
			if number++; unread != nil || c.format != "" && !in.Note.IsZero() {
				t.Fatalf("%s: %q gives %v, with the note %q", c.format, c.in, unread, in.Note)
			}
			err = errors.Join(err, f.Output.Write(t.Context(), &out, number, in.Instance))
		}
		if err != nil || out.String() != c.out {
			t.Errorf("%s: %q gives %q, %v; want %q", c.format, c.in, &out, err, c.out)
		}
	}
}
