package solver

import (
	"errors"
	"reflect"
	"slices"
	"testing"
)

func TestCheckNamesTheFault(t *testing.T) {
	b := parse(t, "*x*#*", "**x**", "*#*#*")
	for _, c := range []struct {
		bombs []Pos
		want  Fault
		text  string
	}{
		{[]Pos{{0, 5}}, Fault{Kind: OffBoard, At: Pos{0, 5}}, "f1 is off the board"},
		{[]Pos{{-1, 0}}, Fault{Kind: OffBoard, At: Pos{-1, 0}}, "a0 is off the board"},
		{[]Pos{{0, 1}}, Fault{Kind: OnStone, At: Pos{0, 1}}, "b1 is a stone"},
		{[]Pos{{0, 3}}, Fault{Kind: OnStone, At: Pos{0, 3}}, "d1 is a stone"},
		{[]Pos{{1, 1}, {1, 1}}, Fault{Kind: Repeated, At: Pos{1, 1}}, "b2 is listed twice"},
		{[]Pos{{2, 0}, {0, 0}}, Fault{Clash, Pos{0, 0}, Pos{2, 0}, false}, "a1 and a3 hit each other"},
		{[]Pos{{0, 0}, {0, 2}}, Fault{Clash, Pos{0, 0}, Pos{0, 2}, true}, "a1 and c1 hit each other"},
		{[]Pos{{0, 2}, {2, 2}}, Fault{Clash, Pos{0, 2}, Pos{2, 2}, true}, "c1 and c3 hit each other"},
	} {
		_, improveErr := Improve(t.Context(), b, c.bombs)
		_, stepsErr := Steps(b, c.bombs)
		for _, err := range []error{Check(b, c.bombs), improveErr, stepsErr} {
			if got, _ := errors.AsType[*Fault](err); !reflect.DeepEqual(got, &c.want) || got.Error() != c.text {
				t.Errorf("%v: got %#v, want %s", c.bombs, err, c.text)
			}
		}
	}
}

func TestCheckAcceptsExactlyTheLegalPlacements(t *testing.T) {
	rng := seeded(1)
	for b := range randomBoards(3000, 6) {
		bombs := slices.DeleteFunc(emptyCells(b), func(Pos) bool { return rng.IntN(4) > 0 })
		legal := true
		for i, p := range bombs {
			legal = legal && !slices.ContainsFunc(bombs[:i], func(q Pos) bool { return hits(b, p, q) })
		}
		if fault := Check(b, bombs); (fault == nil) != legal {
			t.Fatalf("%v: got %v on\n%v", bombs, fault, b)
		}
	}
}
