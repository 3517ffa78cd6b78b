package graph

import (
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// coursesFormat lists each course's students, and asks whether every course can have a different one to represent it.
var coursesFormat = &problem.Format{
	Name:  "courses",
	Title: "Courses",
	Judges: []problem.Judge{
		{Number: "POJ 1469", Bounds: problem.Bounds{Rows: 100, Cols: 300, Cases: problem.Unstated}},
	},
	Input:  codec.Input[*Instance]{Name: "courses", ReadCase: readCourses, WriteCase: writeStall, Cases: codec.Counted, Adopt: asCourses},
	Output: codec.YesOrNo("YES", "NO", func(g *Instance, pairs int64) bool { return pairs == int64(g.Left.Size) }),
	Tests:  courseTests(),
}

var likeCourses = &Instance{Left: fromOne.Left, Right: fromOne.Right, story: courses}

func readCourses(r *codec.Reader) (*Instance, error) {
	g, err := readLists(r, "p n")
	if err == nil {
		g.story = courses
	}
	return g, err
}

func asCourses(g *Instance) (*Instance, bool) { return likeCourses.WithList(g.List()), true }

// committee gives the judge's yes or no, and then the pairs.
func (g *Instance) committee(best problem.Answer) message.Message {
	verdict := message.New("courses.yes")
	if len(best) < g.Left.Size {
		verdict = message.New("courses.no", g.Left.Size-len(best))
	}
	return message.Lines(verdict, problem.Listed(len(best), func(i int) string { return g.tell(best[i]) }))
}

func courseTests() judge.Tests[*Instance] {
	t := pairs.Tests(likeCourses, courseGenerators, pairs.GradedLike(likeCourses), []judge.Mistake[*Instance]{
		noAugmenting, judge.NewMistake("students_counted", studentsCounted), judge.NewMistake("every_student", everyStudent), notCleared})
	t.Random = randomCourses
	usual := t.Fixed
	t.Fixed = func(set *judge.TestSet[*Instance]) {
		usual(set)
		// A program that clears as many lists as there are students finds the second course an old one.
		set.Add(pairs.Instances(likeCourses, pairs.Pictured("#..../..###", "#/."))...)
	}
	return t
}

// randomCourses builds a committee in for half of the seeds, since a graded graph always gives NO.
func randomCourses(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (*Instance, error) {
	search := pairs.GradedLike(likeCourses)
	if size.Rows <= size.Cols && seeded.New(seed).Below(2) == 0 {
		search.Draw = func(random seeded.Stream, level problem.Level, size problem.Size) *Instance {
			scattered := size.Rows * 3 / 2
			if level >= problem.Hard { // so that few moves are forced
				scattered = size.Rows * 2
			}
			s := pairs.Source{Source: judge.Source{Stream: random, Bounds: b}}
			return likeCourses.WithList(withCommittee(s, s.Scattered(size.Rows, size.Cols, scattered)))
		}
		search.Grade = func(g *Instance) graded.Difficulty {
			d := pairs.Difficulty(g)
			d.PlainProof = false // with a committee, the courses are always a smallest cover
			return d
		}
	}
	return search.Within(b, level, size, seed)
}

// A random graph nearly always gives NO, which a wrong program gives too. So half of these have a committee built in.
var courseGenerators = pairs.Generators{
	Draw: drawCourses, Tiny: pairs.HalfOfTiny(drawCourses), Corners: pairs.Source.Corners, Fixed: pairs.Graphs.Fixed,
	Hard: func(s pairs.Source) []pairs.List {
		return append(pairs.Graphs.Hard(s), withCommittee(s, s.Scattered(s.Rows, s.Cols, s.Cols)))
	},
}

func drawCourses(s pairs.Source, rows, cols int) pairs.List {
	rows, cols = min(rows, cols), max(rows, cols)
	l := s.Scattered(rows, cols, rows+s.Below(rows+1))
	if s.Below(2) == 0 {
		return withCommittee(s, l)
	}
	return l
}

func withCommittee(s pairs.Source, l pairs.List) pairs.List {
	for course, student := range s.Order(l.Cols)[:l.Rows] {
		l.Pairs = append(l.Pairs, pairs.Pair(course, int(student)))
	}
	return s.Mixed(l)
}

// studentsCounted says yes if no course is empty and enough students take one.
func studentsCounted(g *Instance) int64 { return int64(pairs.SmallerSide(g.Edges)) }

// everyStudent compares the matching with the number of students.
func everyStudent(g *Instance) int64 {
	if pairs.Matched(g) == g.Right.Size {
		return int64(g.Left.Size)
	}
	return -1
}
