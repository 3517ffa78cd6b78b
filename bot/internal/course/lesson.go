// Package course teaches matching in lessons. A lesson is a file under lessons, which
// holds its structure, and the messages "course.LESSON.STEP.*", which hold its words.
// The engine plays any lesson; only the makers of examples know a problem.
package course

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Count is how many lessons there are. Lessons and their steps count from 1, and
// those numbers are stored.
const Count = 12

type lesson struct {
	Name    string
	Example string // one of the makers
	Judges  []struct{ Format, Problem string }
	Steps   []step
}

// A step says its message "ask", and "why" once it is solved.
type step struct {
	Name       string
	Draw       uint64   // steps with the same draw share their example
	Show, Then string   // the example's views before and after; the plain one if none is named
	Facts      []string // of the example, which fill {1}, {2} and so on
	Listing    bool     // the message "listing" is pseudocode to show

	// One of these is the thing to do.
	Number string // a fact to work out; the message "help" follows a wrong try
	Among  string // one of the example's line-ups, with "help" too
	Task   string // a kind of round
	Wrong  int    // so many messages "wrongN", each with its "reasonN", stand beside "right"
}

//go:embed lessons/*.toml
var files embed.FS

// lessons are read on first use, so that `bombgrid solve` does not pay for them.
var lessons = sync.OnceValue(func() []lesson {
	names, _ := fs.Glob(files, "lessons/*.toml") // the pattern is well formed
	list := make([]lesson, len(names))
	for i, name := range names {
		if _, err := toml.DecodeFS(files, name, &list[i]); err != nil {
			panic(err) // the files are built in, and the tests play them all
		}
	}
	return list
})

// Title names a lesson, without its number.
func Title(lesson int) message.Message {
	return message.New("course." + lessons()[lesson-1].Name + ".title")
}

// Steps counts a lesson's steps. Whoever has solved them all is at the one after.
func Steps(lesson int) int { return len(lessons()[lesson-1].Steps) }
