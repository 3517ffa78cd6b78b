package judge

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Suite is a format's tests, within the bounds of one of its judges.
type Suite struct {
	// Name is what test sets and their answers carry: the format's name, or the judge's number
	// as one word if it has bounds of its own. The default format's carry none.
	Name   string
	Format *problem.Format
	Bounds problem.Bounds
	Tests  Tests[problem.Instance]

	input problem.Codec
}

// NewSuite refuses a format that lists no tests.
func NewSuite(name string, f *problem.Format, j problem.Judge) (*Suite, error) {
	if f.Tests == nil {
		return nil, message.New("suite.no_tests", f.Name)
	}
	s := &Suite{Name: name, Format: f, Bounds: j.Bounds, input: f.Input}
	if j.Input != nil {
		s.input = j.Input
	}
	s.Tests = f.Tests.(interface {
		general() Tests[problem.Instance]
	}).general()
	return s, nil
}

// Write gives what the judge would give a program in one run.
func (s *Suite) Write(cases ...problem.Instance) string { return s.input.Write(cases...) }

// seedSalt is part of what every seed gives.
const seedSalt = 48

// Generate makes a seed's test set. A test keeps its number for good.
func (s *Suite) Generate(ctx context.Context, seed int64) ([]*TestCase, error) {
	return s.testCases(ctx, append(s.SeededInputs(seed), s.FixedInputs()...))
}

// SeededInputs gives the cases of each test that depends on the seed, unsolved.
func (s *Suite) SeededInputs(seed int64) [][]problem.Instance {
	return s.inputs(s.Tests.Seeded, seed, seeded.New(seed, seedSalt))
}

// FixedInputs gives those of the tests that end every seed's test set.
func (s *Suite) FixedInputs() [][]problem.Instance { return s.inputs(s.Tests.Fixed, 0, seeded.New(0)) }

func (s *Suite) inputs(generate Generator[problem.Instance], seed int64, random seeded.Stream) [][]problem.Instance {
	set := &TestSet[problem.Instance]{Source: Source{random, s.Bounds}, Seed: seed, output: s.Format.Output}
	generate(set)
	return set.Inputs
}

func (s *Suite) testCases(ctx context.Context, inputs [][]problem.Instance) (_ []*TestCase, err error) {
	tests := make([]*TestCase, len(inputs))
	for i, cases := range inputs {
		if tests[i], err = s.TestCase(ctx, cases...); err != nil {
			return nil, err
		}
	}
	return tests, nil
}

// Read makes tests of a person's own file.
func (s *Suite) Read(ctx context.Context, r io.Reader) ([]*TestCase, error) {
	if s.Tests.Rewrite {
		cases, err := s.readCases(ctx, r)
		if err != nil {
			return nil, err
		}
		return s.testCases(ctx, slices.Collect(slices.Chunk(cases, s.Bounds.Cases)))
	}
	text, err := io.ReadAll(paste.Decode(r))
	if err != nil {
		return nil, err
	}
	cases, err := s.readCases(ctx, bytes.NewReader(text))
	if err != nil {
		return nil, err
	} else if len(cases) > 1 && s.Bounds.Cases == 1 {
		return nil, message.New("suite.one_case", s.Format.Name, len(cases))
	}
	test, err := s.TestCase(ctx, cases...)
	if err != nil {
		return nil, err
	}
	// The file's own text may be what a program fails on.
	test.Input = strings.ReplaceAll(string(text), "\r\n", "\n")
	return []*TestCase{test}, nil
}

func (s *Suite) readCases(ctx context.Context, r io.Reader) (cases []problem.Instance, _ error) {
	for in, err := range s.input.Read(ctx, r, problem.ReadOptions{Limits: problem.CommandLine}) {
		if err != nil {
			return nil, err
		}
		cases = append(cases, in.Instance)
	}
	if cases == nil {
		return nil, message.New("suite.no_input")
	}
	return cases, nil
}

// Random makes a graded instance that the judge could give. The zero Size leaves that to the level.
func (s *Suite) Random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	switch b := s.Bounds; {
	case b.Square && size.Rows != size.Cols:
		return nil, message.New("suite.not_square", s.Format.Name)
	case size.Rows > b.Rows || size.Cols > b.Cols:
		return nil, message.New("suite.past_judge", s.Format.Name, b.Rows, b.Cols)
	}
	in, err := s.Tests.Random(s.Bounds, level, size, seed)
	if err == nil && !s.Tests.Allowed(in, s.Bounds) {
		return nil, message.New("suite.many_pairs", s.Format.Name, s.Bounds.MaxPairs)
	}
	return in, err
}
