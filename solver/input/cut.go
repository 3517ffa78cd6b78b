package input

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// readsBoards tells whether a format, which may be nil, leaves the text to the reader of boards.
func readsBoards(f *problem.Format) bool {
	if f == nil {
		return true
	}
	_, ok := f.Input.(problem.BoardReader)
	return ok
}

// CutAttempt splits off an attempt that was typed beside its puzzle, if there is one. The format may be nil.
func CutAttempt(text string, f *problem.Format) (puzzle, attempt string) {
	if id := firstID(text); id != "" {
		_, attempt, _ = strings.Cut(text, id)
		return id, strings.Trim(attempt, " \n`")
	} else if readsBoards(f) {
		return grid.CutCells(text)
	}
	if last := strings.LastIndex(text, paste.Fence); last > strings.Index(text, paste.Fence) {
		end := last + len(paste.Fence)
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// boardOutput is what any judge of boards takes: numbers, perhaps with labels.
var boardOutput = paste.Lazy(`^(?i:[\s\d:#-]|case)*\d\s*$`)

// CutOutput splits off a program's output, which is a code block after the input, and gives
// the format whose judge is to read it. The output is "" if there is none, and the format nil if it is unclear.
func CutOutput(ctx context.Context, text string, format *problem.Format, attached bool) (input, output string, judge *problem.Format) {
	body := strings.TrimSuffix(strings.TrimSpace(text), paste.Fence)
	if strings.Count(text, paste.Fence)%2 == 0 {
		body = text[:max(strings.LastIndex(text, paste.Fence), 0)]
	}
	at := strings.LastIndex(body, paste.Fence)
	if at < 0 {
		return text, "", format
	}
	input = text[:at]
	blocks := Boards().Blocks(text[at:])
	if len(blocks) != 1 || !attached && !strings.Contains(input, paste.Fence) && !IsID(strings.Trim(input, " \r\n`")) {
		return text, "", format
	}
	if !readsBoards(format) {
		return input, blocks[0], format
	}
	var fitting []*problem.Format
	if format == nil && !Boards().LooksLikeBoard([]byte(input)) {
		o := Options(problem.Chat)
		o.Budget = new(problem.Budget(problem.MaxCharge))
		fitting = Fitting(ctx, []byte(input), o)
	}
	switch {
	case len(fitting) == 1:
		format = fitting[0]
	case len(fitting) == 0 && !boardOutput().MatchString(blocks[0]):
		return text, "", format
	case format == nil && len(fitting) == 0 && !attached:
		format = problems.DefaultFormat()
	}
	return input, blocks[0], format
}
