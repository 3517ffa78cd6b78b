package command

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	quotes = `"'“”`
	// maxValueWords is enough for the longest value, which is a list of leaders.
	maxValueWords = 100
)

// decoder shares a command's text out among its options.
type decoder struct {
	Syntax
	control bool // the text is a button's or a form's
	values  map[string]string
}

func (d *decoder) option(name string) *Option {
	return find(d.Options, func(o Option) bool { return o.Name == name && (d.control || !o.About.IsZero()) })
}

// find gives the first item that matches, or nil.
func find[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}

func (d *decoder) restOption() *Option { return find(d.Options, func(o Option) bool { return o.rest }) }

func (d *decoder) add(name, word string) {
	if d.values[name] != "" {
		word = " " + word
	}
	d.values[name] += word
}

// apply sets the arguments, from the text that was read and what the platform parsed.
func (d *decoder) apply(parsed map[string]string) error {
	for name, value := range parsed {
		if strings.TrimSpace(value) != "" {
			d.values[name] = value
		}
		if o := d.option(name); o != nil && !o.rest && !o.wordy && !o.verbatim && !o.About.IsZero() && i18n.HasChinese(value) {
			d.values[name] = strings.TrimPrefix(i18n.EnglishValues(value), name+"=")
		}
	}
	for _, o := range d.Options {
		if value, given := d.values[o.Name]; given {
			if err := o.set(value); err != nil {
				return message.Of(err)
			}
		}
	}
	return nil
}

func (d *decoder) unknown(id, word string) error {
	var names []string
	for _, o := range d.Options {
		if !o.About.IsZero() {
			names = append(names, o.Name)
		}
	}
	problem := message.New(id, d.Name, message.Quoted(word))
	if names == nil {
		return problem.And("options.none")
	}
	return problem.And("options.list", message.List(names, len(names)))
}

var keyPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[\s,])(\pL+)\s*[:=]`) })

// readLoosely reads a command that has no free text, such as "3 rounds, time: 2 min".
// Words go to the option whose parser accepts the most of them, so none is guessed at.
func (d *decoder) readLoosely(text string) error {
	var list []string
	for word := range strings.FieldsSeq(keyPattern().ReplaceAllString(text, " $1= ")) {
		if word = strings.Trim(word, quotes+",`"); word != "" {
			list = append(list, word)
		}
	}
	for len(list) > 0 {
		name, keyed := strings.CutSuffix(strings.ToLower(list[0]), "=")
		o, n := d.option(name), 0
		switch _, twice := d.values[name]; {
		case o == nil && keyed:
			return d.unknown("options.no_such", name)
		case o != nil && o.Kind == chat.FileOption && !keyed:
			n = 1
		case o != nil && twice:
			return message.New("options.twice", name)
		case o != nil:
			list = list[1:]
			n = max(accepted(o, list), min(len(list), 1)) // a bad value gets its parser's error
		default:
			if o, n = d.taker(list); o == nil && !slices.Contains([]string{"on", "in", "and", "every"}, name) {
				if o = find(d.Options, func(o Option) bool { return o.meant != nil && o.meant(name) }); o == nil {
					return d.unknown("options.no_meaning", list[0])
				}
			}
		}
		if o != nil && (n > 0 || !keyed) { // a key with nothing after it is left out
			if d.add(o.Name, strings.Join(list[:n], " ")); o.check(d.values[o.Name]) != nil {
				return nil // apply tells why
			}
		}
		list = list[n:]
	}
	return nil
}

var blockPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?s)`{3,}.*?(`{3,}|$)") })

// takeBlocks hands the code blocks to the option that takes them, and gives the rest of the text.
// A board on the lines below the command is as good as one in a code block.
func (d *decoder) takeBlocks(text string, holdsBoard func(string) bool) (string, error) {
	if first, below, _ := strings.Cut(text, "\n"); !strings.Contains(text, "```") && holdsBoard("```\n"+below) {
		text = first + "```\n" + below + "\n```"
	}
	o, blocks := find(d.Options, func(o Option) bool { return o.blocks }), blockPattern().FindAllString(text, -1)
	switch {
	case o != nil && blocks != nil:
		d.values[o.Name] = strings.Join(blocks, "\n")
		return blockPattern().ReplaceAllString(text, " "), nil
	case holdsBoard(text):
		return "", message.New("options.no_board", d.Name)
	}
	return text, nil
}

