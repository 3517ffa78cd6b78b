package course

import (
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
)

// action is what a button does, other than trying a choice or a pick.
type action string

const (
	listLessons action = "list"
	startAgain  action = "again"
	takeHint    action = "hint"
	takeCheck   action = "check"
	leaveCheck  action = "leave"
	sendTests   action = "tests"
	handIn      action = picks.Done
	typePicks   action = picks.TypeIt
	clearPicks  action = picks.ClearIt
	choosePicks action = picks.Choose
)

type learn struct {
	lesson command.Number
	// A button that changes anything names its go and its step, so a stale one does no harm.
	goID         string
	step         command.Number
	do           action
	choice       string
	add, drop    string
	cells, among string // see chat.Reply.Choose
}

func (a *learn) Syntax() command.Syntax {
	return command.Named("learn", command.Integer("lesson", &a.lesson).Bare(command.StartsWithDigit),
		command.Text("go", &a.goID).Hidden(), command.Integer("step", &a.step).Hidden(), command.Text("do", &a.do).Hidden(),
		command.Text("choice", &a.choice).Hidden(), command.Text("add", &a.add).Hidden(), command.Text("drop", &a.drop).Hidden(),
		command.Text("cells", &a.cells).Hidden(), command.Text("among", &a.among).Hidden())
}

// Open is the action that opens a lesson or, for 0, goes on where the person left off.
func Open(lesson int) command.Args {
	if lesson == 0 {
		return &learn{}
	}
	return &learn{lesson: command.Given(lesson)}
}

// OpenCheck is the action that goes straight to a lesson's check.
func OpenCheck(lesson int) command.Args { return &learn{lesson: command.Given(lesson), do: takeCheck} }
