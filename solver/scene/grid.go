package scene

import "github.com/bombgrid/bombgrid/solver/grid"

// Grid is a board with rulers. What lies off the board is left out.
type Grid struct {
	Rows, Cols int
	// Looks gives each cell's look, in reading order. Only a picture calls it, as a board can be huge.
	Looks func() []Look
	// Detailed says that the grid makes sense only with every shape in sight, so that a large
	// one has no picture. Otherwise cells shrink as far as one pixel.
	Detailed bool
	Discs    bool // bombs are plain discs

	// These lie over the cells, in this order.
	Focus    *Bar   // outlined
	Dominoes []Link // Paired, Wrong or Added
	Arrows   []Link // along a row or a column: Tried, Added or Dropped, or Wrong, which has no head
	Spots    []Spot
	Links    []Link // drawn as a graph's edges are, in a Detailed grid
	Names    []Tag  // on the first cell of a bar
	Tags     []Tag  // before it, as the clues of a kakuro are
}

// Look is everything that shows within one cell.
type Look uint16

// The looks.
const (
	Stone Look = 1 << iota
	Wall
	Bomb
	Circled
	Highlighted
	InAll // of the best answers
	InSome
	InNone
	BlastAcross
	BlastDown
	BarAcross
	BarDown
	LeftTint
	RightTint
	Coin
)

// Has tells whether k holds any of those looks.
func (k Look) Has(some Look) bool { return k&some != 0 }

// Bar is the cells from one to another, along a row or down a column.
type Bar struct{ First, Last grid.Pos }

// Link joins two cells.
type Link struct {
	From, To grid.Pos
	Marks    Mark
}

// Spot is a cell with a vertex's marks, or with one of these: Tried, a dot; Added, a bomb
// that is yet to be placed; Dropped, a cross; Wrong, a red ring. On a large grid the last
// three are enlarged or pointed out.
type Spot struct {
	At     grid.Pos
	Marks  Mark
	Side   Side
	Number int // of the move that adds it
}

// Tag names a bar that starts at a cell: one along a row on the Left, one down a column on the Right.
type Tag struct {
	At   grid.Pos
	Side Side
	Text string
}

// Contains tells whether a cell is on the grid.
func (g *Grid) Contains(p grid.Pos) bool {
	return p.Row >= 0 && p.Row < g.Rows && p.Col >= 0 && p.Col < g.Cols
}

// InStrips tells whether the grid is so long and thin that its picture is cut into strips.
func (g *Grid) InStrips() bool {
	const length, ratio = 32, 6
	long := max(g.Rows, g.Cols)
	return long > length && long > ratio*min(g.Rows, g.Cols)
}

// Legible tells whether the grid has a picture.
func (g *Grid) Legible() bool {
	const detailedRows, detailedCols = 31, 25
	return min(g.Rows, g.Cols) > 0 && (!g.Detailed || g.Rows <= detailedRows && g.Cols <= detailedCols)
}
