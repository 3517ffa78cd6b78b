package story

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// outcome is what the story and a model each make of one plan.
type outcome struct {
	plan func() message.Message // in the story's words
	size int

	breach message.Message // the rule of the story that it breaks
	value  int

	permitted bool // by the model
	amount    int  // of its matching, flow or cut
	// needless marks a cut that is finite only through an arc that can never be full, so another is as small.
	needless bool

	// These mark a plan that leaves something out, where the story or the method forbids that.
	partial, imperfect bool
}

// compare gives a counterexample to a whole model, or nothing if it is right.
// Of all the ways to read the model, it takes the one that is nearest to the story.
func (in *Instance) compare(m model) message.Message {
	m = m.plainest()
	interpretations, counterexample := in.plans.interpretations(in, m)
	var fewest []int
	for _, outcomes := range interpretations {
		for _, formula := range m.formulas() {
			if said, faults := in.differences(outcomes, m, formula); fewest == nil || slices.Compare(faults, fewest) < 0 {
				counterexample, fewest = said, faults
			}
		}
	}
	return counterexample
}

// differences counts the faults of each kind, the gravest first, and words the plainest fault of the gravest kind.
func (in *Instance) differences(outcomes []outcome, m model, formula func(int) int) (message.Message, []int) {
	var wrong, miscounted, incomplete []outcome
	var amounts []int
	for _, o := range outcomes {
		if o.permitted && !o.imperfect {
			amounts = append(amounts, o.amount)
		}
		switch allowed := o.breach.IsZero(); {
		case allowed != o.permitted && (allowed || !o.needless):
			wrong = append(wrong, o)
		case !allowed:
		case o.partial != o.imperfect:
			incomplete = append(incomplete, o)
		case !o.partial && formula(o.amount) != o.value:
			miscounted = append(miscounted, o)
		}
	}
	faults := []int{len(wrong), len(miscounted), len(incomplete)}
	bySize := func(a, b outcome) int { return a.size - b.size }
	switch {
	case len(wrong) > 0:
		o := slices.MinFunc(wrong, bySize)
		if o.permitted {
			return message.New("story.lets", o.plan(), o.breach), faults
		}
		return message.New("story.bars", o.plan()), faults
	case len(miscounted) > 0:
		o := slices.MinFunc(miscounted, func(a, b outcome) int { return apart(a.value, in.best) - apart(b.value, in.best) })
		return message.New("story.miscounts", o.plan(), formula(o.amount), o.value), faults
	case len(amounts) > 0 && formula(in.plans.optimum(m, amounts)) != in.best:
		return message.New("story.other_answer", formula(in.plans.optimum(m, amounts)), in.best), append(faults, 1)
	case len(incomplete) > 0:
		o := slices.MaxFunc(incomplete, bySize)
		if o.partial {
			return message.New("story.lets", o.plan(), message.New("story.leaves_out")), faults
		}
		return message.New("story.bars_imperfect", o.plan()), faults
	}
	return message.Message{}, faults
}
