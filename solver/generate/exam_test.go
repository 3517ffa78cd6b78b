package generate

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

func packOf(format string, seed int64) []Case { return sure(sure(NewExam(format)).Pack(seed)) }

func formatNames() (names []string) {
	for _, f := range formats.All() {
		names = append(names, f.Name)
	}
	for _, f := range notation.Formats()[1:] { // The first is the bomb puzzle.
		names = append(names, f.Name)
	}
	for _, j := range OwnJudges() {
		names = append(names, j.Name)
	}
	return names
}

// causesOf takes the first failure for the example, as chat does.
func causesOf(results []Result) []Diagnosis {
	return Causes(results, results[max(0, slices.IndexFunc(results, func(r Result) bool { return !r.passed() }))])
}

// checkCase reads a case back, as a student's program would get it.
func checkCase(t *testing.T, format string, c Case) {
	t.Helper()
	read, err := sure(NewExam(format)).Read(t.Context(), strings.NewReader(c.Input()))
	if err != nil || len(read) != 1 {
		t.Fatalf("%s: %v in\n%.200s", format, err, c.Input())
	}
	if r := c.Judge(Run{Output: strings.ReplaceAll(read[0].Answer(), "\n", "\r\n")}); r.Verdict != Right {
		t.Errorf("%s: %v on\n%.200s", format, r.Deed, c.Input())
	}
	if s, ok := c.(*sheet); ok {
		for _, k := range s.sketches {
			b := s.format.Bounds
			if !k.allowed(s.format) || !b.Repeats && k.repeats() > 0 || len(s.sketches) > b.Cases ||
				k.costs != nil && (slices.Min(k.costs) < b.MinCost || slices.Max(k.costs) > b.MaxCost) {
				t.Errorf("%s: past the judge's limits:\n%.200s", format, c.Input())
			}
		}
	}
}

func TestEveryPackIsWithinItsLimits(t *testing.T) {
	for _, format := range formatNames() {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			pack, printed := packOf(format, 1), 0
			for _, c := range pack {
				checkCase(t, format, c)
				printed += OutputLimit(c) + 100
			}
			if len(pack) < 12 || len(pack) > MaxTests || printed > 8<<20 {
				t.Errorf("%d tests, on which answers.txt can reach %d bytes", len(pack), printed)
			}
		})
	}
}

// Chat makes a pack again from its seed to judge it, perhaps in a later release.
func TestFormatPacksNeverChange(t *testing.T) {
	sum, fixedSum := sha256.New(), sha256.New()
	for _, format := range []string{"dance", "stall", "matrixgame", "chessboard", "giraffes", "treasure", "tasks", "robots"} {
		pack := packOf(format, 1)
		seeded := len(pack) - len(sure(NewExam(format)).setter().fixed())
		for _, c := range pack[:seeded] {
			fmt.Fprint(sum, c.Input())
		}
		for _, c := range slices.Concat(pack[seeded:], bombSetter{}.fixed()) {
			fmt.Fprint(fixedSum, c.Input())
		}
	}
	if got := fmt.Sprintf("%.8x", fixedSum.Sum(nil)); got != "1f3ace22c45cfa14" {
		t.Errorf("the packs end in other tests: %s", got)
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "5ea4937269de989b" {
		t.Errorf("the seed gives other packs: %s", got)
	}
}

func TestRandomInEveryFormat(t *testing.T) {
	for _, format := range formatNames() {
		exam := sure(NewExam(format))
		checkCase(t, format, sure(exam.Random(Hard, 0, 0, 1)))
		checkCase(t, format, sure(exam.Random(Easy, 4, 4, 2)))
	}
	for format, want := range map[string]string{"asteroids": "one size", "antenna": "stops at 40x10", "chess": "not a format", "POJ 9999": "judge's number"} {
		exam, err := NewExam(format)
		if err == nil {
			_, err = exam.Random(Easy, 9, 20, 1)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", format, err, want)
		}
	}
}

func names(found []Diagnosis) (names []string) {
	for _, d := range found {
		names = append(names, strings.TrimPrefix(d.ID, "mistake."))
	}
	return names
}

func TestEverySlipIsCaughtAndNamed(t *testing.T) {
	for _, f := range formats.All() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			pack := slices.DeleteFunc(packOf(f.Name, 2), func(c Case) bool { return len(c.Input()) > 2000 || c.(*sheet).sketches[0].rows > 40 })
			for _, m := range slipsOf(f) {
				for _, model := range m.models {
					var results []Result
					for _, c := range pack {
						s := c.(*sheet)
						claims := claimsOf(f, s.sketches, model)
						results = append(results, judgeClaims(s, Run{Output: "-"}, s.claims, func(string) formats.Checked { return formats.Checked{Claims: claims} }))
					}
					if got := names(causesOf(results)); !slices.Equal(got, []string{m.name}) {
						t.Errorf("%s is taken for %v", m.name, got)
					}
				}
			}
		})
	}
}

