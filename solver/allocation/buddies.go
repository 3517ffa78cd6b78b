package allocation

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// pairBuddies finds a maximum matching within one group.
func (a *Allocation) pairBuddies(ctx context.Context, draw seeded.Stream) error {
	drawn := draw.Order(len(a.People))
	personAt, neighbours := make([]int32, len(drawn)), make([][]int32, len(drawn))
	for person, v := range drawn {
		personAt[v] = int32(person)
	}
	for _, p := range a.Pairs {
		u, v := drawn[p.Person], drawn[p.Option]
		neighbours[u], neighbours[v] = append(neighbours[u], v), append(neighbours[v], u)
	}
	for _, list := range neighbours {
		slices.Sort(list) // or their order would be the table's
	}
	m := blossom.New(neighbours)
	if err := m.Guess(ctx); err != nil {
		return err
	}
	if err := m.Maximise(ctx); err != nil {
		return err
	}
	for _, p := range a.Pairs {
		if m.Mate[drawn[p.Person]] == drawn[p.Option] {
			a.Given[p.Person], a.Given[p.Option], a.Chosen = p.Option, p.Person, append(a.Chosen, p)
		}
	}
	a.Shortages = oddParts(m, neighbours, personAt)
	return nil
}

// oddParts gives everyone who is left out their part of the Tutte–Berge proof.
func oddParts(m *blossom.Matching, neighbours [][]int32, personAt []int32) (list []Shortage) {
	barrier, parts := m.Barrier()
	slices.Sort(barrier)
	for _, part := range parts {
		free := slices.IndexFunc(part, func(v int32) bool { return m.Mate[v] == blossom.None })
		if free < 0 || len(neighbours[part[free]]) == 0 {
			continue
		}
		s := Shortage{LeftOut: []int32{personAt[part[free]]}, Wanted: None}
		for _, v := range part {
			s.People = append(s.People, personAt[v])
			for _, w := range neighbours[v] {
				if _, outside := slices.BinarySearch(barrier, w); outside {
					s.Options = append(s.Options, personAt[w])
				}
			}
		}
		slices.Sort(s.People)
		slices.Sort(s.Options)
		s.Options = slices.Compact(s.Options)
		list = append(list, s)
	}
	slices.SortFunc(list, func(s, t Shortage) int { return int(s.LeftOut[0] - t.LeftOut[0]) })
	return list
}
