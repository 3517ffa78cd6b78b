package bombs

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// maxSide bounds a round's board, and is where the judge's inputs end.
const maxSide = 50

var kinds = []problem.Kind{
	{Name: problem.Place, Generate: generator(teachingBoard, 0), Prepare: prepare},
	{Name: problem.Improve, Generate: generator(teachingBoard, 0), Prepare: prepareImprove},
	{Name: problem.Cover, Generate: generator(CoverBoard, 0), Prepare: prepareCover},
	{Name: problem.Code, Generate: generator(Board, maxSide), Prepare: prepare, Diagnose: diagnoseCounts,
		Write: func(in problem.Instance) string { return notation.Text(boardFor(in)) },
		Hints: [...]message.Message{message.New("hint.code_runs"), message.New("hint.code_graph"), message.New("hint.code_search")}},
}

// generator makes boards of the given side, or of their level's, unless a size is asked for.
func generator(draw func(problem.Level, int, int, int64) (*board.Board, error), side int) problem.Generator {
	return func(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
		b, err := draw(level, cmp.Or(size.Rows, side, levelSide(level)), cmp.Or(size.Cols, side, levelSide(level)), seed)
		return &Instance{Board: b}, err
	}
}

// teachingBoard chooses among seeds for a board whose proof needs both rows and
// columns. A size that has hardly any gets the last one tried.
func teachingBoard(level problem.Level, rows, cols int, seed int64) (*board.Board, error) {
	const tries = 60
	seeds := rand.New(rand.NewPCG(uint64(seed), 0))
	for try := 1; ; try, seed = try+1, seeds.Int64() {
		b, err := Board(level, rows, cols, seed)
		if err != nil {
			return nil, err
		}
		if plain, err := hasPlainCover(context.Background(), b); err != nil || try == tries || !plain {
			return b, err
		}
	}
}

// hasPlainCover tells whether all the row segments, or all the column segments, are a smallest cover.
func hasPlainCover(ctx context.Context, b *board.Board) (bool, error) {
	best, err := board.Count(ctx, b)
	return best == min(len(b.Segments(board.Across)), len(b.Segments(board.Down))), err
}

func prepare(_ context.Context, in problem.Instance, number int) (problem.Answer, error) {
	if b := boardFor(in); max(b.Rows(), b.Cols()) > maxSide {
		return nil, message.New("bombs.too_large_for_round", number, sizeOf(b))
	}
	return nil, nil
}

func prepareImprove(ctx context.Context, in problem.Instance, number int) (problem.Answer, error) {
	if _, err := prepare(ctx, in, number); err != nil {
		return nil, err
	}
	stuck, err := Stuck(ctx, boardFor(in))
	if err == nil && stuck == nil {
		err = message.New("bombs.unfit_improve", number)
	}
	return answerOf(stuck), err
}

func prepareCover(ctx context.Context, in problem.Instance, number int) (problem.Answer, error) {
	plain, err := hasPlainCover(ctx, boardFor(in))
	if err == nil && plain {
		err = message.New("bombs.unfit_cover", number)
	}
	if err != nil {
		return nil, err
	}
	return prepare(ctx, in, number)
}

// diagnoseCounts names the first classic mistake that gives a program's counts.
func diagnoseCounts(instances []problem.Instance, want, got []int) message.Message {
	if slices.Equal(want, got) {
		return message.Message{}
	}
	for _, m := range gameMistakes {
		for _, count := range m.counts {
			if slices.EqualFunc(instances, got, func(in problem.Instance, n int) bool { return count(rawOf(boardFor(in))) == n }) {
				return m.name.Hint()
			}
		}
	}
	outcomes := make([]judge.Outcome[*Instance], len(instances))
	for i, in := range instances {
		if outcomes[i] = (judge.Outcome[*Instance]{Cases: []*Instance{{Board: boardFor(in)}}, Verdict: judge.Right}); got[i] != want[i] {
			outcomes[i].Verdict = judge.Wrong
		}
	}
	if failsOnMostSegments(outcomes) {
		return judge.Diagnosis("small_arrays").Hint()
	}
	return message.Message{}
}
