package allocation

import (
	"math/big"
	"math/bits"
	"slices"
)

// Shortage is the proof that some people cannot all be placed (Hall's theorem): they are more than
// the seats of all the options that any of them may have.
//
// Among buddies, the People are an odd number, and the Options are all the others with whom any of
// them may pair. Each of those is needed elsewhere.
type Shortage struct {
	LeftOut []int32
	People  []int32 // those who are left out too
	Options []int32
	Seats   int
	// Wanted is an option in which one more seat would make room for someone who is left out.
	Wanted int32
}

// hallSets gives everyone who is left out the smallest shortage that holds them: their options, those
// who have these, the other options of those, and so on. All these options are full, or else people
// could move along and make room, as one more seat in any of them would let them.
func (a *Allocation) hallSets() (sets []Shortage) {
	// These are sets of options: where each person may go, and where those who have an option may.
	allowed, moves := make([]big.Int, len(a.People)), make([]big.Int, len(a.Options))
	favourite, best := make([]int32, len(a.People)), make([]int64, len(a.People))
	for _, p := range a.Pairs {
		set := &allowed[p.Person]
		if set.Sign() == 0 || p.Cost != best[p.Person] && p.Cost > best[p.Person] == a.Most {
			favourite[p.Person], best[p.Person] = p.Option, p.Cost
		}
		set.SetBit(set, int(p.Option), 1)
	}
	holders := make([][]int32, len(a.Options))
	for _, p := range a.Chosen {
		moves[p.Option].Or(&moves[p.Option], &allowed[p.Person])
		holders[p.Option] = append(holders[p.Option], p.Person)
	}
	index := map[string]int{}
	for _, person := range a.LeftOut() {
		if allowed[person].Sign() == 0 {
			continue
		}
		options := reach(&allowed[person], moves)
		key := string(options.Bytes())
		if _, known := index[key]; !known {
			s := Shortage{Options: members(options), Wanted: favourite[person]}
			for _, option := range s.Options {
				s.People, s.Seats = append(s.People, holders[option]...), s.Seats+a.Seats[option]
			}
			index[key], sets = len(sets), append(sets, s)
		}
		s := &sets[index[key]]
		s.LeftOut, s.People = append(s.LeftOut, person), append(s.People, person)
	}
	for _, s := range sets {
		slices.Sort(s.People)
	}
	return sets
}

// reach is a breadth-first search over sets.
func reach(start *big.Int, moves []big.Int) *big.Int {
	reached, fresh := new(big.Int).Set(start), new(big.Int).Set(start)
	for fresh.Sign() != 0 {
		for _, option := range members(fresh) {
			fresh.Or(fresh, &moves[option])
		}
		reached.Or(reached, fresh.AndNot(fresh, reached))
	}
	return reached
}

func members(set *big.Int) (list []int32) {
	for i, word := range set.Bits() {
		for ; word != 0; word &= word - 1 {
			list = append(list, int32(i*bits.UintSize+bits.TrailingZeros(uint(word))))
		}
	}
	return list
}
