package board

import "github.com/bombgrid/bombgrid/solver/internal/work"

// Dir tells a row segment from a column segment.
type Dir uint8

// The two directions.
const (
	Across Dir = iota // along a row
	Down              // down a column
)

// Segment is a whole run of cells between hard stones or edges, soft stones included.
type Segment struct {
	Dir    Dir
	Start  Pos // its leftmost or topmost cell
	Length int
}

// Cell gives the segment's i-th cell, counted from 0.
func (s Segment) Cell(i int) Pos {
	if s.Dir == Across {
		return Pos{Row: s.Start.Row, Col: s.Start.Col + i}
	}
	return Pos{Row: s.Start.Row + i, Col: s.Start.Col}
}

// Contains tells whether p is one of the segment's cells.
func (s Segment) Contains(p Pos) bool {
	end := s.Cell(s.Length - 1)
	return p.Row >= s.Start.Row && p.Row <= end.Row && p.Col >= s.Start.Col && p.Col <= end.Col
}

// String names the segment by its first cell and its direction: "c2h" or "c2v".
func (s Segment) String() string {
	if s.Dir == Across {
		return s.Start.String() + "h"
	}
	return s.Start.String() + "v"
}

// blocks tells whether a blast stops at p.
func (b *Board) blocks(p Pos) bool { return !b.Contains(p) || b.hard.Has(b.index(p)) }

// SegmentAt gives the segment through p. There is none on a hard stone or off the board.
func (b *Board) SegmentAt(p Pos, dir Dir) (Segment, bool) {
	if b.blocks(p) {
		return Segment{}, false
	}
	return b.segmentThrough(p, dir), true
}

// segmentThrough is SegmentAt for a square that is known to have a segment.
func (b *Board) segmentThrough(p Pos, dir Dir) Segment {
	step, place, length := 1, p.Col, b.cols
	if dir != Across {
		step, place, length = b.cols, p.Row, b.rows
	}
	at, before, after := b.index(p), 0, 0
	for before < place && !b.hard.Has(at-(before+1)*step) {
		before++
	}
	for place+after+1 < length && !b.hard.Has(at+(after+1)*step) {
		after++
	}
	return Segment{dir, Segment{Dir: dir, Start: p}.Cell(-before), before + 1 + after}
}

// Segments lists the segments that hold an empty cell: row segments in reading
// order, column segments column by column from the top.
func (b *Board) Segments(dir Dir) []Segment {
	count, others, _ := b.bits().CountSegments(work.Unwatched(), b.empty)
	lines, length := b.rows, b.cols
	if dir == Down {
		count, lines, length = others, length, lines
	}
	found := work.WithRoom[Segment](count)
	for n := range lines {
		line := Segment{dir, Pos{Row: n}, length}
		if dir == Down {
			line.Start = Pos{Col: n}
		}
		for i := 0; i < length; i++ {
			if p := line.Cell(i); b.empty.Has(b.index(p)) {
				s := b.segmentThrough(p, dir)
				found = append(found, s)
				i += s.Length - (p.Row - s.Start.Row) - (p.Col - s.Start.Col) // on to the stone that ends it
			}
		}
	}
	return found
}
