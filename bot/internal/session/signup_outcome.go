package session

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/table"
)

// crowd is the fewest people that a count may hold, and the fewest that it may leave out.
// "All of them" or "just one" would tell how somebody ranked the options.
const crowd = 3

// Outcome is a closed sign-up in counts. They are fixed at the close, since counts that fell
// when someone used forget would show what that person had chosen.
type Outcome struct {
	People int
	Taken  []int   // by option
	ByRank []int   // how many got their first choice, their second, and so on
	Listed [][]int // for each option, how many ranked it first, second, and so on
}

// Settle places the people, and notes in each ranking what came of it.
func (s *Signup) Settle(ctx context.Context, rankings []Ranking) error {
	t := &table.Table{Kind: table.Ranks, People: make([]string, len(rankings)), Options: s.Options, Seats: s.Seats}
	listed := make([][]int, len(s.Options))
	for person, r := range rankings {
		for rank, option := range r.Choices {
			t.Pairs = append(t.Pairs, table.Pair{Person: int32(person), Option: int32(option), Cost: int64(rank + 1)})
			listed[option] = append(listed[option], make([]int, max(0, rank+1-len(listed[option])))...)
			listed[option][rank]++
		}
	}
	a, err := allocation.Make(ctx, t, s.Seed)
	if err != nil {
		return err
	}
	for person, option := range a.Given {
		rankings[person].Given = int(option)
	}
	for _, short := range a.Shortages {
		// Who has which option is public. "They want only these" would be their whole ranking if the options were few.
		if len(short.Options) >= crowd && len(short.People) > crowd {
			for _, person := range short.LeftOut {
				rankings[person].Rivals, rankings[person].Seats = len(short.People), short.Seats
			}
		}
	}
	s.Outcome = &Outcome{People: len(rankings), Taken: a.Taken(), ByRank: a.ByRank(), Listed: listed}
	return nil
}

// Keen counts the others who ranked an option at least as high as someone who did not get it,
// if that may be told. Those who have the option are known, and so hide nobody.
func (o *Outcome) Keen(option, rank int) (others int, told bool) {
	for _, n := range o.Listed[option][:rank+1] {
		others += n
	}
	others--
	return others, others-o.Taken[option] >= crowd && o.People-1-others >= crowd
}

// TellsRanks says whether the counts of first and later choices may be told.
func (s Signup) TellsRanks() bool {
	o := s.Outcome
	if len(o.ByRank) == 0 {
		return false
	}
	// Anyone can see that whoever has a later choice may well sit in an option with seats to spare.
	first, later, inSpare := o.ByRank[0], -o.ByRank[0], 0
	for option, taken := range o.Taken {
		if later += taken; taken < s.Seats[option] {
			inSpare += taken
		}
	}
	return first >= crowd && later >= crowd && max(later-inSpare, inSpare-later) >= crowd
}
