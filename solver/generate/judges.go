package generate

import "github.com/bombgrid/bombgrid/solver/formats"

// OwnJudge is a judge whose limits differ from the others' of its format, so it has its own tests.
type OwnJudge struct {
	Name   string // its number as one word
	Number string
	limits func(setter) setter
}

// OwnJudges lists them.
func OwnJudges() []OwnJudge {
	return []OwnJudge{
		{"spojmatching", "SPOJ MATCHING", func(s setter) setter {
			f := s.(formatSetter)
			f.Bounds.Rows, f.Bounds.Cols, f.Bounds.MaxPairs = 50_000, 50_000, 150_000
			return f
		}},
		{"spojmuddy", "SPOJ MUDDY", severalBoards(true)},
		{"uva12668", "UVa 12668", severalBoards(false)},
	}
}

// severalBoards is for a judge that does not say how many an input holds.
func severalBoards(counted bool) func(setter) setter {
	return func(s setter) setter {
		style := s.(boardStyle)
		style.cases, style.counted = 10, counted
		return style
	}
}

// withOwnLimits changes the exam if it was asked for by the number of an OwnJudge.
func (e Exam) withOwnLimits(asked string) Exam {
	for _, j := range OwnJudges() {
		if formats.SameNumber(asked, j.Number) {
			e.Name, e.named = j.Name, j.limits(e.named)
		}
	}
	return e
}
