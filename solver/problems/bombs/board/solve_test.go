package board

import (
	"slices"
	"sync"
	"testing"
)

func TestSolveMatchesBruteForce(t *testing.T) {
	boards := slices.Collect(everyBoard(3))
	if want := 3 + 2*9 + 2*27 + 81 + 2*729 + 19683; len(boards) != want {
		t.Fatalf("%d boards of up to 3×3, want %d", len(boards), want)
	}
	for _, b := range slices.AppendSeq(boards, randomBoards(500, 5)) {
		s, want := mustSolve(t, b), bruteForce(b)
		if plain := referenceCount(b); s.Count() != want || plain != want {
			t.Fatalf("Solve gives %d and the reference %d, want %d on\n%v", s.Count(), plain, want, b)
		}
		prove(t, s)
	}
}

func TestSolveMatchesReference(t *testing.T) {
	boards, most := stageBoards()
	for _, b := range boards {
		s := mustSolve(t, b)
		if want := most[b]; s.Count() != want {
			t.Fatalf("got %d, want %d on\n%s", s.Count(), want, show(b))
		}
		prove(t, s)
	}
}

func TestEveryFamilyIsProvedInEveryOrientation(t *testing.T) {
	for _, f := range slices.Concat(families, traps) {
		t.Run(f.name, func(t *testing.T) {
			b := f.board(150, 170)
			want := mustSolve(t, b).Count()
			for name, view := range views(b) {
				s := mustSolve(t, view)
				if prove(t, s); s.Count() != want {
					t.Errorf("%s: %d bombs, but %d upright", name, s.Count(), want)
				}
			}
		})
	}
}

func TestLargeBoardsAreProved(t *testing.T) {
	for _, b := range []*Board{
		mix(8, 0)(1100, 1100), mix(5, 40)(700, 700), snake(700, 700),
		mix(8, 8)(1, 200_000), mix(8, 8)(200_000, 1), mix(8, 8)(3, 70_000), mix(8, 8)(70_000, 3),
	} {
		prove(t, mustSolve(t, b))
	}
}

func TestPlacementDependsOnlyOnTheBoard(t *testing.T) {
	boards := slices.Collect(randomBoards(200, 80))
	var first [][]Pos
	for _, b := range boards {
		first = append(first, mustSolve(t, b).Bombs())
	}
	for i, b := range slices.Backward(boards) {
		if !slices.Equal(mustSolve(t, b).Bombs(), first[i]) {
			t.Fatalf("the placement changed with what was solved before, on\n%v", b)
		}
	}
}

func TestSolutionsCanBeSharedWhileOthersAreSolved(t *testing.T) {
	b := mix(8, 0)(100, 100)
	shared := mustSolve(t, b)
	want := shared.Bombs()
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			_, solveErr := Solve(t.Context(), randomBoard(seeded(seed), 100, 100, 8, 0))
			_, coverErr := shared.Cover(t.Context())
			_, classErr := shared.Classes(t.Context())
			bombs := shared.Bombs()
			if solveErr != nil || coverErr != nil || classErr != nil || !slices.Equal(bombs, want) {
				t.Errorf("errors %v, %v, %v, or the placement changed", solveErr, coverErr, classErr)
			}
			clear(bombs)
		})
	}
	group.Wait()
}

func TestCoverListsSegmentsInTheOrderOfSegments(t *testing.T) {
	for b := range randomBoards(300, 20) {
		cover, err := mustSolve(t, b).Cover(t.Context())
		want := slices.DeleteFunc(slices.Concat(b.Segments(Across), b.Segments(Down)),
			func(s Segment) bool { return !slices.Contains(cover, s) })
		if err != nil || !slices.Equal(cover, want) {
			t.Fatalf("got %v, %v, want %v on\n%v", cover, err, want, b)
		}
	}
}
