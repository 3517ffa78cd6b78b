package puzzles

import (
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// FormatOption takes a format by its name or its judge's number, and gives its name.
func FormatOption(field *string) command.Option {
	return formatOption(field, func(text string) (string, bool) {
		if f, found := problems.FindFormat(text); found {
			return f.Name, true
		}
		return "", false
	})
}

func formatOption(field *string, nameOf func(string) (string, bool)) command.Option {
	o := command.Value("format", field, func(text string) (string, error) {
		for _, f := range allFormats() {
			if strings.EqualFold(f.Value, strings.TrimSpace(text)) {
				return f.Value, nil
			}
		}
		if name, ok := nameOf(text); ok {
			return name, nil
		}
		return "", message.New("options.no_choice", "format", message.Quoted(text), formatNames()).And("options.or_number")
	})
	o.Suggestions = allFormats
	return o.Bare(nil).Refusing(func(text string) error {
		if problems.IsUnknownNumber(text) {
			return message.New("input.unknown_number", message.Quoted(text), formatNames())
		}
		return nil
	})
}

func formatNames() message.Message {
	var names []string
	for _, f := range allFormats() {
		names = append(names, f.Value)
	}
	return message.List(names, len(names))
}

func allFormats() (list []chat.Suggestion) {
	for _, f := range problems.Formats() {
		label := strings.Join(append([]string{f.Name + ": " + f.Title}, f.Numbers()...), ", ")
		list = append(list, chat.Suggestion{Label: message.Clip(label, 100), Value: f.Name})
	}
	return list
}

// ProblemOption takes the name of a problem.
func ProblemOption(field *problems.Name) command.Option {
	return command.Choice("problem", field, problems.Posable()...)
}
