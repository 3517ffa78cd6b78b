package problem

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Figure is some words and what they speak of. It must make sense with no picture, which may not show.
type Figure struct {
	Text  message.Message
	Scene scene.Scene
	Alt   message.Message // describes the picture; if zero, Text does
	// List, if set, is the whole answer for when the scene's text is too large. With ListFirst
	// it also takes the place of that text when there is no picture.
	List      func() string
	ListFirst bool
	File      []byte // text to hand over in place of a drawing
}

// Explanation is one page of Explain, or one step of it.
type Explanation struct {
	Figure
	Step  int
	Steps []message.Message // names each step, on a page that has them
	// Animation shows all the steps. It is nil if there is none.
	Animation  func() (scene.Animation, error)
	Pseudocode Pseudocode // of a page with steps
}

// Pseudocode is the algorithm that a page follows.
type Pseudocode struct {
	Listing message.Message // a few lines, of at most 30 columns so that a phone shows them whole
	Line    int             // the one that the step ends at, from 1
}
