package board

// Slow, plain answers for the tests to compare with. They see a board only through At.

import (
	"slices"
	"testing"
)

func emptyCells(b *Board) []Pos {
	var cells []Pos
	for r := range b.Rows() {
		for c := range b.Cols() {
			if b.At(Pos{Row: r, Col: c}) == Empty {
				cells = append(cells, Pos{Row: r, Col: c})
			}
		}
	}
	return cells
}

// head gives the first square of the segment through p.
func head(b *Board, p Pos, dir Dir) Pos {
	for {
		before := Segment{Dir: dir, Start: p}.Cell(-1)
		if b.At(before) == Hard {
			return p
		}
		p = before
	}
}

// hits tells whether bombs on p and q would hit each other.
func hits(b *Board, p, q Pos) bool {
	return head(b, p, Across) == head(b, q, Across) || head(b, p, Down) == head(b, q, Down)
}

// everyPlacement lists all legal placements.
func everyPlacement(b *Board) [][]Pos {
	placements := [][]Pos{nil}
	for _, p := range emptyCells(b) {
		for _, bombs := range placements {
			if !slices.ContainsFunc(bombs, func(q Pos) bool { return hits(b, p, q) }) {
				placements = append(placements, append(slices.Clone(bombs), p))
			}
		}
	}
	return placements
}

func bruteForce(b *Board) int {
	most := 0
	for _, bombs := range everyPlacement(b) {
		most = max(most, len(bombs))
	}
	return most
}

// reference is the usual contest solution.
type reference struct {
	board        *Board
	rows         [][]Pos // the empty cells of each row segment
	column       []int   // for each cell, the index of its column segment's first square
	holder, seen []int   // by that index: the row that holds it and the last turn that tried it, from 1
	bomb         []*Pos  // each row's
	tried        []Pos   // in the last turn
}

func newReference(b *Board, start []Pos) *reference {
	ref := &reference{board: b, column: make([]int, b.size()), holder: make([]int, b.size()), seen: make([]int, b.size())}
	inRow := false
	for i := range b.size() {
		p := Pos{Row: i / b.cols, Col: i % b.cols}
		if ref.column[i] = i; b.At(Pos{Row: p.Row - 1, Col: p.Col}) != Hard {
			ref.column[i] = ref.column[i-b.cols]
		}
		if inRow = inRow && b.At(Pos{Row: p.Row, Col: p.Col - 1}) != Hard; b.At(p) != Empty {
			continue
		}
		if !inRow {
			ref.rows, ref.bomb, inRow = append(ref.rows, nil), append(ref.bomb, nil), true
		}
		row := len(ref.rows) - 1
		ref.rows[row] = append(ref.rows[row], p)
		if slices.Contains(start, p) {
			ref.bomb[row], ref.holder[ref.column[i]] = &p, row+1
		}
	}
	return ref
}

func (ref *reference) turn(row int) {
	if ref.tried = nil; ref.bomb[row] == nil {
		ref.find(row, row+1)
	}
}

func (ref *reference) find(row, turn int) bool {
	for i, p := range ref.rows[row] {
		col := ref.column[ref.board.index(p)]
		if ref.seen[col] == turn {
			continue
		}
		ref.seen[col], ref.tried = turn, append(ref.tried, p)
		if ref.holder[col] == 0 || ref.find(ref.holder[col]-1, turn) {
			ref.holder[col], ref.bomb[row] = row+1, &ref.rows[row][i]
			return true
		}
	}
	return false
}

func (ref *reference) bombs() []Pos {
	var bombs []Pos
	for _, p := range ref.bomb {
		if p != nil {
			bombs = append(bombs, *p)
		}
	}
	return bombs
}

func referenceCount(b *Board) int {
	ref := newReference(b, nil)
	for row := range ref.rows {
		ref.turn(row)
	}
	return len(ref.bombs())
}

func mustSolve(t testing.TB, b *Board) *Solution {
	t.Helper()
	s, err := Solve(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// show gives a board for a failure message, unless it is too large to read.
func show(b *Board) string {
	if b.size() > 10_000 {
		return "(a large board)"
	}
	return b.String()
}

// prove fails the test unless the solution is legal and its cover shows it to be optimal.
func prove(t testing.TB, s *Solution) {
	t.Helper()
	b, bombs := s.board, s.Bombs()
	if fault := Check(b, bombs); fault != nil {
		t.Fatalf("%v on\n%s", fault, show(b))
	}
	cover, err := s.Cover(t.Context())
	if err != nil || len(cover) != s.Count() || len(bombs) != s.Count() {
		t.Fatalf("count %d, %d bombs, %d segments, error %v on\n%s", s.Count(), len(bombs), len(cover), err, show(b))
	}
	cells := b.Cells()
	for _, segment := range cover {
		for i := range segment.Length {
			if b.At(segment.Cell(i)) == Hard {
				t.Fatalf("%v runs over a hard stone on\n%s", segment, show(b))
			}
			cells[b.index(segment.Cell(i))] = byte(Soft)
		}
	}
	if i := slices.Index(cells, byte(Empty)); i >= 0 {
		t.Fatalf("%v is not covered on\n%s", Pos{Row: i / b.cols, Col: i % b.cols}, show(b))
	}
}
