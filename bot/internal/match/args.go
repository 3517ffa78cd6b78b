package match

import (
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

type args struct {
	table.Options
	text string
	seed command.Number
}

func (a *args) Syntax() command.Syntax {
	needsItsKey := func(string) bool { return false } // or it would take the "No" that heads a column of numbers
	return command.Named("match", command.Text("table", &a.text).Rest(), command.File(nil).Described(message.New("option.table_file")),
		command.Choice("goal", &a.Goal, "least", "most"), command.Text("seats", &a.Seats).Counts(), command.Choice("as", &a.As, "sides", "buddies"),
		command.Choice("heading", &a.Heading, "yes", "no").Bare(needsItsKey), command.Text("columns", &a.Columns).Wordy(),
		command.Integer("seed", &a.seed).Described(message.New("option.draw")))
}

// splitText takes the code blocks for the table, if there are any, and then quotes the words around them.
func splitText(text string) (data []byte, unread string) {
	const fence = "```"
	start, end := strings.Index(text, fence), strings.LastIndex(text, fence)+len(fence)
	if strings.Count(text, fence) < 2 {
		return []byte(text), ""
	}
	return []byte(text[start:end]), message.Quoted(text[:start] + " " + text[end:])
}

// ticket is what a button carries: the key of a kept table, and the answers to its questions so far.
type ticket struct {
	key     string
	answers table.Options
}

// syntax has short names, since room in a button is short.
func (t *ticket) syntax(name string) command.Syntax {
	return command.Named(name, command.Text("k", &t.key).Hidden(), command.Text("g", &t.answers.Goal).Hidden(), command.Text("a", &t.answers.As).Hidden(),
		command.Text("h", &t.answers.Heading).Hidden(), command.Text("c", &t.answers.Columns).Hidden().Rest().Wordy())
}

// resume goes on with a kept table.
type resume struct{ ticket }

func (a *resume) Syntax() command.Syntax { return a.syntax("rematch") }

// share posts a kept table's result in the channel.
type share struct{ ticket }

func (a *share) Syntax() command.Syntax { return a.syntax("share") }
