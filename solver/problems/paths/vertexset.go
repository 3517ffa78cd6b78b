package paths

import "math/bits"

// vertexSet has a bit for each vertex.
type vertexSet []uint64

func newVertexSet(vertices int) vertexSet { return make(vertexSet, vertices/64+1) }

func (s vertexSet) has(v int32) bool { return s[v/64]>>(v%64)&1 != 0 }
func (s vertexSet) add(v int32)      { s[v/64] |= 1 << (v % 64) }

func (s vertexSet) within(other vertexSet) bool {
	for i, word := range s {
		if word&^other[i] != 0 {
			return false
		}
	}
	return true
}

func (s vertexSet) addAll(other vertexSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s vertexSet) appendTo(list []int32) []int32 {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			list = append(list, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	return list
}
