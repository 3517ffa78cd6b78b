package course

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// student is one person with a course to themselves.
type student struct {
	*testing.T
	*Course
	table          *command.Table
	leads, blocked bool
}

var classroom = chat.Place{Platform: "test", Workspace: "w", Channel: "c"}

func newStudent(t *testing.T, database string, seed uint64) *student {
	db, err := store.Open(t.Context(), database)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	var mu sync.Mutex
	s, random, now := &student{T: t}, rand.New(rand.NewPCG(seed, 0)), time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	s.Course = &Course{Store: db, Optional: &store.Optional{Now: time.Now}, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
		Now:      func() time.Time { mu.Lock(); defer mu.Unlock(); now = now.Add(time.Second); return now },
		Seed:     func() int64 { mu.Lock(); defer mu.Unlock(); return random.Int64() },
		Learning: func(context.Context, *command.Call, int) (none message.Message, _ error) { return none, nil },
		Withheld: func(context.Context, *command.Call, []*play.Puzzle) []bool { return []bool{s.blocked} }}
	s.table = &command.Table{Fixed: func(chat.Place, string) string { return "" }, HoldsBoard: func(string) bool { return false }, Commands: s.Commands(), Log: s.Log,
		NotePlace: func(context.Context, *command.Call) error { return nil }, NoteAdmin: func(context.Context, *command.Call, bool) {},
		NamedLeader: func(context.Context, chat.Workspace, string) (bool, error) { return s.leads, nil }}
	return s
}

func mapped[T, U any](items []T, f func(T) U) (out []U) {
	for _, item := range items {
		out = append(out, f(item))
	}
	return out
}

func textOf(r chat.Reply) string {
	return strings.Join(mapped(r.Parts, func(p chat.Part) string { return p.Text.String() }), "\n")
}

var unfilled = regexp.MustCompile(`course\.\w|\{\w+\}|<nil>`)

// send also checks what every reply must keep to.
func (s *student) send(via chat.Via, text string, options map[string]string) chat.Reply {
	s.Helper()
	r, err := s.table.Plan(s.Context(), chat.Request{Via: via, Place: classroom, Person: "ann", Name: "Ann", Text: text, Options: options}).Run(s.Context())
	if said := textOf(r); err != nil || unfilled.MatchString(said) || len([]rune(said)) > 1700 {
		s.Errorf("%s: %v\n%s", text, err, said)
	}
	if len(r.Buttons) > 4 || len(r.Grid) > 5 || len(slices.Concat(r.Picks...)) > 100 || r.Picks != nil && len(r.Buttons) > 1 {
		s.Errorf("%s: too many buttons", text)
	}
	seen := map[string]bool{}
	for _, b := range slices.Concat(slices.Concat(r.Buttons, r.Picks)...) {
		if seen[b.Action] || seen[b.Label] || len(b.Action) > 90 || strings.HasSuffix(b.Label, "…") || unfilled.MatchString(b.Label) {
			s.Errorf("%s: bad button %v", text, b)
		}
		seen[b.Action], seen[b.Label] = true, true
	}
	return r
}

func (s *student) say(text string) chat.Reply { s.Helper(); return s.send(chat.ViaCommand, text, nil) }

func (s *student) press(r chat.Reply, label string) chat.Reply {
	s.Helper()
	for _, b := range slices.Concat(slices.Concat(r.Buttons, r.Picks)...) {
		if b.Label == label || b.Word == label {
			return s.send(chat.ViaButton, b.Action, nil)
		}
	}
	s.Fatalf("no button %q under:\n%s", label, textOf(r))
	return r
}

func (s *student) expect(r chat.Reply, want string) chat.Reply {
	s.Helper()
	if !strings.Contains(textOf(r), want) {
		s.Fatalf("want %q in:\n%s", want, textOf(r))
	}
	return r
}

func (s *student) place() store.Bookmark {
	places, err := s.Store.Bookmarks(s.Context(), classroom.Platform, "ann")
	must(s.T, err)
	return places[0]
}

func (s *student) exercise() *exercise {
	at := s.place()
	e, err := exerciseAt(s.Context(), at)
	must(s.T, err)
	return e
}

// labels gives the open question's right choice, and its wrong ones.
func (s *student) labels() (string, []string) {
	right, wrong := labelsOf(s.exercise())
	if len(right) != 1 || len(wrong) == 0 {
		s.Fatalf("%v has %d right choices and %d wrong", s.place(), len(right), len(wrong))
	}
	return right[0], wrong
}

func labelsOf(e *exercise) (right, wrong []string) {
	for _, c := range e.choices {
		if c.Right {
			right = append(right, c.Label.Error())
		} else {
			wrong = append(wrong, c.Label.Error())
		}
	}
	return right, wrong
}

