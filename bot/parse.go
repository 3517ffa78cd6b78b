package bot

import (
	"slices"
	"strconv"
	"strings"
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
	case isCellList(text) && len(c.Files) == 0:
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

// isCellList tells whether text is no more than cells or segments, such as "a1 c2".
func isCellList(text string) bool {
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " "))
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		_, err := strconv.ParseUint(strings.TrimRight(word[1:], "hv"), 10, 8)
		return word[0] < 'a' || word[0] > 'z' || err != nil
	})
}

// takesWords tells whether an option's value may run on over spaces, up to the next key.
func takesWords(key string) bool {
	return slices.Contains([]string{"cells", "answers", "zone", "days", "leaders"}, key)
}

// readOptions reads key=value pairs and bare words. Code, and whatever else is not
// an option, goes to the command's rest with its line breaks and spacing kept.
func (c *call) readOptions(text string) error {
	var rest strings.Builder
	open, leading := "", true // the option still taking words; whether only options came so far
	for text != "" {
		word, after := firstWord(text)
		gap := text[:len(text)-len(after)-len(word)]
		if word == "" && after != "" {
			word, after = cutCode(after)
		}
		text = after
		if word == "" {
			break
		}
		if strings.Contains(gap, "\n") && open != "answers" || word[0] == '`' && c.options[open] != "" {
			open = ""
		}
		key, value, isPair := strings.Cut(word, "=")
		key = strings.ToLower(key)
		switch bare := c.bareKey(word); {
		case isPair && key == c.command.rest && !takesWords(key):
			open, leading = "", false
			rest.WriteString(gap + value)
		case isPair && c.takes(key):
			if _, twice := c.options[key]; twice {
				return mistakef("`%v` is given twice. Keep one.", key)
			}
			if c.options[key], open = strings.Trim(value, `"'“”`), ""; takesWords(key) || value == "" {
				open = key
			}
		case isPair && len(key) > 1 && isPlainWord(key) && (c.command.rest == "" || leading && isPlainWord(value)):
			return mistakef("`%v` has no option `%v`. %v", c.command.Name, quoted(key), c.optionList())
		case open != "" && !slices.Contains(c.choices(bare), strings.ToLower(word)):
			c.addWord(open, strings.Trim(word, `"'“”`))
			if !takesWords(open) {
				open = ""
			}
		case bare != "" && (c.command.rest == "" || leading && c.named && !strings.Contains(gap, "\n")):
			c.addWord(bare, word)
		case c.command.rest == "":
			return mistakef("I don't know what `%v` means to `%v`. %v", quoted(word), c.command.Name, c.optionList())
		default:
			leading = false
			rest.WriteString(gap + word)
		}
	}
	if strings.TrimSpace(rest.String()) != "" {
		c.addWord(c.command.rest, rest.String())
	}
	return nil
}

// cutCode splits off the code span or fenced block that text starts with.
func cutCode(text string) (code, rest string) {
	fence := "`"
	if strings.HasPrefix(text, "```") {
		fence = "```"
	}
	end := strings.Index(text[len(fence):], fence)
	if end < 0 {
		return text, ""
	}
	end += 2 * len(fence)
	return text[:end], text[end:]
}

func isPlainWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (c *call) addWord(key, word string) {
	if c.options[key] != "" {
		word = " " + word
	}
	c.options[key] += word
}

func (c *call) takes(key string) bool {
	return slices.ContainsFunc(c.command.Options, func(o Option) bool { return o.Name == key }) ||
		c.fromControl() && slices.Contains(c.command.keys, key)
}

func (c *call) choices(key string) []string {
	for _, option := range c.command.Options {
		if option.Name == key {
			return option.Choices
		}
	}
	return nil
}

// bareKey names the option that a word without a key belongs to, or is "".
func (c *call) bareKey(word string) string {
	word = strings.ToLower(word)
	for _, option := range c.command.Options {
		if slices.Contains(option.Choices, word) {
			return option.Name
		}
	}
	if c.command.bare != nil {
		return c.command.bare(word)
	}
	return ""
}

func (c *call) optionList() Text {
	if len(c.command.Options) == 0 {
		return say("It takes no options.")
	}
	var names []string
	for _, option := range c.command.Options {
		names = append(names, option.Name)
	}
	return say("Its options, each written as `key=value`: %v.", strings.Join(names, ", "))
}

func (c *call) checkChoices() error {
	for _, option := range c.command.Options {
		value, given := c.options[option.Name]
		if !given || option.Choices == nil {
			continue
		}
		if c.options[option.Name] = strings.ToLower(strings.TrimSpace(value)); !slices.Contains(option.Choices, c.options[option.Name]) {
			return mistakef("`%v` can't be \"%v\". Choose one of: %v.", option.Name, quoted(value), strings.Join(option.Choices, ", "))
		}
	}
	return nil
}

// integer reads an option that is a whole number, if it was given.
func (c *call) integer(key string) (n int64, given bool, err error) {
	text, given := c.options[key]
	if !given {
		return 0, false, nil
	}
	if n, err = strconv.ParseInt(strings.TrimSpace(text), 10, 64); err != nil {
		return 0, true, mistakef("`%v` must be a whole number, not \"%v\".", key, quoted(text))
	}
	return n, true, nil
}

func startsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}
