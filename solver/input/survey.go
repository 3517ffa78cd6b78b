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
	first        string
	lines        int
	marked       int  // with a colon or a dash between names
	narrow, wide int  // with words, in two columns or in more
	listed       int  // with quoted items
	numbers      int  // with nothing else
	costRows     int  // with three numbers or more; MATLAB's rows share a line
	costs        bool // some number is neither a size nor a cell of a board of digits
}

func survey(text string) (s lineCounts) {
	if blocks := Boards().Blocks(text); len(blocks) > 0 {
		text = strings.Join(blocks, "\n")
	}
	lines := names.NewLines(text, 1)
	for line := lines.Next().Text; line != ""; line = lines.Next().Text {
		if s.lines++; s.lines == 1 {
			s.first = line
		}
		_, rights, how := names.Split(line)
		words := strings.FieldsFunc(line, func(c rune) bool { return names.IsListGap(c) || codec.IsGap(c) })
		numbers := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !names.IsNumber(word) })
		worded := len(numbers) < len(words) && strings.ContainsFunc(line, func(c rune) bool { return unicode.IsLetter(c) && !strings.ContainsRune("xXoObB", c) })
		wide := len(rights) > 1 && how == names.ByColumns || strings.Count(line, "|") > 2
		row := len(numbers) > 2 || len(numbers) == 2 && (wide || strings.Contains(line, "."))
		switch {
		case how.IsMarked() && len(rights) > 0 && !wide && !strings.ContainsAny(line, "{"):
			s.marked++
		case row && len(numbers)*2 > len(words):
			s.costRows += max(1, strings.Count(line, "; "))
		}
		s.wide += count(worded && wide)
		s.narrow += count(worded && !wide && how == names.ByColumns)
		s.listed += count(strings.ContainsAny(line, `'"{}[]`))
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
