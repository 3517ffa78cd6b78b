package practice

import (
	"regexp"
	"slices"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
)

// Commands gives the rows of the table.
func (p *Practice) Commands() []command.Command {
	shared := []command.Command{
		command.Simple("practice status", command.Row{Audience: command.Asker}, p.status),
		command.Define(command.Row{Audience: command.Secret, Rerun: true, TakesBoards: true, Implied: isAnswer}, p.prepareAnswer),
		command.Define(command.Row{Audience: command.Secret}, p.prepareHint),
		command.Define(command.Row{Audience: command.Asker}, command.Later(p.duel)),
	}
	return slices.Concat(p.roundsCommands(), shared, p.dailyCommands(), p.homeworkCommands(), p.signupCommands())
}

// answerPattern matches text that is no more than an answer to a round: cells,
// segments, or a line of pairs or of three counts.
var answerPattern = sync.OnceValue(func() *regexp.Regexp {
	const gap, cell, pair = "[\\s,;.`\\[\\]]*", `[a-z]{1,2}\d{1,2} ?[hv]?`, `\(\d+, ?\d+\)`
	const chain = `[a-z]?\d{1,2}(-[a-z]?\d{1,2})+`
	return regexp.MustCompile(`(?i)^` + gap + `(((` + cell + `|` + pair + `)` + gap + `)+|` + chain + `([ ,;]+` + chain + `)*` + gap + `|[1-9]\d+([ ,]+[1-9]\d+){2}` + gap + `)$`)
})

func isAnswer(text string, files []chat.File) bool {
	return len(files) == 0 && answerPattern().MatchString(text)
}
