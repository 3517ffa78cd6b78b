package course

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestLessonsAreShortAndWhole(t *testing.T) {
	for _, l := range lessons() {
		for place, words := range l.texts() {
			if n := len(strings.Fields(words.english())); n > 70 || len(words.facts()) > 9 {
				t.Errorf("lesson %d, %s has %d words and %d facts", l.ID, place, n, len(words.facts()))
			}
			for language, sentence := range words {
				if strings.Count(sentence, "`")%2 != 0 || strings.Count(sentence, "**")%2 != 0 {
					t.Errorf("lesson %d, %s in %s leaves its markup open", l.ID, place, language)
				}
			}
		}
		for _, s := range l.Steps {
			if s.Right != nil && s.Fresh == nil {
				t.Errorf("step %d of lesson %d would ask the same again after two wrong tries", s.ID, l.ID)
			}
		}
		for _, judge := range l.Judges {
			if _, found := problems.FindFormat(judge); !found {
				t.Errorf("lesson %d names the format %q", l.ID, judge)
			}
		}
	}
}

func TestUnitsFitTheMenu(t *testing.T) {
	const mostOptions, mostButtons = 25, 20
	if len(units())-1 > mostButtons {
		t.Errorf("there are %d units", len(units()))
	}
	for _, u := range units() {
		if len(u) > mostOptions {
			t.Errorf("the unit of lesson %d has %d lessons", u[0].ID, len(u))
		}
		for _, l := range u {
			if !maps.Equal(l.Unit, u[0].Unit) {
				t.Errorf("lessons %d and %d translate their unit differently", u[0].ID, l.ID)
			}
		}
	}
}

const toy = `id = 70
unit = "Toys"
title = "A toy"
end = "That was all."
instance = "5x5-5lb4rg542k"

[[steps]]
id = 1
then = "best"
number = "best"
ask = "How many?"
why = "There are {best}: {answer}."

[[steps]]
id = 2
problem = "paths"
task = "place"
ask = "Find {best}."
why = "Yes."

[[check]]
id = 1
problem = "graph"
task = "place"
`

const toyInChinese = `unit = "玩具"
title = "玩具"
end = "完了。"

[[steps]]
id = 1
ask = "几个？"
why = "{answer}，共 {best} 个。"

[[steps]]
id = 2
ask = "找出 {best} 条。"
why = "对。"
`

func addLesson(folder fstest.MapFS, name, english, chinese string) fstest.MapFS {
	folder[name+".toml"], folder[name+".zh.toml"] = &fstest.MapFile{Data: []byte(english)}, &fstest.MapFile{Data: []byte(chinese)}
	return folder
}

// teach puts a folder's lessons in place of the built-in ones.
func teach(t *testing.T, folder fstest.MapFS) {
	list, err := readLessons(folder)
	must(t, err)
	builtIn := lessons
	lessons = func() []*lesson { return list }
	t.Cleanup(func() { lessons = builtIn })
}

func TestALessonNeedsNoGo(t *testing.T) {
	for source, want := range map[string]string{
		`instance = "5x5-5lb4rg542k"`:                                  "There are 6: ",
		"format = 'firenet'\ninstance = '''\n3\n.X.\nX.X\n.X.\n0\n'''": "There are 5: ",
		"format = 'graph'\ninstance = '''\n2 2 3\n1 1\n1 2\n2 1\n'''":  "There are 2: 1-2, 2-1.",
	} {
		t.Run(want, func(t *testing.T) {
			s := newStudent(t, testdb.SQLite(t), 1)
			s.say("learn") // a place in a lesson that then goes away does no harm
			teach(t, addLesson(fstest.MapFS{}, "toy", strings.Replace(toy, `instance = "5x5-5lb4rg542k"`, source, 1), toyInChinese))
			r := s.expect(s.solve(s.expect(s.say("learn"), "Lesson 70. A toy")), want)
			if e := s.exercise(); r.Parts[0].Picture == nil || message.Language("zh").Pattern(e.say(e.Ask)) != "找出 {1} 条。" {
				t.Error("there is no picture, or no translation")
			}
			s.pass(s.press(s.expect(s.press(s.solve(s.press(r, "Next")), "Next"), "That was all."), "Take the check"))
			s.expect(s.say("learn"), "70. A toy (passed)")
		})
	}
}

func TestFaultsInALessonAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"id = 2", "id = 3", "add new steps only at the end"},
		{"[[steps]]\nid = 1", "[[steps]]\nid = 3\ntask = 'place'\nask = '?'\nwhy = '!'\n[[steps]]\nid = 1", "add new steps only at the end"},
		{"id = 70", "id = 71", "another lesson has the id 71"},
		{"then =", "after =", "unknown keys [steps.after]"},
		{`then = "best"`, `task = "place"`, "exactly one of"},
		{`why = "对。"`, "", "toy.zh.toml: step 2, why is missing"},
		{`why = "对。"`, "why = '对。'\nhelp = '想想。'", "step 2, help is not in the lesson"},
		{"找出 {best}", "找出", "step 2, ask has the facts [], and in English [best]"},
		{"{answer}", "{size}", `the fact "size" is not among ["answer" "best"]`},
		{`then = "best"`, `then = "worst"`, `the view "worst"`},
		{`number = "best"`, `number = "answer"`, `no fact "answer" is a number`},
		{`number = "best"`, `among = "cells"`, `the question "cells"`},
		{`"paths"`, `"roads"`, `no problem "roads"`},
		{`"paths"`, "'paths'\nexample = 'loop'", `no example "loop"`},
		{`"place"`, `"guess"`, `no task "guess"`},
		{`problem = "graph"`, "", "question 1 of the check needs"},
		{`number = "best"`, `build = "path"`, `the exercise "path"`},
		{"instance =", "format = 'none'\ninstance =", `no format "none"`},
		{"5lb4rg542k", "5lb4rg542j", "lesson 70, step 1"},
	} {
		folder := addLesson(fstest.MapFS{}, "other", strings.Replace(toy, "id = 70", "id = 71", 1), toyInChinese)
		list, err := readLessons(addLesson(folder, "toy", strings.Replace(toy, c.old, c.new, 1), strings.Replace(toyInChinese, c.old, c.new, 1)))
		if err == nil {
			teach(t, folder)
		}
		for step := 1; err == nil && step <= len(list[0].Steps); step++ {
			_, err = exerciseAt(t.Context(), store.Bookmark{Lesson: list[0].ID, Step: step, Seed: 1})
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestAStepAddedAtTheEndKeepsEveryPlace(t *testing.T) {
	teach(t, addLesson(fstest.MapFS{}, "toy", toy, toyInChinese))
	s := newStudent(t, testdb.SQLite(t), 1)
	s.solve(s.press(s.solve(s.say("learn")), "Next"))
	const third = "[[steps]]\nid = 3\nask = 'One more.'\nwhy = 'Yes.'\n"
	teach(t, addLesson(fstest.MapFS{}, "toy", toy+third+"number = 'best'", toyInChinese+third))
	s.expect(s.send(chat.ViaButton, "learn do=list", nil), "70. A toy (finished, not yet passed)")
	s.expect(s.say("learn 70"), "One more.")
}

func TestTheMenuReachesFortyLessons(t *testing.T) {
	folder := fstest.MapFS{}
	for n := 1; n <= 40; n++ {
		// The ids have gaps, and the files sort in another order.
		lesson := strings.NewReplacer("id = 70", fmt.Sprint("id = ", 2*n), "Toys", fmt.Sprint("Unit ", (n+4)/5)).Replace(toy)
		addLesson(folder, fmt.Sprint(100-n), lesson, toyInChinese)
	}
	teach(t, folder)
	s := newStudent(t, testdb.SQLite(t), 1)
	menu, n := s.send(chat.ViaButton, "learn do=list", nil), 0
	for unit := 1; unit <= 8; unit++ {
		if unit > 1 {
			menu = s.press(menu, fmt.Sprint("Unit ", unit))
		}
		for _, option := range menu.Menu.Options {
			n++
			s.expect(s.send(chat.ViaButton, option.Action, nil), fmt.Sprintf("Lesson %d. ", 2*n))
		}
	}
	if n != 40 {
		t.Errorf("the menus offer %d lessons", n)
	}
	s.expect(s.say("learn 3"), "no lesson 3")
	end := s.press(s.solve(s.press(s.solve(s.say("learn 2")), "Next")), "Next")
	s.expect(s.press(end, "Next lesson"), "Lesson 4. ")
}
