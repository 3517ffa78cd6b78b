package problem

// Effort is what it takes to solve an instance by hand: make the moves that are forced, go on greedily,
// and then follow augmenting paths. Where choices have costs, an improving cycle counts as a path.
type Effort struct {
	Choices int  // the edges, arcs or cells to pick from
	Forced  bool // the forced moves settle it
	Paths   int  // that greedy leaves to find
	Longest int  // of those paths, in edges
}

// Measurable Rules know their instance's Effort. It is meant for instances of a round's size.
type Measurable interface{ Effort() Effort }

// Either of these makes an instance Expert.
const (
	SeveralPaths = 3
	LongPath     = 7
)

// Shortfall is 0 if the effort is enough for the level, and else grows with what it lacks. This is what
// Hard and Expert mean for every problem. The lower levels ask for no effort, and only differ in size and in how greedy fares.
func (e Effort) Shortfall(level Level) int {
	switch level {
	case Hard:
		return max(1-e.Paths, 0)
	case Expert:
		return max(min(SeveralPaths-e.Paths, (LongPath-e.Longest+1)/2), 0)
	}
	return 0
}

// With counts one more path, of so many edges.
func (e Effort) With(edges int) Effort {
	e.Paths, e.Longest = e.Paths+1, max(e.Longest, edges)
	return e
}