// taker finds the option that accepts the most words with no key. With none, it gives one word.
func (d *decoder) taker(list []string) (taker *Option, most int) {
	for i := range d.Options {
		if o := &d.Options[i]; o.bare && (o.meant == nil || o.meant(strings.ToLower(list[0]))) {
			if n := accepted(o, list); n > most {
				taker, most = o, n
			}
		}
	}
	return taker, max(most, 1)
}

// accepted counts the most leading words that the option takes for one value.
func accepted(o *Option, list []string) int {
	list = list[:min(len(list), maxValueWords)]
	if key := slices.IndexFunc(list, func(word string) bool { return strings.HasSuffix(word, "=") }); key >= 0 {
		list = list[:key]
	}
	n := len(list)
	for n > 0 && o.check(strings.Join(list[:n], " ")) != nil {
		n--
	}
	return n
}

// leadingChinese matches the options that may be typed in Chinese before free text, which stays as it is.
var leadingChinese = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^ *(第 ?[\d一二三四五六七八九十]+ ?题[:：]?|格式[=＝:：]\w*)`)
})

// readAround picks key=value pairs out of free text, such as a board. All else goes to
// the rest option with its line breaks and spacing kept.
func (d *decoder) readAround(text string, rest *Option, named bool) error {
	var free strings.Builder
	var open *Option // still taking words
	leading := true  // only options came so far
	for {
		word, after := firstWord(text)
		gap := text[:len(text)-len(after)-len(word)]
		if word == "" && after != "" {
			word, after = cutCode(after)
		}
		if text = after; word == "" {
			break
		}
		newLine := strings.Contains(gap, "\n")
		if open != nil && (newLine && open != rest || word[0] == '`' && d.values[open.Name] != "") {
			open = nil
		}
		name, value, isPair := strings.Cut(word, "=")
		name = strings.ToLower(name)
		var choice *Option
		var run []string
		if leading && !newLine && (open == nil || d.values[open.Name] != "") {
			choice, run = d.leadingValue(word, text, named)
		}
		switch o := d.option(name); {
		case isPair && name == rest.Name && !rest.wordy:
			open, leading = nil, false
			free.WriteString(gap + value)
		case isPair && o != nil:
			if _, twice := d.values[name]; twice {
				return message.New("options.twice", name)
			}
			if taker, run := d.leadingValue(value, text, true); taker == o { // a value of several words, such as POJ 2446
				value, text = strings.Join(run, " "), skipWords(text, len(run)-1)
			}
			isCount := o.counts && strings.Trim(value, "0123456789") == ""
			if d.values[name], open = strings.Trim(value, quotes), nil; o.wordy && !isCount || value == "" {
				open = o
			}
		case isPair && leading && (open == nil || !open.counts) && len(name) > 1 && IsPlainWord(name) && IsPlainWord(value):
			return d.unknown("options.no_such", name)
		case open != nil && choice == nil:
			if d.add(open.Name, strings.Trim(word, quotes)); !open.wordy {
				open = nil
			}
		case choice != nil:
			d.add(choice.Name, strings.Join(run, " "))
			open, text = nil, skipWords(text, len(run)-1)
		default:
			leading = false
			free.WriteString(gap + word)
		}
	}
	if strings.TrimSpace(free.String()) != "" {
		d.add(rest.Name, free.String())
	}
	return nil
}

// leadingValue finds the option that takes the word, and up to two after it on its line,
// with no key. After no command's name a plain word is just talk, but P3386 is not.
func (d *decoder) leadingValue(word, after string, named bool) (*Option, []string) {
	run := []string{strings.Trim(word, quotes+":,")}
	for after, _, _ = strings.Cut(after[:min(len(after), 100)], "\n"); len(run) < 3; {
		if word, after = firstWord(after); word == "" {
			break
		}
		run = append(run, strings.Trim(word, quotes+":,"))
	}
	o, n := d.taker(run)
	if StartsWithDigit(run[0]) || !named && !strings.ContainsFunc(strings.Join(run[:n], ""), unicode.IsDigit) {
		return nil, nil
	}
	return o, run[:n]
}

func skipWords(text string, n int) string {
	for range n {
		_, text = firstWord(text)
	}
	return text
}

// firstWord splits off a word, which a code block may touch.
func firstWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '`' }); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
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

// IsPlainWord tells whether a word is all letters and digits.
func IsPlainWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
