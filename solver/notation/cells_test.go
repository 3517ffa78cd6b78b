package notation

import (
	"fmt"
	"strings"
	"testing"
)

// outcome is a list's items, or its error.
func outcome[T any](items []T, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(items)
}

func TestParseCells(t *testing.T) {
	b := board(t, "*x*##/**x**/*#x#*")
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
		if got := outcome(ParseCells(text, b)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
	if got := outcome(ParseCells("z1 AA1ab1", board(t, strings.Repeat("*", 28)))); got != "[z1 aa1 ab1]" {
		t.Errorf("wide columns give %s", got)
	}
}

func TestParseSegments(t *testing.T) {
	b := board(t, "*x*##***/**x*****/*#x#****")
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
		if got := outcome(ParseSegments(text, b)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestCutCells(t *testing.T) {
	for _, c := range []struct{ text, board, cells string }{
		{"*x*/**# a1 c2", "*x*/**#", "a1 c2"},
		{"2 3\n*x*\n**#\nA1, C2\n", "*x*/**#", "A1, C2"},
		{"```\n*x*\n**#\n```a1c2", "*x*/**#", "a1c2"},
		{"```\n*x*\n**#\na1 and b2\n```", "*x*/**#", "a1 and b2"},
		{"*x*\n**#\nis this right: (1, 1) (2, 2)?", "*x*/**#", "(1, 1) (2, 2)?"},
		{"*x*\n**#\n[[1,1], [2,2]]", "*x*/**#", "[[1,1], [2,2]]"},
		{"*x*\n**#\nａ１　ｂ２", "*x*/**#", "ａ１　ｂ２"},
		{"a1 b2\n```\n*x*\n**#\n```", "*x*/**#", "a1 b2"},
		{"a1 b2 2 3 *x* **#", "*x*/**#", "a1 b2"},
		{"3x5-5v54k3 a1", "*x*##/**x**/*#x#*", "a1"},
		{"a1 3x5-5v54k3", "*x*##/**x**/*#x#*", "a1"},
		{"2 3\n0 2 0\n1 0 1\na1", "*#*/x*x", "a1"},
		{"3\n.X.\nX..\n...\na1", "*#*/#**/***", "a1"},
		{"3x5-5v54k3", "*x*##/**x**/*#x#*", ""},
		{"(2, 3)\n*x*\n**#", "*x*/**#", ""},
		{"2x3\n*x*\n**#", "*x*/**#", ""},
		{"  a b\n1 B x\n2 # b", "*x/#*", ""},
		{"2 2\n2 2\n0 0", "##/**", ""},
		{"2 2\n[[2, 2],\n[1, 1]]", "##/xx", ""},
		{"2 2\n*x\n#*\n0 0", "*x/#*", ""},
	} {
		rest, cells := CutCells(c.text)
		got, _, err := readAsked(rest)
		if cells != c.cells || err != nil || sketch(got) != c.board {
			t.Errorf("%q gives %q and %q (%q, %v); want %q and %q", c.text, rest, cells, sketch(got), err, c.board, c.cells)
		}
	}
	if rest, cells := CutCells("a1 c2"); rest != "" || cells != "a1 c2" {
		t.Errorf("a list alone gives %q and %q", rest, cells)
	}
}
