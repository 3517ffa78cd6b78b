package graph

// story is what a judge's vertices stand for. Ids hold its number.
type story int

const (
	noStory story = iota
	courses       // on the left, and students on the right
	gophers       // on the left, and holes on the right
	points        // red on the left, and blue on the right
)

// tables name where its sentences are.
func (s story) tables() []string {
	if s == noStory {
		return []string{name}
	}
	return []string{[...]string{courses: "courses", gophers: "gophers", points: "points"}[s], name}
}

// answer is the number that the story asks for.
func (s story) answer(lefts, pairs int) int {
	if s == gophers {
		return lefts - pairs
	}
	return pairs
}
