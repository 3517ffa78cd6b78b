// Package allocation places people in the options that a table allows them, and says why
// anyone is left out.
//
// Read this file first, then seats.go, square.go, shortage.go and buddies.go. The others present the result.
package allocation

import (
	"context"
	"embed"
	"math/big"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

// None is the option of someone who is left out.
const None = -1

// Seeds bounds a fresh seed, so that it is short enough to type.
const Seeds = 1_000_000

// Allocation is who has what.
type Allocation struct {
	*table.Table
	Seed int64
	// Given has each person's option, or their buddy, or None.
	Given []int32
	// Pairs that were chosen, in the order of their people.
	Chosen []table.Pair
	// Shortages has everyone who is left out though they are in some allowed pair.
	Shortages []Shortage
}

// Make places as many people as can be placed, and among the ways to do so takes one with the best total.
//
// Why ties are fair: the algorithms see the people and the options only in an order that the seed
// draws, in which every order is as likely. So nobody's chances depend on their place in the table.
func Make(ctx context.Context, t *table.Table, seed int64) (*Allocation, error) {
	a := &Allocation{Table: t, Seed: seed, Given: slices.Repeat([]int32{None}, len(t.People))}
	var err error
	switch s, isSquare := a.asSquare(); {
	case t.Buddies:
		err = a.pairBuddies(ctx, seeded.New(seed))
	case isSquare:
		err = a.fillSquare(ctx, seeded.New(seed), s)
	default:
		err = a.fillSeats(ctx, seeded.New(seed))
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(a.Chosen, func(p, q table.Pair) int { return int(p.Person - q.Person) })
	return a, nil
}

// LeftOut lists those who have no option, in order.
func (a *Allocation) LeftOut() (people []int32) {
	for person, option := range a.Given {
		if option == None {
			people = append(people, int32(person))
		}
	}
	return people
}

// Taken counts the seats that are taken in each option.
func (a *Allocation) Taken() []int {
	taken := make([]int, len(a.Options))
	for _, p := range a.Chosen {
		taken[p.Option]++
	}
	return taken
}

// ByRank counts those who got their first choice, their second, and so on to the worst that anyone got.
// It is empty unless the table has ranks.
func (a *Allocation) ByRank() (counts []int) {
	if a.Kind != table.Ranks {
		return nil
	}
	for _, p := range a.Chosen {
		counts = append(counts, make([]int, max(0, int(p.Cost)-len(counts)))...)
		counts[p.Cost-1]++
	}
	return counts
}

// Total is the sum of the chosen pairs' ranks or costs, as an exact decimal.
func (a *Allocation) Total() string {
	var sum int64
	for _, p := range a.Chosen {
		sum += p.Cost
	}
	return a.decimal(sum)
}

func (a *Allocation) decimal(cost int64) string {
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(a.Places)), nil)
	text := new(big.Rat).SetFrac(big.NewInt(cost), unit).FloatString(a.Places)
	if a.Places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}
