package board

import (
	"errors"
	"fmt"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// FaultKind is the rule that a placement breaks.
type FaultKind uint8

// The ways in which a placement can be illegal.
const (
	OffBoard FaultKind = iota + 1 // At is not on the board
	OnStone                       // At is a soft or a hard stone
	Repeated                      // At is listed twice
	Clash                         // At and Other hit each other
)

// Fault says why a placement is illegal.
type Fault struct {
	Kind        FaultKind
	At          Pos
	Other       Pos  // in a Clash, the bomb to the right of At or below it
	ThroughSoft bool // in a Clash, a soft stone lies between the two
}

func (f *Fault) Error() string {
	switch f.Kind {
	case OffBoard:
		return fmt.Sprintf("%v is off the board", f.At)
	case OnStone:
		return fmt.Sprintf("%v is a stone", f.At)
	case Repeated:
		return fmt.Sprintf("%v is listed twice", f.At)
	default:
		return fmt.Sprintf("%v and %v hit each other", f.At, f.Other)
	}
}

// Check gives the first rule that the placement breaks, or nil if it is legal.
// Each blast is followed only to the next bomb, so it is linear in the board.
func Check(b *Board, bombs []Pos) *Fault {
	_, err := legalPlacement(work.Unwatched(), b, bombs)
	fault, _ := errors.AsType[*Fault](err)
	return fault
}

// legalPlacement gives the bombs as a set, or a *Fault for the first rule that they break.
func legalPlacement(w *work.Watch, b *Board, bombs []Pos) (bitboard.Bitmap, error) {
	held := bitboard.NewBitmap(b.size())
	for _, p := range bombs {
		switch {
		case !b.Contains(p):
			return nil, &Fault{Kind: OffBoard, At: p}
		case b.At(p) != Empty:
			return nil, &Fault{Kind: OnStone, At: p}
		case held.Has(b.index(p)):
			return nil, &Fault{Kind: Repeated, At: p}
		}
		held.Add(b.index(p))
		if err := w.After(1); err != nil {
			return nil, err
		}
	}
	for _, p := range bombs {
		for _, dir := range [...]Dir{Across, Down} {
			blast, soft := Segment{Dir: dir, Start: p, Length: 1}, false
			for ; !b.blocks(blast.Cell(blast.Length)); blast.Length++ {
				q := blast.Cell(blast.Length)
				if held.Has(b.index(q)) {
					return nil, &Fault{Kind: Clash, At: p, Other: q, ThroughSoft: soft}
				}
				soft = soft || !b.empty.Has(b.index(q))
			}
			if err := w.After(blast.Length); err != nil {
				return nil, err
			}
		}
	}
	return held, nil
}
