package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// somePlacement gives a legal placement with no room for another bomb, which may be far from optimal.
func somePlacement(rng *rand.Rand, b *Board) []Pos {
	cells, bombs := emptyCells(b), []Pos{}
	for _, i := range rng.Perm(len(cells)) {
		if !slices.ContainsFunc(bombs, func(q Pos) bool { return hits(b, cells[i], q) }) {
			bombs = append(bombs, cells[i])
		}
	}
	return bombs
}

// play makes the moves one by one, checks that each is as Move describes, and
// gives the new placement in reading order.
func play(t *testing.T, b *Board, bombs []Pos, moves []Move) []Pos {
	t.Helper()
	bombs = slices.Clone(bombs)
	for i, m := range moves {
		ok := m.Pushes == (i < len(moves)-1) && (i == 0 || head(b, m.Add, Across) == head(b, moves[i-1].Out, Across))
		if m.Pushes {
			ok = ok && slices.Contains(bombs, m.Out) && head(b, m.Add, Down) == head(b, m.Out, Down)
			bombs = slices.DeleteFunc(bombs, func(p Pos) bool { return p == m.Out })
		}
		bombs = append(bombs, m.Add)
		if fault := Check(b, bombs); !ok || fault != nil {
			t.Fatalf("move %d of %v is wrong (fault %v) on\n%v", i+1, moves, fault, b)
		}
	}
	slices.SortFunc(bombs, func(p, q Pos) int { return b.index(p) - b.index(q) })
	return bombs
}

func TestImproveTakesTheFewestMoves(t *testing.T) {
	rng, longest := seeded(1), 0
	for b := range randomBoards(1500, 5) {
		placements := everyPlacement(b)
		for _, bombs := range [][]Pos{nil, somePlacement(rng, b), somePlacement(rng, b)} {
			fewest := 0
			for _, better := range placements {
				if len(better) == len(bombs)+1 {
					added := len(slices.DeleteFunc(slices.Clone(better), func(p Pos) bool { return slices.Contains(bombs, p) }))
					if fewest == 0 || added < fewest {
						fewest = added
					}
				}
			}
			moves, err := Improve(t.Context(), b, bombs)
			if err != nil || len(moves) != fewest {
				t.Fatalf("from %v: got %v, %v, want %d moves on\n%v", bombs, moves, err, fewest, b)
			}
			play(t, b, bombs, moves)
			longest = max(longest, fewest)
		}
	}
	if longest < 3 {
		t.Errorf("no board took more than %d moves", longest)
	}
}

func TestImproveMovesEveryBombOfASnake(t *testing.T) {
	b := snake(70, 70)
	bombs := plainGreedy(b)
	moves, err := Improve(t.Context(), b, bombs)
	must(t, err)
	if got, want := play(t, b, bombs, moves), mustSolve(t, b).Bombs(); len(moves) != len(want) || !slices.Equal(got, want) {
		t.Errorf("%d moves from %d bombs, want %d", len(moves), len(bombs), len(want))
	}
}

func TestStepsFollowTheRecursiveAlgorithm(t *testing.T) {
	rng := seeded(1)
	for b := range randomBoards(400, 12) {
		for _, start := range [][]Pos{nil, somePlacement(rng, b)} {
			steps, err := Steps(b, start)
			must(t, err)
			for range steps {
				break // a run that is abandoned must not affect the next
			}
			ref, segments, all := newReference(b, start), b.Segments(Across), slices.Collect(steps)
			if len(all) != len(segments) {
				t.Fatalf("%d steps for %d segments on\n%v", len(all), len(segments), b)
			}
			for row, step := range all {
				held, played := ref.bomb[row] != nil, play(t, b, ref.bombs(), step.Moves)
				ref.turn(row)
				if step.Segment != segments[row] || step.Held != held || !slices.Equal(step.Tried, ref.tried) ||
					!slices.Equal(step.Bombs, ref.bombs()) || !slices.Equal(step.Bombs, played) {
					t.Fatalf("from %v: got %+v, want tries %v and bombs %v on\n%v", start, step, ref.tried, ref.bombs(), b)
				}
			}
		}
	}
}

// classByResolving solves the board without the cell, and then without all that a bomb on it would hit.
func classByResolving(b *Board, p Pos, most int) Class {
	without := func(gone func(q Pos) bool) int {
		return referenceCount(draw(b.rows, b.cols, func(r, c int) Cell {
			if q := (Pos{Row: r, Col: c}); b.At(q) != Empty || !gone(q) {
				return b.At(q)
			}
			return Soft
		}))
	}
	switch {
	case without(func(q Pos) bool { return q == p }) < most:
		return Always
	case without(func(q Pos) bool { return hits(b, p, q) }) == most-1:
		return Sometimes
	default:
		return Never
	}
}

func TestClassesMatchResolvingCellByCell(t *testing.T) {
	for _, b := range slices.AppendSeq(slices.Collect(everyBoard(3)), randomBoards(300, 13)) {
		s, want := mustSolve(t, b), make([]Class, b.size())
		for _, p := range emptyCells(b) {
			want[b.index(p)] = classByResolving(b, p, s.Count())
		}
		if got, err := s.Classes(t.Context()); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v, want %v on\n%v", got, err, want, b)
		}
	}
}

func TestClassesOfLargeBoardsSurviveTransposing(t *testing.T) {
	for _, f := range slices.Concat(families, traps) {
		b := f.board(130, 200)
		upright, err := mustSolve(t, b).Classes(t.Context())
		must(t, err)
		turned, err := mustSolve(t, transposed(b)).Classes(t.Context())
		must(t, err)
		for i, class := range upright {
			if other := turned[i%b.cols*b.rows+i/b.cols]; other != class {
				t.Fatalf("%s: cell %d is of class %d, but %d when transposed", f.name, i, class, other)
			}
		}
	}
}
