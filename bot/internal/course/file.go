package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/bombgrid/bombgrid/solver/message"
)

// lesson is the file NAME.toml, whose keys are these fields in lower case. Its texts are in
// English. NAME.zh.toml has the same texts in Chinese, and the steps' ids, and nothing else.
type lesson struct {
	// ID is the number by which people know the lesson. It is stored, so it never changes or
	// passes to another lesson. The file's name means nothing.
	ID     int
	Unit   text // lessons with the same one share a page of the menu
	Title  text
	End    text // sums the lesson up
	source      // of the steps that have none of their own
	// Judges are the formats of the problems to try next. With Program, a program that solves
	// one of them passes the lesson, as the check does.
	Judges  []string
	Program bool
	Steps   []step
	// Check is the questions that pass the lesson, if all are right in a row. Each is a Task
	// or a Build, and has no hints. It needs no Why, and a Task no Ask. Together they must be too hard to guess.
	Check []step
}

// source says where a step's example comes from: a Problem, or else an Instance.
type source struct {
	Problem string // each student gets random instances of it,
	Level   string // which are easy unless this says otherwise,
	Example string // or else the problem's example of this name

	Instance string // everyone gets this one: an id, or text in the Format
	Format   string
}

// step is one question.
//
// To add a step to a released lesson, put it last, with the next id. Never insert, remove or
// renumber one: people's places, their wrong tries and posted buttons hold the id, and the end
// of a lesson is stored as the id after its last step. So whoever had finished stays finished,
// and finds the new step on opening the lesson. A step's words may change freely, but not its
// example or the order of its choices.
type step struct {
	ID int
	source
	Draw       uint64 // steps with the same draw share their random example
	Show, Then string // the example's views before and after; the instance alone if none is named

	Ask     text
	Listing text // pseudocode, shown in place of the view's text, or after it if there are picks
	Help    text // follows a wrong try at Number, Among or Build
	Why     text // follows the right answer

	Pseudocode string // the id of a message with a listing, such as a page of Explain has
	Line       int    // of the listing, to point at

	// Exactly one of these five is the thing to do.
	Number string // a fact to work out
	Among  string // one of the example's questions
	Task   string // a kind of round
	Build  string // one of the example's exercises
	Right  text   // the right choice, which is offered among the Wrong ones

	Wrong []struct{ Choice, Reason text }

	// Fresh is another question on the same idea, with no id. A second wrong try draws a new
	// example, which is no new question if the choices stay the same: so then the two take turns.
	Fresh *step
}

// maxSteps lets `progress` show a step as one digit.
const maxSteps = 9

// readLessons reads a folder's lessons with their translations, in the order of their ids.
func readLessons(folder fs.FS) (list []*lesson, _ error) {
	names, _ := fs.Glob(folder, "*.toml") // the pattern is well formed
	for _, name := range names {
		if strings.Count(name, ".") > 1 {
			continue // a translation
		}
		l, err := readLesson(folder, name)
		if err != nil {
			return nil, fmt.Errorf("lesson %s: %w", name, err)
		}
		if slices.ContainsFunc(list, func(other *lesson) bool { return other.ID == l.ID }) {
			return nil, fmt.Errorf("lesson %s: another lesson has the id %d", name, l.ID)
		}
		list = append(list, l)
	}
	slices.SortFunc(list, func(a, b *lesson) int { return a.ID - b.ID })
	return list, nil
}

func readLesson(folder fs.FS, name string) (*lesson, error) {
	l, err := decode(folder, name)
	if err == nil {
		err = l.validate()
	}
	if err != nil {
		return nil, err
	}
	for _, language := range message.Languages()[1:] {
		name := strings.TrimSuffix(name, "toml") + string(language) + ".toml"
		translation, err := decode(folder, name)
		if err == nil {
			err = translate(l.texts(), language, translation.texts())
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return l, nil
}

func decode(folder fs.FS, name string) (*lesson, error) {
	l := new(lesson)
	meta, err := toml.DecodeFS(folder, name, l)
	if err == nil && len(meta.Undecoded()) > 0 {
		err = fmt.Errorf("unknown keys %v", meta.Undecoded())
	}
	return l, err
}

func (l *lesson) validate() error {
	if l.ID < 1 || l.Unit == nil || l.Title == nil || l.End == nil || len(l.Steps) == 0 || len(l.Steps) > maxSteps || len(l.Check) == 0 {
		return fmt.Errorf("it needs an id, a unit, a title, an end, a check, and from 1 to %d steps", maxSteps)
	}
	for i, s := range l.Steps {
		if s.ID != i+1 {
			return fmt.Errorf("step %d has the id %d: people's places are stored by it, so add new steps only at the end", i+1, s.ID)
		}
		if err := s.validate(); err != nil {
			return fmt.Errorf("step %d: %w", s.ID, err)
		}
	}
	for i, q := range l.Check {
		if q.ID != i+1 || (q.Task == "") == (q.Build == "") || q.Build != "" && q.Ask == nil || cmp.Or(q.source, l.source).Instance != "" {
			return fmt.Errorf("question %d of the check needs that id, a problem to draw from, and either task or build and ask", i+1)
		}
	}
	return nil
}

func (s step) validate() error {
	things := 0
	for _, given := range []bool{s.Number != "", s.Among != "", s.Task != "", s.Build != "", s.Right != nil} {
		if given {
			things++
		}
	}
	switch {
	case s.Ask == nil || s.Why == nil:
		return errors.New("it needs ask and why")
	case things != 1:
		return errors.New("it needs exactly one of number, among, task, build and right")
	case (s.Right == nil) != (len(s.Wrong) == 0):
		return errors.New("right and wrong go together")
	case s.Fresh != nil:
		return s.Fresh.validate()
	}
	return nil
}

// texts gives all the lesson's, each under a name for its place.
func (l *lesson) texts() map[string]text {
	all := map[string]text{"unit": l.Unit, "title": l.Title, "end": l.End}
	add := func(place string, s step) {
		for key, t := range s.texts() {
			all[place+", "+key] = t
		}
	}
	for _, s := range l.Steps {
		if add(fmt.Sprint("step ", s.ID), s); s.Fresh != nil {
			add(fmt.Sprint("fresh step ", s.ID), *s.Fresh)
		}
	}
	for _, q := range l.Check {
		add(fmt.Sprint("question ", q.ID), q)
	}
	return all
}

func (s step) texts() map[string]text {
	all := map[string]text{"ask": s.Ask, "listing": s.Listing, "help": s.Help, "why": s.Why, "right": s.Right}
	for i, wrong := range s.Wrong {
		all[fmt.Sprint("wrong choice ", i+1)], all[fmt.Sprint("reason ", i+1)] = wrong.Choice, wrong.Reason
	}
	return all
}
