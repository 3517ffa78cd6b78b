package generate

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// A sheet is a Case in one of package formats' formats. It may hold several instances.
type sheet struct {
	format        formats.Format
	sketches      []sketch
	instances     []reduce.Instance
	input, answer string
	claims        []string // the answer's
}

func newSheet(f formats.Format, sketches ...sketch) *sheet {
	s := &sheet{format: f, sketches: sketches}
	written := make([]reduce.Instance, len(sketches))
	for i, k := range sketches {
		s.instances = append(s.instances, k.as(f))
		if written[i] = s.instances[i]; onField(f) {
			written[i] = k.matrix() // A field would forget the order and the repeats.
		}
	}
	s.input = f.Input(written...)
	return sure(s, s.solve(context.Background()))
}

func (s *sheet) solve(ctx context.Context) error {
	var answer strings.Builder
	for _, in := range s.instances {
		if err := s.format.WriteAnswer(ctx, &answer, in); err != nil {
			return err
		}
	}
	s.answer, s.claims = answer.String(), s.format.Check(answer.String(), s.instances).Claims
	return nil
}

func (s *sheet) Input() string  { return s.input }
func (s *sheet) Answer() string { return s.answer }

func (s *sheet) Size() string {
	return sizeLabel(s.sketches[0].rows, s.sketches[0].cols, len(s.sketches))
}

// sizeLabel gives the first instance's size, and how many more there are.
func sizeLabel(rows, cols, instances int) string {
	if instances > 1 {
		return fmt.Sprintf("%d×%d +%d", rows, cols, instances-1)
	}
	return fmt.Sprintf("%d×%d", rows, cols)
}

func (s *sheet) Judge(run Run) Result {
	return judgeClaims(s, run, s.claims, func(output string) formats.Checked { return s.format.Check(output, s.instances) })
}

// judgeClaims judges a run in any named format, and tells of its first fault.
func judgeClaims(c Case, run Run, want []string, check func(output string) formats.Checked) Result {
	r := Result{Case: c, Run: run}
	r.Verdict, r.Deed = run.judge(c, func(output string) (Verdict, message.Message) {
		got := check(output)
		r.claims = got.Claims
		for i, claim := range got.Claims {
			if claim != want[i] && !got.Malformed && (got.Fault.ID == "" || i+1 < got.Case) {
				got.Fault, got.Case = message.New("output.wrong_claim", claim, want[i]), i+1
			}
		}
		verdict := Wrong
		if got.Malformed {
			verdict = Malformed
		}
		switch {
		case got.Fault.ID == "":
			return Right, message.New("deed.right")
		case len(want) > 1:
			return verdict, message.New("deed.faulty_case", got.Case, got.Fault)
		}
		return verdict, message.New("deed.faulty", got.Fault)
	})
	return r
}

func (s *sheet) Smaller() iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for less := range smallerLists(s.sketches, func(k sketch) iter.Seq[sketch] { return k.smaller(s.format) }) {
			if !yield(newSheet(s.format, less...)) {
				return
			}
		}
	}
}

// smallerLists leaves instances out of a list, and then makes each one smaller.
func smallerLists[T any](list []T, smaller func(T) iter.Seq[T]) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for gone := range spans(len(list)) {
			if gone.length < len(list) && !yield(without(list, gone)) {
				return
			}
		}
		for i, item := range list {
			for less := range smaller(item) {
				if !yield(slices.Replace(slices.Clone(list), i, i+1, less)) {
					return
				}
			}
		}
	}
}

// formatSetter is the Exam of one of package formats' formats.
type formatSetter struct{ formats.Format }

// read keeps the file's own text, since its order and its repeats may be what a program fails on.
func (f formatSetter) read(ctx context.Context, r io.Reader) ([]Case, error) {
	text, err := io.ReadAll(notation.Decode(r))
	if err != nil {
		return nil, err
	}
	s := &sheet{format: f.Format, input: strings.ReplaceAll(string(text), "\r\n", "\n")}
	for in, err := range f.Read(ctx, bytes.NewReader(text), formats.CommandLine) {
		if err != nil {
			return nil, err
		}
		s.instances, s.sketches = append(s.instances, in), append(s.sketches, sketchOf(in))
	}
	if len(s.instances) > 1 && f.Bounds.Cases == 1 {
		return nil, message.New("generate.one_case", f.Name, len(s.instances))
	}
	return []Case{s}, s.solve(ctx)
}

func (f formatSetter) random(level Level, rows, cols int, seed int64) (Case, error) {
	if err := sizeWithin(f.Name, f.Bounds, rows, cols); err != nil {
		return nil, err
	}
	problem := f.Problem
	if problem == formats.Matrix {
		problem = formats.Graph
	}
	in, err := graded(problem, level, rows, cols, seed, f.Bounds.Square, func(in reduce.Instance) reduce.Instance { return sketchOf(in).as(f.Format) })
	if err != nil {
		return nil, err
	}
	if k := sketchOf(in); k.allowed(f.Format) {
		return newSheet(f.Format, k), nil
	}
	return nil, message.New("generate.many_pairs", f.Name, f.Bounds.MaxPairs)
}
