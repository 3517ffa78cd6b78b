package practice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// Scoring. Points are not in proportion to bombs, since first fit alone gets most of those.
const (
	RightPoints = 100
	NearPoints  = 40
	WeakPoints  = 10
	HintCost    = 20
	MaxHints    = 3
	CodeTries   = 3
)

// Grade is how good an answer is. Its values are stored.
type Grade int

// The grades, from worst to best.
const (
	Nothing Grade = iota // illegal, empty, or with no count right
	Weak
	Near // one off
	Right
)

// Entry is one person's play in one round.
type Entry struct {
	Person string
	Name   string
	Draft  string // the latest answer, legal or not
	Grade  Grade  // of the best answer
	Took   time.Duration
	Tries  int
	Hints  int
	Advice string // the latest hints, a line each, which stay in view while they are followed
	Ahead  int    // hints given since the draft last changed
	Soft   bool   // at some time put two bombs in line across a soft stone
	Streak int    // daily boards solved in a row, this one included
}

// NewEntry is where a person starts.
func (t Task) NewEntry(person string) Entry {
	return Entry{Person: person, Draft: Answer{Cells: t.Given}.String()}
}

// Points is what the entry scores.
func (e Entry) Points() int {
	if e.Grade == Nothing {
		return 0
	}
	return max([...]int{Weak: WeakPoints, Near: NearPoints, Right: RightPoints}[e.Grade]-HintCost*e.Hints, WeakPoints)
}

// Answer holds the one list that its task asks for.
type Answer struct {
	Cells    []solver.Pos
	Segments []solver.Segment
	Counts   []int
}

// String gives the answer as a person would type it. It is stored so.
func (a Answer) String() string {
	return strings.Join(slices.Concat(words(a.Cells), words(a.Segments), words(a.Counts)), " ")
}

func words[T any](list []T) []string {
	out := make([]string, len(list))
	for i, item := range list {
		out[i] = fmt.Sprint(item)
	}
	return out
}

// Has tells whether the answer holds a pick of one cell or one segment.
func (a Answer) Has(pick Answer) bool {
	return len(pick.Cells) > 0 && slices.Contains(a.Cells, pick.Cells[0]) ||
		len(pick.Segments) > 0 && slices.Contains(a.Segments, pick.Segments[0])
}

// Choose gives the answer with, of all that was offered, just what was chosen.
func (a Answer) Choose(chosen, offered Answer) Answer {
	return Answer{Cells: choose(a.Cells, chosen.Cells, offered.Cells), Segments: choose(a.Segments, chosen.Segments, offered.Segments)}
}

// choose keeps the order of picking, which hints go by.
func choose[T comparable](list, chosen, offered []T) []T {
	list = slices.DeleteFunc(slices.Clone(list), func(pick T) bool { return slices.Contains(offered, pick) && !slices.Contains(chosen, pick) })
	for _, pick := range chosen {
		if !slices.Contains(list, pick) {
			list = append(list, pick)
		}
	}
	return list
}

// Toggle takes away what the answer shares with the pick, or else adds the pick.
func (a Answer) Toggle(pick Answer) Answer {
	return Answer{Cells: toggle(a.Cells, pick.Cells), Segments: toggle(a.Segments, pick.Segments)}
}

func toggle[T comparable](list, picks []T) []T {
	list = slices.Clone(list)
	for _, pick := range picks {
		if i := slices.Index(list, pick); i >= 0 {
			list = slices.Delete(list, i, i+1)
		} else {
			list = append(list, pick)
		}
	}
	return list
}

// Read understands an answer as typed. Its error is a Refusal.
func (t Task) Read(text string) (a Answer, err error) {
	switch list := strings.ReplaceAll(text, "`", " "); t.Kind {
	case Code:
		a.Counts, err = t.readCounts(list)
	case Cover:
		a.Segments, err = notation.ParseSegments(list, t.Board())
	default:
		a.Cells, err = notation.ParseCells(list, t.Board())
		if err != nil && (strings.ContainsAny(text, "*#＊＃") || strings.Contains(strings.TrimSpace(text), "\n")) {
			a.Cells, err = t.readGrid(text)
		}
	}
	if err != nil {
		return Answer{}, Refusal(err.Error())
	}
	return a, nil
}

