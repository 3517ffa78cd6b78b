package bombs

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
)

const (
	placeKind   = "place"
	improveKind = "improve"
	coverKind   = "cover"
	codeKind    = "code"
)

// Kinds implements problem.Problem.
func (Problem) Kinds() []problem.Kind {
	usual := maker(teachingBoard, 0)
	return []problem.Kind{
		{Name: placeKind, Puzzles: 1, Mixes: true, Make: usual, Set: setOne(setPlace), Load: loadPlacing},
		{Name: improveKind, Puzzles: 1, Mixes: true, Make: usual, Set: setOne(setImprove), Load: loadPlacing},
		{Name: coverKind, Puzzles: 1, Mixes: true, Make: maker(generate.CoverBoard, 0), Set: setOne(setCover), Load: loadCovering},
		{Name: codeKind, Puzzles: 3, Time: 30 * time.Minute, Make: maker(generate.Board, maxSide), Set: setCode, Load: loadCode},
	}
}

// teachingBoard chooses among seeds for a board whose proof needs both rows and
// columns. A size that has hardly any gets the last one tried.
func teachingBoard(level generate.Level, rows, cols int, seed int64) (*solver.Board, error) {
	const tries = 60
	seeds := rand.New(rand.NewPCG(uint64(seed), 0))
	for try := 1; ; try, seed = try+1, seeds.Int64() {
		board, err := generate.Board(level, rows, cols, seed)
		if err != nil {
			return nil, err
		}
		solution, err := solver.Solve(context.Background(), board)
		if err != nil || try == tries || !(boardTask{board, solution.Count()}).hasPlainCover() {
			return board, err
		}
	}
}

// boardTask is a round's board, with the most bombs that it takes.
type boardTask struct {
	board *solver.Board
	best  int
}

func (boardTask) Rules() message.Message { return message.New("bombs.rules") }
func (boardTask) Tries() int             { return 0 }

// hasPlainCover tells whether all the row segments, or all the column segments, are a smallest cover.
func (t boardTask) hasPlainCover() bool {
	return t.best == min(len(t.board.Segments(solver.Across)), len(t.board.Segments(solver.Down)))
}

// solveForRound takes the puzzle that has the given number in a leader's file.
func solveForRound(ctx context.Context, p problem.Puzzle, number int) (boardTask, error) {
	board := p.(*puzzle).read.Board
	if board.Rows() > maxSide || board.Cols() > maxSide {
		return boardTask{}, message.New("bombs.too_large_for_round", number, sizeOf(board), maxSide)
	}
	solution, err := solver.Solve(ctx, board)
	if err != nil {
		return boardTask{}, err
	}
	return boardTask{board, solution.Count()}, nil
}

func setOne(set func(context.Context, boardTask, int) (problem.Task, error)) func(context.Context, []problem.Puzzle, int) (problem.Task, error) {
	return func(ctx context.Context, puzzles []problem.Puzzle, number int) (problem.Task, error) {
		t, err := solveForRound(ctx, puzzles[0], number)
		if err != nil {
			return nil, err
		}
		if t.best == 0 {
			return nil, message.New("bombs.nothing_to_play", number)
		}
		return set(ctx, t, number)
	}
}

func setPlace(_ context.Context, t boardTask, _ int) (problem.Task, error) {
	return placing{t, nil}, nil
}

func setImprove(ctx context.Context, t boardTask, number int) (problem.Task, error) {
	given, err := generate.Stuck(ctx, t.board)
	if err == nil && given == nil {
		err = message.New("bombs.unfit_improve", number)
	}
	return placing{t, given}, err
}

func setCover(_ context.Context, t boardTask, number int) (problem.Task, error) {
	if t.hasPlainCover() {
		return nil, message.New("bombs.unfit_cover", number)
	}
	return covering{t}, nil
}

func setCode(ctx context.Context, puzzles []problem.Puzzle, first int) (problem.Task, error) {
	var task coding
	for i, p := range puzzles {
		t, err := solveForRound(ctx, p, first+i)
		if err != nil {
			return nil, err
		}
		task = append(task, t)
	}
	return task, nil
}

func loadBoards(puzzles []problem.Puzzle, r problem.Record) (tasks []boardTask, err error) {
	counts := strings.Fields(r.Counts)
	if len(counts) != len(puzzles) {
		return []boardTask{{}}, fmt.Errorf("%d counts for %d boards", len(counts), len(puzzles))
	}
	for i := 0; i < len(counts) && err == nil; i++ {
		tasks = append(tasks, boardTask{board: puzzles[i].(*puzzle).read.Board})
		tasks[i].best, err = strconv.Atoi(counts[i])
	}
	return tasks, err
}

func loadPlacing(puzzles []problem.Puzzle, r problem.Record) (problem.Task, error) {
	tasks, err := loadBoards(puzzles, r)
	if err != nil {
		return nil, err
	}
	given, err := notation.ParseCells(r.Given, tasks[0].board)
	return placing{tasks[0], given}, err
}

func loadCovering(puzzles []problem.Puzzle, r problem.Record) (problem.Task, error) {
	tasks, err := loadBoards(puzzles, r)
	return covering{tasks[0]}, err
}

func loadCode(puzzles []problem.Puzzle, r problem.Record) (problem.Task, error) {
	tasks, err := loadBoards(puzzles, r)
	return coding(tasks), err
}
