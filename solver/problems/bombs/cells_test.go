package bombs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/grid"
)

// outcome is a list's items, or its error.
func outcome[T any](items []T, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(items)
}

func TestParseCells(t *testing.T) {
	b := fromRows(t, "*x*##", "**x**", "*#x#*")
	for text, want := range map[string]string{
		" \n":                  "[]",
		"a1 c2":                "[a1 c2]",
		"A1, C2.":              "[a1 c2]",
		"a1c2":                 "[a1 c2]",
		"`a1` and **c2**":      "[a1 c2]",
		"a 1; c 2":             "[a1 c2]",
		"- a1\n- c2":           "[a1 c2]",
		"(1, 1) (2,3)":         "[a1 c2]",
		"[[1,1],[2,3]]":        "[a1 c2]",
		"1 1\r\n2 3":           "[a1 c2]",
		"ａ１、（２，３）":             "[a1 c2]",
		"c2 a1 C2 (1,1)":       "[c2 a1]",
		"f1":                   "`f1` is off the board, which has columns a to e and rows 1 to 3",
		"a1 a0":                "`a0` is off the board",
		"(4, 1)":               "`4, 1` is off the board",
		"a9999999999999999999": "is off the board",
		"zzzzzzzzzzzzzzzzzzz1": "is off the board",
		"a1 c":                 "`c` is not a cell",
		"a1 2":                 "`2` is not a cell",
		"2\n1 1\n2 3":          "is not a cell",
		"(1)(2)":               "is not a cell",
		"(1, 2, 3) (1, 1, 1)":  "is not a cell",
		"a1-c2":                "`-c2` is not a cell",
		"(-1, 2)":              "is not a cell",
	} {
		if got := outcome(grid.ParseCells(text, b.Rows(), b.Cols())); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
	if got := outcome(grid.ParseCells("z1 AA1ab1", 1, 28)); got != "[z1 aa1 ab1]" {
		t.Errorf("wide columns give %s", got)
	}
}

func TestParseSegments(t *testing.T) {
	b := fromRows(t, "*x*##***", "**x*****", "*#x#****")
	for text, want := range map[string]string{
		"":                   "[]",
		"c2h":                "[a2h]",
		"C2 V, e3 H":         "[c1v e3h]",
		"c2hh3v":             "[a2h h1v]",
		"(2, 3) v":           "[c1v]",
		"a1 across, a1 down": "[a1h a1v]",
		"a2h b2h c2h":        "[a2h]",
		"c2":                 "`c2` has no direction",
		"c2 h3v":             "`c2` has no direction",
		"d1h":                "`d1` is a hard stone",
		"a4h":                "off the board",
		"what":               "`what` is not a segment",
	} {
		if got := outcome(parseSegments(text, b)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