func TestBoardSlipsAreCaughtAndNamed(t *testing.T) {
	for _, format := range []string{"battleships", "firenet"} {
		for _, m := range boardSlips {
			if format == "firenet" && m.ID == "mistake.clear_blocks" {
				continue // It has no such cell.
			}
			var results []Result
			for _, c := range packOf(format, 3) {
				results = append(results, c.Judge(Run{Output: strings.Join(c.(*boardSheet).claims(m.models[0]), "\n")}))
			}
			if got := causesOf(results); !slices.Equal(got, []Diagnosis{m.Diagnosis}) {
				t.Errorf("%s: %s is taken for %v", format, m.ID, names(got))
			}
		}
	}
}

func TestCoinGridTellsAWrongCountFromAWrongList(t *testing.T) {
	var greedy, rowsOnly []Result
	for _, c := range packOf("coingrid", 3) {
		count := c.(*boardSheet).tests[0].Want
		greedy = append(greedy, c.Judge(Run{Output: c.(*boardSheet).claims(inReadingOrder)[0]}))
		rowsOnly = append(rowsOnly, c.Judge(Run{Output: fmt.Sprint(count, strings.Repeat("\n1 1", count))}))
	}
	if got := names(causesOf(greedy)); !slices.Equal(got, []string{"first_pairs"}) {
		t.Errorf("first fit is taken for %v", got)
	}
	if got := causesOf(rowsOnly); got != nil || every(rowsOnly, Result.passed) {
		t.Errorf("a wrong list passes, or is taken for %v", names(got))
	}
}

func TestHunches(t *testing.T) {
	pack := packOf("coaster", 1)
	for want, c := range map[string]struct {
		on  func(*sheet) bool
		run Run
	}{
		"later_cases":    {func(s *sheet) bool { return len(s.sketches) > 1 }, Run{Output: "1"}},
		"repeated_edges": {func(s *sheet) bool { return s.sketches[0].repeats() > 0 }, Run{Crash: "1"}},
		"large_only":     {func(s *sheet) bool { return s.sketches[0].rows > 100 }, Run{Crash: "1"}},
		"slow_search":    {func(s *sheet) bool { return s.sketches[0].rows > 100 }, Run{Late: true}},
		"sides_mixed":    {func(s *sheet) bool { return len(s.sketches) == 1 && s.sketches[0].rows < s.sketches[0].cols }, Run{Crash: "1"}},
		"falls_short":    {func(s *sheet) bool { return len(s.sketches) == 1 }, Run{Output: "1"}},
		"output_form":    {func(*sheet) bool { return true }, Run{Output: "n = 3"}},
	} {
		var results []Result
		for _, test := range pack {
			run := Run{Output: test.Answer()}
			if c.on(test.(*sheet)) {
				run = c.run
			}
			results = append(results, test.Judge(run))
		}
		if got := names(causesOf(results)); !slices.Equal(got, []string{want}) {
			t.Errorf("%s is taken for %v", want, got)
		}
	}
}

func TestADiagnosisFitsItsExample(t *testing.T) {
	crash := Run{Crash: "1"}
	for format, want := range map[string]string{"graph": "large_only", "camera": "large_only", "": "small_arrays"} {
		var results []Result
		pack := packOf(format, 1)
		for i, c := range pack {
			run := Run{Output: c.Answer()}
			if len(c.Input()) > 2000 && (format != "" || i >= PackSize-3 && i < PackSize) {
				run = crash
			}
			results = append(results, c.Judge(run))
		}
		if got := names(causesOf(results)); !slices.Equal(got, []string{want}) {
			t.Errorf("%q beside a large input: %v", format, got)
		}
		if got := names(Causes(results, pack[0].Judge(crash))); slices.Contains(got, want) {
			t.Errorf("%q beside %s: %v", format, pack[0].Size(), got)
		}
	}
}

func TestAJudgesNumberBringsItsLimits(t *testing.T) {
	for number, want := range map[string]string{"P3386": "500×500", "spoj matching": "50000×50000", "SPOJ MUDDY": "+9", "UVa 12668": "+9"} {
		if !slices.ContainsFunc(packOf(number, 1), func(c Case) bool { return strings.HasSuffix(c.Size(), want) }) {
			t.Errorf("%s has no test of %s", number, want)
		}
	}
}

func TestEveryCutLeavesAFairCase(t *testing.T) {
	for _, format := range formatNames() {
		c, cuts := sure(sure(NewExam(format)).Random(Easy, 0, 0, 1)), 0
		for less := range c.Smaller() {
			checkCase(t, format, less)
			cuts++
		}
		if cuts < 3 {
			t.Errorf("%s has %d cuts", format, cuts)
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
		{"matrixgame", "1/1/1", map[string]string{"Yes": "right", "No": "the answer is Yes", "YES": "exactly `Yes` or `No`"}},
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
		test := sure(sure(NewExam(c.format)).Read(t.Context(), strings.NewReader(lines(c.input))))[0]
		for output, want := range c.says {
			if r := test.Judge(Run{Output: lines(output)}); !strings.Contains(r.Deed.Error(), want) || (r.Verdict == Right) != (want == "right") {
				t.Errorf("%s on %q: %s, %v; want %q", c.format, output, r.Verdict, r.Deed, want)
			}
		}
	}
}
