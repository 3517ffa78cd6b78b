package localjudge

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// reportFailure says which program failed and how, and saves the input if there is one.
func (s stress) reportFailure(ctx context.Context, t trial, passedBefore int) (err error) {
	w, verdict := s.out, t.Verdict.Name()
	if t.Verdict == invalid {
		verdict = message.New("stress.invalid")
	}
	w.Line(t.role.fails, verdict)
	if s.Input == "" {
		w.Line("stress.arguments", t.seed, t.size, passedBefore)
	}
	switch {
	case t.TestCase != nil:
		if t.input, err = s.reportShrunk(ctx, t.result); err != nil {
			return err
		}
	case t.Verdict == invalid:
		w.paragraph(w.Say("stress.not_format", s.Suite.Format.Name, w.tell(t.Explanation)))
		w.streams(t)
	default:
		if t.role != asGenerator && fits(t.input) {
			w.block(harmless(t.input))
		}
		w.paragraph(w.ending(t))
		w.streams(t)
	}
	if t.Verdict == judge.Late {
		w.paragraph(w.Say("report.limit", s.program.timeout))
	}
	if t.role == asGenerator {
		return nil
	}
	return s.save(w, t.input)
}

// reportShrunk is for an input that a format has read, and so can cut down.
func (s stress) reportShrunk(ctx context.Context, failure result) (input string, _ error) {
	smallest, err := s.program.shrink(ctx, failure)
	if err != nil {
		return "", err
	}
	if smallest.TestCase != failure.TestCase {
		s.out.Line("stress.shrunk")
	}
	if slices.ContainsFunc(smallest.Cases, func(in problem.Instance) bool { return !s.Suite.Tests.Allowed(in, s.Suite.Bounds) }) {
		s.out.Line("stress.past_judge")
	}
	return smallest.Input, s.out.failure(ctx, smallest)
}

// ending is the sentence about what the trial's last program did.
func (w report) ending(t trial) string { return w.Say(t.role.did, w.tell(t.Explanation)) }

func (w report) streams(t trial) {
	w.stream(w.Say("report.output"), t.Output)
	w.stream(w.Say("report.errors"), t.stderr)
	w.stream(w.Say("stress.reference_output"), t.want)
}
