package problems

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
)

func testSet(t *testing.T, format string) (*judge.Suite, []*judge.TestCase) {
	s := must(Suite(format))
	return s, must(s.Generate(t.Context(), 1))
}

// Chat makes a test set again from its seed to judge it, perhaps in a later release.
func TestSetsNeverChange(t *testing.T) {
	sum := sha256.New()
	for _, format := range []string{"dance", "stall", "matrixgame", "chessboard", "giraffes", "treasure", "tasks", "robots"} {
		s, set := testSet(t, format)
		for _, test := range set[:len(set)-len(s.FixedInputs())] {
			fmt.Fprint(sum, test.Input)
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "5ea4937269de989b" {
		t.Errorf("the seed gives other test sets: %s", got)
	}
}

func TestAJudgesNumberBringsItsBounds(t *testing.T) {
	for number, want := range map[string]string{"P3386": "500×500", "spoj matching": "50000×50000", "SPOJ MUDDY": "+9", "UVa 12668": "+9"} {
		if _, set := testSet(t, number); !slices.ContainsFunc(set, func(test *judge.TestCase) bool { return strings.HasSuffix(test.Size(), want) }) {
			t.Errorf("%s has no test of %s", number, want)
		}
	}
}

func TestRandomInputsThatNoJudgeGives(t *testing.T) {
	for format, want := range map[string]string{"asteroids": "one size", "antenna": "stops at 40x10", "chess": "chessboard", "POJ 9999": "judge's number"} {
		if _, _, err := RandomInput(format, problem.Easy, problem.Size{Rows: 9, Cols: 20}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", format, err, want)
		}
	}
}

func TestAFormatNeedsNoTests(t *testing.T) {
	f, _ := FindFormat("airraid")
	tests := f.Tests
	f.Tests = nil
	defer func() { f.Tests = tests }()
	if _, err := Suite("POJ 1422"); err == nil || !strings.Contains(err.Error(), "`airraid` has no test set") {
		t.Errorf("its suite: %v", err)
	}
	if _, text, err := RandomInput("airraid", problem.Easy, problem.Size{}, 1); err != nil || !strings.HasPrefix(text, "1\n8\n") {
		t.Errorf("a random input: %q, %v", text, err)
	}
}

func TestHeuristics(t *testing.T) {
	s, set := testSet(t, "coaster")
	list := func(test *judge.TestCase) pairs.List { return test.Cases[0].(*graph.Instance).List() }
	crash, one := judge.Run{Crash: "1"}, judge.Run{Output: "1"}
	for want, c := range map[judge.Diagnosis]struct {
		on  func(*judge.TestCase) bool
		run judge.Run
	}{
		"later_cases":    {func(c *judge.TestCase) bool { return len(c.Cases) > 1 }, one},
		"repeated_edges": {func(c *judge.TestCase) bool { return list(c).Repeats() > 0 }, crash},
		"large_only":     {func(c *judge.TestCase) bool { return list(c).Rows > 100 }, crash},
		"slow_search":    {func(c *judge.TestCase) bool { return list(c).Rows > 100 }, judge.Run{Late: true}},
		"sides_mixed":    {func(c *judge.TestCase) bool { return len(c.Cases) == 1 && list(c).Rows < list(c).Cols }, crash},
		"falls_short":    {func(c *judge.TestCase) bool { return len(c.Cases) == 1 }, one},
		"output_form":    {func(*judge.TestCase) bool { return true }, judge.Run{Output: "n = 3"}},
	} {
		if got := diagnose(s, failing(set, c.on, c.run)); !slices.Equal(got, []judge.Diagnosis{want}) {
			t.Errorf("%s is taken for %v", want, got)
		}
	}
}

// failing gives the results of a program that is right, but for that run on some tests.
func failing(set []*judge.TestCase, on func(*judge.TestCase) bool, run judge.Run) (results []judge.Result) {
	for _, test := range set {
		if on(test) {
			results = append(results, test.Judge(run))
		} else {
			results = append(results, test.Judge(judge.Run{Output: test.Answer}))
		}
	}
	return results
}

func TestADiagnosisFitsItsExample(t *testing.T) {
	crash := judge.Run{Crash: "1"}
	for format, want := range map[string]judge.Diagnosis{"graph": "large_only", "camera": "large_only", "": "small_arrays"} {
		s, set := testSet(t, format)
		results := failing(set, func(test *judge.TestCase) bool {
			return len(test.Input) > 2000 && (format != "" || slices.Contains(set[17:20], test))
		}, crash)
		if got := diagnose(s, results); !slices.Equal(got, []judge.Diagnosis{want}) {
			t.Errorf("%q beside a large input: %v", format, got)
		}
		if got := s.Diagnose(results, set[0].Judge(crash)); slices.Contains(got, want) {
			t.Errorf("%q beside %s: %v", format, set[0].Size(), got)
		}
	}
}

func TestAnyBestListPassesAndAWrongOneIsToldWhy(t *testing.T) {
	for _, c := range []struct {
		format, input string
		says          map[string]string // by output, with / between lines
	}{
		{"dance", "2 2 3/1 1/1 2/2 1", map[string]string{"2/2 1/1 2": "right", "1/1 1": "gives 1, but the answer is 2", "2/1 1/2 2": "no edge joins `2`",
			"2/1 1/2 1": "`1` on the right is in two", "2/1 1/1 2": "`1` on the left is in two", "2": "ends too soon", "9999999999999": "ends too soon", "2/2 1/1 2/ok": "`ok` stands after"}},
		{"yosupo", "1 2 2/0 0/0 1", map[string]string{"1/0 0": "right", "1/0 1": "right", "1/1 1": "no edge"}},
		{"pilots", "1 3/1 2/1 3/-1 -1", map[string]string{"1/1 3": "right", "1/1 1": "no edge", "No Solution!": "the answer is 1"}},
		{"pilots", "1 3/-1 -1", map[string]string{"0": "right", "No Solution!/": "right", "No Solution!/0": "stands after", "No": "where a number"}},
		{"pairs", "Ann: tea, iced coffee", map[string]string{"1/Ann - iced coffee": "right", "1/ann - Tea": "right", "1/Bo - tea": "no edge", "1/Ann": "where a pair"}},
		{"samiam", "2 2 1/1 2/1 1 1/1 1/0 0 0", map[string]string{"1 c2/1 r1": "right", "1 r2/1 r1": "case 1: no listed line hits row 1, column 2",
			"1 r1/2 r1 c1": "case 2: it gives 2", "1 r3/1 r1": "from 1 to 2", "1 x/1 r1": "such as `r1`"}},
		{"matrixgame", "1/1/1", map[string]string{"Yes": "right", "No": "printed No", "YES": "exactly `Yes` or `No`"}},
		{"dominoes", "2 3/..#/..#", map[string]string{"2/><#/><#": "right", "2/vv#/^^#": "right", "2/><#/..#": "comes to 1", "2/><#/v.#": "row 2, column 1 has no other",
			"2/.></><#": "row 1, column 3 cannot", "2/></><": "not 3 wide", "1/><#/..#": "the answer is 2"}},
		{"paths", "3 2/1 2/1 3", map[string]string{"1 2/3/2": "right", "2/1 3/2": "right", "2/3/1 2": "paths must come first", "1 2 3/1": "no arc leads from 2 to 3",
			"1 2/1 3/2": "vertex 1 is listed twice", "1 2/1": "vertex 3 is on no path", "1/2/3/3": "the answer is 2", "1/2/3/2": "comes to 3", "2": "paths must come first"}},
		{"tasks", "2/1 2/2 3", map[string]string{"4/2 1/1 2": "right", "4/1 1/2 2": "right", "3/1 1/2 2": "add up to 4", "3/1 1/2 1": "column 1 is used twice", "3/1 1/1 2": "row 1 is used twice"}},
		{"assignment", "2/1 9/9 -3", map[string]string{"-2/0 1": "right", "18/1 0": "the answer is -2", "-2/1 2": "from 0 to 1"}},
		{"coingrid", "2/o./..", map[string]string{"1/1 1": "right", "1/2 1": "right", "1/1 2": "no listed line hits row 1, column 1", "2/1 1/2 2": "the answer is 1",
			"1/0 1": "0 is not one of the numbers from 1 to 2", "1/1 3": "3 is not one", "1": "ends too soon"}},
		{"guards", "1 5/0 1 0 2 0", map[string]string{"2/1 1/1 5": "right", "2/1 5/1 3": "right", "2/1 1/1 3": "column 1 and at row 1, column 3 attack", "2/1 2/1 5": "column 2 is not an empty",
			"2/1 5/1 5": "listed twice", "2/1 1/5 1": "5 is not one", "1/1 1": "the answer is 2", "9999999999999": "ends too soon"}},
		{"robots", "1/1 3/o#o", map[string]string{"Case :1/2": "right", "Case 1:/2": "exactly `Case :1`", "Case :1/02": "where a number"}},
	} {
		lines := strings.NewReplacer("/", "\n").Replace
		test := must(must(Suite(c.format)).Read(t.Context(), strings.NewReader(lines(c.input))))[0]
		for output, want := range c.says {
			if r := test.Judge(judge.Run{Output: lines(output)}); !strings.Contains(r.Explanation.Error(), want) || r.Passed() != (want == "right") {
				t.Errorf("%s on %q: %s, %v; want %q", c.format, output, r.Verdict, r.Explanation, want)
			}
		}
	}
}