func (t Task) readCounts(text string) ([]int, error) {
	var counts []int
	for _, word := range strings.Fields(strings.NewReplacer(",", " ", ";", " ", "，", " ").Replace(text)) {
		count, err := strconv.Atoi(word)
		if err != nil || count < 0 {
			return nil, refuse("Give only whole numbers, one for each board, in order. That used no try.")
		}
		counts = append(counts, count)
	}
	if len(counts) != 0 && len(counts) != len(t.Boards) {
		return nil, refuse("Give one count for each board: %d in all, and that was %d. It used no try.", len(t.Boards), len(counts))
	}
	return counts, nil
}

func (t Task) readGrid(text string) ([]solver.Pos, error) {
	board := t.Board()
	puzzle, err := notation.NewReader(strings.NewReader(text), notation.Options{MaxCells: MaxSide * MaxSide}).Next()
	if err != nil {
		return nil, err
	}
	if got := puzzle.Board; got.Rows() != board.Rows() || got.Cols() != board.Cols() {
		return nil, refuse("That grid is %d×%d, and this round's board is %d×%d.", got.Rows(), got.Cols(), board.Rows(), board.Cols())
	}
	for i := range board.Rows() * board.Cols() {
		p := solver.Pos{Row: i / board.Cols(), Col: i % board.Cols()}
		if puzzle.Board.At(p) != board.At(p) && !slices.Contains(puzzle.Bombs, p) {
			return nil, refuse("That is not this round's board: %v should be `%c`. Change only `*` into `B`.", p, board.At(p))
		}
	}
	return puzzle.Bombs, nil
}

// Verdict is the judgement of one answer.
type Verdict struct {
	Grade     Grade
	Size      int           // bombs, segments, or counts that are right
	Fault     *solver.Fault // why a placement is illegal
	Uncovered []solver.Pos  // why a cover is none
	Given     bool          // it is no more than the placement that Improve starts from
}

// Judge grades an answer by the rules, so every optimal answer is right.
func (t Task) Judge(a Answer) Verdict {
	var v Verdict
	var off int
	switch t.Kind {
	case Code:
		for i, count := range a.Counts {
			if count == t.Counts[i] {
				v.Size++
			}
		}
		off = len(t.Counts) - v.Size
	case Cover:
		v.Size, v.Uncovered = len(a.Segments), uncovered(t.Board(), a.Segments)
		off = v.Size - t.Target()
	default:
		v.Size, v.Fault = len(a.Cells), solver.Check(t.Board(), a.Cells)
		v.Given = t.Kind == Improve && !slices.ContainsFunc(a.Cells, func(p solver.Pos) bool { return !slices.Contains(t.Given, p) })
		off = t.Target() - v.Size
	}
	switch {
	case v.Size == 0 || v.Fault != nil || len(v.Uncovered) > 0 || v.Given:
		v.Grade = Nothing
	case off <= 0:
		v.Grade = Right
	case off == 1:
		v.Grade = Near
	default:
		v.Grade = Weak
	}
	return v
}

func uncovered(b *solver.Board, cover []solver.Segment) []solver.Pos {
	var left []solver.Pos
	for i, cell := range without(b, cover) {
		if solver.Cell(cell) == solver.Empty {
			left = append(left, solver.Pos{Row: i / b.Cols(), Col: i % b.Cols()})
		}
	}
	return left
}

// without gives the board's cells with the covered ones turned into soft stones.
func without(b *solver.Board, cover []solver.Segment) []byte {
	cells := b.Cells()
	for _, s := range cover {
		for i := range s.Length {
			cells[s.Cell(i).Row*b.Cols()+s.Cell(i).Col] = byte(solver.Soft)
		}
	}
	return cells
}

// Submit judges an answer and enters it. The best answer counts, and among equals the first.
func (r *Round) Submit(e *Entry, a Answer, arrived time.Time) error {
	if r.Kind == Code {
		switch {
		case e.Grade == Right, a.String() == e.Draft:
			return nil
		case e.Tries >= CodeTries:
			return refuse("You have used your %d tries. The best of them counts.", CodeTries)
		}
	}
	v := r.Judge(a)
	if draft := a.String(); draft != e.Draft {
		e.Draft, e.Ahead = draft, 0
	}
	e.Tries++
	e.Soft = e.Soft || v.Fault != nil && v.Fault.ThroughSoft
	if took := arrived.Sub(r.Begun); v.Grade > e.Grade || v.Grade == e.Grade && took < e.Took {
		e.Grade, e.Took = v.Grade, took
	}
	return nil
}
