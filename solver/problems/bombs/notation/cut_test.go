package notation

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/grid"
)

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
		rest, cells := grid.CutCells(c.text)
		got, _, err := readAsked(rest)
		if cells != c.cells || err != nil || sketch(got) != c.board {
			t.Errorf("%q gives %q and %q (%q, %v); want %q and %q", c.text, rest, cells, sketch(got), err, c.board, c.cells)
		}
	}
	if rest, cells := grid.CutCells("a1 c2"); rest != "" || cells != "a1 c2" {
		t.Errorf("a list alone gives %q and %q", rest, cells)
	}
}
