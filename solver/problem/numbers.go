package problem

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/message"
)

// ParseNumbers reads the whole numbers of a typed answer, with any punctuation between them.
// The example shows how to write one.
func ParseNumbers(text string, example message.Message) (list []int32, _ error) {
	for word := range strings.FieldsFuncSeq(width.Fold.String(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		n, err := strconv.ParseInt(word, 10, 31)
		if err != nil {
			return nil, WriteItLike(message.New("problem.not_a_number", message.Quoted(word)), example)
		}
		list = append(list, int32(n))
	}
	return list, nil
}

// WriteItLike follows a mistake in a typed answer with an example.
func WriteItLike(mistake, example message.Message) error {
	return mistake.And("problem.write", example)
}
