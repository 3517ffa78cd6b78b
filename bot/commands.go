package bot

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/command"
)

// Commands lists the commands that people can type, in the order of the help.
func Commands() []chat.Command { return CommandsIn("") }

// CommandsIn is Commands, with the summaries in the language of a locale.
func CommandsIn(locale string) (list []chat.Command) {
	in := i18n.In(locale)
	for _, c := range wire(nil, Options{}).table.Listed("") {
		listed := chat.Command{Name: c.Name, Summary: in.Plain(c.About())}
		for _, o := range c.Options {
			if o = completed(o); !o.About.IsZero() {
				listed.Options = append(listed.Options, chat.Option{Name: o.Name, Summary: in.Plain(o.About), Kind: o.Kind, Choices: o.Choices, Completes: o.Suggestions != nil})
			}
		}
		list = append(list, listed)
	}
	return list
}

// mostListed is how many choices an option lists. Discord counts them all toward a command's 8,000 characters.
const mostListed = 12

// completed makes an option with more choices than that offer them as people type.
func completed(o command.Option) command.Option {
	if choices := o.Choices; len(choices) > mostListed {
		o.Choices, o.Suggestions = nil, func() (list []chat.Suggestion) {
			for _, choice := range choices {
				list = append(list, chat.Suggestion{Label: choice, Value: choice})
			}
			return list
		}
	}
	return o
}

// Complete gives at most 25 values for an option that Completes, whose labels hold what was typed.
func Complete(command, option, typed string) (list []chat.Suggestion) {
	squeeze := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }
	for _, c := range wire(nil, Options{}).table.Listed(command) {
		for _, o := range c.Options {
			if o = completed(o); c.Name == command && o.Name == option && o.Suggestions != nil {
				list = slices.DeleteFunc(o.Suggestions(), func(s chat.Suggestion) bool { return !strings.Contains(squeeze(s.Label), squeeze(typed)) })
			}
		}
	}
	return list[:min(len(list), 25)]
}

// CommandOf gives the name, in English, of the command or group of commands that a line starts with, or "".
// It is for an adapter that must tell for itself where one message ends and the next begins.
func CommandOf(line string) string {
	line, slashed := strings.CutPrefix(strings.TrimSpace(line), "/bombgrid")
	if name, _, ok := i18n.ChineseCommand(line); ok {
		line = name
	}
	line = strings.Join(strings.Fields(strings.ToLower(line)), " ") + " "
	if slashed && line == " " {
		return "help"
	}
	group := ""
	for _, command := range Commands() {
		if strings.HasPrefix(line, command.Name+" ") {
			return command.Name
		}
		if first, _, _ := strings.Cut(command.Name, " "); strings.HasPrefix(line, first+" ") {
			group = first
		}
	}
	return group
}
