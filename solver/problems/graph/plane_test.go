package graph

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

// The coordinates are few, so that ties and holes on the boundary are common. Each format runs twice.
func TestPlanesAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, []*problem.Format{gopherFormat, pointsFormat, gopherFormat, pointsFormat}, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 4)
		p := &Plane{story: points}
		if f == gopherFormat {
			p = &Plane{story: gophers, seconds: random.IntN(3), speed: 1}
		}
		for range rows + cols {
			p.add(point{2*random.Int64N(12) - 7, 2*random.Int64N(9) - 7}, rows)
		}
		if again, err := parseID(p.ID(), problem.Chat); err != nil || f.Input.Write(again) != f.Input.Write(p) {
			t.Fatalf("%+v reads back as %+v, %v", p, again, err)
		}
		var edges []matching.Edge
		for i, a := range p.left {
			for j, b := range p.right {
				dx, dy := float64(b.x-a.x)/10, float64(b.y-a.y)/10
				if f == pointsFormat && min(dx, dy) > 0 || f == gopherFormat && math.Hypot(dx, dy) < float64(p.seconds)+1e-9 {
					edges = append(edges, pairs.Pair(i, j))
				}
			}
		}
		best := problemtest.MostApart(problemtest.EdgeSets(edges), 0)
		if f == gopherFormat {
			best = rows - best
		}
		return p, int64(best)
	})
}

func readOne(t *testing.T, f *problem.Format, text string, budget *problem.Budget) (last problem.Instance, _ error) {
	for in, err := range f.Input.Read(t.Context(), strings.NewReader(strings.ReplaceAll(text, "/", "\n")), problem.ReadOptions{Limits: problem.Chat, Budget: budget}) {
		if last = in.Instance; err != nil {
			return nil, err
		}
	}
	return last, nil
}

func TestStoriesAreReadExactlyAndToldInTheirWords(t *testing.T) {
	for _, c := range []struct {
		format     *problem.Format
		text, want string
	}{
		{gopherFormat, "1 1 1 1/1.2 0.0/2.2 0.0", "0 gophers"},
		{gopherFormat, "1 1 1 1/1.2 0/2.30 .0", "1 gopher "},
		{gopherFormat, "1 1 1 1/-0.5 0/0.6 0", "1 gopher "},
		{gopherFormat, "1 1 999999999999 999999999999/-100000000 -100000000/100000000 100000000", "0 gophers"},
		{gopherFormat, "1 1 1 1/0 0/0.25 0", "line 3: `0.25` is not a number in tenths"},
		{gopherFormat, "1 1 1 1/0 0/1 .", "line 3: `.` is not"},
		{gopherFormat, "1 1 1 1/0 0/100000000.1 0", "line 3: `100000000.1` is past the limit"},
		{gopherFormat, "1 1 1 1/0,5 0,5/1 1", "line 2: row 1 must have 2 numbers"},
		{gopherFormat, "2000 2000 1 1", "line 1: the input is past the limit of 2,000,000 pairs"},
		{pointsFormat, "1415", "line 1: the input is past the limit of 2,000,000 pairs"},
		{pointsFormat, "1000", problem.ErrOverBudget.Error()},
		{pointsFormat, "1/0 0/1 1", "1 red and 1 blue"},
		{coursesFormat, "1/2 2/1 1/1 1", "NO"},
		{coursesFormat, "1/1 2/1 2", "YES"},
	} {
		in, err := readOne(t, c.format, c.text, new(problem.Budget(10_000)))
		if err == nil { // through its id, as a button would
			err = graded.Must(play.Bare(graded.Must(parseID(in.ID(), problem.Chat))).Solve(t.Context())).Text
		}
		if !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %q, want %q", c.text, err, c.want)
		}
	}
}

func TestRandomCoursesGiveBothAnswers(t *testing.T) {
	for _, size := range []problem.Size{{}, {Rows: 4, Cols: 4}, {Rows: 4, Cols: 50}} {
		for level := problem.Easy; level <= problem.Hard; level++ {
			answers := map[bool]int{}
			for seed := range int64(6) {
				g := graded.Must(randomCourses(coursesFormat.Judges[0].Bounds, level, size, seed))
				answers[pairs.Matched(g) == g.Left.Size]++
			}
			if len(answers) != 2 {
				t.Errorf("%v, %v: %v", level, size, answers)
			}
		}
	}
}
