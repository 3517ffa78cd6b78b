package input

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// CheckOutput judges a program's output for the puzzles, as the judge of that format would.
// Malformed tells that it is not in the judge's form.
func CheckOutput(ctx context.Context, puzzles []*play.Puzzle, f *problem.Format, output string) (verdict message.Message, malformed bool, _ error) {
	cases, right := make([]problem.Instance, len(puzzles)), make([]string, len(puzzles))
	for i, p := range puzzles {
		in, accepted := f.Input.Accept(p.Instance)
		if !accepted {
			return verdict, false, message.New("check.other_format", f.Name)
		}
		best, err := in.Solve(ctx)
		if err != nil {
			return verdict, false, err
		}
		cases[i], right[i] = in, f.Output.Claim(in, best.Value())
	}
	checked := f.Output.Check(output, cases).Against(right)
	switch fault := checked.Fault; {
	case fault.IsZero():
		return message.New("check.output_right", f.Name), false, nil
	case checked.Malformed:
		return message.New("check.output_malformed", f.Name, fault), true, nil
	case len(puzzles) > 1:
		return message.New("check.output_wrong_case", checked.Case, fault), false, nil
	default:
		return message.New("check.output_wrong", fault), false, nil
	}
}
