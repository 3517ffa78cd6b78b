package bombs

import (
	"bufio"
	"context"
	"fmt"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// robotsFormat counts its boards, and wants each answer under "Case :1".
var robotsFormat = &problem.Format{
	Name:  "robots",
	Title: "Place the Robots",
	Judges: []problem.Judge{
		{Number: "ZOJ 1654", Bounds: robotsBounds},
		{Number: "Luogu P10945", Bounds: robotsBounds},
	},
	Input:  robotsInput,
	Output: codec.Output[*Instance]{WriteCase: answerRobots, CheckCase: checkRobots},
	Tests:  tests(robotsInput, clearTakenForWall, wholeLines, noAugmenting),
}

var robotsInput = boardInput{symbols: symbols{empty: 'o', soft: '*', hard: '#'}, counted: true}

func robotsLabel(number int) string { return "Case :" + strconv.Itoa(number) }

func answerRobots(ctx context.Context, w *bufio.Writer, number int, in *Instance) error {
	count, err := board.Count(ctx, in.Board)
	if err == nil {
		fmt.Fprintf(w, "%s\n%d\n", robotsLabel(number), count)
	}
	return err
}

func checkRobots(c *codec.Checker, _ *Instance) {
	if line, want := c.Line(), robotsLabel(c.Case()); line != want {
		c.GiveUp(message.New("output.not_label", paste.Shown(line), want))
	}
	c.Claim()
}

var robotsBounds = problem.Bounds{Rows: 50, Cols: 50, Cases: 11}
