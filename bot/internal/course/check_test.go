package course

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// A guesser sees only what a student does: the picks, in some order, and the preview.
// It may copy what the last miss showed.
type guesser func(t task, order, copied play.Draft, random *rand.Rand) play.Draft

var guessers = map[string]guesser{
	"random": func(_ task, order, _ play.Draft, random *rand.Rand) play.Draft {
		return order[:1+random.IntN(len(order))]
	},
	"copy": func(_ task, order, copied play.Draft, _ *rand.Rand) play.Draft {
		return problem.Picked(order, copied)
	},
	"as many": func(_ task, order, copied play.Draft, _ *rand.Rand) play.Draft {
		return order[:min(len(copied), len(order))]
	},
	"until nothing fits": func(t task, order, _ play.Draft, _ *rand.Rand) (d play.Draft) {
		for _, pick := range order {
			if more := append(slices.Clip(d), pick); !t.Preview(more).Illegal {
				d = more
			}
		}
		return d
	},
	"until nothing can go": func(t task, order, _ play.Draft, _ *rand.Rand) play.Draft {
		d := order
		for _, pick := range order {
			if fewer := d.Choose(nil, play.Draft{pick}); !t.Preview(fewer).Void {
				d = fewer
			}
		}
		return d
	},
}

func shuffled(picks []string, random *rand.Rand) play.Draft {
	picks = slices.Clone(picks)
	random.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
	return picks
}

// commonest is the share of a question's instances that have its commonest answer, which a script could learn.
func commonest(t *testing.T, lesson, question int) float64 {
	const instances = 120
	times, most := map[string]int{}, 0
	for seed := range int64(instances) {
		e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: lesson, Question: question, Seed: seed})
		must(t, err)
		x := e.task.(building)
		answer := x.inOrder(x.Answer).String()
		times[answer]++
		most = max(most, times[answer])
	}
	return float64(most) / instances
}

// Each question is met by whichever guesser does best at it. An answer that does not count is guessed again.
func TestGuessingPassesLessThanOnceInAThousand(t *testing.T) {
	const instances, guesses = 12, 10
	for _, l := range lessons() {
		t.Run(fmt.Sprint(l.ID), func(t *testing.T) {
			t.Parallel()
			s, random, chance := &student{T: t}, rand.New(rand.NewPCG(1, 0)), 1.0
			var chances []float64
			for question, q := range l.Check {
				if q.Task == problem.Model { // its picks come in stages, and package story's tests guess whole models
					chance *= 0.001
					continue
				}
				right, counted := map[string]float64{}, map[string]float64{}
				var copied play.Draft
				for drawn := 0; drawn < instances && (drawn < 2 || len(counted) > 0); drawn++ {
					e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: l.ID, Question: question + 1, Seed: random.Int64()})
					must(t, err)
					all := slices.Concat(e.task.Editor(nil).Picks...)
					for range guesses {
						order, more := shuffled(all, random), rand.NewPCG(random.Uint64(), 0)
						for name, guess := range guessers {
							if v := e.task.Judge(guess(e.task, order, copied, rand.New(new(*more)))); v.Grade == problem.Right {
								right[name]++
								counted[name]++
							} else if !v.Void {
								counted[name]++
							}
						}
					}
					if copied = s.rightPicks(e); e.task.Judge(copied).Grade != problem.Right {
						t.Errorf("question %d refuses its own answer %v", question+1, copied)
					}
				}
				most := 1.0 / (instances * guesses) // what was never seen may still happen
				if len(counted) == 0 {
					most = 1 // random amounts make no flow, but someone who tapped along paths might well be right
				}
				if q.Build != "" {
					most = max(most, commonest(t, l.ID, question+1))
				}
				for name, n := range right {
					most = max(most, n/max(counted[name], guesses))
				}
				chance, chances = chance*most, append(chances, most)
			}
			if t.Logf("lesson %d, one in %.0f: %.3f", l.ID, 1/chance, chances); chance >= 0.001 {
				t.Fail()
			}
		})
	}
}

