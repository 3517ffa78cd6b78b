package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func inZip(entry string) string {
	if entry == "" {
		return ""
	}
	return fmt.Sprintf("%q: ", entry)
}

// numbered names a board by its place. A table's note says for itself what it is about.
func numbered(c input.Case, number int) string {
	if _, isTable := c.Format.Input.(problem.NameReader); isTable {
		return ""
	}
	return fmt.Sprintf("board %d: ", number)
}

func guessNote(fitting []*problem.Format) string {
	if len(fitting) == 1 {
		return fmt.Sprintf("read with --format %s, the only one that fits", fitting[0].Name)
	}
	return fmt.Sprintf("read with --format %s; these give the same number:%s", fitting[0].Name, formatFlags(fitting[1:]))
}

// flagsFor lists the flags that would settle ambiguous input, those of boards first.
func flagsFor(err error) string {
	ambiguous, ok := errors.AsType[*problem.Ambiguous](err)
	if !ok {
		return ""
	}
	boards, others := "", ""
	for _, way := range ambiguous.Interpretations {
		switch name := way.Formats[0].Name; {
		case way.Legend.IsZero():
			others += formatFlags(way.Formats)
		case name != "":
			boards += flagLine("--format "+name, way.Legend.Error())
		default:
			boards += flagLine("--symbols '"+strings.ReplaceAll(way.Symbols, "'", `'\''`)+"'", way.Legend.Error())
		}
	}
	if ambiguous.Digits {
		others += "\n" + message.New("table.or_match").Error()
	}
	return "\nchoose one:" + boards + others
}

func formatFlags(formats []*problem.Format) (lines string) {
	for _, f := range formats {
		lines += flagLine("--format "+f.Name, strings.Join(append([]string{f.Title}, f.Numbers()...), ", "))
	}
	return lines
}

func flagLine(flag, meaning string) string { return fmt.Sprintf("\n  %-22s %s", flag, meaning) }
