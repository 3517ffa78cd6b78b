package work

// Resized gives n elements with any values, in s's memory if they fit. New
// memory has some room to spare, since the next board is often a little larger.
func Resized[S ~[]E, E any](s S, n int) S {
	if n > cap(s) {
		return make(S, n, n+n/8)
	}
	return s[:n]
}

// WithRoom gives an empty list with room for n elements, or nil for none.
// Unlike slices.Grow it does not write to the memory, which no context could interrupt.
func WithRoom[E any](n int) []E {
	if n == 0 {
		return nil
	}
	return make([]E, 0, n)
}

// Zeroed gives n zeros, in s's memory if they fit.
func Zeroed[S ~[]E, E any](s S, n int) S {
	s = Resized(s, n)
	clear(s)
	return s
}

// Filled gives n copies of value, in s's memory if they fit.
func Filled(s []int32, n int, value int32) []int32 {
	s = Resized(s, n)
	for i := range s {
		s[i] = value
	}
	return s
}
