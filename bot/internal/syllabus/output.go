package syllabus

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

var boardOutput = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:[\s\d:#-]|case)*\d\s*$`) })

// CutOutput splits off a program's output, which is a code block after the input, and gives
// the format whose judge is to read it. The output is "" if there is none, and the format if it is unclear.
func CutOutput(ctx context.Context, text, format string, attached bool) (input, output, judge string) {
	body := strings.TrimSuffix(strings.TrimSpace(text), "```")
	if strings.Count(text, "```")%2 == 0 {
		body = text[:max(strings.LastIndex(text, "```"), 0)]
	}
	at := strings.LastIndex(body, "```")
	if at < 0 {
		return text, "", format
	}
	input = text[:at]
	blocks := notation.Blocks(text[at:])
	if len(blocks) != 1 || !attached && !strings.Contains(input, "```") && !hasID(input) {
		return text, "", format
	}
	if _, isOther := formats.Find(format); isOther {
		return input, blocks[0], format
	}
	var fitting []formats.Format
	isBoard := notation.Meant(input)
	if format == "" && !isBoard {
		fitting = formats.Fitting(formats.WithBudget(ctx, new(formats.Budget(formats.MaxSize))), []byte(input), formats.Chat)
	}
	switch {
	case len(fitting) == 1:
		format = fitting[0].Name
	case len(fitting) == 0 && !boardOutput().MatchString(blocks[0]):
		return text, "", format
	case format == "" && len(fitting) == 0 && !attached:
		format = "game"
	}
	return input, blocks[0], format
}

func hasID(text string) bool {
	word := strings.Trim(text, " \r\n`")
	_, err := notation.ParseID(word)
	return err == nil || formats.IsID(word)
}

// CheckOutput judges a program's output for the puzzles, as the judge of that format would.
// Malformed tells that it is not in the judge's form.
func CheckOutput(ctx context.Context, puzzles []*play.Puzzle, format, output string) (verdict message.Message, malformed bool, _ error) {
	f, isOther := formats.Find(format)
	var cases []reduce.Instance
	var boards []*board.Board
	right := make([]string, len(puzzles))
	for i, p := range puzzles {
		best, _, err := p.Summary(ctx, false)
		if err != nil {
			return verdict, false, err
		}
		if !isOther {
			board, err := notation.ParseID(p.ID())
			if err != nil {
				return verdict, false, message.New("check.other_format", format)
			}
			boards, right[i] = append(boards, board), strconv.FormatInt(best, 10)
			continue
		}
		for in, err := range f.Read(ctx, strings.NewReader(p.ID()), formats.Chat) {
			if err != nil {
				return verdict, false, message.New("check.other_format", format)
			}
			cases, right[i] = append(cases, in), f.Claim(in, best)
		}
	}
	var checked formats.Checked
	if isOther {
		checked = f.Check(output, cases)
	} else {
		checked = formats.CheckBoards(format, output, boards)
	}
	for i, claim := range checked.Claims {
		if claim != right[i] && (checked.Fault.ID == "" || i+1 < checked.Case) {
			checked.Fault, checked.Case, checked.Malformed = message.New("output.wrong_claim", claim, right[i]), i+1, false
		}
	}
	switch fault := checked.Fault; {
	case checked.Fault.ID == "":
		return message.New("check.output_right", format), false, nil
	case checked.Malformed:
		return message.New("check.output_malformed", format, fault), true, nil
	case len(puzzles) > 1:
		return message.New("check.output_wrong_case", checked.Case, fault), false, nil
	default:
		return message.New("check.output_wrong", fault), false, nil
	}
}
