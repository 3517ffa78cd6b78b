package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// cameraFormat asks for the fewest cameras that watch every empty cell.
var cameraFormat = &problem.Format{
	Name:  "camera",
	Title: "Security Camera 3",
	Judges: []problem.Judge{
		{Number: "AtCoder ABC274 G", Bounds: problem.Bounds{Rows: 300, Cols: 300, Cases: 1}},
	},
	Input:  cameraInput,
	Output: countOutput,
	Tests:  tests(cameraInput, wholeLines, noAugmenting),
}

var cameraInput = boardInput{symbols: symbols{empty: '.', hard: '#'}, story: Story{Format: "camera", Title: "Security Camera 3", Cover: true}}