// rightPicks is what someone who knows the subject would build.
func (s *student) rightPicks(e *exercise) play.Draft {
	if b, ok := e.task.(building); ok {
		return b.Answer
	}
	rules := e.round.Puzzles()[0].Under
	best, err := rules.(problem.Playable).Complete(s.Context(), nil)
	must(s.T, err)
	return problem.Names(rules, best)
}

// choose makes just those picks, as a platform's menu does.
func (s *student) choose(r chat.Reply, picks []string) chat.Reply {
	s.Helper()
	return s.send(chat.ViaForm, r.Choose, map[string]string{"cells": strings.Join(picks, " ")})
}

// build makes the right picks, the last by a tap, and hands them in.
func (s *student) build(r chat.Reply) chat.Reply {
	s.Helper()
	e := s.exercise()
	best := s.rightPicks(e)
	if r = s.choose(r, best[1:]); strings.Contains(textOf(r), "Right!") {
		return r // to improve on an answer, less than the best may do
	}
	if r = s.press(r, best[0]); !e.guided() {
		r = s.press(r, "Done")
	}
	return s.expect(r, "Right!")
}

func offered(r chat.Reply) []string {
	return mapped(slices.Concat(r.Picks...), chat.Button.Pick)
}

// solve gets the open step wrong, and then right.
func (s *student) solve(r chat.Reply) chat.Reply {
	s.Helper()
	e, before := s.exercise(), s.place().Step
	switch {
	case e.task == nil:
		right, wrong := s.labels()
		r = s.expect(s.press(r, wrong[0]), "Try again")
		return s.expect(s.press(r, right), "The answer: "+right)
	case e.guided():
		r = s.expect(s.press(s.choose(r, offered(r)), "Hint"), "Hint:")
	default:
		r = s.expect(s.press(s.choose(r, offered(r)), "Done"), "Try again")
	}
	if r = s.press(r, "Undo all"); s.place().Step != before {
		s.Fatal("wrong picks solved", s.place())
	}
	return s.build(r)
}

// pass answers every question of the open check.
func (s *student) pass(r chat.Reply) chat.Reply {
	s.Helper()
	for question := range find(s.place().Lesson).Check {
		s.illustrated(s.expect(r, fmt.Sprintf("(check, question %d of", question+1)))
		r = s.press(s.build(r), "Next")
	}
	return s.expect(r, "You have passed lesson")
}

func (s *student) illustrated(r chat.Reply) {
	s.Helper()
	pictures := problem.Where(r.Parts, func(p chat.Part) bool { return p.Picture != nil && p.Grid != "" })
	if len(pictures) != 1 || !r.Private || !r.Illustrated {
		s.Errorf("this is not a private view with one picture and its text:\n%s", textOf(r))
	}
}

func TestSomeoneWhoKnowsTheAnswersPassesEveryLesson(t *testing.T) {
	for _, l := range lessons() {
		t.Run(fmt.Sprint(l.ID), func(t *testing.T) {
			t.Parallel()
			s := newStudent(t, testdb.SQLite(t), uint64(l.ID))
			r := s.expect(s.say(fmt.Sprint("learn ", l.ID)), "Welcome!")
			for step := range l.Steps {
				s.illustrated(s.expect(r, fmt.Sprintf("Lesson %d. %s (step %d of", l.ID, Title(l.ID), step+1)))
				r = s.solve(r)
				s.illustrated(r)
				r = s.press(r, "Next")
			}
			for _, format := range l.Judges {
				f, _ := problems.FindFormat(format)
				_, address := linked(f)
				if s.expect(r, f.Title); !slices.Contains(r.Parts[0].Text, chat.Span{Style: chat.Link, Text: address}) || address == "" {
					t.Error("there is no link to", format)
				}
			}
			finished := s.place()
			if s.expect(r, "You have finished"); finished.Finished.IsZero() || !finished.Passed.IsZero() {
				t.Error("the steps leave", finished)
			}
			r = s.pass(s.press(r, "Take the check"))
			if at := s.place(); at.Passed.IsZero() || at.Finished != finished.Finished {
				t.Error("the check leaves", at)
			}
			s.expect(s.press(r, "All lessons"), l.numbered().Error()+" (passed)")
		})
	}
}

func TestRepeatedAndStaleTapsChangeNothing(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := newStudent(t, database, 1)
		first := s.say("learn 2")
		right, wrong := s.labels()
		for _, label := range []string{wrong[0], right} {
			var taps sync.WaitGroup
			for range 3 {
				taps.Go(func() { s.press(first, label) })
			}
			taps.Wait()
		}
		s.expect(s.press(first, wrong[1]), "The answer: "+right)
		old := s.place()
		if old.Step != 2 || old.Draft != "" {
			t.Fatal(old)
		}
		s.press(first, "Start again")
		fresh := s.place()
		s.press(first, "Start again")
		s.expect(s.press(first, right), "step 1 of")
		if s.place() != fresh || fresh.Step != 1 || fresh.Seed == old.Seed {
			t.Error(old, fresh, s.place())
		}
	})
}

