package assign

// The queue of a search: a key for each slot, and the least of each block of slots.
//
// What it costs: a constant to lower a key, which is far more common than to take the least,
// and a pass over the blocks and over one of them for that.

import "slices"

const (
	blockSize = 32
	noKey     = 2 * infinite
)

type queue struct {
	keys, least []int64
}

// newQueue has the slots from 0 to last.
func newQueue(last int) queue {
	blocks := last/blockSize + 1
	return queue{slices.Repeat([]int64{noKey}, blocks*blockSize), slices.Repeat([]int64{noKey}, blocks)}
}

func (q *queue) lower(slot int32, key int64) {
	block := uint32(slot) / blockSize
	q.keys[slot], q.least[block] = key, min(q.least[block], key)
}

// pop takes the least key, which is noKey if there is none.
func (q *queue) pop() (slot int32, key int64) {
	key = slices.Min(q.least)
	block := slices.Index(q.least, key)
	keys := q.keys[block*blockSize:][:blockSize]
	i := slices.Index(keys, key)
	keys[i] = noKey
	q.least[block] = slices.Min(keys)
	return int32(block*blockSize + i), key
}

func (q *queue) reset() {
	for block, least := range q.least {
		if least != noKey {
			for i := range blockSize {
				q.keys[block*blockSize+i] = noKey
			}
			q.least[block] = noKey
		}
	}
}
