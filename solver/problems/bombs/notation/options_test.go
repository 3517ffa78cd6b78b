package notation_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

func TestSkipBombsGivesTheSameBoard(t *testing.T) {
	for skip, bombs := range map[bool]int{false: 3, true: 0} {
		p, err := notation.NewReader(strings.NewReader("2 3\nB#b\nxB*\n"), notation.Options{SkipBombs: skip}).Next()
		if err != nil || len(p.Bombs) != bombs || p.Board.String() != "*#*\nx**" {
			t.Errorf("skip=%v: %v, %v", skip, p, err)
		}
	}
}

func TestReuseBoardGivesTheSameBoards(t *testing.T) {
	hard := strings.Repeat(strings.Repeat("#", 20)+"\n", 20)
	text := "20 20\n" + hard + "1 2\n*x\n2 2\nB#\n**\n20 20\n" + strings.ReplaceAll(hard, "#", "x") + "1 1\n*\n"
	fresh := notation.NewReader(strings.NewReader(text), notation.Options{})
	reusing := notation.NewReader(strings.NewReader(text), notation.Options{ReuseBoard: true})
	for n := range 5 {
		want, _ := fresh.Next()
		// Equal to the last bit, so nothing of a larger board is left beyond the cells.
		if got, err := reusing.Next(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("board %d is %v, %v, want %v", n+1, got, err, want)
		}
	}
}
