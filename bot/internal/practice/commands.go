package practice

import (
	"regexp"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
)

// Commands gives the rows of the table.
func (p *Practice) Commands() []command.Command {
	anyone, leaders := command.Row{Audience: command.Asker}, command.Row{Audience: command.Asker, Leaders: true}
	daily := command.Row{Audience: command.Asker, Leaders: true, AloneToo: true}
	return []command.Command{
		command.Define(anyone, p.prepareStart),
		command.Define(anyone, command.Later(p.next)),
		command.Define(anyone, command.Later(p.extend)),
		command.Simple("practice stop", anyone, p.stop),
		command.Simple("practice status", anyone, p.status),
		command.Define(command.Row{Audience: command.Secret, Rerun: true, TakesBoards: true, Implied: isAnswer}, p.prepareAnswer),
		command.Define(command.Row{Audience: command.Secret}, p.prepareHint),
		command.Define(daily, command.Later(p.dailySet)),
		command.Define(daily, command.Later(p.dailyOff)),
		command.Define(command.Row{Audience: command.Asker, Leaders: true, Openly: true}, p.prepareHomework),
		command.Define(command.Row{Audience: command.Secret}, p.prepareShow),
		command.Define(leaders, command.Later(p.extendHomework)),
		command.Define(leaders, command.Later(p.closeHomework)),
	}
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
