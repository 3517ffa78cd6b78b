package solver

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
		return Pos{s.Start.Row, s.Start.Col + i}
	}
	return Pos{s.Start.Row + i, s.Start.Col}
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

// SegmentAt gives the segment through p. There is none on a hard stone or off the board.
func (b *Board) SegmentAt(p Pos, dir Dir) (Segment, bool) {
	if b.At(p) == Hard {
		return Segment{}, false
	}
	s := Segment{Dir: dir, Start: p}
	for b.At(s.Cell(-1)) != Hard {
		s.Start = s.Cell(-1)
	}
	for b.At(s.Cell(s.Length)) != Hard {
		s.Length++
	}
	return s, true
}

// Segments lists the segments that hold an empty cell: row segments in reading
// order, column segments column by column from the top.
func (b *Board) Segments(dir Dir) []Segment {
	lines, length := b.rows, b.cols
	if dir == Down {
		lines, length = length, lines
	}
	var found []Segment
	for n := range lines {
		line := Segment{dir, Pos{Row: n}, length}
		if dir == Down {
			line.Start = Pos{Col: n}
		}
		start, usable := 0, false
		for i := 0; i <= length; i++ {
			switch b.At(line.Cell(i)) {
			case Empty:
				usable = true
			case Hard:
				if usable {
					found = append(found, Segment{dir, line.Cell(start), i - start})
				}
				start, usable = i+1, false
			}
		}
	}
	return found
}
