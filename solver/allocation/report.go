package allocation

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

// namesInSentence is how many people or options a sentence names.
const namesInSentence = 6

// Summary says how many are placed, and how well.
func (a *Allocation) Summary() message.Message {
	if a.Buddies {
		return message.New("allocation.pairs", len(a.Chosen), len(a.People))
	}
	text := message.New("allocation.placed", len(a.Chosen), len(a.People))
	switch {
	case a.Kind == table.Ranks:
		return message.Sentences(text, Tally(a.ByRank()))
	case a.Kind == table.Costs && a.Most:
		return text.And("allocation.most", a.Total())
	case a.Kind == table.Costs:
		return text.And("allocation.least", a.Total())
	}
	return text
}

// Tally words what ByRank counts.
func Tally(byRank []int) message.Message {
	if len(byRank) == 0 {
		return message.Message{}
	}
	var counts [4]int
	for rank, n := range byRank {
		counts[min(rank, 3)] += n
	}
	if counts[3] > 0 {
		return message.New("allocation.four_ranks", counts[0], counts[1], counts[2], counts[3])
	}
	return message.New("allocation.three_ranks", counts[0], counts[1], counts[2])
}

// Draw names the seed.
func (a *Allocation) Draw() message.Message { return message.New("allocation.seed", a.Seed) }

// Reasons says who is left out and why: a line for each shortage, and one for those who chose nothing.
func (a *Allocation) Reasons() (lines []message.Message) {
	for _, s := range a.Shortages {
		lines = append(lines, a.leftOut(s.LeftOut, a.reason(s)))
	}
	if people := a.withoutChoices(); len(people) > 0 {
		lines = append(lines, a.leftOut(people, a.noChoices()))
	}
	return lines
}

func (a *Allocation) leftOut(people []int32, why message.Message) message.Message {
	return message.Sentences(message.New("allocation.left_out", namedUpTo(len(people), a.People, people)), why)
}

func (a *Allocation) withoutChoices() []int32 {
	explained := make([]bool, len(a.People))
	for _, s := range a.Shortages {
		for _, person := range s.LeftOut {
			explained[person] = true
		}
	}
	return slices.DeleteFunc(a.LeftOut(), func(person int32) bool { return explained[person] })
}

func (a *Allocation) noChoices() message.Message {
	switch {
	case a.Buddies:
		return message.New("allocation.named_nobody")
	case a.Kind == table.Costs || a.Kind == table.Matrix:
		return message.New("allocation.nothing_allowed")
	}
	return message.New("allocation.chose_nothing")
}

func (a *Allocation) reason(s Shortage) message.Message {
	people, options := named(a.People, s.People), named(a.Options, s.Options)
	switch {
	case a.Buddies && len(s.Options) == 0:
		return message.New("allocation.odd", people)
	case a.Buddies && len(s.People) == 1:
		return message.New("allocation.buddies_taken", people, options)
	case a.Buddies:
		return message.New("allocation.odd_but_for", people, options)
	}
	seats := message.New("allocation.seats", s.Seats)
	why := message.New("allocation.all_want", people, options, len(s.People), seats)
	switch {
	case len(s.People) == 1:
		why = message.New("allocation.no_seat", people, options)
	case a.Kind == table.Costs || a.Kind == table.Matrix:
		why = message.New("allocation.all_allowed", people, options, len(s.People), seats)
	case len(s.People) == 2:
		why = message.New("allocation.both_want", people, options, seats)
	}
	wanted := a.Options[s.Wanted]
	if len(s.LeftOut) == 1 {
		return why.And("allocation.seat_for", wanted, named(a.People, s.LeftOut))
	}
	return why.And("allocation.seat_for_one", wanted)
}

// named lists the first few of some names, as "Ann, Bo and Cy".
func named(names []string, some []int32) message.Message {
	return namedUpTo(namesInSentence, names, some)
}

func namedUpTo(most int, names []string, some []int32) message.Message {
	first := make([]string, min(len(some), most))
	for i := range first {
		first[i] = names[some[i]]
	}
	if last := len(first) - 1; last > 0 && len(first) == len(some) {
		return message.New("allocation.and", message.List(first[:last], last), first[last])
	}
	return message.ListOf(first, len(some))
}
