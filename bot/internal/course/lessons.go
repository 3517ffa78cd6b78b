// Package course teaches matching in lessons. Each lesson is a file under lessons, with its
// translations beside it: file.go describes them. The rest of the package plays any lesson,
// and knows no problem.
package course

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

//go:embed lessons/*.toml
var files embed.FS

// lessons are in the order of their ids. They are read on first use, so that `bombgrid solve` does not pay for them.
var lessons = sync.OnceValue(func() []*lesson {
	folder, _ := fs.Sub(files, "lessons") // the name is well formed
	list, err := readLessons(folder)
	if err != nil {
		panic(err) // the files are built in, and the tests play them all
	}
	return list
})

// find gives nil if no lesson has that id.
func find(id int) *lesson {
	if i := slices.IndexFunc(lessons(), func(l *lesson) bool { return l.ID == id }); i >= 0 {
		return lessons()[i]
	}
	return nil
}

// IDs lists the lessons in order. People know a lesson's id as its number.
func IDs() (ids []int) {
	for _, l := range lessons() {
		ids = append(ids, l.ID)
	}
	return ids
}

// Check refuses a number that someone gave, if it is no lesson's.
func Check(number command.Number) error {
	ids := IDs()
	if number.Given && !slices.ContainsFunc(ids, func(id int) bool { return int64(id) == number.N }) {
		return message.New("course.no_lesson", number, ids[0], ids[len(ids)-1])
	}
	return nil
}

// Title names a lesson, without its number. It is zero if there is no such lesson.
func Title(id int) message.Message {
	if l := find(id); l != nil {
		return l.Title.say(nil)
	}
	return message.Message{}
}

// Steps counts a lesson's steps. Whoever has solved them all is at the one after.
func Steps(id int) int {
	if l := find(id); l != nil {
		return len(l.Steps)
	}
	return 0
}
