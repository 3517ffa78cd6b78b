package problem

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// ParseID reads an id that idcode.Bits.ID wrote, in any case. Read undoes what the instance
// wrote, and fails the bits for anything that it cannot have.
func ParseID[I Instance](id, name string, read func(*idcode.Bits) I) (none I, _ error) {
	id = strings.ToLower(strings.TrimSpace(strings.Map(paste.Fold, id)))
	if prefix, isID := idcode.Prefix(id); !isID || prefix != name {
		return none, message.New("formats.not_an_id", paste.Shown(id))
	}
	b := idcode.Open(id)
	if in := read(b); b.Sound() && in.ID() == id { // each instance has one spelling
		return in, nil
	}
	return none, message.New("formats.id_mistyped", paste.Shown(id))
}
