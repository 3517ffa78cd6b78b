package bot

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/notation"
)

// parse finds the command and its options. It leaves the command nil for silence.
func (c *call) parse() error {
	switch c.Via {
	case ViaMessage:
		c.overhear()
		return nil
	case ViaMenu:
		c.command, c.options["board"] = findCommand("solve"), c.Text
		return nil
	}
	text := c.Text
	if word, rest := firstWord(text); strings.EqualFold(word, "/bombgrid") {
		text = rest
	}
	found, rest, err := c.lookUp(text)
	// "help me with this board" and "random question: ..." are talk, not commands.
	if c.isMessage() && (found == nil || found.rest != "board" && found.rest != "cells" && !strings.Contains(found.Name, " ")) &&
		len(meantBlocks(text)) > 0 {
		found, err = nil, nil
	}
	switch c.command, c.named = found, found != nil; {
	case err != nil:
		return err
	case found != nil:
		text = rest
	case strings.TrimSpace(text) == "" && len(c.Files) == 0:
		c.command = findCommand("help")
	case answerPattern().MatchString(text) && len(c.Files) == 0:
		c.command = findCommand("answer")
	default:
		c.command = findCommand("solve")
	}
	if err := c.readOptions(text); err != nil {
		return err
	}
	for key, value := range c.Options {
		if strings.TrimSpace(value) != "" {
			c.options[key] = value
		}
	}
	return c.checkChoices()
}

// overhear picks out of a message that was not addressed to the bot what may be a board.
func (c *call) overhear() {
	c.Files = slices.DeleteFunc(slices.Clone(c.Files), func(f File) bool {
		return !f.hasExtension(".txt", ".in") || f.Size > MaxFileBytes
	})
	for _, block := range meantBlocks(c.Text) {
		c.options["board"] += "```\n" + block + "\n```\n"
	}
	if len(c.options) > 0 || len(c.Files) > 0 {
		c.command = findCommand("solve")
	}
}

func meantBlocks(text string) []string {
	return slices.DeleteFunc(notation.Blocks(text), func(block string) bool { return !notation.Meant(block) })
}

// lookUp finds the command that the text starts with, and gives the text after it.
func (c *call) lookUp(text string) (*command, string, error) {
	first, afterFirst := firstWord(text)
	second, afterSecond := firstWord(afterFirst)
	first = strings.ToLower(strings.TrimRight(first, ":,.!?"))
	if found := findCommand(first + " " + strings.ToLower(second)); found != nil {
		return found, afterSecond, nil
	}
	if found := findCommand(first); found != nil && (found.Summary != "" || c.fromControl()) {
		return found, afterFirst, nil
	}
	var group Text
	for _, command := range Commands() {
		if strings.HasPrefix(command.Name, first+" ") {
			group = group.line("`%v`: %v", command.Name, command.Summary)
		}
	}
	if group != nil {
		return nil, "", mistakef("Which one?\n%v", group)
	}
	return nil, "", nil
}

func (c *call) fromControl() bool { return c.Via == ViaButton || c.Via == ViaForm }

// firstWord splits off a word, which a code block may touch.
func firstWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	end := strings.IndexFunc(text+" ", func(r rune) bool { return unicode.IsSpace(r) || r == '`' })
	return text[:end], text[end:]
}

// answerPattern matches text that is no more than an answer to a round: cells,
// segments, or a line of three counts.
var answerPattern = sync.OnceValue(func() *regexp.Regexp {
	const gap, cell, pair = "[\\s,;.`\\[\\]]*", `[a-z]{1,2}\d{1,2} ?[hv]?`, `\(\d+, ?\d+\)`
	return regexp.MustCompile(`(?i)^` + gap + `(((` + cell + `|` + pair + `)` + gap + `)+|[1-9]\d+([ ,]+[1-9]\d+){2}` + gap + `)$`)
})
