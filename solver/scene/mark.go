package scene

import "github.com/bombgrid/bombgrid/solver/message"

// Mark is a set of things that a scene says of an edge, a vertex or a cell. Later ones
// are drawn over earlier ones.
type Mark uint16

// The marks. The first eight are those of edges.
const (
	Tried  Mark = 1 << iota // by a search
	Paired                  // in the matching; of a vertex, that it has a mate
	// In how many maximum matchings an edge is. Never is only for keys, as such an edge is plain.
	Never
	Sometimes
	Always
	Dropped // by an augmenting path
	Added
	Wrong // breaks a rule

	Covered // in the vertex cover
	Ringed
	Knight
	Single // half a domino
	Tight  // a table's cell that equals its two prices
)

// Has tells whether m holds any of those marks.
func (m Mark) Has(some Mark) bool { return m&some != 0 }

// Side is a side of a bipartite graph. Each has its own colour.
type Side uint8

// The sides. Rows are on the left one.
const (
	Left Side = iota
	Right
)

// edgeSymbols go before an edge in text, in this order.
var edgeSymbols = [...]struct {
	mark   Mark
	symbol string
}{{Wrong, "!"}, {Added, "+"}, {Dropped, "-"}, {Tried, "?"}, {Always, "="}, {Sometimes, "~"}, {Tight, "="}}

// longestMarks is the most bytes that Around adds.
const longestMarks = len(edgeSymbols) + len("[]")

// Prefix gives the symbols that go before an edge.
func (m Mark) Prefix() (symbols string) {
	for _, s := range edgeSymbols {
		if m.Has(s.mark) {
			symbols += s.symbol
		}
	}
	return symbols
}

// Suffix gives the symbols that go after a vertex.
func (m Mark) Suffix() (symbols string) {
	if m.Has(Covered) {
		symbols += "*"
	}
	if m.Has(Ringed) {
		symbols += "@"
	}
	return symbols
}

// Around writes an edge's marks around its far end or its number.
func (m Mark) Around(text string) string {
	if m.Has(Paired) {
		text = "[" + text + "]"
	}
	return m.Prefix() + text
}

// Meanings are a problem's own words for some marks.
type Meanings map[Mark]message.Message

// Key gives the symbol, the look and the meaning of each mark in m, on one line.
func (m Mark) Key(own Meanings) message.Message {
	var parts []message.Message
	for _, usual := range [...]struct {
		mark Mark
		id   string
	}{
		{Knight, "key.knight"}, {Paired, "key.pair"}, {Single, "key.single"}, {Wrong, "key.wrong"},
		{Tight, "key.tight"}, {Tried, "key.tried"}, {Added, "key.added"}, {Dropped, "key.dropped"},
		{Always, "key.always"}, {Sometimes, "key.sometimes"}, {Never, "key.never"},
		{Covered, "key.cover"}, {Ringed, "key.ring"},
	} {
		meaning := own[usual.mark]
		if meaning.IsZero() {
			meaning = message.New(usual.id)
		}
		if m.Has(usual.mark) {
			parts = append(parts, meaning)
		}
	}
	return Entries(parts...)
}

// Entries puts the entries of a legend or a key on one line, but for those that say nothing.
func Entries(entries ...message.Message) message.Message {
	var parts []any
	for _, entry := range entries {
		if !entry.IsZero() {
			parts = append(parts, " · ", entry)
		}
	}
	if parts == nil {
		return message.Message{}
	}
	return message.Join(parts[1:]...)
}
