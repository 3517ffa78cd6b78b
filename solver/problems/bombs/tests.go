package bombs

import (
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// boardTests makes one format's tests.
type boardTests struct {
	story Story
	only  board.Cell // the judge's one kind of stone, if it has not both
}

// gameTests are those of the bomb puzzle itself.
func gameTests() judge.Tests[*Instance] {
	var b boardTests
	t := b.withMistakes(gameMistakes)
	t.Seeded = func(set *judge.TestSet[*Instance]) {
		for _, g := range seededBoards(set.Seed) {
			set.Add(b.instance(g))
		}
	}
	t.Heuristics, t.FewestToDiagnose = gameHeuristics, len(smallTests)
	return t
}

// tests are those of a judge that asks the bomb puzzle in other symbols.
func tests(input boardInput, mistakes ...mistake) judge.Tests[*Instance] {
	b := boardTests{story: input.story}
	if input.symbols.soft == 0 {
		b.only = board.Hard
	} else if input.symbols.hard == 0 {
		b.only = board.Soft
	}
	return b.withMistakes(mistakes)
}

func (b boardTests) withMistakes(mistakes []mistake) judge.Tests[*Instance] {
	t := judge.Tests[*Instance]{
		Seeded: b.seeded, Fixed: b.fixed, Tiny: b.tiny, Random: b.random, Allowed: b.allowed, Smaller: b.smaller,
		Size:       func(in *Instance) problem.Size { return problem.Size{Rows: in.Board.Rows(), Cols: in.Board.Cols()} },
		Rewrite:    true,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(in *Instance) bool { return in.Weight() > 100 })),
	}
	for _, m := range mistakes {
		t.Mistakes = append(t.Mistakes, m.forJudge())
	}
	return t
}

func (b boardTests) instance(g rawBoard) *Instance {
	return &Instance{Board: graded.Must(g.board()), Story: b.story}
}

// adapt crops a board to what the judge allows, and turns any stones that the judge lacks into its own.
func (b boardTests) adapt(g rawBoard, bounds problem.Bounds) *Instance {
	rows, cols := min(g.rows, bounds.Rows), min(g.cols, bounds.Cols)
	if bounds.Square {
		rows, cols = min(rows, cols), min(rows, cols)
	}
	g = g.without(pairs.Cut{Rows: judge.Span{Start: rows, Length: g.rows - rows}, Cols: judge.Span{Start: cols, Length: g.cols - cols}})
	if b.only != 0 {
		g = g.replace(board.Soft, b.only).replace(board.Hard, b.only)
	}
	return b.instance(g)
}

func (b boardTests) allowed(in *Instance, bounds problem.Bounds) bool {
	return sameBoard(in, b.adapt(rawOf(in.Board), bounds))
}

func sameBoard(a, b *Instance) bool {
	return a.Board.Rows() == b.Board.Rows() && slices.Equal(a.Board.Cells(), b.Board.Cells())
}

// stones is a mix on which greedy often falls short. With no walls, that takes few cells in a line.
func (b boardTests) stones(side int) stoneMix {
	if b.only == board.Soft {
		return stoneMix{soft: 100 - 200/side}
	}
	return stoneMix{hard: 30}
}

// seeded adds the bomb puzzle's boards, less those that come out alike. In place of its last
// five it has a board that defeats greedy, several boards at once, and the largest.
func (b boardTests) seeded(set *judge.TestSet[*Instance]) {
	var added []*Instance
	add := func(boards ...rawBoard) {
		for _, g := range boards {
			if in := b.adapt(g, set.Bounds); !slices.ContainsFunc(added, func(old *Instance) bool { return sameBoard(old, in) }) {
				added = append(added, in)
				set.Add(in)
			}
		}
	}
	boards, side := seededBoards(set.Seed), set.Rows
	random := seeded.New(set.Seed, len(boards), side)
	add(boards[:len(smallTests)]...)
	add(drawEach(random, catching(4, 4, b.stones(4), greedyOrders...))...)
	if most := set.Cases; most > 1 {
		if most == problem.Unstated {
			most = 10
		}
		several := slices.Clone(added[max(len(added)-most, 0):])
		slices.Reverse(several)
		set.Add(several...)
	}
	add(boards[len(smallTests) : len(boards)-5]...)
	largest := catching(side, side, usualMix)
	if b.only == board.Soft { // So full a board would need every row.
		largest = catching(side, side, b.stones(side), greedyOrders...)
	}
	add(drawEach(random, largest, tiled(side, side, "*#"), tiled(side, side-1, "*"))...)
}

