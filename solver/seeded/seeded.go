// Package seeded gives random numbers that are the same for a seed in every release,
// since people share seeds and keep the test sets that they downloaded.
package seeded

import "math/rand/v2"

// Stream draws on PCG's raw output alone: that is a fixed algorithm, while the
// methods of rand.Rand may change between releases of Go.
type Stream struct{ pcg *rand.PCG }

// New gives unrelated streams for neighbouring seeds, and for one seed's different uses.
func New(seed int64, use ...int) Stream {
	s := Stream{rand.NewPCG(uint64(seed), 0)}
	for _, n := range use {
		s.pcg.Seed(s.pcg.Uint64(), s.pcg.Uint64()+uint64(n))
	}
	return s
}

// Below gives a number from 0 to n-1.
func (s Stream) Below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

// Order gives the numbers from 0 to n-1, shuffled.
func (s Stream) Order(n int) []int32 {
	order := make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	Shuffle(s, order)
	return order
}

// Shuffle puts the items in a random order.
func Shuffle[T any](s Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
