package generate

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func pack(t testing.TB, seed int64) []Test {
	t.Helper()
	tests, err := Pack(seed)
	if err != nil || len(tests) != PackSize {
		t.Fatalf("seed %d: %d tests, %v", seed, len(tests), err)
	}
	return tests
}

func outcomes(tests []Test, answer model) []Outcome {
	var got []Outcome
	for _, test := range tests {
		got = append(got, Outcome{answer(gridOf(test.Board)), true})
	}
	return got
}

func right(g grid) int { return g.graph().most() }

func expect(t *testing.T, tests []Test, got []Outcome, want ...Diagnosis) {
	t.Helper()
	if found := Diagnose(tests, got); !slices.Equal(found, want) {
		t.Errorf("outcomes %v\n got %v\nwant %v", got, found, want)
	}
}

func TestPacksAreInOrderAndReachTheLimits(t *testing.T) {
	for seed := int64(-20); seed < 20; seed++ {
		tests, cells := pack(t, seed), 0
		for i, test := range tests {
			b := test.Board
			if b.Rows()*b.Cols() < cells || max(b.Rows(), b.Cols()) > 50 || test.Want != right(gridOf(b)) {
				t.Errorf("seed %d, test %d wants %d of\n%v", seed, i+1, test.Want, b)
			}
			cells = b.Rows() * b.Cols()
		}
		last := tests[PackSize-1].Board
		if rows, cols := len(last.Segments(board.Across)), len(last.Segments(board.Down)); rows != 1250 || cols != 1250 {
			t.Errorf("seed %d ends with %d and %d segments", seed, rows, cols)
		}
	}
}

func TestEachMistakeGetsItsOwnDiagnosis(t *testing.T) {
	for seed := range int64(15) {
		tests := pack(t, seed)
		expect(t, tests, outcomes(tests, right))
		for _, m := range mistakes {
			for _, answer := range m.models {
				got := outcomes(tests, answer)
				expect(t, tests, got, m.Diagnosis)
				got[seed].Count += 100
				expect(t, tests, got)
				got[seed] = Outcome{Count: got[seed].Count - 100}
				expect(t, tests, got)
			}
		}
	}
}

// failing answers rightly, but for a crash on the boards that it picks.
func failing(tests []Test, crashes func(i int, b *board.Board) bool) []Outcome {
	got := make([]Outcome, len(tests))
	for i, test := range tests {
		if !crashes(i, test.Board) {
			got[i] = Outcome{test.Want, true}
		}
	}
	return got
}

func TestCrashesThatFormAPattern(t *testing.T) {
	for seed := range int64(10) {
		tests := pack(t, seed)
		for _, room := range []int{55, 105, 205, 505, 1005, 1249} {
			expect(t, tests, failing(tests, func(_ int, b *board.Board) bool {
				return max(len(b.Segments(board.Across)), len(b.Segments(board.Down))) > room
			}), smallArrays)
		}
		expect(t, tests, failing(tests, func(_ int, b *board.Board) bool { return b.Rows() != b.Cols() }), sizeSwapped)
		expect(t, tests, failing(tests, func(int, *board.Board) bool { return true }))
		expect(t, tests, failing(tests, func(i int, _ *board.Board) bool { return i > 4 }))
		for only := range PackSize - 2 {
			expect(t, tests, failing(tests, func(i int, _ *board.Board) bool { return i == only }))
		}
		// An overflow can get through the checkerboard by luck.
		expect(t, tests, failing(tests, func(i int, _ *board.Board) bool { return i == PackSize-2 }), smallArrays)
	}
}

func TestDiagnoseOnOtherBoards(t *testing.T) {
	b, err := board.FromRows("*x*##", "**x**", "*#x#*")
	if err != nil {
		t.Fatal(err)
	}
	one := []Test{{b, 4}}
	var names []string
	for _, d := range Diagnose(one, []Outcome{{5, true}}) {
		names = append(names, message.New(d.ID+"_name").Error())
	}
	if got := strings.Join(names, "; "); !strings.HasPrefix(got, "`x` taken for a wall; `x` taken for an empty cell") {
		t.Errorf("5 bombs: %s", got)
	}
	expect(t, one, []Outcome{{4, true}, {9, true}})
	expect(t, one, []Outcome{{}})
	expect(t, one, nil)
	expect(t, nil, nil)

	// Among boards drawn alike, the one with the most segments stands out by chance alone.
	var alike []Test
	for seed := range int64(3) {
		b, err := Board(Hard, 50, 50, seed)
		if err != nil {
			t.Fatal(err)
		}
		alike = append(alike, Test{b, right(gridOf(b))})
	}
	for only := range alike {
		expect(t, alike, failing(alike, func(i int, _ *board.Board) bool { return i == only }))
	}
}

// An answers.txt names its pack by the seed alone, so a change here is a fault in the code.
func TestPacksNeverChange(t *testing.T) {
	sum := sha256.New()
	for seed := int64(-5); seed < 25; seed++ {
		for _, test := range pack(t, seed) {
			fmt.Fprintln(sum, test.Board, test.Want)
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "c5acce0d945c96e6" {
		t.Errorf("the packs' digest is %s", got)
	}
}

func BenchmarkPack(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		pack(b, seed)
	}
}
