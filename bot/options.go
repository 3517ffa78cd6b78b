package bot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// filler is the bare key of a word that means nothing, such as "on" before the days.
const filler = "-"

// tidy rewrites the loose ways of typing options, such as "3 rounds, time: 2 min", as
// key=value. It is for commands that take no board, whose text must stay as it is.
func (c *call) tidy(text string) string {
	rewrite := func(pattern, with string) { text = regexp.MustCompile("(?i)"+pattern).ReplaceAllString(text, with) }
	rewrite(`,(\s|$)`, " ")
	rewrite(`(\d)\s+([smh]|secs?|seconds?|mins?|minutes?|hours?|[ap]m|[ap]\.m)\b`, "$1$2")
	rewrite(`(^|\s)(\d+)\s+rounds?\b`, "${1}rounds=$2")
	for _, option := range c.command.Options {
		if option.Kind != FileOption {
			rewrite(`(^|\s)(`+option.Name+`)(\s*[:=]\s*|\s+)`, "$1$2=")
		}
	}
	return text
}

// takesWords tells whether an option's value may run on over spaces, up to the next key.
func takesWords(key string) bool {
	return slices.Contains([]string{"cells", "answers", "zone", "days", "leaders"}, key)
}

// readOptions reads key=value pairs and bare words. Code, and whatever else is not
// an option, goes to the command's rest with its line breaks and spacing kept.
func (c *call) readOptions(text string) error {
	if c.command.rest == "" || c.command.rest == "time" {
		text = c.tidy(text)
	}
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
		case bare == filler:
		case open != "" && (bare == "" || bare == open || c.options[open] == ""):
			c.addWord(open, strings.Trim(word, `"'“”`))
			if !takesWords(open) {
				open = ""
			}
		case bare != "" && (c.command.rest == "" || leading && c.named && !strings.Contains(gap, "\n")):
			c.addWord(bare, strings.Trim(word, `"'“”`))
			open = ""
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
