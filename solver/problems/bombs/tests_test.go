package bombs

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func suiteOf(f *problem.Format) *judge.Suite { return graded.Must(judge.NewSuite("", f, f.Judges[0])) }

func gameSet(t testing.TB, seed int64) []*judge.TestCase {
	return graded.Must(suiteOf(gameFormat).Generate(t.Context(), seed))
}

// running gives a program's results.
func running(set []*judge.TestCase, program func(test int, g rawBoard) judge.Run) (results []judge.Result) {
	for i, test := range set {
		results = append(results, test.Judge(program(i, rawOf(boardFor(test.Cases[0])))))
	}
	return results
}

func printing(count int) judge.Run { return judge.Run{Output: fmt.Sprint(count)} }

func firstFailure(results []judge.Result) int {
	return slices.IndexFunc(results, func(r judge.Result) bool { return !r.Passed() })
}

func wantDiagnoses(t *testing.T, f *problem.Format, results []judge.Result, want ...judge.Diagnosis) {
	t.Helper()
	if got := suiteOf(f).Diagnose(results, results[max(firstFailure(results), 0)]); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBoardsClimbToTheLimits(t *testing.T) {
	for seed := int64(-20); seed < 20; seed++ {
		boards := seededBoards(seed)[:climbingTests]
		if !slices.IsSortedFunc(boards, func(a, b rawBoard) int { return len(a.cells) - len(b.cells) }) {
			t.Errorf("seed %d is out of order", seed)
		}
		if last := boards[climbingTests-1].graph(); last.rows != 1250 || last.cols != 1250 {
			t.Errorf("seed %d ends with %d and %d segments", seed, last.rows, last.cols)
		}
	}
}

// An answers.txt names its test set by the seed alone, so a change here is a fault in the code.
func TestSetsNeverChange(t *testing.T) {
	digest := func(from, to int64, tests int) string {
		sum := sha256.New()
		for seed := from; seed < to; seed++ {
			for _, test := range gameSet(t, seed)[:tests] {
				fmt.Fprintln(sum, boardFor(test.Cases[0]), test.Want[0])
			}
		}
		return fmt.Sprintf("%.8x", sum.Sum(nil))
	}
	if first, all := digest(-5, 25, 20), digest(0, 5, 48); first != "c5acce0d945c96e6" || all != "186bf3439f95a725" {
		t.Errorf("the digests are %s and %s", first, all)
	}
}

func TestAMistakeMustFitEveryAnswer(t *testing.T) {
	for seed := range 15 {
		set := gameSet(t, int64(seed))[:climbingTests]
		for _, m := range gameMistakes {
			for _, count := range m.counts {
				results := running(set, func(_ int, g rawBoard) judge.Run { return printing(count(g)) })
				wantDiagnoses(t, gameFormat, results, m.name)
				for _, odd := range []judge.Run{printing(9999), {Crash: "1"}} {
					results[seed] = set[seed].Judge(odd)
					wantDiagnoses(t, gameFormat, results)
				}
			}
		}
	}
}

func TestCrashesThatFormAPattern(t *testing.T) {
	for seed := range int64(10) {
		set := gameSet(t, seed)[:climbingTests]
		crashing := func(on func(int, rawBoard) bool, want ...judge.Diagnosis) {
			t.Helper()
			wantDiagnoses(t, gameFormat, running(set, func(i int, g rawBoard) judge.Run {
				if on(i, g) {
					return judge.Run{Crash: "1"}
				}
				return printing(rightCount(g))
			}), want...)
		}
		for _, room := range []int{55, 105, 205, 505, 1005, 1249} {
			crashing(func(_ int, g rawBoard) bool { return max(g.graph().rows, g.graph().cols) > room }, "small_arrays")
		}
		crashing(func(_ int, g rawBoard) bool { return g.rows != g.cols }, "size_swapped")
		crashing(func(int, rawBoard) bool { return true })
		crashing(func(i int, _ rawBoard) bool { return i > 4 })
		for only := range climbingTests - 2 {
			crashing(func(i int, _ rawBoard) bool { return i == only })
		}
		// An overflow can get through the checkerboard by luck.
		crashing(func(i int, _ rawBoard) bool { return i == climbingTests-2 }, "small_arrays")
	}
}

func TestCodingRoundsNameMistakes(t *testing.T) {
	example := []problem.Instance{boardTests{}.instance(pictured("*x*##/**x**/*#x#*"))}
	if got := diagnoseCounts(example, []int{4}, []int{5}).Error(); !strings.Contains(got, "`x` taken for a wall") {
		t.Errorf("5 bombs: %s", got)
	}
	// Among boards drawn alike, the one with the most segments stands out by chance alone.
	var alike []problem.Instance
	var want []int
	for seed := range int64(3) {
		b := graded.Must(Board(problem.Hard, 50, 50, seed))
		alike, want = append(alike, &Instance{Board: b}), append(want, rightCount(rawOf(b)))
	}
	for only := range alike {
		got := slices.Clone(want)
		got[only] = 0
		if hint := diagnoseCounts(alike, want, got); !hint.IsZero() {
			t.Errorf("board %d wrong: %v", only, hint)
		}
	}
}

func TestCoinGridTellsAWrongCountFromAWrongList(t *testing.T) {
	set := graded.Must(suiteOf(coingridFormat).Generate(t.Context(), 3))
	wantDiagnoses(t, coingridFormat, running(set, func(_ int, g rawBoard) judge.Run { return printing(inReadingOrder(g)) }), "first_pairs")
	rowsOnly := running(set, func(_ int, g rawBoard) judge.Run {
		return judge.Run{Output: fmt.Sprint(rightCount(g), strings.Repeat("\n1 1", rightCount(g)))}
	})
	if wantDiagnoses(t, coingridFormat, rowsOnly); firstFailure(rowsOnly) < 0 {
		t.Error("a wrong list passes")
	}
}

func TestVerdictsAndTheirDiagnoses(t *testing.T) {
	star := gameSet(t, 1)[0]
	for run, want := range map[judge.Run]string{
		{Output: " 1\r\n\n"}: "right",
		{Output: "2"}:        "wrong",
		{Output: "1 1\n1\n"}: "malformed debug_output",
		{Output: "1\n0\n"}:   "malformed debug_output",
		{Output: "01"}:       "malformed debug_output",
		{Output: "1" + strings.Repeat(" ", judge.MaxOutput)}: "flooded debug_output",
		{Output: "\n"}:              "silent named_output",
		{Output: "1", Unread: true}: "unread named_file",
		{Crash: "1", Unread: true}:  "crashed named_file",
		{Output: "1", Crash: "139"}: "crashed",
		{Output: "1", Late: true}:   "late",
	} {
		r := star.Judge(run)
		got := string(r.Verdict)
		for _, d := range suiteOf(gameFormat).Diagnose([]judge.Result{r}, r) {
			got += " " + string(d)
		}
		if got != want {
			t.Errorf("%.40v: %s, want %s", run, got, want)
		}
	}
}

func BenchmarkTestSet(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		gameSet(b, seed)
	}
}
