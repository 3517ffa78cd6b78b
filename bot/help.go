package bot

import "strings"

// exampleBoard gives 4. Either misreading of x gives 5, and first fit 3.
const exampleBoard = "*x*##\n**x**\n*#x#*"

func prepareHelp(c *call) (work, error) {
	if topic := helpOn(strings.Join(strings.Fields(strings.ToLower(c.options["topic"])), " ")); topic != nil {
		return c.answerNow(Reply{Parts: []Part{{Text: topic}}})
	}
	intro := say("I place the most bombs that cannot hit each other. `*` is empty, `x` is a soft stone that a blast goes through, and `#` is a hard stone that stops it.").
		line("Paste a board in a code block, or attach it as a `.txt` file. Here is one to copy:")
	list := say("After `/bombgrid` or a mention:")
	for _, command := range commandTable() {
		if command.Summary == "" {
			continue
		}
		if list = list.line("`%v`: %v", command.Name, command.Summary); command.leaders {
			list = list.and(say(" (leaders)"))
		}
	}
	return c.answerNow(Reply{Parts: []Part{{Text: intro, Grid: exampleBoard}, {Text: list}}})
}

// helpOn describes a command or a group of them with their options, or is nil.
func helpOn(name string) Text {
	var text Text
	for _, command := range Commands() {
		if command.Name != name && !strings.HasPrefix(command.Name, name+" ") {
			continue
		}
		text = text.line("**%v**: %v", command.Name, command.Summary)
		for _, option := range command.Options {
			if text = text.line("`%v`: %v", option.Name, option.Summary); option.Choices != nil {
				text = text.and(say(": %v", strings.Join(option.Choices, ", ")))
			}
		}
	}
	return text
}
