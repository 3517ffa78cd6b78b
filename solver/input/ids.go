package input

import (
	"iter"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// IsID tells whether a word is a sound id, or starts as the ids of a problem do.
func IsID(word string) bool {
	if hasProblemName(word) {
		return true
	}
	_, err := problems.All[0].ParseID(word, problem.Chat)
	return err == nil
}

func hasProblemName(word string) bool { return Options(problem.Chat).ProblemOfID(word) != nil }

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(c rune) bool { return c == '`' || unicode.IsSpace(c) })
}

// firstID gives a text's first word if that is an id with its problem's name, and otherwise "".
func firstID(text string) string {
	for word := range words(text) {
		if hasProblemName(word) {
			return word
		}
		break
	}
	return ""
}

// readIDs takes every word for an id, to be answered in the plainest format of its own problem.
func readIDs(text string, o problem.ReadOptions) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for id := range words(text) {
			p := problems.Of(id).Problem()
			in, err := p.ParseID(id, o.Limits)
			if err == nil {
				err = o.Budget.Spend(in)
			}
			if err != nil {
				yield(Case{}, err)
				return
			} else if !yield(Case{Input: problem.Input{Instance: in}, Format: p.PlainFormat(in)}, nil) {
				return
			}
		}
	}
}
