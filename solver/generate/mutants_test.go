package generate

import (
	"flag"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/formats"
)

var (
	mutantSeeds  = flag.Int64("seeds", 20, "on how many seeds each wrong mutant must fail")
	mutantInputs = flag.Int("inputs", 300, "on how many small inputs each mutant is tried")
)

// A plain solution is a student's, in the manner of C: it counts from 1, keeps its arrays
// from case to case, and has room to spare in them, so that a slip seldom crashes.
type plainSolution struct {
	file  string
	solve func(*console)
}

func plainSolutionsOf(e Exam) []plainSolution {
	f, _ := e.setter().(formatSetter)
	switch f.Problem {
	case formats.Graph, formats.Matrix:
		return []plainSolution{{"plain_graph_test.go", plainGraphByTable}, {"plain_graph_test.go", plainGraphByLists}}
	case formats.Dominoes:
		return []plainSolution{{"plain_dominoes_test.go", plainDominoes}}
	case formats.Knights:
		return []plainSolution{{"plain_knights_test.go", plainKnights}}
	case formats.Paths:
		return []plainSolution{{"plain_paths_test.go", plainPaths}}
	case formats.Assignment:
		return []plainSolution{{"plain_assignment_test.go", plainAssignment}}
	}
	return []plainSolution{{"plain_bombs_test.go", plainBombs}}
}

// console is a plain solution's input and output.
type console struct {
	formats.Format
	strings.Builder
	room  int // for the longest side
	cases []sketch
	now   sketch // what is still unread of this case
	last  [2]int
}

// consoleOf gives a board's cells as costs, since both are read one by one.
func consoleOf(c Case) (p console) {
	var boards []Test
	switch c := c.(type) {
	case *sheet:
		p.Format, p.cases = c.format, c.sketches
	case *boardSheet:
		boards = c.tests
	case Test:
		boards = []Test{c}
	}
	for _, t := range boards {
		k := sketch{rows: t.Board.Rows(), cols: t.Board.Cols()}
		for _, cell := range t.Board.Cells() {
			k.costs = append(k.costs, int64(cell))
		}
		p.cases = append(p.cases, k)
	}
	for _, k := range p.cases {
		p.room = max(p.room, k.rows+5, k.cols+5)
	}
	return p
}

func (p *console) more() bool { return len(p.cases) > 0 }

func (p *console) sizes() (rows, cols, pairs int) {
	p.now, p.cases = p.cases[0], p.cases[1:]
	return p.now.rows, p.now.cols, len(p.now.pairs)
}

// pair gives the last one again when there are no more, as scanf leaves it.
func (p *console) pair() (int, int) {
	if len(p.now.pairs) > 0 {
		p.last, p.now.pairs = [2]int{int(p.now.pairs[0].Left) + 1, int(p.now.pairs[0].Right) + 1}, p.now.pairs[1:]
	}
	return p.last[0], p.last[1]
}

func (p *console) cell() (cell int) {
	if len(p.now.costs) > 0 {
		cell, p.now.costs = int(p.now.costs[0]), p.now.costs[1:]
	}
	return cell
}

func (p *console) say(words ...any) { fmt.Fprintln(p, words...) }

func (p *console) sayIf(holds bool, yes, no string) {
	p.say(map[bool]string{true: yes, false: no}[holds])
}

func square[T any](side int) [][]T {
	return slices.Collect(slices.Chunk(make([]T, side*side), side))
}

// trial is a case, and what the plain solution made of it.
type trial struct {
	Case
	console console
	output  string
	steps   int
}

func (s plainSolution) run(p console, number, steps int) (r Run) {
	defer func() {
		if cause := recover(); cause != nil {
			r.Crash = fmt.Sprint(cause)
		}
	}()
	mutant, stepsLeft = number, steps
	s.solve(&p)
	return Run{Output: p.String()}
}

// accepts goes by the counts alone on boards, for which the plain solution prints no list.
func accepts(c Case, r Run) bool {
	if b, ok := c.(*boardSheet); ok {
		return r.Crash == "" && slices.Equal(strings.Fields(r.Output), b.claims(right))
	}
	return c.Judge(r).passed()
}

// trials leaves out the large cases, which are slow and could only fail more mutants.
func (s plainSolution) trials(t *testing.T, cases []Case) (trials []trial) {
	for _, c := range cases {
		if p := consoleOf(c); p.room <= maxSide+5 {
			r := s.run(p, none, math.MaxInt)
			if !accepts(c, r) {
				t.Fatalf("%s gives %+v on\n%s", s.file, r, c.Input())
			}
			trials = append(trials, trial{c, p, r.Output, math.MaxInt - stepsLeft})
		}
	}
	return trials
}

// failure gives the first case that a mutant fails, or nil.
func (s plainSolution) failure(number int, trials []trial) Case {
	for _, t := range trials {
		if r := s.run(t.console, number, 10_000+100*t.steps); r != (Run{Output: t.output}) && !accepts(t.Case, r) {
			return t.Case
		}
	}
	return nil
}

// smallCases are drawn apart from any test set's, and come shortest first.
func smallCases(e Exam, count int) (cases []Case) {
	random := newStream(1)
	for range count {
		several := 1 + random.below(3)
		switch s := e.setter().(type) {
		case formatSetter:
			sketches := make([]sketch, min(several, s.Bounds.Cases))
			for i := range sketches {
				sketches[i] = drawer{random, s.Format}.tiny()
			}
			cases = append(cases, newSheet(s.Format, sketches...))
		case boardStyle:
			boards := make([]Test, min(several, s.cases))
			for i := range boards {
				boards[i] = s.tiny(random)
			}
			cases = append(cases, s.write(boards...))
		default:
			cases = append(cases, boardStyle{side: maxSide}.tiny(random))
		}
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return len(a.Input()) - len(b.Input()) })
	return cases
}

// TestWrongMutantsFail runs itself again in a build that has the mutants.
func TestWrongMutantsFail(t *testing.T) {
	if len(mutants) == 0 {
		again := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-v", "-overlay", writeOverlay(t), "-run", "^"+t.Name()+"$", ".",
			"-seeds", fmt.Sprint(*mutantSeeds), "-inputs", fmt.Sprint(*mutantInputs))
		output, err := again.CombinedOutput()
		if t.Logf("%s", output); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, name := range append(formatNames(), "game") {
		exam := sure(NewExam(name))
		small := smallCases(exam, *mutantInputs)
		for _, s := range plainSolutionsOf(exam) {
			s.checkMutants(t, name, exam, small)
		}
	}
}

func (s plainSolution) checkMutants(t *testing.T, name string, exam Exam, small []Case) {
	smallTrials, fixed := s.trials(t, small), s.trials(t, exam.setter().fixed())
	wrong, left := 0, map[int]Case{}
	for number := range mutants[s.file] {
		if c := s.failure(number, smallTrials); c != nil {
			if wrong++; s.failure(number, fixed) == nil {
				left[number] = c
			}
		}
	}
	t.Logf("%s: %d of %d mutants are wrong, and %d of those need a seed's own tests", name, wrong, len(mutants[s.file]), len(left))
	if wrong < 5 {
		t.Errorf("%s: the mutants change too little", name)
	}
	for seed := int64(0); seed < *mutantSeeds && len(left) > 0; seed++ {
		pack := s.trials(t, sure(exam.Pack(seed)))
		for number, c := range left {
			if s.failure(number, pack) == nil {
				t.Errorf("%s, seed %d passes %s, which is wrong on %q", name, seed, mutants[s.file][number], c.Input())
				delete(left, number)
			}
		}
	}
}