func TestWrongTriesAreCountedOnceEach(t *testing.T) {
	database := filepath.Join(t.TempDir(), "bot.db")
	s := newStudent(t, database, 1)
	r := s.say("learn 7")
	s.press(r, r.Picks[0][0].Label) // unfinished, which is not wrong
	all := mapped(slices.Concat(r.Picks...), chat.Button.Pick)
	s.send(chat.ViaForm, r.Choose, map[string]string{"cells": strings.Join(all, " ")})
	r = s.say("learn 1")
	_, wrong := s.labels()
	for _, label := range []string{wrong[0], wrong[0], wrong[1], wrong[1]} {
		s.press(r, label)
	}
	db, err := sql.Open("sqlite", database)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	var got string
	must(t, db.QueryRowContext(t.Context(), `SELECT group_concat(lesson || '.' || step || '=' || tries, ' ' ORDER BY lesson) FROM slips`).Scan(&got))
	if got != "1.1=2 7.1=1" {
		t.Error(got)
	}
}

func TestLearnGoesOnWhereThePersonLeftOff(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	s.say("learn lesson=9")
	menu := s.press(s.solve(s.say("learn 3")), "All lessons")
	s.expect(menu, "3. Where greedy fails (at step 2 of 5)")
	s.expect(s.say("learn"), "Where greedy fails (step 2 of 5)")
	menu = s.expect(s.press(menu, "Problems that reduce to matching"), "9. Knights and independent sets (at step 1 of 5)")
	s.expect(s.send(chat.ViaButton, menu.Menu.Options[1].Action, nil), "Lesson 9.")
	s.expect(s.say("learn 1000"), "no lesson 1000")
	s.expect(s.say("learn 0"), "no lesson 0")
}

func TestAnOpenRoundIsNotGivenAway(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	r := s.say("learn")
	right, _ := s.labels()
	s.blocked, s.leads = true, true
	for _, reply := range []chat.Reply{s.press(r, right), s.say("learn"), s.send(chat.ViaButton, command.Encode(Review(1, 1)), nil)} {
		if s.expect(reply, "open round"); reply.Parts[0].Picture != nil || s.place().Step != 1 {
			t.Error("the exercise went on")
		}
	}
}

func TestLeadersReviewAnyStepInPublic(t *testing.T) {
	s := newStudent(t, testdb.SQLite(t), 1)
	if r := s.send(chat.ViaButton, command.Encode(Review(1, 1)), nil); !r.Failed {
		t.Error("a student may review")
	}
	s.leads = true
	for _, l := range lessons() {
		for step := range l.Steps {
			if r := s.send(chat.ViaButton, command.Encode(Review(l.ID, step+1)), nil); r.Private || len(r.Parts) < 2 {
				t.Error(textOf(r))
			}
		}
	}
	s.expect(s.send(chat.ViaButton, command.Encode(Review(1, Steps(1)+1)), nil), "no such step")
}

func TestEveryStepIsShortAndHasOneRightChoice(t *testing.T) {
	for _, l := range lessons() {
		for step, s := range l.Steps {
			seeds := int64(10)
			if s.Task != "" || s.Build != "" {
				seeds = 2 // it has no choices
			}
			for seed := range seeds {
				e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: l.ID, Step: step + 1, Seed: seed, Misses: triesEach * int(seed%2)})
				must(t, err)
				f, err := e.question("", message.Message{}, message.Message.Error)
				if must(t, err); len(strings.Fields(f.Text.Error())) >= 100 {
					t.Errorf("step %d.%d is too long: %s", l.ID, e.ID, f.Text.Error())
				}
				right, wrong := labelsOf(e)
				labels := slices.Concat(right, wrong)
				if slices.Sort(labels); e.task == nil && (len(right) != 1 || len(wrong) == 0 || len(slices.Compact(labels)) != len(e.choices)) {
					t.Errorf("step %d.%d on seed %d offers %v", l.ID, e.ID, seed, labels)
				}
			}
		}
	}
}

func TestLegendsNameTheLessonsMarks(t *testing.T) {
	for _, c := range []struct {
		lesson     int
		view, want string
	}{{6, "search", "purple = tried"}, {2, "segments", "blue = row segment · orange stripes = column segment"},
		{7, "group", "yellow ring: the group of people"}, {7, "hall", "yellow ring: the set with too few neighbours"}} {
		e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: c.lesson, Step: 1, Seed: 1})
		must(t, err)
		if got := message.Lines(e.Views[c.view].Scene.Legend, e.Views[c.view].Scene.Key).Error(); !strings.Contains(got, c.want) || strings.Contains(got, "not covered") {
			t.Errorf("lesson %d, %s: %s", c.lesson, c.view, got)
		}
	}
}
