package generate

// The judges that ask the bomb puzzle in other symbols.

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// boardStyle is such a judge's Exam.
type boardStyle struct {
	name            string
	side, cases     int // at most
	square, counted bool
	only            board.Cell // the judge's one kind of stone, if it has not both
	gap             string     // between cells
	closer          string     // after the last board
}

var boardStyles = []boardStyle{
	{name: "firenet", side: 4, cases: 10, square: true, only: board.Hard, closer: "0\n"},
	{name: "rooks", side: 100, cases: 1, square: true, only: board.Hard},
	{name: "robots", side: 50, cases: 11, counted: true},
	{name: "battleships", side: 50, cases: 11, counted: true},
	{name: "muddy", side: 50, cases: 1, only: board.Hard},
	{name: "camera", side: 300, cases: 1, only: board.Hard},
	{name: "coingrid", side: 100, cases: 1, square: true, only: board.Soft},
	{name: "nrook", side: 100, cases: 1, gap: " "},
	{name: "guards", side: 200, cases: 1, gap: " "},
}

func boardStyleOf(name string) (boardStyle, bool) {
	i := slices.IndexFunc(boardStyles, func(s boardStyle) bool { return s.name == name })
	return boardStyles[max(i, 0)], i >= 0
}

func (s boardStyle) format() notation.Format { return sure(notation.ParseFormat(s.name)) }

// adapt crops a board to what the judge allows, and turns any stones that the judge lacks into its own.
func (s boardStyle) adapt(g grid) Test {
	rows, cols := min(g.rows, s.side), min(g.cols, s.side)
	if s.square {
		rows, cols = min(rows, cols), min(rows, cols)
	}
	if g = g.without(cut{span{rows, g.rows - rows}, span{cols, g.cols - cols}}); s.only != 0 {
		g = g.replace(board.Soft, s.only).replace(board.Hard, s.only)
	}
	return g.test()
}

// stones is a mix on which first fit often falls short. With no walls, that takes few cells in a line.
func (s boardStyle) stones(side int) mix {
	if s.only == board.Soft {
		return mix{soft: 100 - 200/side}
	}
	return mix{hard: 30}
}

// pack is the bomb puzzle's, less the boards that come out alike. In place of its last
// five it has a board that defeats first fit, several boards at once, and the largest.
func (s boardStyle) pack(seed int64) (cases []Case, _ error) {
	full, err := FullPack(seed)
	if err != nil {
		return nil, err
	}
	var tests []Test
	add := func(boards ...Test) {
		if c := s.write(boards...); !slices.ContainsFunc(cases, func(old Case) bool { return old.Input() == c.input }) {
			cases, tests = append(cases, c), append(tests, boards...)
		}
	}
	random := newStream(seed, FullPackSize, s.side)
	for _, t := range full[:len(smallTests)] {
		add(s.adapt(gridOf(t.Board)))
	}
	add(s.adapt(drawEach(random, []recipe{catching(4, 4, s.stones(4), firstFits...)})[0]))
	if s.cases > 1 {
		several := slices.Clone(tests[max(len(tests)-s.cases, 0):])
		slices.Reverse(several)
		add(several...)
	}
	for _, t := range full[len(smallTests) : FullPackSize-5] {
		add(s.adapt(gridOf(t.Board)))
	}
	largest := catching(s.side, s.side, usualMix)
	if s.only == board.Soft { // So full a board would need every row.
		largest = catching(s.side, s.side, s.stones(s.side), firstFits...)
	}
	for _, g := range drawEach(random, []recipe{largest, tiled(s.side, s.side, "*#"), tiled(s.side, s.side-1, "*")}) {
		add(s.adapt(g))
	}
	return cases, nil
}

func (s boardStyle) read(ctx context.Context, r io.Reader) (cases []Case, _ error) {
	tests, err := readTests(ctx, r, s.format())
	if s.cases > 1 && err == nil {
		return []Case{s.write(tests...)}, nil
	}
	for _, t := range tests {
		cases = append(cases, s.write(t))
	}
	return cases, err
}

// random keeps the level only where the judge has every kind of cell. Elsewhere first fit falls short.
func (s boardStyle) random(level Level, rows, cols int, seed int64) (Case, error) {
	if err := sizeWithin(s.name, formats.Bounds{Rows: s.side, Cols: s.side, Square: s.square}, rows, cols); err != nil {
		return nil, err
	}
	if rows == 0 && cols == 0 {
		rows, cols = min(Side(level), s.side), min(Side(level), s.side)
	}
	if s.only != 0 {
		return s.write(drawEach(newStream(seed, int(level), rows, cols), []recipe{catching(rows, cols, s.stones(max(rows, cols)), inReadingOrder)})[0].test()), nil
	}
	b, err := Board(level, rows, cols, seed)
	if err != nil {
		return nil, err
	}
	return s.write(gridOf(b).test()), nil
}

