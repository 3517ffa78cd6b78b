package board

import (
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
)

// draw makes a board from a function that is called for each cell in reading order.
func draw(rows, cols int, at func(r, c int) Cell) *Board {
	cells := make([]byte, 0, rows*cols)
	for r := range rows {
		for c := range cols {
			cells = append(cells, byte(at(r, c)))
		}
	}
	b, err := NewBoard(rows, cols, cells)
	if err != nil {
		panic(err)
	}
	return b
}

func parse(t testing.TB, rows ...string) *Board {
	t.Helper()
	b, err := FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func emptyIf(empty bool, stone Cell) Cell {
	if empty {
		return Empty
	}
	return stone
}

func transposed(b *Board) *Board {
	return draw(b.cols, b.rows, func(r, c int) Cell { return b.At(Pos{Row: c, Col: r}) })
}

func mirrored(b *Board) *Board {
	return draw(b.rows, b.cols, func(r, c int) Cell { return b.At(Pos{Row: r, Col: b.cols - 1 - c}) })
}

func flipped(b *Board) *Board {
	return draw(b.rows, b.cols, func(r, c int) Cell { return b.At(Pos{Row: b.rows - 1 - r, Col: c}) })
}

// views yields a board in its eight orientations.
func views(b *Board) iter.Seq2[string, *Board] {
	return func(yield func(string, *Board) bool) {
		for _, name := range []string{"upright", "transposed"} {
			if !yield(name, b) || !yield(name+"-mirrored", mirrored(b)) ||
				!yield(name+"-flipped", flipped(b)) || !yield(name+"-turned", mirrored(flipped(b))) {
				return
			}
			b = transposed(b)
		}
	}
}

// family is a kind of board that comes in any size.
type family struct {
	name  string
	board func(rows, cols int) *Board
}

// families are those of bench/families.py, with other random numbers.
var families = []family{
	{"open", mix(0, 0)},
	{"checker", func(rows, cols int) *Board {
		return draw(rows, cols, func(r, c int) Cell { return emptyIf((r+c)%2 == 0, Hard) })
	}},
	{"triangle", triangle(0)},
	{"snake", snake},
	{"rooms", rooms},
	{"thirds", mix(33, 33)},
	{"mixed", mix(5, 40)},
	{"critical", mix(8, 0)},
}

// traps are built to defeat one stage or another.
var traps = []family{
	{"blunt-triangle", triangle(1)}, // no forced move
	{"staircases", func(rows, cols int) *Board { // the most segments that have two cells each
		return draw(rows, cols, func(r, c int) Cell { return emptyIf((r+c)%3 != 0, Hard) })
	}},
	{"wide-staircases", func(rows, cols int) *Board { // long corridors with no forced move
		return draw(rows, cols, func(r, c int) Cell { return emptyIf((r+c)%5 != 0, Hard) })
	}},
	{"flawed-lattice", func(rows, cols int) *Board { // few free segments, far apart
		rng := seeded(1)
		return draw(rows, cols, func(r, c int) Cell { return emptyIf((r*2+c)%5 != 0 && rng.IntN(500) > 0, Hard) })
	}},
	{"tilted-lattice", func(rows, cols int) *Board { // the same, with every path across the whole board
		rng := seeded(1)
		wall := func(r, c int) bool { return (r*3+c+5)%5 == 0 }
		return draw(rows, cols, func(r, c int) Cell {
			flaw := c < cols/8 && wall(r-1, c) || c >= cols-cols/8 && wall(r, c-1)
			if wall(r, c) || flaw && rng.IntN(2000) == 0 {
				return Hard
			}
			return emptyIf(rng.IntN(100) > 0, Soft)
		})
	}},
	{"slope", func(rows, cols int) *Board { // rows to spare on the left, columns on the right
		rng := seeded(1)
		return drawWalls(rows, cols, rng, func(_, c int) bool { return rng.IntN(cols) > c })
	}},
	{"halves", func(rows, cols int) *Board { // every path crosses the middle
		return drawWalls(rows, cols, seeded(1), func(r, _ int) bool { return r < rows/2 })
	}},
	{"comb", func(rows, cols int) *Board { // very long segments among many short ones
		rng := seeded(1)
		return draw(rows, cols, func(r, _ int) Cell { return emptyIf(r%8 == 0 || rng.IntN(100) >= 8, Hard) })
	}},
	{"band", func(rows, cols int) *Board { // long segments with few cells, in one long chain
		return draw(rows, cols, func(r, c int) Cell { return emptyIf((r+c)%cols < 3, Soft) })
	}},
}

// drawWalls scatters single hard stones, and a few pairs: upright ones, which
// make a row segment more than column segments, or lying ones, which make one fewer.
func drawWalls(rows, cols int, rng *rand.Rand, upright func(r, c int) bool) *Board {
	hard := bitboard.NewBitmap((rows + 1) * (cols + 1))
	for i := range rows * cols {
		if rng.IntN(100) >= 6 {
			continue
		}
		hard.Add(i)
		if rng.IntN(100) >= 3 {
			continue
		}
		if upright(i/cols, i%cols) {
			hard.Add(i + cols)
		} else {
			hard.Add(i + 1)
		}
	}
	return draw(rows, cols, func(r, c int) Cell { return emptyIf(!hard.Has(r*cols+c), Hard) })
}

func randomBoard(rng *rand.Rand, rows, cols int, hardPercent, softPercent float64) *Board {
	return draw(rows, cols, func(int, int) Cell {
		u := rng.Float64() * 100
		if u < hardPercent {
			return Hard
		}
		return emptyIf(u >= hardPercent+softPercent, Soft)
	})
}

func mix(hardPercent, softPercent float64) func(rows, cols int) *Board {
	return func(rows, cols int) *Board { return randomBoard(seeded(1), rows, cols, hardPercent, softPercent) }
}

func triangle(extra int) func(rows, cols int) *Board {
	return func(rows, cols int) *Board {
		return draw(rows, cols, func(r, c int) Cell { return emptyIf(r+c < cols+extra, Soft) })
	}
}

// snake's graph is one path: square waves, joined by wires.
func snake(rows, cols int) *Board {
	last := (cols-3)/4*4 + 2
	return draw(rows, cols, func(r, c int) Cell {
		top, left := r-r%4, r/4%2
		switch {
		case top+3 >= rows || c > last || c < left:
			return Hard
		case c == left:
			return emptyIf(r%4 == 0 || r%4 == 3, Soft)
		case r%4 == 3 && c == last:
			return emptyIf(r+4 < rows, Hard)
		case r%4 == 3, r%4 == 0 && c%4 == 1, r%4 == 1 && c%4 == 3:
			return Soft
		default:
			return emptyIf(c%2 == 0 && c > 0 && (r%4 == 0 || r%4 == 1 && c < last), Hard)
		}
	})
}

// rooms has rooms 3 to 14 cells wide, with about one door in each wall.
func rooms(rows, cols int) *Board {
	rng := seeded(1)
	walls := func(n int) bitboard.Bitmap {
		at := bitboard.NewBitmap(n)
		for i := 3 + rng.IntN(12); i < n; i += 4 + rng.IntN(12) {
			at.Add(i)
		}
		return at
	}
	across, down := walls(rows), walls(cols)
	return draw(rows, cols, func(r, c int) Cell {
		if across.Has(r) || down.Has(c) {
			return emptyIf(across.Has(r) != down.Has(c) && rng.IntN(8) == 0, Hard)
		}
		return emptyIf(rng.IntN(5) > 0, Soft)
	})
}

// everyBoard yields every board of up to side × side cells.
func everyBoard(side int) iter.Seq[*Board] {
	return func(yield func(*Board) bool) {
		for shape := range side * side {
			rows, cols := shape/side+1, shape%side+1
			for code, carry := 0, 0; carry == 0; code++ {
				carry = code
				b := draw(rows, cols, func(int, int) Cell {
					cell := [...]Cell{Empty, Soft, Hard}[carry%3]
					carry /= 3
					return cell
				})
				if carry == 0 && !yield(b) {
					return
				}
			}
		}
	}
}

// randomBoards yields n boards of up to side × side cells, of all sorts of mixes.
func randomBoards(n, side int) iter.Seq[*Board] {
	return func(yield func(*Board) bool) {
		rng := seeded(uint64(side))
		for range n {
			hard, soft := rng.Float64()*rng.Float64()*50, rng.Float64()*rng.Float64()*70
			if !yield(randomBoard(rng, 1+rng.IntN(side), 1+rng.IntN(side), hard, soft)) {
				return
			}
		}
	}
}

// wordEdgeBoards yields boards whose width or height is close to a multiple of 64.
func wordEdgeBoards() iter.Seq[*Board] {
	return func(yield func(*Board) bool) {
		rng := seeded(64)
		for _, multiple := range []int{64, 128, 192, 256} {
			for width := multiple - 2; width <= multiple+2; width++ {
				for _, m := range [][2]float64{{0, 0}, {0, 97}, {1, 90}, {1, 0}, {8, 0}, {5, 40}, {33, 33}, {60, 0}} {
					for _, height := range []int{1 + rng.IntN(bitboard.Narrow-1), bitboard.Narrow + rng.IntN(bitboard.Narrow)} {
						b := randomBoard(rng, height, width, m[0], m[1])
						if !yield(b) || !yield(transposed(b)) {
							return
						}
					}
				}
			}
		}
	}
}
