package board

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
		{[]Pos{{Row: 0, Col: 5}}, Fault{Kind: OffBoard, At: Pos{Row: 0, Col: 5}}, "f1 is off the board"},
		{[]Pos{{Row: -1, Col: 0}}, Fault{Kind: OffBoard, At: Pos{Row: -1, Col: 0}}, "a0 is off the board"},
		{[]Pos{{Row: 0, Col: 1}}, Fault{Kind: OnStone, At: Pos{Row: 0, Col: 1}}, "b1 is a stone"},
		{[]Pos{{Row: 0, Col: 3}}, Fault{Kind: OnStone, At: Pos{Row: 0, Col: 3}}, "d1 is a stone"},
		{[]Pos{{Row: 1, Col: 1}, {Row: 1, Col: 1}}, Fault{Kind: Repeated, At: Pos{Row: 1, Col: 1}}, "b2 is listed twice"},
		{[]Pos{{Row: 2, Col: 0}, {Row: 0, Col: 0}}, Fault{Clash, Pos{Row: 0, Col: 0}, Pos{Row: 2, Col: 0}, false}, "a1 and a3 hit each other"},
		{[]Pos{{Row: 0, Col: 0}, {Row: 0, Col: 2}}, Fault{Clash, Pos{Row: 0, Col: 0}, Pos{Row: 0, Col: 2}, true}, "a1 and c1 hit each other"},
		{[]Pos{{Row: 0, Col: 2}, {Row: 2, Col: 2}}, Fault{Clash, Pos{Row: 0, Col: 2}, Pos{Row: 2, Col: 2}, true}, "c1 and c3 hit each other"},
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
