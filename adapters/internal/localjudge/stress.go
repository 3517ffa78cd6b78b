package localjudge

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// The generator gets each of these sizes. Most bugs show at a small one, where brute force is still quick.
var sizes = [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50, 100}

const (
	smallSize              = 10
	smallSeeds, largeSeeds = 20, 4 // for each size
)

// stress tests a program on a generator's inputs, or against a reference.
type stress struct {
	Options
	program       program
	out, progress report
}

// role is one of the three programs, with the ids of the sentences that it fails and of what it did.
type role struct{ fails, did string }

var (
	asProgram   = role{"stress.program_fails", "report.explanation"}
	asReference = role{"stress.reference_fails", "stress.reference"}
	asGenerator = role{"stress.generator_fails", "stress.generator"}
)

// invalid is the verdict on a generator whose output the format cannot read.
const invalid judge.Verdict = "invalid"

// trial is one input, and the last program that ran on it: the one that failed, if any did.
type trial struct {
	result
	role        role
	seed        int64
	size        int
	input, want string
}

func (s stress) run(ctx context.Context) (passed bool, _ error) {
	if s.Input != "" {
		return s.runFile(ctx)
	}
	tests := 0
	for _, size := range sizes {
		count, failure, err := s.trySize(ctx, size, s.Seed+int64(tests))
		if err != nil {
			return false, err
		}
		s.progress.Line("stress.progress", fmt.Sprintf("%3d", size), count)
		if failure != nil && !failure.outgrown() {
			return false, s.reportFailure(ctx, *failure, tests)
		}
		if tests += count; failure != nil {
			s.out.Line("stress.outgrown", size, s.out.ending(*failure))
			break
		}
	}
	s.out.Line("report.all_passed", tests, s.out.Say("report.seed", s.Seed))
	return true, nil
}

// outgrown tells that a large size is too much for the generator or the reference, which is nobody's bug.
func (t trial) outgrown() bool {
	return t.role != asProgram && t.size > smallSize && (t.Verdict == judge.Late || t.Verdict == judge.Flooded)
}

func (s stress) runFile(ctx context.Context) (passed bool, _ error) {
	input, err := os.ReadFile(s.Input)
	if err != nil {
		return false, err
	}
	t, err := s.againstReference(ctx, string(input))
	if err != nil {
		return false, err
	} else if !t.Passed() {
		return false, s.reportFailure(ctx, t, 0)
	}
	s.out.Line("report.all_passed", 1, s.Input)
	return true, nil
}

// trySize goes on after the program has failed, since another seed may give a shorter input.
func (s stress) trySize(ctx context.Context, size int, firstSeed int64) (passed int, shortest *trial, _ error) {
	seeds := smallSeeds
	if size > smallSize {
		seeds = largeSeeds
	}
	for i, timeouts := 0, 0; i < seeds && timeouts < judge.MaxTimeouts; i++ {
		t, err := s.try(ctx, firstSeed+int64(i), size)
		if err != nil {
			return 0, nil, err
		}
		t.seed, t.size = firstSeed+int64(i), size
		if t.Passed() {
			passed++
		} else if shortest == nil || t.role == asProgram && len(t.input) < len(shortest.input) {
			shortest = &t
		}
		if t.role != asProgram {
			break
		} else if t.Late {
			timeouts++
		}
	}
	return passed, shortest, nil
}

func (s stress) try(ctx context.Context, seed int64, size int) (trial, error) {
	command := slices.Concat(s.Generator, []string{strconv.FormatInt(seed, 10), strconv.Itoa(size)})
	generated, err := program{command, s.program.timeout}.execute(ctx, "", judge.MaxOutput)
	switch {
	case err != nil:
		return trial{}, fmt.Errorf("the generator: %w", err)
	case !generated.Passed():
	case strings.TrimSpace(generated.Output) == "":
		generated.Verdict, generated.Explanation = judge.Silent, message.New("explanation.silent")
	case s.Reference != nil:
		return s.againstReference(ctx, generated.Output)
	default:
		return s.againstFormat(ctx, generated)
	}
	return trial{result: generated, role: asGenerator}, nil
}

func (s stress) againstFormat(ctx context.Context, generated result) (t trial, _ error) {
	tests, err := s.Suite.Read(ctx, strings.NewReader(generated.Output))
	if ctx.Err() != nil {
		return t, ctx.Err()
	} else if err != nil {
		generated.Verdict, generated.Explanation = invalid, message.Of(err)
		return trial{result: generated, role: asGenerator}, nil
	}
	for _, test := range tests {
		r, err := s.program.run(ctx, test)
		if t = (trial{result: r, role: asProgram, input: test.Input}); err != nil || !r.Passed() {
			return t, err
		}
	}
	return t, nil
}

func (s stress) againstReference(ctx context.Context, input string) (trial, error) {
	right, err := program{s.Reference, s.program.timeout}.execute(ctx, input, judge.MaxOutput)
	if err != nil {
		return trial{}, fmt.Errorf("the reference: %w", err)
	} else if !right.Passed() {
		return trial{result: right, role: asReference, input: input}, nil
	}
	got, err := s.program.execute(ctx, input, (&judge.TestCase{Answer: right.Output}).OutputLimit())
	t := trial{result: got, role: asProgram, input: input, want: right.Output}
	switch difference := firstDifference(got.Output, right.Output); {
	case !got.Passed() || difference.IsZero():
	case right.Unread && !got.Unread:
		t = trial{result: right, role: asReference, input: input}
		fallthrough
	case got.Unread:
		t.Verdict, t.Explanation = judge.Unread, message.New("explanation.unread")
	default:
		t.Verdict, t.Explanation = judge.Wrong, message.New("explanation.faulty", difference)
	}
	return t, err
}

// firstDifference is zero if the two outputs have the same words.
func firstDifference(output, reference string) message.Message {
	got, want := strings.Fields(output), strings.Fields(reference)
	for i := range max(len(got), len(want)) {
		if i == len(got) || i == len(want) || got[i] != want[i] {
			return message.New("stress.differs", i+1, wordAt(got, i), wordAt(want, i))
		}
	}
	return message.Message{}
}

func wordAt(words []string, i int) message.Message {
	if i == len(words) {
		return message.New("stress.no_word")
	}
	return message.New("stress.word", paste.Shown(words[i]))
}
