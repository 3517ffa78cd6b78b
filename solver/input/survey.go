package input

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/text/names"
)

// lineCounts counts a text's lines of each kind.
type lineCounts struct {
	lines    int
	marked   int  // with a colon or a dash between names
	worded   int  // with words, and something that could part cells
	numbers  int  // with nothing else
	costRows int  // with three numbers or more; MATLAB's rows share a line
	costs    bool // some number is neither a size nor a cell of a board of digits
}

func survey(text string) (s lineCounts) {
	if blocks := Boards().Blocks(text); len(blocks) > 0 {
		text = strings.Join(blocks, "\n")
	}
	lines := names.NewLines(text, 1)
	for line := lines.Next().Text; line != ""; line = lines.Next().Text {
		s.lines++
		_, _, how := names.Cut(line)
		words := strings.FieldsFunc(line, func(c rune) bool { return names.IsListGap(c) || codec.IsGap(c) })
		numbers := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !names.IsNumber(word) })
		worded := len(numbers) < len(words) && strings.ContainsFunc(line, func(c rune) bool { return unicode.IsLetter(c) && !strings.ContainsRune("xXoObB", c) })
		parted := strings.ContainsFunc(line, names.IsColumnGap) || strings.Contains(line, "|") || strings.Contains(line, "  ")
		row := len(numbers) > 2 || len(numbers) == 2 && (parted || strings.Contains(line, "."))
		if how.IsMarked() && !strings.Contains(line, "{") {
			s.marked++
		} else if row && len(numbers)*2 > len(words) {
			s.costRows += max(1, strings.Count(line, "; "), strings.Count(line, "]")-1)
		}
		s.worded += count(worded && parted)
		s.numbers += count(len(numbers) == len(words))
		if row || s.lines > 1 && s.numbers == s.lines && s.costRows == 0 {
			s.costs = s.costs || strings.ContainsAny(strings.Join(numbers, ""), "3456789.")
		}
	}
	return s
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
