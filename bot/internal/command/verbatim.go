package command

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Verbatim keeps the option's value as it was typed, as a title must be. The value stands
// in quotes, or else runs to the next key, mention or code block, or to the end of its line.
// In a command that has a Rest option, it is then one word unless a key follows.
func (o Option) Verbatim() Option { o.verbatim = true; return o }

var anyKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s,，])(\pL+)[=＝:：]`)
})

// closingQuotes are by the opening one.
var closingQuotes = map[rune]string{'"': `"”`, '“': `”"`, '「': "」", '《': "》", '\'': "'’", '‘': "’'"}

// nextKey finds the first key of one of the command's options that matches.
func (d *decoder) nextKey(text string, match func(*Option) bool) (_ *Option, start, end int) {
	for _, at := range anyKey().FindAllStringSubmatchIndex(text, -1) {
		if o := d.option(strings.ToLower(i18n.EnglishValues(text[at[2]:at[3]]))); o != nil && match(o) {
			return o, at[0], at[1]
		}
	}
	return nil, len(text), len(text)
}

// takeVerbatim hands such options their values, and gives the rest of the text.
func (d *decoder) takeVerbatim(text string) (string, error) {
	for slices.ContainsFunc(d.Options, func(o Option) bool { return o.verbatim }) {
		command, _, _ := strings.Cut(text, "```")
		o, start, end := d.nextKey(command, func(o *Option) bool { return o.verbatim })
		if o == nil {
			break
		}
		if _, twice := d.values[o.Name]; twice {
			return "", message.New("options.twice", o.Name)
		}
		value, after := d.cutVerbatim(strings.TrimLeft(text[end:], " "))
		d.values[o.Name], text = value, text[:start]+" "+after
	}
	return text, nil
}

func (d *decoder) cutVerbatim(text string) (value, after string) {
	for opening, closing := range closingQuotes {
		if inside, quoted := strings.CutPrefix(text, string(opening)); quoted {
			if end := strings.IndexAny(inside, closing); end >= 0 {
				after = inside[end:]
				return inside[:end], strings.TrimPrefix(after, string([]rune(after)[0]))
			}
		}
	}
	end := len(text)
	for _, stop := range []string{"\n", "```", "<@"} {
		if at := strings.Index(text[:end], stop); at >= 0 {
			end = at
		}
	}
	next, end, _ := d.nextKey(text[:end], func(*Option) bool { return true })
	if space := strings.IndexFunc(text[:end], unicode.IsSpace); next == nil && d.restOption() != nil && space >= 0 {
		end = space
	}
	return strings.TrimRight(text[:end], " ,，"), text[end:]
}