// On fixedBoards a search must come back to the first segment, to the last, or to one whose number is
// past the last of the other kind. Some have only one kind of stone, for the judges that do.
var fixedBoards = [...]string{
	"**/*#", "**/*x",
	"*x*/**x/xx*", "**x/x*x/*x*",
	"xxxx*x*/xxxx**x/xxxxxx*", "xxx/xxx/xxx/xxx/**x/x*x/*x*",
	"#*****/******/******/***#**/****#*/#****#",
	"#****#/******/******/***#**/****#*/*****#",
	"***#####/########/***#####/########/***#####/########/#**#####/#*######",
	"*#*#*###/*#*#*#**/*#*#*#*#/########/########/########/########/########",
}

// pictured reads rows that are parted by slashes.
func pictured(picture string) rawBoard {
	rows := strings.Split(picture, "/")
	return rawBoard{len(rows), len(rows[0]), []byte(strings.Join(rows, ""))}
}

func (b boardTests) fixed(set *judge.TestSet[*Instance]) {
	for _, picture := range fixedBoards {
		set.AddEach(b.instance(pictured(picture)))
	}
	if set.Cases > 1 { // A line of empty cells leaves its edges to a line that has none.
		var lines []*Instance
		for _, picture := range [...]string{"*/*/*", "x/x/x", "***", "xxx"} {
			lines = append(lines, b.adapt(pictured(picture), set.Bounds))
		}
		set.Add(lines...)
	}
	set.AddTiny()
}

func (b boardTests) tiny(s judge.Source) *Instance {
	return b.adapt(randomBoard(s.Stream, 1+s.Below(6), 1+s.Below(6), stoneMix{soft: s.Below(40), hard: s.Below(40)}), s.Bounds)
}

// random keeps the levels below Expert only where the judge has every kind of cell. Elsewhere greedy falls short.
func (b boardTests) random(bounds problem.Bounds, level problem.Level, size problem.Size, seed int64) (*Instance, error) {
	rows, cols := size.Rows, size.Cols
	if size == (problem.Size{}) {
		rows, cols = min(levelSide(level), bounds.Rows), min(levelSide(level), bounds.Cols)
	}
	if b.only != 0 {
		random := seeded.New(seed, int(level), rows, cols)
		draw := func() rawBoard {
			return drawEach(random, catching(rows, cols, b.stones(max(rows, cols)), inReadingOrder))[0]
		}
		if level < problem.Expert {
			return b.instance(draw()), nil
		}
		vary := func(g rawBoard) rawBoard {
			g.cells = slices.Clone(g.cells)
			i, j := random.Below(len(g.cells)), random.Below(len(g.cells))
			g.cells[i], g.cells[j] = g.cells[j], g.cells[i]
			return g
		}
		return b.instance(graded.Climb(searchBudget/(rows*cols+gradingCost), draw, vary, func(g rawBoard) int { return graded.Flaws(g.graph().effort(), level) })), nil
	}
	made, err := Board(level, rows, cols, seed)
	return &Instance{Board: made, Story: b.story}, err
}

func (b boardTests) smaller(in *Instance, bounds problem.Bounds) iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		g := rawOf(in.Board)
		for c := range pairs.Cuts(g.rows, g.cols) {
			if bounds.Square { // Each cut takes as many rows as columns.
				length := max(c.Rows.Length, c.Cols.Length)
				c.Rows.Length, c.Cols.Length = length, length
			}
			if !yield(b.instance(g.without(c))) {
				return
			}
		}
	}
}

func (g rawBoard) without(c pairs.Cut) rawBoard {
	return rawBoard{g.rows - c.Rows.Length, g.cols - c.Cols.Length, pairs.CellsWithout(c, g.cells, g.cols)}
}