// guess gets through a step or a question as a script would, and remembers the words of what it is told.
func (s *student) guess(r chat.Reply, random *rand.Rand, told *[]string) chat.Reply {
	words := func(r chat.Reply) []string {
		return strings.FieldsFunc(textOf(r), func(c rune) bool { return strings.ContainsRune(" ,.\n", c) })
	}
	buttons := slices.Concat(r.Buttons...)
	switch e := s.exercise(); {
	case e.task == nil:
		return s.press(r, buttons[random.IntN(len(e.choices))].Label)
	case e.guided(): // hints lead to the answer
		return s.build(s.press(r, "Hint"))
	default:
		if slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Label == "Hint" }) {
			s.Error("there is a hint in", s.place())
		}
		order := shuffled(offered(r), random)
		picks := guessers["copy"](e.task, order, *told, random)
		for _, name := range []string{"until nothing fits", "until nothing can go"} {
			if e.task.Judge(picks).Void {
				picks = guessers[name](e.task, order, nil, random)
			}
		}
		for e.task.Judge(picks).Void { // a flow takes luck, and a model's picks come in stages
			picks = picks.Choose(shuffled(slices.Concat(e.task.Editor(picks).Picks...), random)[:1], nil)
			if len(picks) > 12 || random.IntN(20) == 0 {
				picks = nil
			}
		}
		r = s.press(s.choose(r, picks), "Done")
		*told = words(r)
		return r
	}
}

func TestAGuesserWhoCopiesHintsPassesNoLesson(t *testing.T) {
	for _, l := range lessons() {
		t.Run(fmt.Sprint(l.ID), func(t *testing.T) {
			t.Parallel()
			s, random := newStudent(t, testdb.SQLite(t), 7), rand.New(rand.NewPCG(7, uint64(l.ID)))
			var told []string
			open := fmt.Sprint("learn ", l.ID)
			for r, tries := s.say(open), 0; !atEnd(s.place()) && tries < 10; r, tries = s.say(open), tries+1 {
				s.guess(r, random, &told)
			}
			for misses := 0; misses < 3; {
				r := s.guess(s.send(chat.ViaButton, open+" do=check", nil), random, &told)
				if !s.place().Passed.IsZero() {
					t.Fatal("guessing passed")
				}
				if strings.Contains(textOf(r), "That is a miss") {
					misses++
				} else {
					s.expect(r, "Right!")
				}
			}
		})
	}
}

func TestAMissStartsTheCheckAgainOnNewInstances(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := newStudent(t, database, 1)
		first := s.press(s.say("learn 1"), "Skip to the check")
		seen := []string{s.place().Puzzle}
		s.expect(s.press(first, "Done"), "did not count")
		third := s.press(s.build(s.press(s.build(first), "Next")), "Next")
		seen = append(seen, s.place().Puzzle)
		best := s.rightPicks(s.exercise())
		if text := textOf(third); strings.Contains(text, fmt.Sprint(len(best), " bombs")) || strings.Contains(text, s.place().Puzzle) {
			t.Error("the question gives its answer away:", text)
		}
		third = s.choose(third, best[1:])
		var taps sync.WaitGroup
		replies := make([]string, 3)
		for i := range replies {
			taps.Go(func() { replies[i] = textOf(s.press(third, "Done")) })
		}
		taps.Wait()
		if all := strings.Join(replies, "\n"); strings.Count(all, "That is a miss") != 1 || !strings.Contains(all, "legal, but") {
			t.Error(all)
		}
		// The answer that the miss showed is of no use, even on the old buttons.
		again := s.expect(s.press(s.choose(third, best), "Done"), "question 1 of 3")
		if at := s.place(); slices.Contains(seen, at.Puzzle) || !at.Passed.IsZero() || at.Draft != "" {
			t.Error(at)
		}
		s.pass(again)
		if at := s.place(); at.Passed.IsZero() || !at.Finished.IsZero() {
			t.Error("going straight to the check leaves", at)
		}
		s.expect(s.say("learn"), "Lesson 2.")
	})
}

func TestLeavingACheckKeepsThePlaceInItsLesson(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	second := s.press(s.solve(s.say("learn 3")), "Next")
	check := s.press(s.build(s.press(second, "Skip to the check")), "Next")
	s.expect(s.press(second, "Skip to the check"), "question 2 of")
	s.expect(s.press(check, "Back to the lesson"), "step 2 of")
	s.expect(s.press(second, "Skip to the check"), "question 1 of")
}

