package problems

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// measured lists the kinds of round that are played by hand on a problem's own random instances.
func measured(p *problem.Problem) []play.Kind {
	return slices.DeleteFunc(play.Kinds(p), func(k play.Kind) bool {
		return !slices.Contains([]string{problem.Place, problem.Improve, problem.Cover}, k.Name)
	})
}

func TestLevelsMeanTheSameForEveryProblem(t *testing.T) {
	const seeds, mostPicks, mostGroups = 20, 100, 25
	for _, name := range slices.DeleteFunc(Posable(), func(n Name) bool { return len(measured(n.Problem())) == 0 }) {
		p := name.Problem()
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			var below float64
			for level := problem.Easy; level <= problem.Expert; level++ {
				var total float64
				for seed := range int64(seeds) {
					in := must(p.Random(level, problem.Size{}, seed))
					total += must(measured(p)[0].At(level).Difficulty(t.Context(), in))
					e := graded.EffortOf(in)
					if level >= problem.Hard && (e.Forced || e.Paths == 0) || level == problem.Expert && e.Paths < 3 && e.Longest < 7 {
						t.Errorf("%v, seed %d takes only %+v", level, seed, e)
					}
					for _, kind := range measured(p) {
						task, err := kind.Set(t.Context(), []*play.Puzzle{play.Bare(in)}, 1)
						if err != nil { // its own generator passes over this seed
							continue
						}
						if picks := task.Editor(nil).Picks; len(slices.Concat(picks...)) > mostPicks || len(picks) > mostGroups || task.Pose().Scene.Panels == nil {
							t.Errorf("%v, seed %d does not fit a phone as %s", level, seed, kind.Name)
						}
					}
				}
				if level >= problem.Hard && total <= below {
					t.Errorf("%v is estimated at %.0f, and a level below at %.0f", level, total/seeds, below/seeds)
				}
				below = max(below, total)
			}
		})
	}
}

func TestEveryFormatHasTheLevels(t *testing.T) {
	for _, p := range All {
		for _, f := range p.Formats {
			t.Run(f.Name, func(t *testing.T) {
				t.Parallel()
				in, _, err := RandomInput(f.Name, problem.Expert, problem.Size{}, 1)
				if err != nil {
					t.Skip(err)
				}
				const tooSmall = 4 // a judge with no larger sides has no such instance
				if e := graded.EffortOf(in); e.Shortfall(problem.Expert) > 0 && f.Bounds().Rows > tooSmall {
					t.Errorf("expert takes only %+v", e)
				}
			})
		}
	}
}

// Two tasks that differ in nothing but their optimum must say the same until an answer is handed in.
func TestAHiddenOptimumDoesNotShow(t *testing.T) {
	for _, name := range Posable() {
		for _, kind := range measured(name.Problem()) {
			t.Run(string(name)+"/"+kind.Name, func(t *testing.T) {
				t.Parallel()
				set := must(kind.At(problem.Hard).Set(t.Context(), []*play.Puzzle{play.Bare(must(kind.Generate(problem.Hard, problem.Size{}, 1)))}, 1))
				record := set.Record()
				task := must(Task(IDs(set.Puzzles()), record))
				record.Values += "0"
				other := must(Task(IDs(set.Puzzles()), record))
				r := task.Puzzles()[0].Under
				best := play.Draft(problem.Names(r, must(r.(problem.Playable).Complete(t.Context(), nil))))
				says := func(task play.Task, d play.Draft) string {
					v := task.Preview(d)
					if wantFigure(t, task.Draw(d, v)); v.Grade != problem.Nothing {
						t.Errorf("%v is graded before it is handed in", d)
					}
					return fmt.Sprint(task.Pose().Text, task.Pose().Alt, v, task.Editor(d))
				}
				for n := range len(best) + 1 {
					if a, b := says(task, best[:n]), says(other, best[:n]); a != b {
						t.Errorf("the optimum shows in\n%s\n%s", a, b)
					}
					if a, b := must(task.Hint(t.Context(), best[:n], 1, 0)), must(task.Hint(t.Context(), nil, 1, 0)); a.Error() != b.Error() {
						t.Errorf("the hint tells of the draft: %s", a)
					}
				}
				wantFigure(t, task.Pose())
				wantFigure(t, must(task.Solution(t.Context())))
				if v := task.Judge(best); v.Grade != problem.Right || task.Tries() != 1 {
					t.Errorf("a best answer gets %v, of %d tries", v, task.Tries())
				}
			})
		}
	}
}

func TestACodeRoundsFileGivesItsValues(t *testing.T) {
	for _, p := range All {
		kind, found := play.KindNamed(p, problem.Code)
		if !found {
			continue
		}
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			var puzzles []*play.Puzzle
			for seed := range int64(kind.Puzzles) {
				puzzles = append(puzzles, play.Bare(must(kind.Generate(problem.Medium+problem.Level(seed), problem.Size{}, seed))))
			}
			task := must(kind.Set(t.Context(), puzzles, 1))
			wantWords(t, append(kind.Hints[:], task.Pose().Text, must(task.Hint(t.Context(), play.Draft{"1", "2", "3"}, 0, 0)))...)
			read := func(f *problem.Format) bool {
				cases, err := readCases(t, f.Input, string(task.Pose().File))
				var values []string
				for _, in := range cases {
					values = append(values, fmt.Sprint(must(in.Solve(t.Context())).Value()))
				}
				return err == nil && len(cases) == kind.Puzzles && task.Judge(must(task.Read(strings.Join(values, " ")))).Grade == problem.Right
			}
			if !slices.ContainsFunc(p.Formats, read) {
				t.Errorf("no format reads\n%s", task.Pose().File)
			}
		})
	}
}

func TestTheChangeThatCheckShowsImprovesEveryStart(t *testing.T) {
	for _, name := range Posable() {
		kind, found := play.KindNamed(name.Problem(), problem.Improve)
		if !found {
			continue
		}
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			for seed := range int64(6) {
				in := must(kind.Generate(problem.Easy+problem.Level(seed%2), problem.Size{}, seed))
				start := must(kind.Set(t.Context(), []*play.Puzzle{play.Bare(in)}, 1)).Puzzles()[0]
				wantFigure(t, must(start.Check(t.Context())).Figure)
				r, a, best := start.Under, start.Attempt, must(in.Solve(t.Context())).Value()
				for value, _ := r.Check(a); value != best; {
					before := value
					a = must(r.(problem.Improver).Improve(t.Context(), a)).Apply(a)
					var fault *problem.Fault
					if value, fault = r.Check(a); fault != nil || max(value-best, best-value) >= max(before-best, best-before) {
						t.Fatalf("%s: the change leads from %d to %d, with the fault %v", in.ID(), before, value, fault)
					}
				}
			}
		})
	}
}
