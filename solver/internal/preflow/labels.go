package preflow

// The vertices by label, to find the next excess and to notice gaps.
//
// Why it is correct: an edge leads at most one label down. So if no vertex has some
// label, no vertex above that gap has a path to the target, and all are cut off at once.
//
// What it costs: a constant for each change of label. A vertex stays in the list
// of a label that it has left, since to take it out would miss the cache twice.

import "math"

type labels struct {
	label  []int32
	cutOff int32 // the label of a vertex that has no path
	levels []level
	placed []placing
	next   []int32 // the vertex with an excess that follows in the same level
	top    int32   // no vertex that has a path is above it
	// The labels that may have an excess. In waves, one that appears above the wave waits for the following one.
	inWaves         bool
	wave, following span
}

// span is the labels from high down to low.
type span struct{ high, low int32 }

var emptySpan = span{0, math.MaxInt32}

func (s *span) cover(label int32) {
	s.high, s.low = max(s.high, label), min(s.low, label)
}

// level is the vertices of one label.
type level struct {
	count  int32
	placed int32 // the last placing
	active int32 // the first vertex with an excess
}

type placing struct{ vertex, earlier int32 }

var emptyLevel = level{0, none, none}

func newLabels(vertices int) labels {
	return labels{label: make([]int32, vertices), cutOff: int32(vertices), levels: make([]level, vertices),
		placed: make([]placing, 0, 2*vertices), next: make([]int32, vertices), top: int32(vertices - 1)}
}

// reset cuts off every vertex.
func (l *labels) reset() {
	for v := range l.label {
		l.label[v] = l.cutOff
	}
	for ; l.top >= 0; l.top-- {
		l.levels[l.top] = emptyLevel
	}
	l.placed, l.wave, l.following = l.placed[:0], emptySpan, emptySpan
}

func (l *labels) place(v, label int32) {
	at := &l.levels[label]
	l.placed = append(l.placed, placing{v, at.placed})
	l.label[v], l.top = label, max(l.top, label)
	at.count, at.placed = at.count+1, int32(len(l.placed)-1)
}

// raise takes a vertex that is in no list of excesses.
func (l *labels) raise(v, label int32) {
	old := l.label[v]
	l.label[v] = l.cutOff
	if l.levels[old].count--; l.levels[old].count > 0 {
		if label < l.cutOff {
			l.place(v, label)
		}
		return
	}
	for ; l.top >= old; l.top-- {
		for i := l.levels[l.top].placed; i != none; i = l.placed[i].earlier {
			l.label[l.placed[i].vertex] = l.cutOff
		}
		l.levels[l.top] = emptyLevel
	}
	l.wave.high, l.following.high = min(l.wave.high, l.top), min(l.following.high, l.top)
}

func (l *labels) activate(v int32) {
	label := l.label[v]
	l.next[v], l.levels[label].active = l.levels[label].active, v
	if label <= l.wave.high || !l.inWaves {
		l.wave.cover(label)
	} else {
		l.following.cover(label)
	}
}

// take gives the next vertex with an excess, or none.
func (l *labels) take() int32 {
	for range 2 {
		for ; l.wave.high >= l.wave.low; l.wave.high-- {
			if at := &l.levels[l.wave.high]; at.active != none {
				v := at.active
				at.active = l.next[v]
				return v
			}
		}
		l.wave, l.following = l.following, emptySpan
	}
	return none
}
