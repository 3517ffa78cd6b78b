// Package scene says what to draw, as plain data that names no problem: grids, graphs
// and tables, the marks on them, and the same in text.
//
// A picture holds no words, only numbers and short ASCII names, so that it suits every
// language. The scene's messages explain its marks.
package scene

import "github.com/bombgrid/bombgrid/solver/message"

// Scene is a picture, and the same in text. The zero Scene has neither.
type Scene struct {
	Panels []Panel // there is a picture only if all of them are legible
	Beside *Graph  // drawn with the panels, and left out if it would be illegible
	Below  *Graph  // likewise, but it leaves them as they would be alone
	Text   Text
	Labels Text // says what the labels of the picture stand for, and follows Text only if there is one

	Legend message.Message // names the marks in the picture, and is shown only with it
	Key    message.Message // explains the symbols of the text, and is always shown
}

// Panel is a *Grid, a *Graph, a *Levels or a *Table.
type Panel interface{ panel() }

func (*Grid) panel()  {}
func (*Graph) panel() {}
func (*Table) panel() {}

// Animation is a search in steps.
type Animation struct {
	Steps int
	// Frame shows a step's search, or else how things stand after it. Step 0 is the start,
	// and has no search. All frames take the same room.
	Frame  func(step int, searching bool) Scene
	Legend message.Message // if set, names the marks of all the frames
}
