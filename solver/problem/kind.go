package problem

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// The kinds of round, whose names are stored. Package play has the rules of each.
const (
	Place   = "place"   // give a best answer
	Improve = "improve" // do better than an answer that greedy gives
	Cover   = "cover"   // give a best answer to the Dual, or a Provable's proof
	Code    = "code"    // give the values of instances that are too large to do by hand
	Model   = "model"   // build the graph of a story, whose Rules are a Modeller
)

// MaxRoundWeight is the weight of the largest instance in a round, a board of 50×50.
const MaxRoundWeight = 2500

// Kind is what a problem brings to one kind of round.
type Kind struct {
	Name     string
	Generate Generator // if nil, the problem's Random
	// Prepare, if set, may refuse an instance, which has that number in a leader's file.
	// For Improve it may give the answer to start from, in place of taking choices greedily.
	Prepare func(ctx context.Context, in Instance, number int) (start Answer, err error)

	// These are for Code.

	// Write gives an instance as a program's input.
	Write func(Instance) string
	// Diagnose, if set, names a classic mistake that fits a program's values, or is zero. It is stored as a hint.
	Diagnose func(instances []Instance, want, got []int) message.Message
	// Hints are those for someone with no values yet. They are stored.
	Hints [3]message.Message
}

// Coding is the kind Code for a problem whose instances come in that format. Its hints
// are code_hint_1 to code_hint_3 in the table of that name.
func Coding(table string, f *Format, random Generator, side int) Kind {
	k := Kind{Name: Code, Write: func(in Instance) string { return f.Input.Write(in) + "\n" }}
	k.Generate = func(level Level, size Size, seed int64) (Instance, error) {
		return random(level, cmp.Or(size, Size{side, side}), seed)
	}
	k.Prepare = func(_ context.Context, in Instance, number int) (Answer, error) {
		if same, accepted := f.Input.Accept(in); !accepted || same.ID() != in.ID() {
			return nil, message.New("problem.unfit_code", number, f.Name)
		}
		return nil, nil
	}
	k.Diagnose = func(instances []Instance, want, got []int) message.Message {
		// The mistaken solvers are made only for what the judge could give.
		if slices.Equal(want, got) || slices.ContainsFunc(instances, func(in Instance) bool { return !f.Tests.Allows(in, f.Bounds()) }) {
			return message.Message{}
		}
		return f.Tests.MistakeBehind(instances, got)
	}
	for i, key := range [...]string{".code_hint_1", ".code_hint_2", ".code_hint_3"} {
		k.Hints[i] = message.New(table + key)
	}
	return k
}

// Grade is how good an answer is. Its values are stored.
type Grade int

// The grades, from worst to best.
const (
	Nothing Grade = iota // illegal, empty, or far from the best
	Weak
	Near // one off
	Right
)

// GradeOf grades a legal answer that is so far from the best.
func GradeOf(off int) Grade { return max(Right-Grade(max(off, 0)), Weak) }

// GradeOfShare is GradeOf, but an answer is worth nothing if it is more than one off and has under 60% of the best.
func GradeOfShare(off int, have, best int64) Grade {
	if off > 1 && 10*have < 6*best {
		return Nothing
	}
	return GradeOf(off)
}
