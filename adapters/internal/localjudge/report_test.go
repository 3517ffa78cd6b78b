package localjudge

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestASolvedTestIsShownInItsOwnTerms(t *testing.T) {
	for _, c := range []struct{ format, input, want, unwanted string }{
		{"download", "3 1\n1 3 5\n", "(n=3)", "×"},
		{"mincost", "3 1 1 3\n1 3 5 2\n", "(n=3)", "×"},
		{"police", "3 1\n1 3\n", "(n=3)", "×"},
		{"blossom", "3 1\n1 3\n", "(n=3)", "×"},
		{"muddy", "1 2\n*.\n", "`#` needs no cover, and ends a run", "`x`"},
		{"asteroids", "2 1\n1 1\n", "`x` needs no cover", "`#`"},
	} {
		suite, err := problems.Suite(c.format)
		check(err)
		tests, err := suite.Read(t.Context(), strings.NewReader(c.input))
		check(err)
		var out strings.Builder
		check(report{&out, "en"}.solved(t.Context(), tests[0].Cases[0], tests[0].Size()))
		if got := out.String(); !strings.Contains(got, c.want) || strings.Contains(got, c.unwanted) {
			t.Errorf("%s: want %q and no %q in:%s", c.format, c.want, c.unwanted, got)
		}
	}
}
