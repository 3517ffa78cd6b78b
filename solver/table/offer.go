package table

import (
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Offer is the error of a table that only match can answer.
type Offer struct {
	what message.Message
	// Buddies is set if that is only because its people are one group.
	Buddies *Table
}

func (o *Offer) Error() string { return o.Unwrap().Error() }

// Unwrap gives what to say of it.
func (o *Offer) Unwrap() error { return message.New("table.offer", o.what) }

// OfferFor takes what Read gave, and gives nil if it is a plain bipartite graph. A grid of 0 and 1 is one only if matrix is set.
func OfferFor(t *Table, err error, matrix bool) error {
	q, asks := errors.AsType[*Question](err)
	switch {
	case asks && q.Option == "goal":
		return &Offer{what: message.New("table.offer_costs")}
	case asks && q.Option == "columns":
		return &Offer{what: message.New("table.offer_columns")}
	case err != nil:
		return err
	case t.Kind == Ranks:
		return &Offer{what: message.New("table.offer_ranks")}
	case t.Buddies:
		return &Offer{message.New("table.offer_buddies"), t}
	case t.Kind == Matrix && !matrix:
		return &Offer{what: message.New("table.offer_matrix")}
	case slices.ContainsFunc(t.Seats, func(n int) bool { return n != 1 }):
		return &Offer{what: message.New("table.offer_seats")}
	}
	return nil
}
