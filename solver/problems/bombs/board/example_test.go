package board_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example() {
	ctx := context.Background()
	b := must(board.FromRows(
		"*x*##",
		"**x**",
		"*#x#*",
	))
	solution := must(board.Solve(ctx, b))
	fmt.Println(solution.Count(), "bombs:", solution.Bombs())
	fmt.Println("no more, since every empty cell is in", must(solution.Cover(ctx)))
	// Output:
	// 4 bombs: [c1 b2 a3 e3]
	// no more, since every empty cell is in [a1h a2h a3h e3h]
}

func ExampleCheck() {
	b := must(board.FromRows("*x*#*"))
	fault := board.Check(b, []board.Pos{{Col: 0}, {Col: 2}, {Col: 4}})
	fmt.Println(fault, "through a soft stone:", fault.ThroughSoft)
	// Output: a1 and c1 hit each other through a soft stone: true
}

func ExampleImprove() {
	b := must(board.FromRows(
		"**",
		"*x",
	))
	for _, move := range must(board.Improve(context.Background(), b, []board.Pos{{Row: 0, Col: 0}})) {
		if move.Pushes {
			fmt.Println("add", move.Add, "which pushes out", move.Out)
		} else {
			fmt.Println("add", move.Add)
		}
	}
	// Output:
	// add a2 which pushes out a1
	// add b1
}

func ExampleSteps() {
	b := must(board.FromRows(
		"**",
		"*x",
	))
	for step := range must(board.Steps(b, nil)) {
		fmt.Println(step.Segment, "tries", step.Tried, "and leaves", step.Bombs)
	}
	// Output:
	// a1h tries [a1] and leaves [a1]
	// a2h tries [a2 b1] and leaves [b1 a2]
}

func ExampleSolution_Classes() {
	ctx := context.Background()
	b := must(board.FromRows(
		"***",
		"*xx",
	))
	classes := must(must(board.Solve(ctx, b)).Classes(ctx))
	names := [...]string{board.Never: "never", board.Sometimes: "sometimes", board.Always: "always"}
	for row := range slices.Chunk(classes, b.Cols()) {
		fmt.Println(names[row[0]], names[row[1]], names[row[2]])
	}
	// Output:
	// never sometimes sometimes
	// always never never
}
