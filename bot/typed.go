package bot

import (
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/words"
)

// CommandOf gives the first word, in English, of the command that a line starts with, or "".
// It is for an adapter that must tell for itself where one message ends and the next begins.
func CommandOf(line string) string {
	line, slashed := strings.CutPrefix(strings.TrimSpace(line), "/bombgrid")
	if name, _, ok := words.ChineseCommand(line); ok {
		line = name
	}
	word, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
	if slashed && word == "" {
		return "help"
	}
	for _, command := range Commands() {
		if first, _, _ := strings.Cut(command.Name, " "); first == word {
			return word
		}
	}
	return ""
}
