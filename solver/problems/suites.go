package problems

import (
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Suite gives the tests of the format with that name or judge's number, or of the default format for "".
func Suite(nameOrNumber string) (*judge.Suite, error) {
	f, j, err := formatAndJudge(nameOrNumber)
	if err != nil {
		return nil, err
	}
	return judge.NewSuite(SuiteName(f, j), f, j)
}

func formatAndJudge(nameOrNumber string) (*problem.Format, problem.Judge, error) {
	if nameOrNumber == "" {
		return DefaultFormat(), DefaultFormat().Judges[0], nil
	}
	f, found := FindFormat(nameOrNumber)
	if !found {
		return nil, problem.Judge{}, NoSuchFormat(nameOrNumber)
	}
	if j, called := f.JudgeCalled(nameOrNumber); called {
		return f, j, nil
	}
	return f, f.Judges[0], nil
}

// SuiteName is the format's name, or the judge's number as one word if that judge
// has bounds of its own. For the default format it is "".
func SuiteName(f *problem.Format, j problem.Judge) string {
	switch {
	case j.Bounds != f.Bounds():
		words := strings.FieldsFunc(strings.ToLower(j.Number), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
		return strings.Join(words, "")
	case f == DefaultFormat():
		return ""
	}
	return f.Name
}

// RandomInput makes a graded instance, and writes it in the format with that name or judge's number.
// A format that lists no tests takes its problem's own random instances.
func RandomInput(nameOrNumber string, level problem.Level, size problem.Size, seed int64) (in problem.Instance, text string, _ error) {
	f, j, err := formatAndJudge(nameOrNumber)
	if err != nil {
		return nil, "", err
	}
	if suite, noTests := judge.NewSuite("", f, j); noTests == nil {
		if in, err = suite.Random(level, size, seed); err != nil {
			return nil, "", err
		}
		return in, suite.Write(in), nil
	}
	random := ProblemOf(f).Random
	if random == nil {
		return nil, "", message.New("suite.no_random", f.Name)
	}
	if in, err = random(level, size, seed); err != nil {
		return nil, "", err
	}
	in, accepted := f.Input.Accept(in)
	if !accepted {
		return nil, "", message.New("suite.no_random", f.Name)
	}
	return in, f.Input.Write(in), nil
}