// boardSheet is a Case in a boardStyle.
type boardSheet struct {
	style         boardStyle
	tests         []Test
	input, answer string
}

func (s boardStyle) write(tests ...Test) *boardSheet {
	symbols := s.format().Symbols()
	swap := strings.NewReplacer(string(board.Empty), symbols[:1], string(board.Soft), symbols[1:2], string(board.Hard), symbols[len(symbols)-1:])
	var input, answer strings.Builder
	if s.counted {
		fmt.Fprintln(&input, len(tests))
	}
	for i, t := range tests {
		if s.square {
			fmt.Fprintln(&input, t.Board.Rows())
		} else {
			fmt.Fprintln(&input, t.Board.Rows(), t.Board.Cols())
		}
		for row := range slices.Chunk(t.Board.Cells(), t.Board.Cols()) {
			fmt.Fprintln(&input, strings.Join(strings.Split(swap.Replace(string(row)), ""), s.gap))
		}
		sure(0, s.format().WriteAnswer(context.Background(), &answer, i+1, sure(board.Solve(context.Background(), t.Board))))
	}
	return &boardSheet{s, tests, input.String() + s.closer, answer.String()}
}

func (b *boardSheet) Input() string  { return b.input }
func (b *boardSheet) Answer() string { return b.answer }

func (b *boardSheet) Size() string {
	return sizeLabel(b.tests[0].Board.Rows(), b.tests[0].Board.Cols(), len(b.tests))
}

func (b *boardSheet) claims(answer model) (claims []string) {
	for _, t := range b.tests {
		claims = append(claims, strconv.Itoa(answer(gridOf(t.Board))))
	}
	return claims
}

func (b *boardSheet) Judge(run Run) Result {
	var boards []*board.Board
	for _, t := range b.tests {
		boards = append(boards, t.Board)
	}
	check := func(output string) formats.Checked { return formats.CheckBoards(b.style.name, output, boards) }
	return judgeClaims(b, run, check(b.answer).Claims, check)
}

func (b *boardSheet) Smaller() iter.Seq[Case] {
	smaller := func(t Test) iter.Seq[Test] {
		return func(yield func(Test) bool) {
			g := gridOf(t.Board)
			for c := range cuts(g.rows, g.cols) {
				if b.style.square { // Each cut takes as many rows as columns.
					c.rows.length, c.cols.length = max(c.rows.length, c.cols.length), max(c.rows.length, c.cols.length)
				}
				if !yield(g.without(c).test()) {
					return
				}
			}
		}
	}
	return func(yield func(Case) bool) {
		for less := range smallerLists(b.tests, smaller) {
			if !yield(b.style.write(less...)) {
				return
			}
		}
	}
}

// boardSlips are the bomb puzzle's mistakes in words that suit any symbols.
var boardSlips = []mistake{
	{diagnosis("clear_blocks"), []model{softAsWall}},
	{diagnosis("whole_lines"), []model{hardAsSoft, splitsOnlyRows, splitsOnlyColumns}},
	{diagnosis("first_pairs"), firstFits},
}

func (b *boardSheet) causes(results, failures []Result, example Result) []Diagnosis {
	claimsLike := func(answer model) func(Result) bool {
		return func(r Result) bool { return slices.Equal(r.claims, r.Case.(*boardSheet).claims(answer)) }
	}
	// Where only the lists are wrong, a mistake that changes no count on these boards would fit too.
	miscounts := !every(failures, claimsLike(func(g grid) int { return g.graph().most() }))
	for _, m := range boardSlips {
		if miscounts && len(results) >= fewestToDiagnose && slices.ContainsFunc(m.models, func(answer model) bool {
			return every(results, claimsLike(answer)) && claimsLike(answer)(example)
		}) {
			return []Diagnosis{m.Diagnosis}
		}
	}
	return suggested(results, failures, example,
		hunch{"later_cases", func(r Result) bool { return len(r.Case.(*boardSheet).tests) > 1 }},
		hunch{"large_only", func(r Result) bool { return len(r.Case.(*boardSheet).tests[0].Board.Cells()) > 100 }})
}
