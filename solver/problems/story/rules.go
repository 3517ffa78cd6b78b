package story

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Wording implements problem.Rules.
func (in *Instance) Wording() problem.Wording {
	return problem.Wording{Tables: []string{in.table(), name}, Size: message.New("story.this"), Remark: in.remark}
}

// remark explains the story's own model.
func (in *Instance) remark(problem.Answer) message.Message {
	return message.Sentences(in.say("why"), message.New("story.comes_to", in.best))
}

// Check implements problem.Rules. Only a right model has a value, which is the story's answer.
func (in *Instance) Check(a problem.Answer) (int64, *problem.Fault) {
	m, lack := in.read(a)
	if !lack.IsZero() {
		return 0, &problem.Fault{Text: lack, Unfinished: true}
	}
	if counterexample := in.compare(m); !counterexample.IsZero() {
		return 0, &problem.Fault{Text: counterexample}
	}
	return int64(in.best), nil
}

// Next implements problem.Modeller.
func (in *Instance) Next(a problem.Answer) (ask message.Message, whole bool) {
	if _, lack := in.read(a); !lack.IsZero() {
		return lack, false
	}
	return message.New("story.ask_done"), true
}

// Grade implements problem.Grader, by how far the model is from the story's own.
func (in *Instance) Grade(a problem.Answer, _ int64) problem.Grade {
	m, _ := in.read(a)
	own := in.own()
	if !own.hasSidesOf(m.sides) {
		return problem.Nothing
	}
	switch changes := min(m.changesTo(own), m.changesTo(own.mirrored())); {
	case changes == 0, changes == 1 && m.method == own.method:
		return problem.Near
	case m.method == own.method:
		return problem.Weak
	}
	return problem.Nothing
}

// Hints implements problem.Modeller.
func (in *Instance) Hints(a problem.Answer) []message.Message {
	own := in.own()
	hints := []message.Message{message.New("story.hint_sides", in.sidesOf(own)), message.New("story.hint_method", own.method.label()), in.say("why")}
	for _, e := range own.edges {
		hints = append(hints, message.New("story.hint_edge", e.String()))
	}
	switch sides, chosen, _ := in.parts(a); {
	case !own.hasSidesOf(sides):
		return hints
	case !slices.Equal(chosen, []method{own.method}):
		return hints[1:]
	}
	return hints[2:]
}

func (in *Instance) sidesOf(m model) message.Message {
	var labels []message.Message
	for _, c := range in.answerOf(m)[:len(m.sides)] {
		labels = append(labels, in.Label(c))
	}
	return message.List(labels, len(labels))
}

// Example implements problem.Modeller.
func (*Instance) Example() string { return "cats dogs matching A-B A-C done" }

// Complete implements problem.Playable.
func (in *Instance) Complete(context.Context, problem.Answer) (problem.Answer, error) {
	return in.answerOf(in.own()), nil
}

// maxPicks is what the platforms have room for.
const maxPicks = 100

// Choices implements problem.Playable. What it offers follows from the draft, and never from the story's own model.
// All of the draft is among it, so that anything can be taken back.
func (in *Instance) Choices(draft problem.Answer) (groups []problem.Answer, _ [][]string) {
	m, _ := in.read(draft)
	sides, all := in.worded()
	if m.sides == nil {
		groups = []problem.Answer{sides, all}
	} else {
		groups = append([]problem.Answer{append(sides, problem.Choice{A: aMethod, B: int32(m.method)})}, in.edgeChoices(m, draft)...)
	}
	offered := slices.Concat(groups...)
	groups = append(groups, slices.DeleteFunc(slices.Clone(draft), func(c problem.Choice) bool {
		return slices.Contains(offered, c) || in.replaced(c, m)
	}))
	room := maxPicks - len(slices.Concat(groups...))
	var asked []problem.Answer
	for _, e := range m.edges {
		if numbers := in.numberChoices(e); e.number == bare && m.method.numbered() && room >= len(numbers) {
			asked, room = append(asked, numbers), room-len(numbers)
		}
	}
	return slices.DeleteFunc(append(asked, groups...), func(g problem.Answer) bool { return len(g) == 0 }), nil
}

// edgeChoices has one for each edge that the model could have, as the draft spells it.
func (in *Instance) edgeChoices(m model, draft problem.Answer) (groups []problem.Answer) {
	_, _, given := in.parts(draft)
	rows := m.slots()
	if m.eitherWay() {
		rows = slices.Insert(rows, 1, m.mirrored().slots()[0])
	}
	for _, row := range rows {
		var group problem.Answer
		for _, slot := range row {
			e := edge{slot, bare}
			for _, other := range given {
				if at, _ := m.slot(other.ends); at == slot && e.number == bare {
					e = other
				}
			}
			group = append(group, in.choiceOf(e))
		}
		groups = append(groups, group)
	}
	return groups
}

// replaced tells whether a choice is a bare edge that has since been given a number.
func (in *Instance) replaced(c problem.Choice, m model) bool {
	if c.A < 0 || c.Amount != bare || m.sides == nil {
		return false
	}
	slot, _ := m.slot(in.edgeOf(c).ends)
	return m.index(slot) >= 0 && m.edges[m.index(slot)].number != bare
}

// numberChoices are the same for every edge. No story's own model needs another number.
func (in *Instance) numberChoices(e edge) (group problem.Answer) {
	for _, number := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, unlimited} {
		group = append(group, in.choiceOf(edge{e.ends, number}))
	}
	return group
}
