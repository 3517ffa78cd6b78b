package notation_test

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/notation"
)

func TestSkipBombsGivesTheSameBoard(t *testing.T) {
	for skip, bombs := range map[bool]int{false: 3, true: 0} {
		p, err := notation.NewReader(strings.NewReader("2 3\nB#b\nxB*\n"), notation.Options{SkipBombs: skip}).Next()
		if err != nil || len(p.Bombs) != bombs || p.Board.String() != "*#*\nx**" {
			t.Errorf("skip=%v: %v, %v", skip, p, err)
		}
	}
}