func TestAnAnswerToACheckCanBeTyped(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	form := s.press(s.press(s.build(s.press(s.say("learn 12"), "Skip to the check")), "Next"), "Type instead").Form
	s.expect(s.send(chat.ViaForm, form.Action, map[string]string{"cells": s.rightPicks(s.exercise()).String() + " done"}), "Right!")
}

func TestASecondWrongTryDrawsAFreshQuestion(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	r := s.say("learn 1")
	right, wrong := s.labels()
	before := s.exercise().puzzle.ID()
	r = s.expect(s.press(s.expect(s.press(r, wrong[0]), "Try again"), wrong[1]), "The answer: "+right)
	if s.expect(s.press(r, "New question"), "step 1 of"); s.exercise().puzzle.ID() == before {
		t.Error("the board stayed")
	}

	r = s.say("learn 13")
	before, r = s.exercise().puzzle.ID(), s.choose(r, offered(r))
	tried := s.expect(s.press(r, "Done"), "Try again")
	if s.press(r, "Done"); s.place().Misses != 1 {
		t.Error("a double tap counted twice")
	}
	if s.expect(s.press(tried, "Done"), "second wrong try"); s.exercise().puzzle.ID() == before {
		t.Error("the graph stayed")
	}

	r = s.say("learn 3")
	_, wrong = s.labels()
	s.expect(s.press(s.press(s.press(r, wrong[0]), wrong[1]), "New question"), "how many can this board take?")
}

func TestDoneTakesThePicksThatComeWithIt(t *testing.T) {
	for _, lesson := range []string{"13", "14"} {
		s := newStudent(t, testdb.SQLite(t), 1)
		done := s.press(s.say("learn "+lesson), "Skip to the check").Buttons[0][0]
		s.expect(s.send(chat.ViaButton, done.Action, map[string]string{"cells": s.rightPicks(s.exercise()).String()}), "Right!")
	}
}

func TestAnAugmentingPathIsInOnePiece(t *testing.T) {
	for _, at := range []store.Bookmark{{Lesson: 3, Question: 1}, {Lesson: 24, Question: 2}} {
		refused := 0
		for at.Seed = range int64(6) {
			e, err := exerciseAt(t.Context(), at)
			must(t, err)
			x := e.task.(building)
			all := slices.Concat(x.Picks...)
			for i, a := range all {
				for _, b := range all[:i] {
					if slices.Contains(x.Answer, a) || slices.Contains(x.Answer, b) {
						continue
					}
					fault := x.Fault(append([]string{a, b}, x.Answer...))
					if fault.ID == "exercise.not_one_path" {
						refused++
					}
				}
			}
		}
		if refused == 0 {
			t.Error("lesson", at.Lesson, "takes a path with a swap elsewhere")
		}
	}
}

func TestAMinimumCutIsNeverJustTheArcsAtAnEnd(t *testing.T) {
	for seed := range int64(20) {
		e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: 21, Question: 2, Seed: seed})
		must(t, err)
		for _, end := range []string{"1-", "-7"} {
			arcs := problem.Where(slices.Concat(e.task.Editor(nil).Picks...), func(arc string) bool { return strings.Contains(arc, end) })
			if v := e.task.Judge(arcs); v.Void || v.Grade == problem.Right {
				t.Error(seed, arcs, v.Text)
			}
		}
	}
}

func TestOnlyAStepPointsAtALineOfItsPseudocode(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	check := s.press(s.expect(s.say("learn 17"), "line marked"), "Skip to the check")
	if strings.Contains(textOf(s.expect(check, "The algorithm:")), "line marked") {
		t.Error(textOf(check))
	}
}

func TestACheckTellsNoStoryTwice(t *testing.T) {
	for _, lesson := range []int{14, 15, 16} {
		toldAt := map[string]int{}
		for question := range find(lesson).Check {
			for seed := range int64(12) {
				e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: lesson, Question: question + 1, Seed: seed})
				must(t, err)
				story := fmt.Sprint(e.Facts["story"])
				if at, told := toldAt[story]; told && at != question {
					t.Errorf("lesson %d may tell twice: %s", lesson, story)
				}
				toldAt[story] = question
			}
		}
	}
}
