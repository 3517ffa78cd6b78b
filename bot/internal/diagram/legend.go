package diagram

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Legend is one line that names the marks in the scene's Text and pictures, and no others.
// It says nothing if there are none.
func Legend(s Scene) message.Message {
	v := viewOf(s)
	used := v.used()
	var parts []any
	add := func(shown bool, key message.Message) {
		if shown {
			parts = append(parts, " · ", key)
		}
	}
	pair, cover := message.New("diagram.pair"), message.New("diagram.cover")
	switch in := s.Instance.(type) {
	case *reduce.Dominoes:
		pair = message.New("diagram.domino")
		if _, loose := v.layDominoes(in.Field); loose != nil {
			pair = message.New("diagram.overlapping")
		}
	case *reduce.Knights:
		pair = message.New("diagram.attack")
	case *reduce.Assignment:
		pair = message.New("diagram.chosen")
	case *reduce.Paths:
		pair, cover = message.New("diagram.arc"), message.New("diagram.split_cover")
		if v.coloursPaths() {
			pair = message.New("diagram.path")
		}
	}
	f, _ := fieldOf(s.Instance)
	add(f.FreeCells() < len(f.Blocked), message.New("diagram.blocked"))
	add(used.has(occupied), message.New("diagram.knight"))
	add(used.has(paired), pair)
	add(used.has(single), message.New("diagram.single"))
	add(used.has(wrong), message.New("diagram.wrong"))
	add(used.has(tried), message.New("diagram.tried"))
	add(used.has(added), message.New("diagram.added"))
	add(used.has(dropped), message.New("diagram.dropped"))
	add(used.has(always), message.New("diagram.always"))
	add(used.has(sometimes), message.New("diagram.sometimes"))
	add(s.Class != nil, message.New("diagram.never"))
	add(used.has(covered), cover)
	add(used.has(ringed), message.New("diagram.ring"))
	add(len(s.RowPrices)+len(s.ColumnPrices) > 0, message.New("diagram.prices"))
	if parts == nil {
		return message.Message{}
	}
	return message.Join(parts[1:]...)
}
