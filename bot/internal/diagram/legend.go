package diagram

import (
	"github.com/bombgrid/bombgrid/bot/internal/words"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Legend is one line that names the marks in the scene's Text and pictures, and no others.
// It says nothing if there are none.
func Legend(s Scene) words.Phrase {
	v := viewOf(s)
	used := v.used()
	var parts []any
	add := func(shown bool, key words.Phrase) {
		if shown {
			parts = append(parts, " · ", key)
		}
	}
	pair, cover := words.Say("diagram.pair"), words.Say("diagram.cover")
	switch in := s.Instance.(type) {
	case *reduce.Dominoes:
		pair = words.Say("diagram.domino")
		if _, loose := v.layDominoes(in.Field); loose != nil {
			pair = words.Say("diagram.overlapping")
		}
	case *reduce.Knights:
		pair = words.Say("diagram.attack")
	case *reduce.Assignment:
		pair = words.Say("diagram.chosen")
	case *reduce.Paths:
		pair, cover = words.Say("diagram.arc"), words.Say("diagram.split_cover")
		if v.coloursPaths() {
			pair = words.Say("diagram.path")
		}
	}
	f, _ := fieldOf(s.Instance)
	add(f.FreeCells() < len(f.Blocked), words.Say("diagram.blocked"))
	add(used.has(occupied), words.Say("diagram.knight"))
	add(used.has(paired), pair)
	add(used.has(single), words.Say("diagram.single"))
	add(used.has(wrong), words.Say("diagram.wrong"))
	add(used.has(tried), words.Say("diagram.tried"))
	add(used.has(added), words.Say("diagram.added"))
	add(used.has(dropped), words.Say("diagram.dropped"))
	add(used.has(always), words.Say("diagram.always"))
	add(used.has(sometimes), words.Say("diagram.sometimes"))
	add(s.Class != nil, words.Say("diagram.never"))
	add(used.has(covered), cover)
	add(used.has(ringed), words.Say("diagram.ring"))
	add(len(s.RowPrices)+len(s.ColumnPrices) > 0, words.Say("diagram.prices"))
	if parts == nil {
		return words.Phrase{}
	}
	return words.Join(parts[1:]...)
}
